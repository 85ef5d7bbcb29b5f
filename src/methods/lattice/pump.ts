import { abs, floorDiv, gcd, min } from "../../math/integers.js";
import { firstLanding } from "../../math/modular.js";
import type { Vector } from "../../math/vectors.js";
import { applyMove, empty, fill, pour, volumeOf } from "../../puzzle/moves.js";
import type { Move, Pattern, State } from "../../puzzle/puzzle.js";
import type { RouteStep, TalliedRoute, Use } from "../../puzzle/route.js";

/** How many `times` a source has yet to be poured out, or a sink to be filled. */
export interface Duty {
  readonly jug: number;
  times: bigint;
  /** A sink that is not emptied after its last filling. */
  readonly staysFull?: boolean;
  /** A source that has been filled and has not yet been counted as poured out, even if it is empty. */
  loaded?: boolean;
}

/** `move` at every even place. Between two pours, the sink is emptied if it is full, or else the source is filled. */
interface Run {
  readonly before: State;
  readonly move: Move;
  readonly length: bigint;
}

/** The state before a run's pour number `pours`. The two jugs' total rotates by a modulo a + b, and names the state. */
function beforePour(capacities: readonly bigint[], { before, move }: Run, pours: bigint): State {
  if (pours === 0n) return before;
  const a = capacities[move.from];
  const total = (before[move.from] + before[move.to] + pours * a) % (a + capacities[move.to]);
  const state = before.slice();
  state[move.from] = min(total, a);
  state[move.to] = total - state[move.from];
  return state;
}

/** The steps of some runs after the first `from`. */
function* runSteps(capacities: readonly bigint[], runs: readonly Run[], from: bigint): Generator<RouteStep> {
  let skip = from;
  for (const run of runs) {
    if (skip >= run.length) {
      skip -= run.length;
      continue;
    }
    const { from: source, to: sink } = run.move;
    let state = beforePour(capacities, run, skip / 2n);
    // Counting in doubles is quicker, and nobody reads 2^53 steps of a run in turn.
    const first = skip % 2n === 0n ? 0 : -1;
    for (let place = first, end = Number(run.length - skip), pouring = true; place < end; place++, pouring = !pouring) {
      const move = pouring ? run.move : state[sink] === capacities[sink] ? empty(sink) : fill(source);
      state = applyMove(capacities, state, move);
      if (place >= 0) yield { move, state };
    }
    skip = 0n;
  }
}

function usesOf(capacities: readonly bigint[], run: Run): Use[] {
  const { before, move, length } = run;
  if (length === 1n) return [{ move, times: 1n, volume: volumeOf(capacities, before, move) }];
  const [a, b] = [capacities[move.from], capacities[move.to]];
  const between = length / 2n;
  const emptyings = (before[move.from] + before[move.to] + between * a) / (a + b);
  const fills = between - emptyings;
  const left = applyMove(capacities, beforePour(capacities, run, between), move)[move.from];
  return [
    { move, times: between + 1n, volume: before[move.from] + fills * a - left },
    { move: fill(move.from), times: fills, volume: fills * a },
    { move: empty(move.to), times: emptyings, volume: emptyings * b },
  ].filter(({ times }) => times > 0n);
}

/** A plan made of runs. */
export interface PumpRoute extends TalliedRoute {
  /** The same plan without its moves that change nothing, which only a plan that is not the best can have. */
  trimmed(): PumpRoute;
}

/** Makes a run, but for its moves that change nothing, and for whole rounds that end where they began. */
function makeTrimmed(pump: Pump, { move, length }: Run): void {
  const { from, to } = move;
  const [a, b] = [pump.capacities[from], pump.capacities[to]];
  let pours = (length + 1n) / 2n;
  while (pours > 1n) {
    const total = pump.state[from] + pump.state[to];
    if (total === 0n) pours = ((pours - 1n) % ((a + b) / gcd(a, b))) + 1n;
    if (volumeOf(pump.capacities, pump.state, move) === 0n) pours--;
    else {
      // A later pour shifts nothing only if both jugs are empty.
      const busy = min(pours, (firstLanding(total + a, a, a + b, 0n) ?? pours) + 1n);
      pump.make(move, busy);
      pours -= busy;
    }
    if (pours > 0n) pump.make(pump.state[to] === b ? empty(to) : fill(from));
  }
  if (pours > 0n) pump.makeIfNeeded(move);
}

/** Builds a plan for open jugs, as a few runs of any length. */
export class Pump {
  private readonly runs: Run[] = [];
  state: State;
  private length = 0n;

  constructor(
    readonly capacities: readonly bigint[],
    readonly start: State,
  ) {
    this.state = start;
  }

  /** Makes a move; or that many pours, with a move between each and the next. */
  make(move: Move, pours = 1n): void {
    const run = { before: this.state, move, length: 2n * pours - 1n };
    this.runs.push(run);
    this.length += run.length;
    this.state = applyMove(this.capacities, beforePour(this.capacities, run, pours - 1n), move);
  }

