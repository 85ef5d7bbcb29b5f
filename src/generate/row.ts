import { type MoveText, makeMove } from "../formats/moves.js";
import { makeInput, type PuzzleInput } from "../formats/puzzle-input.js";
import { stablePlan } from "../methods/solve.js";
import { goalAmounts } from "../puzzle/goals.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { GoalKind } from "./goal-kinds.js";
import type { Request } from "./request.js";

/** Raise it whenever the same options and seed would give other puzzles. */
const GENERATOR_VERSION = 1;

interface Goals {
  readonly amount: { readonly amount: bigint };
  readonly state: { readonly state: bigint[] };
  readonly split: { readonly amount: bigint; readonly count: number };
}

/** A puzzle with its key. `solve` and `grade` take it as it is. */
export interface GeneratedPuzzle<Kind extends GoalKind = "amount"> extends PuzzleInput {
  /** Its place in the set, from 1. */
  readonly id: number;
  readonly capacities: bigint[];
  readonly goal: Goals[Kind];
  /** The rules, the goal and the form of an answer, in plain English; or the template's wording. */
  readonly question: string;
  /** An answer that earns the verdict `optimal`. */
  readonly solution: MoveText[] | "impossible";
  /** The least cost; null if the puzzle is impossible. */
  readonly optimum: bigint | null;
  readonly meta: {
    readonly generator: "water-jugs";
    readonly version: number;
    readonly seed: bigint;
    /** With `hardest`: false if a budget ran out, so that harder puzzles may exist. */
    readonly proven?: boolean;
  };
}

/** A row with any kind of goal. */
export type Row = GeneratedPuzzle<GoalKind>;

export type Key = Pick<Row, "solution" | "optimum">;

export const NO_KEY: Key = { solution: "impossible", optimum: null };

/** Undefined if the solver cannot prove a plan best. */
export function solveForKey(puzzle: Puzzle): Key | undefined {
  const solution = stablePlan(puzzle);
  if (solution.status !== "solved") return undefined;
  return { solution: Array.from(solution.route.steps(0n), ({ move }) => makeMove(move)), optimum: solution.cost };
}

export function makeRow(puzzle: Puzzle, key: Key, id: number, request: Request): Row {
  const { goal } = puzzle;
  return {
    id,
    ...(makeInput(puzzle) as Omit<Row, "id">),
    // The state of a lone jug would otherwise be written as a target in it.
    ...(goal.kind === "state" && { goal: { state: [...goalAmounts(goal)] } }),
    question: request.template(puzzle, key.optimum),
    ...key,
    meta: { generator: "water-jugs", version: GENERATOR_VERSION, seed: request.seed },
  };
}
