// The jobs that read a judge's input on standard input.

import { BudgetError, type BudgetOptions } from "../../index.js";
import type { Case } from "../../judges/input/fields.js";
import type { Judge } from "../../judges/judge.js";
import { answerInput, checkOutput } from "../../judges/run.js";
import { validateInput } from "../../judges/validate.js";
import { InputError } from "../../puzzle/input-error.js";
import { counted } from "../../words/phrases.js";
import { readWhole } from "../files/read.js";
import { budgetFlag } from "../flags.js";
import { EXIT, print, printable, warn, withLineBreaks, writeFile } from "../output.js";

function readInput(judge: Judge, keepsMark = false): Promise<string> {
  if (process.stdin.isTTY) warn(`type the input (${judge.input.summary}), and end it with Ctrl-D`);
  return readWhole("-", keepsMark);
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
    await print(withLineBreaks([message, ...why()].map(printable)));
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
  const hits = new Map<string, { min: boolean; max: boolean }>();
  for (const item of cases) {
    for (const [index, { name, least, most }] of form.fieldsOf(item).entries()) {
      const { min = false, max = false } = hits.get(name) ?? {};
      hits.set(name, { min: min || item[index] === least, max: max || item[index] === most });
    }
  }
  return [...hits]
    .map(([name, { min, max }]) => `"${name}":${min ? " min-value-hit" : ""}${max ? " max-value-hit" : ""}\n`)
    .join("");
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
