// The jobs that read a judge's input on standard input.

import { BudgetError, type BudgetOptions } from "../../index.js";
import type { Case } from "../../judges/input.js";
import type { Judge } from "../../judges/judge.js";
import { answerInput, checkOutput } from "../../judges/run.js";
import { validateInput } from "../../judges/validate.js";
import { InputError } from "../../puzzle/input-error.js";
import { counted } from "../../words/phrases.js";
import { readWhole } from "../files/read.js";
import { budgetFlag } from "../flags.js";
import { EXIT, print, printLines, warn, writeFile } from "../output.js";

function readInput(judge: Judge, asWritten = false): Promise<string> {
  if (process.stdin.isTTY) warn(`type the input (${judge.input.summary}), and end it with Ctrl-D`);
  return readWhole("-", asWritten);
}

export const showBudget = ({ stoppedBy }: BudgetError): string =>
  `the answer is unknown; to go further, raise ${budgetFlag(stoppedBy)}`;

/** Answers the input, or checks the output in the file `checked`. */
export async function answerOrCheck(judge: Judge, checked: string | undefined, options: BudgetOptions): Promise<void> {
  if (checked === "-") throw new InputError(["--check"], "standard input is for the judge's input; name a file");
  const theirs = checked === undefined ? undefined : await readWhole(checked);
  const input = await readInput(judge);
  try {
    if (theirs === undefined) return await print(answerInput(judge, input, options));
    const { accepted, message, why } = checkOutput(judge, input, theirs, options);
    process.exitCode = accepted ? EXIT.done : EXIT.no;
    await printLines([message, ...why()]);
  } catch (error) {
    if (!(error instanceof BudgetError)) throw error;
    warn(showBudget(error));
    process.exitCode = EXIT.unknown;
  }
}

export interface ValidatorFlags {
  readonly strict?: true;
  readonly testOverviewLogFileName?: string;
  readonly testMarkupFileName?: string;
  readonly testCaseFileName?: string;
}

/** testlib's log of the numbers that reach their limits, in lines such as `"a": min-value-hit`. */
function overviewOf({ input: { form } }: Judge, cases: readonly Case[]): string {
  const hits = new Map<string, { min: string; max: string }>();
  for (const item of cases) {
    for (const [index, { name, least, most }] of form.fieldsOf(item).entries()) {
      const { min = "", max = "" } = hits.get(name) ?? {};
      const value = item[index];
      hits.set(name, { min: value === least ? " min-value-hit" : min, max: value === most ? " max-value-hit" : max });
    }
  }
  return Array.from(hits, ([name, { min, max }]) => `"${name}":${min}${max}\n`).join("");
}

export async function validate(judge: Judge, flags: ValidatorFlags): Promise<void> {
  const { cases, flaws } = validateInput(judge, await readInput(judge, true));
  if (flags.strict && flaws.length > 0) throw new InputError([], flaws[0]);
  for (const flaw of flaws) warn(`warning: ${flaw} (--strict refuses this)`);
  if (flags.testOverviewLogFileName) writeFile(flags.testOverviewLogFileName, overviewOf(judge, cases));
  if (flags.testMarkupFileName || flags.testCaseFileName)
    warn("warning: testlib's markup and case files are not written");
  await print([`Valid: ${counted(cases.length, "case")}.\n`]);
}
