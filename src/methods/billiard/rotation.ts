import { min } from "../../math/integers.js";
import { inverse } from "../../math/modular.js";
import { costOfRoute } from "../../puzzle/costs.js";
import { onlyPattern } from "../../puzzle/goal-fit.js";
import { type Goal, meetsGoal, targetOf, wantedIn, wantedTotals } from "../../puzzle/goals.js";
import { empty, fill, pour } from "../../puzzle/moves.js";
import type { Puzzle, Setup, State } from "../../puzzle/puzzle.js";
import { better, type Costed, type RouteStep, stateAfter, type TalliedRoute, type Use } from "../../puzzle/route.js";

/** For each source: its fill, its pour, and the other's emptying. */
const MOVES = [0, 1].map((source) => [fill(source), pour(source, 1 - source), empty(1 - source)]);

/**
 * Two open jugs from empty: fill the source when it is empty, empty the other when it is full, and pour in between.
 * One jug is always empty or full, so the total names the state: a rotation by the source's capacity, modulo both.
 */
export class Rotation implements TalliedRoute {
  readonly start: State;
  readonly length: bigint;
  private readonly capacities: readonly bigint[];
  private readonly source: number;

  constructor({ capacities, start }: Setup, source: number, length: bigint) {
    this.start = start;
    this.length = length;
    this.capacities = capacities;
    this.source = source;
  }

  /** For a plan that leaves `target` in one jug: how many of each capacity add up to it. */
  coefficients(target: bigint): bigint[] {
    const [p, q] = [this.capacities[this.source], this.capacities[1 - this.source]];
    const rounds = (this.length + 1n) / 2n;
    const fills = rounds - (rounds * p) / (p + q);
    const taken = (target - fills * p) / q;
    return this.source === 0 ? [fills, taken] : [taken, fills];
  }

  uses(): Use[] {
    const { source, capacities, length } = this;
    const [p, q] = [capacities[source], capacities[1 - source]];
    const rounds = (length + 1n) / 2n;
    const emptyings = (rounds * p) / (p + q);
    const fills = rounds - emptyings;
    const poured = fills * p - stateAfter(this, length)[source];
    return [
      { move: fill(source), times: fills, volume: fills * p },
      { move: pour(source, 1 - source), times: length / 2n, volume: poured },
      { move: empty(1 - source), times: emptyings, volume: emptyings * q },
    ];
  }

  step(from: bigint): RouteStep {
    const { source, capacities } = this;
    const p = capacities[source];
    const q = capacities[1 - source];
    // Moves 2e − 1 and 2e both leave the total at e·p modulo p + q.
    const total = ((from / 2n + 1n) * p) % (p + q);
    const isPour = from % 2n === 1n;
    const inSource = isPour ? (total > q ? total - q : 0n) : total < p ? total : p;
    const inSink = total - inSource;
    const [refill, transfer, drain] = MOVES[source];
    const move = isPour ? transfer : total < p ? drain : refill;
    return { move, state: source === 0 ? [inSource, inSink] : [inSink, inSource] };
  }

  *steps(from: bigint): Generator<RouteStep> {
    for (let done = from; done < this.length; done++) yield this.step(done);
  }
}

/** The ends of the lines that the goal names. Those that meet it include the nearest goal state. */
function lineEnds(a: bigint, b: bigint, goal: Goal): State[] {
  const only = goal.kind === "any" ? undefined : onlyPattern(goal, 2);
  if (only && only[0] !== null && only[1] !== null) {
    const x = only[0];
    const y = only[1];
    return x <= a && y <= b && (x === 0n || y === 0n || x === a || y === b) ? [only as State] : [];
  }
  const ends: State[] = [];
  for (const x of wantedIn(goal, 0)) if (x <= a) ends.push([x, 0n], [x, b]);
  for (const y of wantedIn(goal, 1)) if (y <= b) ends.push([0n, y], [a, y]);
  for (const total of wantedTotals(goal)) {
    const [inA, inB] = [min(total, a), min(total, b)];
    if (total <= a + b) ends.push([inA, total - inA], [total - inB, inB]);
  }
  return ends;
}

/**
 * The best plan for two open jugs from empty, by one modular inverse. Undefined where that may not be a rotation, as when a
 * jug holds nothing or both may be full.
 *
 * Constraints: the start misses the goal, and the cost is not `price`.
 */
export function solveByRotation(puzzle: Puzzle): Costed<Rotation> | undefined {
  const a = puzzle.capacities[0];
  const b = puzzle.capacities[1];
  if (a === 0n || b === 0n) return undefined;
  const both = a + b;
  const factor = inverse(a, both);
  const divisor = (factor * a) % both;
  const period = both / divisor;
  const countsMoves = puzzle.minimize === "moves";
  const target = countsMoves ? targetOf(puzzle.goal) : undefined;
  if (target && target.amount > 0n && target.amount !== a && target.amount !== b) {
    const { amount, jugs } = target;
    const inA = amount < a && (!jugs || jugs.includes(0));
    const inB = amount < b && (!jugs || jugs.includes(1));
    if (!(inA || inB) || amount % divisor !== 0n) return undefined;
    // Filling A, the states (t, b), (t, 0), (0, t) and (a, t) come in a row, and (0, t) after this many moves.
    const middle = 2n * (((amount / divisor) * factor) % period);
    const fillingA = inA ? middle - 2n : middle;
    const fillingB = 2n * period - (inB ? middle + 2n : middle);
    const source = fillingA < fillingB || (fillingA === fillingB && inB) ? 0 : 1;
    const cost = source === 0 ? fillingA : fillingB;
    return { cost, route: new Rotation(puzzle, source, cost) };
  }
  let best: Costed<Rotation> | undefined;
  for (const state of lineEnds(a, b, puzzle.goal)) {
    const total = state[0] + state[1];
    if (!meetsGoal(puzzle.goal, state) || (divisor > 1n && total % divisor !== 0n)) continue;
    if (total === both) {
      if (target) continue;
      return undefined;
    }
    // Filling A, the total first is this one in round e; filling B, in round period − e.
    const e = ((total / divisor) * factor) % period;
    const readyToPourA = state[0] === a || state[1] === 0n;
    const fillingA = readyToPourA ? 2n * e - 1n : 2n * e;
    const fillingB = 2n * period - 1n - fillingA;
    if (countsMoves) {
      const moves = min(fillingA, fillingB);
      if (!best || moves < best.cost)
        best = { cost: moves, route: new Rotation(puzzle, fillingA < fillingB ? 0 : 1, moves) };
      continue;
    }
    for (const route of [new Rotation(puzzle, 0, fillingA), new Rotation(puzzle, 1, fillingB)]) {
      best = better(best, { cost: costOfRoute(puzzle, route), route });
    }
  }
  return best;
}
