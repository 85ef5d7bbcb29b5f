import { makeJson } from "../formats/json.js";
import { makeMove, parseMove } from "../formats/moves.js";
import { type Amount, makeAmounts, makeCost, type NumberInput } from "../formats/numbers.js";
import { parsePuzzle, parseState } from "../formats/parse-puzzle.js";
import type { PuzzleInput } from "../formats/puzzle-input.js";
import { quote } from "../formats/values.js";
import { solvePuzzle } from "../methods/solve.js";
import { Hints } from "../play/hints.js";
import { type CostedStep, stepFrom, stepsFrom, whyIllegal } from "../play/steps.js";
import { meetsGoal } from "../puzzle/goals.js";
import { InputError } from "../puzzle/input-error.js";
import { OUTSIDE } from "../puzzle/moves.js";
import { makeBudget } from "./options.js";
import { makeOutcome, type Outcome } from "./outcome.js";
import type { Step } from "./plan.js";
import { methodOf, type SolveOptions } from "./solve.js";

/** A move, the state after it, and what it adds to the puzzle's cost. */
export interface GameStep extends Step {
  /** The place in a state of the jug that gives the water, or null for the tap. */
  readonly from: number | null;
  /** The place of the jug that takes it, or null for the drain. */
  readonly to: number | null;
  readonly cost: Amount;
}

/** A puzzle's rules. It keeps no position. Each function throws `InputError` on a state that does not fit the jugs. */
export interface Game {
  readonly start: Amount[];
  /** Every legal move that changes the state: fills, then empties, then pours. */
  moves(state: readonly NumberInput[]): GameStep[];
  /** One move, such as `"pour A->B"`. Throws `InputError` if it is illegal. A move that changes nothing is legal. */
  apply(state: readonly NumberInput[], move: string): GameStep;
  isGoal(state: readonly NumberInput[]): boolean;
  /** The outcome of `solve` from this state. It needs no search on a plan that it has already given. */
  solve(state: readonly NumberInput[], options?: SolveOptions): Outcome;
}

/** A puzzle, to be played one move at a time. Throws `InputError` on bad input. */
export function play(input: PuzzleInput): Game {
  const puzzle = parsePuzzle(input);
  const hints = new Hints(puzzle);
  const makeStep = ({ move, state, cost }: CostedStep): GameStep => ({
    move: makeMove(move),
    from: move.from === OUTSIDE ? null : move.from,
    to: move.to === OUTSIDE ? null : move.to,
    state: makeAmounts(state, puzzle.scale),
    cost: makeCost(puzzle, cost),
  });
  return {
    get start() {
      return makeAmounts(puzzle.start, puzzle.scale);
    },
    moves: (state) => stepsFrom(puzzle, parseState(state, puzzle)).map(makeStep),
    apply(given, text) {
      const state = parseState(given, puzzle);
      const move = typeof text === "string" ? parseMove(text) : undefined;
      if (!move) throw new InputError(["move"], `${quote(text)} is not a move; write fill A, empty A or pour A->B`);
      const problem = whyIllegal(puzzle, state, move);
      if (problem) throw new InputError(["move"], problem);
      return makeStep(stepFrom(puzzle, state, move));
    },
    isGoal: (state) => meetsGoal(puzzle.goal, parseState(state, puzzle)),
    solve(state, options) {
      const here = { ...puzzle, start: parseState(state, puzzle) };
      const budget = makeBudget(puzzle, options);
      const isPlain = methodOf(options) === "search";
      return makeOutcome(here, isPlain ? solvePuzzle(here, budget, "search") : hints.solve(here.start, budget));
    },
  };
}

/** `JSON.stringify` for a level, a state or anything else with bigints. Each is a number while that is exact, and a string beyond. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value, (_, item) => (typeof item === "bigint" ? JSON.parse(makeJson(item)) : item));
