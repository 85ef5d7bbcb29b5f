import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Judge } from "../../judges/judge.js";
import { fitsReport, showCounterexample } from "../../judges/stress/report.js";
import { stress } from "../../judges/stress/stress.js";
import { defaultSize } from "../../judges/tests/test-set.js";
import { InputError } from "../../puzzle/input-error.js";
import { counted } from "../../words/phrases.js";
import { type BudgetFlags, budgetOfFlags } from "../flags.js";
import { EXIT, print, printable, withLineBreaks, writeFile } from "../output.js";
import { showOnLine } from "../progress.js";
import { runCommand } from "./child.js";
import { type TestFlags, testsOfFlags } from "./test-files.js";

/** For one run. It is ten times a judge's usual limit, so that a slow language or a busy machine is no failure. */
const DEFAULT_SECONDS = 10;

const LOG_GAP_MS = 2000;

/** On a terminal, one line that is rewritten. In a log, a line now and then. */
function makeTeller(): (progress: string) => void {
  if (process.stderr.isTTY) return showOnLine;
  let next = 0;
  return (progress) => {
    if (progress === "" || Date.now() < next) return;
    next = Date.now() + LOG_GAP_MS;
    process.stderr.write(`${progress}\n`);
  };
}

function saveInput(input: string): string {
  const path = join(mkdtempSync(join(tmpdir(), "jugs-")), "failing.in");
  writeFile(path, input);
  return path;
}

export async function stressCommand(judge: Judge, command: string, flags: TestFlags & BudgetFlags): Promise<void> {
  if (command.trim() === "")
    throw new InputError(["--stress"], 'name the command to run, such as "python3 solution.py"');
  const seconds = budgetOfFlags(flags).timeout ?? DEFAULT_SECONDS;
  const tests = testsOfFlags(judge, flags, 2 * defaultSize(judge));
  const tell = makeTeller();
  const found = await stress(judge, tests, (input) => runCommand(command, input, seconds), tell);
  tell("");
  if (!found) {
    const cases = tests.reduce((count, test) => count + test.cases.length, 0);
    return print([`Accepted: ${counted(tests.length, "test")}, ${counted(cases, "case")}.\n`]);
  }
  process.exitCode = EXIT.no;
  const savedAs = fitsReport(found.input) ? undefined : saveInput(found.input);
  await print(withLineBreaks(showCounterexample(judge, found, savedAs).map(printable)));
}