  /** Makes a move, unless it would change nothing. */
  makeIfNeeded(move: Move): void {
    if (volumeOf(this.capacities, this.state, move) > 0n) this.make(move);
  }

  /** Pours until the source has been poured out, or the sink filled, so many times. A pour that does both fills. */
  phase(source: Duty, sink: Duty, emptyings = source.times, fillings = sink.times): void {
    const [from, to] = [source.jug, sink.jug];
    const [a, b] = [this.capacities[from], this.capacities[to]];
    if (!source.loaded && this.state[from] === 0n) this.make(fill(from));
    const supply = this.state[from] + (emptyings - 1n) * a;
    const room = fillings * b - this.state[to];
    source.loaded = supply >= room;
    const poured = source.loaded ? -floorDiv(this.state[from] - room, a) : emptyings;
    const filled = source.loaded ? fillings : (supply + this.state[to]) / b;
    this.make(pour(from, to), poured + filled);
    source.times -= poured;
    sink.times -= filled;
    if (source.loaded && !(sink.staysFull && sink.times === 0n)) this.make(empty(to));
  }

  /** Pours the sources into the sinks, each in turn, and drops those that are done. Ends when `until` or a list does. */
  transfer(sources: Duty[], sinks: Duty[], until?: () => boolean): void {
    while (sources.length > 0 && sinks.length > 0 && !until?.()) {
      this.phase(sources[0], sinks[0]);
      const [source] = sources;
      // The pour that filled the sink may have emptied the source too.
      if (source.loaded && this.state[source.jug] === 0n) [source.loaded, source.times] = [false, source.times - 1n];
      if (source.times === 0n) sources.shift();
      if (sinks[0].times === 0n) sinks.shift();
    }
  }

  route(): PumpRoute {
    const { capacities, runs, start, length } = this;
    return {
      start,
      length,
      uses: () => runs.flatMap((run) => usesOf(capacities, run)),
      trimmed(): PumpRoute {
        const pump = new Pump(capacities, start);
        for (const run of runs) makeTrimmed(pump, run);
        return pump.route();
      },
      steps: (from) => runSteps(capacities, runs, from),
    };
  }
}

/** Leaves `target`, above 0 and short of full, in `holder`. It takes at most the moves of the signed `shares` that make it. */
export function measure(pump: Pump, shares: Vector, holder: number, target: bigint): void {
  const sources: Duty[] = [];
  const sinks: Duty[] = [];
  for (let jug = 0; jug < shares.length; jug++) {
    const share = shares[jug];
    // The parity of a share says whether the jug's own water is used, or is first topped up or emptied away.
    const usesOwn = (share % 2n === 0n) === (jug === holder);
    if (share !== 0n && !usesOwn && pump.state[jug] > 0n) pump.make(share > 0n ? fill(jug) : empty(jug));
    if (jug === holder || share === 0n) continue;
    if (share > 0n) sources.push({ jug, times: (share + 1n) / 2n });
    else sinks.push({ jug, times: (1n - share) / 2n, staysFull: true });
  }
  // The holder goes last, and the other list is done part of the way through its last turn.
  const own = shares[holder];
  const isSource = own > 0n || (own === 0n && pump.state[holder] > target);
  (isSource ? sources : sinks).push({ jug: holder, times: abs(own) / 2n + 1n });
  pump.transfer(sources, sinks);
}

/** Empties and fills the jugs that a pattern wants empty or full, two with one pour where that happens to work. */
export function mend(pump: Pump, pattern: Pattern): void {
  const { capacities } = pump;
  const [toEmpty, toFill] = [() => 0n, (jug: number) => capacities[jug]].map((level) =>
    [...pattern.keys()].filter((jug) => pattern[jug] === level(jug) && pump.state[jug] !== level(jug)),
  );
  for (const from of toEmpty) {
    const to = toFill.find((jug) => capacities[jug] - pump.state[jug] === pump.state[from]);
    pump.make(to === undefined ? empty(from) : pour(from, to));
  }
  for (const jug of toFill) pump.makeIfNeeded(fill(jug));
}

/** A route with its states and moves seen another way. */
export function mapRoute(
  route: PumpRoute,
  mapState: (state: State) => State,
  mapMove: (move: Move) => Move,
): PumpRoute {
  return {
    start: mapState(route.start),
    length: route.length,
    uses: () => route.uses().map((use) => ({ ...use, move: mapMove(use.move) })),
    trimmed: () => mapRoute(route.trimmed(), mapState, mapMove),
    *steps(from: bigint): Generator<RouteStep> {
      for (const { move, state } of route.steps(from)) yield { move: mapMove(move), state: mapState(state) };
    },
  };
}
