// Runs someone's program on tests, and finds a smallest input on which it fails.

import type { Case } from "../input/fields.js";
import type { Judge } from "../judge.js";
import { type Check, checkOutput } from "../run.js";
import type { Test } from "../tests/test-set.js";
import { shrink } from "./shrink.js";

/** One run of the program. */
export interface ProgramRun {
  readonly output: string;
  /** The end of its standard error. */
  readonly errors: string;
  /** The verdict in a sentence, if it did not end well: a crash, or a limit on time or output. */
  readonly mishap: string | undefined;
}

export type Program = (input: string) => Promise<ProgramRun>;

export interface Failure {
  readonly cases: readonly Case[];
  readonly input: string;
  readonly run: ProgramRun;
  /** Undefined after a mishap. */
  readonly check: Check | undefined;
}

export interface Counterexample extends Failure {
  /** The test that failed first, from 1. */
  readonly test: number;
  /** False if time ran out while it was being shrunk. */
  readonly isShrunk: boolean;
}

/** A program that fails by being slow takes its whole time limit for each step of shrinking. */
const SHRINK_MS = 30_000;

const culpritOf = ({ check }: Failure): number | undefined => check && check.cases - 1;

async function tryCases(judge: Judge, program: Program, cases: readonly Case[]): Promise<Failure | undefined> {
  const input = judge.input.write(cases);
  const run = await program(input);
  const check = run.mishap === undefined ? checkOutput(judge, input, run.output) : undefined;
  return check?.accepted ? undefined : { cases, input, run, check };
}

/** Undefined if the program passes every test. `tell` gets a line of progress before each run. */
export async function stress(
  judge: Judge,
  tests: readonly Test[],
  program: Program,
  tell: (progress: string) => void,
): Promise<Counterexample | undefined> {
  for (const [index, { cases }] of tests.entries()) {
    tell(`Test ${index + 1} of ${tests.length}`);
    const first = await tryCases(judge, program, cases);
    if (!first) continue;
    let failure = first;
    const deadline = Date.now() + SHRINK_MS;
    const tried = new Set([first.input]);
    const isShrunk = await shrink(judge, {
      cases,
      culprit: culpritOf(first),
      get isSpent() {
        return Date.now() > deadline;
      },
      async adopt(smaller) {
        const input = judge.input.write(smaller);
        if (this.isSpent || tried.has(input)) return false;
        tried.add(input);
        tell(`Test ${index + 1} fails; shrinking it, run ${tried.size - 1}`);
        const found = await tryCases(judge, program, smaller);
        if (found) [failure, this.cases, this.culprit] = [found, smaller, culpritOf(found)];
        return found !== undefined;
      },
    });
    return { ...failure, test: index + 1, isShrunk };
  }
  return undefined;
}
