// Plans for jugs whose states are too many to store. Each is an earlier plan up to some move, then another move, and
// then the solver's best plan from there.
import FlatQueue from "flatqueue";
import { max, min } from "../math/integers.js";
import { type Solution, solveUpTo } from "../methods/solve.js";
import { stepsFrom } from "../play/steps.js";
import type { Budget } from "../puzzle/budget.js";
import { planOf, type Stop } from "../puzzle/finding.js";
import type { Puzzle, State } from "../puzzle/puzzle.js";
import { type Costed, joinRoutes, listRoute, type Route, stateAfter, stepWindow } from "../puzzle/route.js";
import type { Routes } from "./stored-plans.js";

/** Unless the user sets a limit on states, it gives up after solving from this many without a new plan. */
const MOST_TRIED = 20_000;

const MOST_REMEMBERED = 4096;

/** How many routes may take turns. Any more are finished one at a time from their ends, which takes little memory. */
const MOST_WAITING = 1024;

/** A route is read in blocks of at least this many moves. */
const BLOCK = 16n;

/** A route whose moves after the first `from` are a best plan from there. */
type Offshoot = { readonly route: Route; readonly from: bigint };

/** The state `here` after `at` moves of a route. A branch must avoid the route's own next state, and those just behind. */
type Junction = { readonly at: bigint; readonly here: State; readonly avoided: readonly string[] };

/** The search for a route's branches. It has passed `barren` junctions since its last branch. */
type Scan = { readonly route: Route; readonly junctions: Iterator<Junction>; barren: number };

/** The states of a route, from after `from` moves to after `to`. */
const statesBetween = (route: Route, from: bigint, to: bigint): State[] => [
  stateAfter(route, from),
  ...Array.from(stepWindow(route, from, Number(to - from)), ({ state }) => state),
];

/** After how many moves a state first comes again. A loop wastes all its moves, so none is longer than `extra`. */
function firstRepeat({ route, from }: Offshoot, extra: bigint): bigint | undefined {
  const first = max(0n, from - extra);
  const keys = statesBetween(route, first, min(route.length, from + extra)).map(String);
  const place = keys.findIndex((key, index) => keys.indexOf(key) < index);
  return place < 0 ? undefined : first + BigInt(place);
}

/** The junctions of a route from `first` to `last`, or back. Each avoids the `behind` states before it. */
function* junctionsOf(
  route: Route,
  first: bigint,
  last: bigint,
  behind: bigint,
  forwards: boolean,
): Generator<Junction> {
  const size = BLOCK + behind;
  for (let done = 0n; done <= last - first; done += size) {
    const least = forwards ? first + done : max(first, last - done - size + 1n);
    const most = forwards ? min(last, least + size - 1n) : last - done;
    const from = max(0n, least - behind);
    const states = statesBetween(route, from, most + 1n);
    const keys = states.map(String);
    for (let step = 0n; step <= most - least; step++) {
      const at = forwards ? least + step : most - step;
      yield { at, here: states[Number(at - from)], avoided: keys.slice(0, Number(at - from) + 2) };
    }
  }
}

/** The plans that are `least` to `most` moves longer than the best, shortest first. Both are 0 unless the cost is moves. */
export function* branchedPlans(
  puzzle: Puzzle,
  budget: Budget,
  best: Costed,
  [least, most]: readonly [number, number],
  mostWaiting: number = MOST_WAITING,
): Routes {
  const solved = new Map<string, Solution>();
  const mostTried = budget.maxStates ?? MOST_TRIED;
  let tried = 0;

  /** The best plan from a state. Undefined if there is none, or if every one is known to cost more than `cost`. */
  function solveFrom(start: State, cost: bigint): Costed | Stop | undefined {
    const key = start.join();
    let solution = solved.get(key);
    if (!solution || (solution.status === "unknown" && solution.atLeast <= cost)) {
      tried++;
      solution = solveUpTo({ ...puzzle, start }, cost, budget);
      if (solved.size === MOST_REMEMBERED) solved.clear();
      solved.set(key, solution);
    }
    if (solution.status !== "unknown") return planOf(solution);
    return solution.atLeast > cost ? undefined : solution.stoppedBy;
  }

  /** The ways to leave a route at a junction, and still end within `length` moves at the least cost. */
  function branchesAt(route: Route, { at, here, avoided }: Junction, length: bigint): Offshoot[] | Stop {
    const branches: Offshoot[] = [];
    for (const { move, state, cost } of stepsFrom(puzzle, here)) {
      if (avoided.includes(state.join())) continue;
      if (tried >= mostTried) return "states";
      if (budget.shouldStop(tried, 0n)) return "timeout";
      const tail = solveFrom(state, puzzle.minimize === "moves" ? length - at - 1n : best.cost);
      if (typeof tail === "string") return tail;
      if (!tail || at + 1n + tail.route.length > length) continue;
      if (puzzle.minimize !== "moves") {
        const rest = solveFrom(here, best.cost);
        if (typeof rest === "string") return rest;
        if (cost + tail.cost !== rest?.cost) continue;
      }
      const onward = joinRoutes(listRoute(puzzle.capacities, here, [move]), 1n, tail.route);
      branches.push({ route: joinRoutes(route, at, onward), from: at + 1n });
    }
    return branches;
  }

  for (let extra = BigInt(least); extra <= most; extra++) {
    // Each length counts as a try, so that lengths without a plan cannot go on for ever.
    if (tried++ >= mostTried) return "states";
    const length = best.route.length + extra;
    // A route may go a very long way with no choice, so the one that has had a branch most lately is scanned first.
    const waiting = new FlatQueue<Scan>();
    const urgent: Scan[] = [];
    for (let found: Offshoot[] | Stop = [{ route: best.route, from: 0n }]; ; ) {
      for (const { route, from } of found) {
        const repeat = firstRepeat({ route, from }, extra);
        if (repeat === undefined && route.length === length) {
          tried = 0;
          yield route;
        }
        const mayWait = urgent.length === 0 && waiting.length < mostWaiting;
        const junctions = junctionsOf(route, from, (repeat ?? route.length) - 1n, extra, mayWait);
        if (mayWait) waiting.push({ route, junctions, barren: 0 }, 0);
        else urgent.push({ route, junctions, barren: 0 });
      }
      const isUrgent = urgent.length > 0;
      const scan = urgent.pop() ?? waiting.pop();
      if (!scan) break;
      const junction = scan.junctions.next();
      found = junction.done ? [] : branchesAt(scan.route, junction.value, length);
      if (typeof found === "string") return found;
      if (junction.done) continue;
      scan.barren = found.length > 0 ? 0 : scan.barren + 1;
      if (isUrgent) urgent.push(scan);
      else waiting.push(scan, scan.barren);
    }
  }
  return undefined;
}
