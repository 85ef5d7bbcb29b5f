// What a judge is made of.
import type { BudgetOptions, PuzzleInput, SetupInput, Solved } from "../index.js";
import { BudgetError, decide, InputError, reachable, solve } from "../index.js";
import { max } from "../math/integers.js";
import type { Case, Layout } from "./input.js";
import type { Dispute, Tokens } from "./tokens.js";

/** The grounds of an answer: a sentence, or a puzzle whose best plan or impossibility is shown. */
type Ground = string | PuzzleInput;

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

/** A judge's numbers are whole, and so is every amount that comes of them. */
type WholeReached = Readonly<{ state: bigint[]; cost: bigint; moves: bigint }>;

/** The library as a judge needs it: an answer, or `BudgetError`, so that "unknown" can never be printed as "no". */
export class Ask {
  constructor(readonly options: BudgetOptions) {}

  /** Undefined if the puzzle is impossible. */
  best(puzzle: PuzzleInput): Solved | undefined {
    const outcome = solve(puzzle, this.options);
    if (outcome.status === "unknown") throw new BudgetError(outcome.stoppedBy);
    return outcome.status === "solved" ? outcome : undefined;
  }

  /** For a judge that promises a plan, and so has no word for "impossible". */
  promised(puzzle: PuzzleInput): Solved {
    const best = this.best(puzzle);
    if (best) return best;
    throw new InputError([], "no plan exists, and this judge takes only puzzles that have one");
  }

  isPossible(puzzle: PuzzleInput): boolean {
    const decision = decide(puzzle, this.options);
    if (decision.status === "unknown") throw new BudgetError(decision.stoppedBy);
    return decision.status === "possible";
  }

  states(setup: SetupInput): Iterable<WholeReached> {
    return reachable(setup, this.options) as Iterable<WholeReached>;
  }
}
