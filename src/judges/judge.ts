import type { PuzzleInput, SetupInput } from "../index.js";
import { max } from "../math/integers.js";
import type { Ask } from "./ask.js";
import type { Case } from "./input/fields.js";
import type { Layout } from "./input/layouts.js";
import type { Tokens } from "./input/tokens.js";
import type { Dispute } from "./wrong-answer.js";

/** The grounds of an answer: a sentence, or a puzzle whose best plan or impossibility is shown. */
export type Ground = string | PuzzleInput;

/** An online judge's problem. */
export interface Judge<Puzzle extends SetupInput = SetupInput> {
  /** The question in a few words, for `--list`. */
  readonly asks: string;
  /** With the limits of each number. */
  readonly input: Layout;
  /** What else the statement promises of a case, each under its wording. */
  readonly promises?: Readonly<Record<string, (item: Case) => boolean>>;
  /** Whether a program that follows the statement may answer otherwise. Such a case is kept out of tests. */
  isAmbiguous?(item: Case): boolean;
  puzzle(item: Case): Puzzle;
  /** One line, or the pieces of a text that may be long, without the last line break. */
  answer(puzzle: Puzzle, ask: Ask, item: Case): string | Iterable<string>;
  /** Takes one case's output, and throws `WrongAnswer`. Needed where that may differ from `answer` and be right. */
  check?(puzzle: Puzzle, output: Tokens, ask: Ask, item: Case): void;
  /** Needed where the puzzle alone does not show why the answer is right. */
  grounds?(puzzle: Puzzle, ask: Ask, item: Case, dispute: Dispute | undefined): Ground[];
  /** The hardest cases within the limits, under what makes them so. Those that break a promise are dropped. */
  worst(): Record<string, Case[]>;
}

/** A judge whose puzzle has a goal. */
export type GoalJudge = Judge<PuzzleInput>;

// Puzzles and promises that several judges share.
export const closed = (capacities: Case, start: Case): SetupInput => ({ capacities, start, tap: false, drain: false });

export const inEither = ([a, b, amount]: Case): PuzzleInput => ({ capacities: [a, b], goal: { amount } });
export const inA = ([a, b, amount]: Case): PuzzleInput => ({ capacities: [a, b], goal: { amount, jug: "A" } });
export const fitsAJug = ([a, b, amount]: Case): boolean => amount <= max(a, b);
