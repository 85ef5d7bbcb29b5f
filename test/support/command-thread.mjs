// Runs the built command for `jugs` of command.ts, again and again in one thread, each time with a `process` of its own.
import { Console } from "node:console";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Readable, Writable } from "node:stream";
import { runInThisContext } from "node:vm";
import { receiveMessageOnPort, workerData } from "node:worker_threads";

const { command, port, isRunning } = workerData;
const folder = dirname(command);
const filename = join(folder, "command.js");
const require = createRequire(command);

let bundleFor;

function collector(chunks) {
  return new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });
}

function runNext() {
  while (Atomics.load(isRunning, 0) === 0) Atomics.wait(isRunning, 0, 0);
  const { words, input } = receiveMessageOnPort(port).message;
  const [out, err] = [[], []];
  const own = Object.create(
    process,
    Object.getOwnPropertyDescriptors({
      argv: [process.execPath, command, ...words],
      execArgv: [],
      stdin: Readable.from(piecesOf(Buffer.from(input))),
      stdout: collector(out),
      stderr: collector(err),
      exitCode: undefined,
      exit() {
        throw new Error("the command called process.exit; test that in a real process");
      },
    }),
  );
  const report = (error) => {
    own.stderr.write(`${error.stack}\n`);
    own.exitCode = 1;
  };
  process.on("uncaughtException", report);
  // As in a real process, the run is over when nothing is left to wait for.
  process.once("beforeExit", () => {
    process.off("uncaughtException", report);
    port.postMessage({ code: own.exitCode ?? 0, out: `${Buffer.concat(out)}`, err: `${Buffer.concat(err)}` });
    Atomics.store(isRunning, 0, 0);
    Atomics.notify(isRunning, 0);
    setImmediate(runNext);
  });
  // Loading is part of a run, so that a missing or broken build is reported like any other failure.
  bundleFor ??= runInThisContext(`(process, console) => ${readFileSync(filename, "utf8")}`, { filename });
  // The bundle is one function, so each call makes all its modules anew.
  const run = bundleFor(own, new Console(own.stdout, own.stderr));
  run((name) => (/^(?:node:)?process$/.test(name) ? own : require(name)), folder);
}

/** Bytes in the pieces that a pipe gives. */
function* piecesOf(bytes) {
  for (let at = 0; at < bytes.length; at += 2 ** 16) yield bytes.subarray(at, at + 2 ** 16);
}

setImmediate(runNext);
