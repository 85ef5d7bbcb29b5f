import { hasTable } from "../methods/billiard/table.js";
import { cheapEdges, goalEstimate, type Heuristic, type PlanEdges, shortEdges } from "../methods/search/plan-edges.js";
import { StateGraph } from "../methods/search/state-graph.js";
import { type Solution, solvePuzzle } from "../methods/solve.js";
import type { Budget } from "../puzzle/budget.js";
import { planOf, type Stop } from "../puzzle/finding.js";
import { InputError } from "../puzzle/input-error.js";
import { countsPlainMoves, type Puzzle, type State } from "../puzzle/puzzle.js";
import { joinRoutes, type Route, stateAfter } from "../puzzle/route.js";
import { branchedPlans } from "./branching.js";
import { type Routes, storedPlans } from "./stored-plans.js";

/** A puzzle that needs no more states than this pays for no table of bounds. */
const FIRST_TRIAL = 2 ** 14;

/** Where the solver is quick from any state, no more states than this are stored. */
const SECOND_TRIAL = 2 ** 18;

/** On a billiard table the states are few for the length of a plan, and all are stored unless it is longer than this. */
const LONGEST_STORED = 2 ** 22;

/** On a billiard table, a plan that wastes K moves has no choice after its first K and this many more. */
const FREE_MOVES = 3;

/** Whether it came by a formula, or by a short search that counted like jugs' arrangements as one state. */
function isQuick(solution: Solution): boolean {
  if (solution.status !== "solved") return false;
  const { proof } = solution;
  return !("states" in proof) || (proof.merged && proof.states <= FIRST_TRIAL);
}

/**
 * The plans on a billiard table that are `least` to `most` moves longer than the best. Only their openings are stored.
 * Branching could stop after the openings too, but takes minutes over the first hundred plans for jugs of 18 digits.
 */
function* billiardPlans(puzzle: Puzzle, budget: Budget, best: Route, least: number, most: number): Routes {
  const opening = FREE_MOVES + most;
  const tailFrom = (start: State): Route | undefined => planOf(solvePuzzle({ ...puzzle, start }, budget))?.route;
  const graph = new StateGraph(puzzle, budget);
  // An opening ends at the first state that is as near to the goal as the end of the best plan's opening.
  graph.isGoal = (index) => tailFrom(graph.stateAt(index))?.length === best.length - BigInt(opening);
  const edges = shortEdges(graph, opening, most);
  if (typeof edges === "string") return edges;
  const heads = storedPlans(puzzle, budget, edges, opening + least, opening + most);
  for (let head = heads.next(); ; head = heads.next()) {
    if (head.done) return head.value;
    const { length } = head.value;
    yield joinRoutes(head.value, length, tailFrom(stateAfter(head.value, length)) as Route);
  }
}

/** Refuses longer plans where the cost is not moves. `key` names the option. */
export function checkExtra(puzzle: Puzzle, extra: number, key: string): void {
  if (extra === 0 || puzzle.minimize === "moves") return;
  const problem = `it counts moves, and this puzzle's cost is ${puzzle.minimize}; leave it out, or minimize moves`;
  throw new InputError([key], problem);
}

/**
 * Every best plan, and then those up to `extra` moves longer, shortest first. None repeats a state or passes a goal.
 * It works only as far as it is read.
 *
 * Constraints: `solution` is the puzzle's, and `checkExtra` passes. `extra` may be infinite.
 */
export function* listPlans(puzzle: Puzzle, solution: Solution, budget: Budget, extra = 0): Routes {
  if (solution.status !== "solved") return solution.status === "unknown" ? solution.stoppedBy : undefined;
  const { route, cost } = solution;
  const fewest = Number(route.length);
  if (fewest === 0) {
    yield route;
    return undefined;
  }
  let [states, canBranch] = [FIRST_TRIAL, false];
  let estimate: Heuristic | undefined;
  const store = (most: number): PlanEdges | Stop => {
    if (fewest >= states) return "states";
    const graph = new StateGraph(puzzle, budget, states);
    return puzzle.minimize === "moves" ? shortEdges(graph, fewest, most, estimate) : cheapEdges(graph, cost, fewest);
  };
  // Each round lists the plans of `next` to `most` extra moves. Those grow by steps, since the reader may stop early.
  for (let [next, most] = [0, 0]; next <= extra; next = most + 1, most = Math.min(extra, Math.floor(1.5 * next))) {
    if (hasTable(puzzle) && countsPlainMoves(puzzle) && fewest > FREE_MOVES + most) {
      const stop = yield* billiardPlans(puzzle, budget, route, next, most);
      if (stop) return stop;
      continue;
    }
    let edges = store(most);
    if (edges === "states" && states === FIRST_TRIAL) {
      const halfway = { ...puzzle, start: stateAfter(route, route.length / 2n) };
      const isSmallTable = hasTable(puzzle) && fewest < LONGEST_STORED;
      canBranch = !isSmallTable && isQuick(solution) && isQuick(solvePuzzle(halfway, budget));
      states = canBranch ? SECOND_TRIAL : Number.POSITIVE_INFINITY;
      if (puzzle.minimize === "moves" && fewest < states) estimate = goalEstimate(puzzle, budget, cost);
      edges = store(most);
    }
    if (edges === "states" && canBranch) return yield* branchedPlans(puzzle, budget, solution, [next, extra]);
    if (typeof edges === "string") {
      if (next === 0) yield route;
      return edges;
    }
    const stop = yield* storedPlans(puzzle, budget, edges, fewest + next, fewest + (edges.whole ? extra : most));
    if (stop || edges.whole) return stop;
  }
  return undefined;
}
