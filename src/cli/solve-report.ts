import { Streamed } from "../formats/json.js";
import { makeMove } from "../formats/moves.js";
import { makeAmounts } from "../formats/numbers.js";
import { requireGoal } from "../formats/parse-puzzle.js";
import { makeOutcome, type Outcome } from "../library/outcome.js";
import { min } from "../math/integers.js";
import { type Solution, solvePuzzle } from "../methods/solve.js";
import type { Budget } from "../puzzle/budget.js";
import { planOf, restsOnStates } from "../puzzle/finding.js";
import { targetOf, totalOf } from "../puzzle/goals.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Route, stateAfter, stepWindow } from "../puzzle/route.js";
import { showAmount, showCombination } from "../words/amounts.js";
import { showCost } from "../words/costs.js";
import { counted } from "../words/phrases.js";
import { showPuzzle } from "../words/rules.js";
import { showRemedy } from "./flags.js";
import type { JobInput, Report, Result } from "./job.js";
import { DEFAULT_LIMIT, planTable, type Window } from "./plan-table.js";

const EXITS = { solved: "done", impossible: "no", unknown: "unknown" } as const;

function planWindow({ scale }: Puzzle, route: Route, window: Window): Result {
  const from = min(window.from ?? 0n, route.length);
  const limit = window.limit ?? DEFAULT_LIMIT;
  const plan = new Streamed(stepWindow(route, from, limit), ({ move }) => makeMove(move));
  function* states(): Generator<unknown> {
    yield makeAmounts(stateAfter(route, from), scale);
    for (const { state } of stepWindow(route, from, limit)) yield makeAmounts(state, scale);
  }
  return { from, plan, states: new Streamed(states()) };
}

function toJson(puzzle: Puzzle, outcome: Outcome, route: Route | undefined, window: Window): Result {
  if (outcome.status === "impossible" || !route) return { ...outcome };
  const shown = window.limit === 0 ? undefined : planWindow(puzzle, route, window);
  if (outcome.status === "unknown") {
    const { plan: _, ...bounds } = outcome;
    return { ...bounds, moves: route.length, ...shown };
  }
  const { status, moves, cost, method, coefficients } = outcome;
  return { status, moves, cost, method, coefficients, from: shown?.from, plan: shown?.plan, states: shown?.states };
}

function headline(puzzle: Puzzle, solution: Solution, outcome: Outcome, budget: Budget): string {
  if (outcome.status === "impossible") return `Impossible. ${outcome.message}`;
  if (outcome.status === "unknown") return `Unknown. ${outcome.message} ${showRemedy(outcome.stoppedBy, budget)}`;
  if (outcome.moves === 0n) return "Solved in 0 moves: the start meets the goal.";
  const cost = solution.status === "solved" ? showCost(puzzle, solution.cost) : "";
  const best = puzzle.minimize === "moves" ? "the fewest possible" : `with ${cost}, the least possible`;
  return `Solved in ${counted(outcome.moves, "move")}, ${best} (method: ${outcome.method}).`;
}

export function reportSolution(
  { setup, budget }: Pick<JobInput, "setup" | "budget">,
  window: Window,
  method?: "auto" | "search",
): Report {
  const puzzle = requireGoal(setup);
  const solution = solvePuzzle(puzzle, budget, method);
  const outcome = makeOutcome(puzzle, solution);
  const route = planOf(solution)?.route;
  return {
    exit: EXITS[outcome.status],
    json: () => toJson(puzzle, outcome, route, window),
    *text() {
      yield showPuzzle(puzzle);
      yield headline(puzzle, solution, outcome, budget);
      const target = totalOf(puzzle.goal) ?? targetOf(puzzle.goal)?.amount;
      if (outcome.status === "solved" && outcome.coefficients && target !== undefined) {
        yield `${showAmount(puzzle, target)} = ${showCombination(puzzle, outcome.coefficients)}`;
      }
      if (outcome.status === "impossible" && restsOnStates(outcome.reason)) {
        yield "For the proof, run jugs explain on the same puzzle.";
      }
      if (!route || window.limit === 0) return;
      yield "";
      yield* planTable(puzzle, route, window);
    },
  };
}
