import { hasTable } from "../methods/billiard/table.js";
import { shortEdges } from "../methods/search/plan-edges.js";
import { StateGraph } from "../methods/search/state-graph.js";
import { solvePuzzle } from "../methods/solve.js";
import type { Budget } from "../puzzle/budget.js";
import type { Stop } from "../puzzle/finding.js";
import { planOf } from "../puzzle/finding.js";
import { countsPlainMoves, type Puzzle, type State } from "../puzzle/puzzle.js";
import { joinRoutes, type Route, stateAfter } from "../puzzle/route.js";
import { storedPlans } from "./stored-plans.js";

const FREE_MOVES = 3n;

export const bounces = (puzzle: Puzzle): boolean => hasTable(puzzle) && countsPlainMoves(puzzle);

/** Whether plans with this many extra moves are longer than their openings. */
export const hasTail = (best: Route, extra: number): boolean => best.length > FREE_MOVES + BigInt(extra);

/**
 * The plans that are `least` to `most` moves longer than the best, shortest first.
 *
 * Constraints: `bounces(puzzle)` and `hasTail(best, most)`.
 */
export function* billiardPlans(
  puzzle: Puzzle,
  budget: Budget,
  best: Route,
  least: number,
  most: number,
): Generator<Route, Stop | undefined> {
  const opening = Number(FREE_MOVES) + most;
  const tailLength = best.length - BigInt(opening);
  const tailFrom = (start: State): Route | undefined => planOf(solvePuzzle({ ...puzzle, start }, budget))?.route;
  /** An opening ends at the first state that is only a tail away from the goal. */
  class Openings extends StateGraph {
    override isGoal(index: number): boolean {
      return tailFrom(this.stateAt(index))?.length === tailLength;
    }
  }
  const edges = shortEdges(new Openings(puzzle, budget), opening, most);
  if (typeof edges === "string") return edges;
  const heads = storedPlans(puzzle, budget, edges, opening + least, opening + most);
  for (let head = heads.next(); ; head = heads.next()) {
    if (head.done) return head.value;
    const { length } = head.value;
    yield joinRoutes(head.value, length, tailFrom(stateAfter(head.value, length)) as Route);
  }
}
