// Plans for jugs whose states are too many to store. Each is an earlier plan up to some move, then another move, and
// then the solver's best plan from there.
import FlatQueue from "flatqueue";
import { max, min } from "../math/integers.js";
import { type Solution, solveUpTo } from "../methods/solve.js";
import type { Budget } from "../puzzle/budget.js";
import { costOf } from "../puzzle/costs.js";
import type { Stop } from "../puzzle/finding.js";
import { planOf } from "../puzzle/finding.js";
import { allowedMoves, faultOf } from "../puzzle/legality.js";
import { applyMove, sameMove, volumeOf } from "../puzzle/moves.js";
import type { Move, Puzzle, State } from "../puzzle/puzzle.js";
import { type Costed, joinRoutes, listRoute, type Route } from "../puzzle/route.js";
import { placesOf, Stretch } from "./stretch.js";

/** Unless the user sets a limit on states, it gives up after solving from this many without a new plan. */
const MOST_TRIED = 20_000;

const MOST_REMEMBERED = 4096;

/** How many routes may take turns. Any more are finished one at a time from their ends, which takes little memory. */
const MOST_WAITING = 1024;

/** A route whose moves after the first `from` are a best plan from there. */
interface Branch {
  readonly route: Route;
  readonly from: bigint;
}

/** The search for a route's branches. */
interface Scan {
  readonly route: Route;
  readonly places: Iterator<[bigint, Stretch]>;
  /** How many places it has passed since its last branch. */
  barren: number;
}

/** Lists the plans that are exactly `extra` moves longer than the best. `extra` is 0 unless the cost is moves. */
export class Branching {
  private readonly puzzle: Puzzle;
  private readonly budget: Budget;
  private readonly best: Costed;
  private readonly moves: readonly Move[];
  private readonly solved = new Map<string, Solution>();
  private tried = 0;

  constructor(puzzle: Puzzle, budget: Budget, best: Costed) {
    this.puzzle = puzzle;
    this.budget = budget;
    this.best = best;
    this.moves = allowedMoves(puzzle);
  }

  /** A route may go a very long way with no choice, so the one that has had a branch most lately is scanned first. */
  *plans(extra: bigint, mostWaiting: number = MOST_WAITING): Generator<Route, Stop | undefined> {
    // Each length counts as a try, so that lengths without a plan cannot go on for ever.
    if (this.isSpent()) return "states";
    this.tried++;
    const length = this.best.route.length + extra;
    const waiting = new FlatQueue<Scan>();
    const urgent: Scan[] = [];
    for (let found: Branch[] = [{ route: this.best.route, from: 0n }]; ; ) {
      for (const { route, from } of found) {
        // A loop wastes all its moves, so none is longer than `extra`.
        const { repeat } = new Stretch(route, max(0n, from - extra), min(route.length, from + extra));
        if (repeat === undefined && route.length === length) {
          this.tried = 0;
          yield route;
        }
        const mayWait = urgent.length === 0 && waiting.length < mostWaiting;
        const scan = { route, places: placesOf(route, from, (repeat ?? route.length) - 1n, extra, mayWait), barren: 0 };
        if (mayWait) waiting.push(scan, 0);
        else urgent.push(scan);
      }
      const isUrgent = urgent.length > 0;
      const scan = urgent.pop() ?? waiting.pop();
      if (!scan) return undefined;
      const place = scan.places.next();
      const branches = place.done ? [] : this.branchesAt(scan.route, ...place.value, length);
      if (typeof branches === "string") return branches;
      found = branches;
      if (place.done) continue;
      scan.barren = found.length > 0 ? 0 : scan.barren + 1;
      if (isUrgent) urgent.push(scan);
      else waiting.push(scan, scan.barren);
    }
  }

  /** The ways to leave a route after `at` moves, and still end within `length` moves at the least cost. */
  private branchesAt(route: Route, at: bigint, stretch: Stretch, length: bigint): Branch[] | Stop {
    const { puzzle, budget } = this;
    const here = stretch.stateAfter(at);
    const branches: Branch[] = [];
    for (const move of this.moves) {
      if (sameMove(move, stretch.moveAfter(at)) || volumeOf(puzzle.capacities, here, move) === 0n) continue;
      const state = applyMove(puzzle.capacities, here, move);
      if (stretch.hasMet(state.join(), at) || faultOf(puzzle, move, here)) continue;
      if (this.isSpent()) return "states";
      if (budget.shouldStop(this.tried, 0n)) return "timeout";
      const tail = this.solveFrom(state, puzzle.minimize === "moves" ? length - at - 1n : this.best.cost);
      if (typeof tail === "string") return tail;
      if (!tail || at + 1n + tail.route.length > length) continue;
      if (puzzle.minimize !== "moves") {
        const rest = this.solveFrom(here, this.best.cost);
        if (typeof rest === "string") return rest;
        if (costOf(puzzle, here, move) + tail.cost !== rest?.cost) continue;
      }
      const onward = joinRoutes(listRoute(puzzle.capacities, here, [move]), 1n, tail.route);
      branches.push({ route: joinRoutes(route, at, onward), from: at + 1n });
    }
    return branches;
  }

  private isSpent(): boolean {
    return this.tried >= (this.budget.maxStates ?? MOST_TRIED);
  }

  /** The best plan from a state. Undefined if there is none, or if every one is known to cost more than `most`. */
  private solveFrom(start: State, most: bigint): Costed | Stop | undefined {
    const key = start.join();
    let solution = this.solved.get(key);
    if (!solution || (solution.status === "unknown" && solution.atLeast <= most)) {
      this.tried++;
      solution = solveUpTo({ ...this.puzzle, start }, most, this.budget);
      if (this.solved.size === MOST_REMEMBERED) this.solved.clear();
      this.solved.set(key, solution);
    }
    if (solution.status !== "unknown") return planOf(solution);
    return solution.atLeast > most ? undefined : solution.stoppedBy;
  }
}
