import { fileURLToPath } from "node:url";
import { MessageChannel, receiveMessageOnPort, SHARE_ENV, Worker } from "node:worker_threads";

export const COMMAND = fileURLToPath(new URL("../../dist/jugs.cjs", import.meta.url));

/** It only catches hangs. */
const LONGEST_RUN_MS = 300_000;

let thread = null;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const isRunning = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL("command-thread.mjs", import.meta.url), {
    workerData: { command: COMMAND, port: port2, isRunning },
    transferList: [port2],
    env: SHARE_ENV,
    execArgv: [],
    // No more than a process has.
    resourceLimits: { stackSizeMb: 1 },
  });
  worker.unref();
  return { worker, port: port1, isRunning };
}

/**
 * Runs the built command in a thread, which spares the start of Node. `args` is a list, or a text of words.
 * A test of pipes, signals or the launcher spawns `COMMAND` itself.
 */
export function jugs(args, input = "") {
  const words = typeof args === "string" ? args.split(" ") : args.map(String);
  thread ??= startThread();
  const { worker, port, isRunning } = thread;
  port.postMessage({ words, input });
  Atomics.store(isRunning, 0, 1);
  Atomics.notify(isRunning, 0);
  while (Atomics.load(isRunning, 0) === 1) {
    if (Atomics.wait(isRunning, 0, 1, LONGEST_RUN_MS) !== "timed-out") continue;
    worker.terminate();
    thread = null;
    throw new Error(`jugs ${words.join(" ")} did not end`);
  }
  return receiveMessageOnPort(port).message;
}

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
export const toJsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
