import { hasTable } from "../methods/billiard/table.js";
import { cheapEdges, goalEstimate, type Heuristic, type PlanEdges, shortEdges } from "../methods/search/plan-edges.js";
import { StateGraph } from "../methods/search/state-graph.js";
import { type Solution, solvePuzzle } from "../methods/solve.js";
import type { Budget } from "../puzzle/budget.js";
import type { Stop } from "../puzzle/finding.js";
import { InputError } from "../puzzle/input-error.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Route, stateAfter } from "../puzzle/route.js";
import { billiardPlans, bounces, hasTail } from "./billiard-plans.js";
import { Branching } from "./branching.js";
import { storedPlans } from "./stored-plans.js";

type Solved = Extract<Solution, { status: "solved" }>;

/** A puzzle that needs no more states than this pays for no table of bounds. */
const FIRST_TRIAL = 2 ** 14;

/** Where the solver is quick from any state, no more states than this are stored. */
const SECOND_TRIAL = 2 ** 18;

/** On a billiard table the states are few for the length of a plan, and all are stored unless it is longer than this. */
const LONGEST_STORED = 2 ** 22;

/** Whether it came by a formula, or by a short search that counted like jugs' arrangements as one state. */
function isQuick(solution: Solution): boolean {
  if (solution.status !== "solved") return false;
  const { proof } = solution;
  return !("states" in proof) || (proof.merged && proof.states <= FIRST_TRIAL);
}

/** Stores the edges that a puzzle's plans use, by the cheapest means that has not yet run out of states. */
class EdgeSource {
  private readonly puzzle: Puzzle;
  private readonly budget: Budget;
  private readonly best: Solved;
  private states = FIRST_TRIAL;
  private estimate: Heuristic | undefined;
  /** Whether the solver is quick from any state, so that plans can be listed with no edges. Known after a first failure. */
  canBranch = false;

  constructor(puzzle: Puzzle, budget: Budget, best: Solved) {
    this.puzzle = puzzle;
    this.budget = budget;
    this.best = best;
  }

  edges(extra: number): PlanEdges | Stop {
    const { puzzle, budget, best } = this;
    const edges = this.store(extra);
    if (edges !== "states" || this.states !== FIRST_TRIAL) return edges;
    const halfway = { ...puzzle, start: stateAfter(best.route, best.route.length / 2n) };
    const isSmallTable = hasTable(puzzle) && best.route.length < LONGEST_STORED;
    this.canBranch = !isSmallTable && isQuick(best) && isQuick(solvePuzzle(halfway, budget));
    this.states = this.canBranch ? SECOND_TRIAL : Number.POSITIVE_INFINITY;
    if (puzzle.minimize === "moves" && best.route.length < this.states)
      this.estimate = goalEstimate(puzzle, budget, best.cost);
    return this.store(extra);
  }

  private store(extra: number): PlanEdges | Stop {
    const { cost, route } = this.best;
    if (route.length >= this.states) return "states";
    const graph = new StateGraph(this.puzzle, this.budget, this.states);
    const length = Number(route.length);
    if (this.puzzle.minimize !== "moves") return cheapEdges(graph, cost, length);
    return shortEdges(graph, length, extra, this.estimate);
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
 * It works only as far as it is read. It returns the budget that ran out, if one did, and `for…of` does not see that.
 *
 * Constraints: `solution` is the puzzle's, and `checkExtra` passes. `extra` may be infinite.
 */
export function* listPlans(
  puzzle: Puzzle,
  solution: Solution,
  budget: Budget,
  extra = 0,
): Generator<Route, Stop | undefined> {
  if (solution.status !== "solved") return solution.status === "unknown" ? solution.stoppedBy : undefined;
  if (solution.route.length === 0n) {
    yield solution.route;
    return undefined;
  }
  const source = new EdgeSource(puzzle, budget, solution);
  const fewest = Number(solution.route.length);
  // The extra moves of the next plans. They grow by steps, since the reader may stop long before the last.
  let next = 0;
  for (let most = 0; next <= extra; next = most + 1, most = Math.min(extra, Math.floor(1.5 * next))) {
    if (bounces(puzzle) && hasTail(solution.route, most)) {
      const stop = yield* billiardPlans(puzzle, budget, solution.route, next, most);
      if (stop) return stop;
      continue;
    }
    const edges = source.edges(most);
    if (edges === "states" && source.canBranch) break;
    if (typeof edges === "string") {
      if (next === 0) yield solution.route;
      return edges;
    }
    const stop = yield* storedPlans(puzzle, budget, edges, fewest + next, fewest + (edges.whole ? extra : most));
    if (stop || edges.whole) return stop;
  }
  const branching = new Branching(puzzle, budget, solution);
  for (; next <= extra; next++) {
    const stop = yield* branching.plans(BigInt(next));
    if (stop) return stop;
  }
  return undefined;
}
