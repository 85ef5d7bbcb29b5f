// The check that every result passes before it leaves this folder. It knows the rules, and nothing of any method.

import { costOf } from "../puzzle/costs.js";
import type { Found, Proof, Refuted } from "../puzzle/finding.js";
import { meetsGoal } from "../puzzle/goals.js";
import { faultOf } from "../puzzle/legality.js";
import { volumeOf } from "../puzzle/moves.js";
import { matches, type Puzzle, type State } from "../puzzle/puzzle.js";
import type { Costed, Route, RouteStep } from "../puzzle/route.js";
import { stepAt } from "../puzzle/route.js";
import type { Clue, Known } from "./known.js";

/** A formula's plan is replayed whole up to this length. */
const SHORT = 32n;

/** A plan of two empty jugs that is shorter than this is found in a microsecond, and replaying three moves would double that. */
const QUICK = 2n ** 31n;

/** Whether a step is a legal move that changes `state`, with the state that it leads to. */
function follows(puzzle: Puzzle, state: State, { move, state: next }: RouteStep): boolean {
  if (faultOf(puzzle, move, state) || next.length !== state.length) return false;
  const volume = volumeOf(puzzle.capacities, state, move);
  for (let jug = 0; jug < state.length; jug++) {
    const held = jug === move.from ? state[jug] - volume : jug === move.to ? state[jug] + volume : state[jug];
    if (next[jug] !== held) return false;
  }
  return volume > 0n;
}

const isShort = (route: Route): boolean => route.isStored === true || route.length <= SHORT;

/** What a short route costs, by replaying it. Undefined if it is long, or is no plan of this puzzle. */
export function replayedCost(puzzle: Puzzle, route: Route): bigint | undefined {
  if (!isShort(route)) return undefined;
  let state = puzzle.start;
  let cost = 0n;
  let moves = 0;
  for (const step of route.steps(0n)) {
    if (!follows(puzzle, state, step)) return undefined;
    cost += costOf(puzzle, state, step.move);
    state = step.state;
    moves++;
  }
  return moves === Number(route.length) && meetsGoal(puzzle.goal, state) ? cost : undefined;
}

/** For a long route: its first move, one in the middle, and its last, which must meet the goal. */
function holdsAtSamples(puzzle: Puzzle, route: Route): boolean {
  const { length } = route;
  if (route.step && length < QUICK) return meetsGoal(puzzle.goal, route.step(length - 1n).state);
  const [beforeMiddle, middle] = route.steps(length / 2n - 1n);
  const [beforeLast, last] = route.steps(length - 2n);
  return (
    last !== undefined &&
    meetsGoal(puzzle.goal, last.state) &&
    follows(puzzle, puzzle.start, stepAt(route, 0n)) &&
    follows(puzzle, beforeMiddle.state, middle) &&
    follows(puzzle, beforeLast.state, last)
  );
}

function isTrue(puzzle: Puzzle, { cost, route }: Costed): boolean {
  if (route.start !== puzzle.start && !matches(route.start, puzzle.start)) return false;
  if (isShort(route)) return replayedCost(puzzle, route) === cost;
  return (puzzle.minimize !== "moves" || cost === route.length) && holdsAtSamples(puzzle, route);
}

/** Whether a plan goes below either bound. */
const beats = (
  plan: Costed | undefined,
  { atLeast = 0n, fewestMoves = 0n }: Pick<Clue, "atLeast" | "fewestMoves">,
): boolean => plan !== undefined && (plan.cost < atLeast || plan.route.length < fewestMoves);

/** Why a step's result cannot be right, by the rules and by the plans that have passed this check before. */
export function flawOf(known: Known, result: Found<Proof> | Refuted | Clue): string | undefined {
  if (result.status === "impossible") return known.exists ? "it rules out a plan that exists" : undefined;
  const plan = result.status === "solved" ? result : result.best;
  if (plan && !isTrue(known.puzzle, plan)) return "its plan does not replay to the goal at its cost";
  const isTooHigh =
    result.status === "solved"
      ? known.best !== undefined && known.best.cost < result.cost
      : beats(plan, result) || beats(known.best, result);
  return isTooHigh ? "its bound is above the cost of a plan" : undefined;
}

/** Whether a plan that has passed the check shows an earlier step's bound to be false. */
export const refutesBounds = (known: Known, result: Found<Proof> | Clue): boolean =>
  beats(result.status === "solved" ? result : result.best, known);
