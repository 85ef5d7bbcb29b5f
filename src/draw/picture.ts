import { requireGoal } from "../formats/parse-puzzle.js";
import { quote } from "../formats/values.js";
import { solvePuzzle } from "../methods/solve.js";
import type { Budget } from "../puzzle/budget.js";
import { planOf } from "../puzzle/finding.js";
import { InputError } from "../puzzle/input-error.js";
import type { Puzzle, Setup } from "../puzzle/puzzle.js";
import { summarize } from "../words/findings.js";
import { listed } from "../words/phrases.js";
import { drawPuzzle, drawView, type View, viewsFor } from "./draw.js";
import { nameOf } from "./frame.js";

/** A picture, and what is known of the puzzle in it. */
export interface Picture {
  readonly status: "solved" | "impossible" | "unknown";
  readonly view: View;
  /** A standalone SVG document. */
  readonly svg: string;
}

/** A picture of the puzzle alone, for which nothing is solved. */
export interface PuzzlePicture {
  readonly status: "complete";
  readonly view: "puzzle";
  /** A standalone SVG document. */
  readonly svg: string;
}

function checkView(puzzle: Puzzle, view: View): void {
  const views = viewsFor(puzzle);
  if (views.includes(view)) return;
  const problem =
    view === "billiard"
      ? "the billiard needs two jugs with a tap and a drain, or three with neither"
      : `there is no view ${quote(view)}`;
  throw new InputError(["view"], `${problem}; this puzzle has the views ${listed(["puzzle", ...views])}`);
}

/** Solves a puzzle and draws its best plan, or draws just the puzzle. The user's `id` is the title. */
export function makePicture(setup: Setup, view: View | "puzzle", budget: Budget, id: unknown): Picture | PuzzlePicture {
  const name = nameOf(id);
  if (view === "puzzle") return { status: "complete", view, svg: drawPuzzle(setup, { name }) };
  const puzzle = requireGoal(setup);
  checkView(puzzle, view);
  const solution = solvePuzzle(puzzle, budget);
  return {
    status: solution.status,
    view,
    svg: drawView(puzzle, view, planOf(solution)?.route, { name, summary: summarize(puzzle, solution) }),
  };
}
