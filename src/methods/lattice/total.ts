import { abs, compare, min, mod, sum } from "../../math/integers.js";
import { firstLanding } from "../../math/modular.js";
import type { Vector } from "../../math/vectors.js";
import { empty, fill } from "../../puzzle/moves.js";
import type { Move, State } from "../../puzzle/puzzle.js";
import { type Duty, mapRoute, Pump, type PumpRoute } from "./pump.js";
import type { Jugs } from "./shares.js";

/** Sources are poured out and end full; sinks are filled and emptied; and the `excess`, ≥ 0, stays in the sinks. */
interface Workload {
  readonly capacities: Vector;
  readonly start: State;
  /** The moves that come first, which top up or empty the jugs whose own water is not used. */
  readonly opening: readonly Move[];
  readonly sources: readonly Duty[];
  readonly sinks: readonly Duty[];
  readonly excess: bigint;
}

/** How many sources, and how many sinks, are tried in the last pair. */
const CHOICES = 4;

/** Pours `source` into `sink` until it has a remainder that, with whole loads, puts low…high into the empty `jug`. */
function stash(pump: Pump, source: Duty, sink: Duty, jug: number, low: bigint, high: bigint): boolean {
  const [a, b] = [pump.capacities[source.jug], pump.capacities[sink.jug]];
  if (mod(pump.state[source.jug] - low, a) > high - low) {
    const wait = firstLanding(pump.state[source.jug] + pump.state[sink.jug] - b - low, -b, a, high - low);
    if (wait === undefined || wait + 1n >= sink.times || source.times === 0n) return false;
    pump.phase(source, sink, source.times, wait + 1n);
  }
  // Its present load may be its own water from the start. An empty source that has not been filled has yet to be.
  const held = source.loaded || pump.state[source.jug] > 0n ? pump.state[source.jug] : a;
  const loads = (low + mod(held - low, a) - held) / a + 1n;
  if (loads > source.times) return false;
  pump.phase(source, { jug, times: 1n, staysFull: true }, loads);
  // A last load that fills the jug to the brim has been poured out all the same.
  if (source.loaded) [source.loaded, source.times] = [false, source.times - 1n];
  return true;
}

/**
 * Stashes in the `spare` sinks the part of the `excess` that will not fit in `sink`. They have more room than that
 * needs, so each may stay short of full by an equal share of the difference.
 */
function spread(pump: Pump, source: Duty, sink: Duty, spare: readonly number[], excess: bigint): boolean {
  const { capacities } = pump;
  let left = excess;
  for (const [index, jug] of spare.entries()) {
    const need = left - capacities[sink.jug];
    const slack = sum(spare.slice(index).map((other) => capacities[other])) - need;
    const low = min(need, capacities[jug] - slack / BigInt(spare.length - index));
    if (low > 0n && !stash(pump, source, sink, jug, low, min(capacities[jug], left))) return false;
    left -= pump.state[jug];
  }
  return true;
}

/** Carries out a workload with `feeder` as the last source and `holder` as the last sink, unless no stash is found. */
function attempt(workload: Workload, holder: Duty, feeder?: Duty): PumpRoute | undefined {
  const inOrder = (duties: readonly Duty[], last?: Duty): Duty[] =>
    duties.filter((duty) => duty !== last && duty.times > 0n).map((duty) => ({ ...duty }));
  const sources = [...inOrder(workload.sources, feeder), ...(feeder ? [{ ...feeder }] : [])];
  const sinks = [...inOrder(workload.sinks, holder), { jug: holder.jug, times: holder.times + 1n, staysFull: true }];
  const pump = new Pump(workload.capacities, workload.start);
  for (const move of workload.opening) pump.make(move);
  if (feeder) {
    pump.transfer(sources, sinks, () => sources.length === 1 && sinks.length === 1);
    if (sources.length !== 1 || sinks.length !== 1) return undefined;
    const spare = workload.sinks.filter((sink) => sink !== holder).map((sink) => sink.jug);
    if (!spread(pump, sources[0], sinks[0], spare, workload.excess)) return undefined;
    if (sources[0].times === 0n) sources.pop();
  }
  pump.transfer(sources, sinks);
  for (const { jug } of workload.sources) if (pump.state[jug] === 0n) pump.make(fill(jug));
  return pump.route();
}

/** Makes do with one partly filled sink: others end full, the largest first, at the price of a move each. */
function payForRoom(workload: Workload): PumpRoute {
  const { capacities } = workload;
  const sinks = workload.sinks.toSorted((a, b) => compare(capacities[b.jug], capacities[a.jug]));
  let [index, excess] = [0, workload.excess];
  for (; excess > capacities[sinks[index].jug]; index++) {
    const { jug, times } = sinks[index];
    sinks[index] = { jug, times: times + 1n, staysFull: true };
    excess -= capacities[jug];
  }
  return attempt({ ...workload, sinks, excess }, sinks[index]) as PumpRoute;
}

function carryOut(workload: Workload): PumpRoute {
  const { capacities } = workload;
  if (workload.sinks.some(({ jug }) => workload.excess <= capacities[jug])) return payForRoom(workload);
  const volume = ({ jug, times }: Duty): bigint => times * capacities[jug];
  const busiest = (duties: readonly Duty[]): Duty[] =>
    duties.toSorted((a, b) => compare(volume(b), volume(a))).slice(0, CHOICES);
  for (const holder of busiest(workload.sinks)) {
    for (const feeder of busiest(workload.sources)) {
      const route = feeder.times > 0n ? attempt(workload, holder, feeder) : undefined;
      if (route) return route;
    }
  }
  return payForRoom(workload);
}

/** For an excess of 0 or more. Undefined if the sinks have no room for it. */
function withExcess({ capacities, start }: Jugs, shares: Vector, excess: bigint): PumpRoute | undefined {
  const duties = shares.map((share, jug) => ({ jug, times: abs(share) / 2n }));
  const sources = duties.filter(({ jug }) => shares[jug] > 0n);
  const sinks = duties.filter(
    ({ jug }) => shares[jug] < 0n || (shares[jug] === 0n && start[jug] === 0n && capacities[jug] > 0n),
  );
  if (sinks.length === 0 || excess > sum(sinks.map(({ jug }) => capacities[jug]))) return undefined;
  const opening = shares.flatMap((share, jug) =>
    share % 2n === 0n || start[jug] === 0n ? [] : share > 0n ? fill(jug) : empty(jug),
  );
  return carryOut({ capacities, start, opening, sources, sinks, excess });
}

/**
 * A plan that leaves `total` in the jugs together, from signed shares that make it. It mostly meets their bound, and is
 * never longer by as many moves as there are jugs. Undefined where the jugs with no share would have to take part.
 */
export function routeToTotal(jugs: Jugs, shares: Vector, total: bigint): PumpRoute | undefined {
  const { capacities, start } = jugs;
  const excess =
    total - sum(shares.map((share, jug) => (share > 0n ? capacities[jug] : share === 0n ? start[jug] : 0n)));
  if (excess > 0n) return withExcess(jugs, shares, excess);
  // A lack of water is an excess of air, which flows the other way.
  const toAir = (state: State): State => state.map((amount, jug) => capacities[jug] - amount);
  const air = withExcess(
    { capacities, start: toAir(start) },
    shares.map((share) => -share),
    -excess,
  );
  if (!air) return excess === 0n ? withExcess(jugs, shares, excess) : undefined;
  return mapRoute(air, toAir, ({ from, to }) => ({ from: to, to: from }));
}
