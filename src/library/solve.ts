import { parsePuzzle } from "../formats/parse-puzzle.js";
import type { PuzzleInput } from "../formats/puzzle-input.js";
import { quote } from "../formats/values.js";
import { decidePuzzle } from "../methods/decide.js";
import { solvePuzzle } from "../methods/solve.js";
import { InputError } from "../puzzle/input-error.js";
import { type BudgetOptions, makeBudget } from "./options.js";
import { type Decision, makeDecision, makeOutcome, type Outcome } from "./outcome.js";

export interface SolveOptions extends BudgetOptions {
  /** `"search"` forces plain search, with no help from the theory. Default `"auto"`. */
  readonly method?: "auto" | "search" | undefined;
}

export function methodOf(options: SolveOptions | undefined): "auto" | "search" {
  const method = options?.method ?? "auto";
  if (method === "auto" || method === "search") return method;
  throw new InputError(["method"], `expected auto or search, and found ${quote(method)}`);
}

/** The best plan, or the reason there is none. Throws `InputError` on bad input. */
export function solve(input: PuzzleInput, options?: SolveOptions): Outcome {
  const puzzle = parsePuzzle(input);
  return makeOutcome(puzzle, solvePuzzle(puzzle, makeBudget(puzzle, options), methodOf(options)));
}

/** Only whether the goal can be met, by arithmetic wherever a theorem applies. Throws `InputError` on bad input. */
export function decide(input: PuzzleInput, options?: BudgetOptions): Decision {
  const puzzle = parsePuzzle(input);
  return makeDecision(puzzle, decidePuzzle(puzzle, makeBudget(puzzle, options)));
}
