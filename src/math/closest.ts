import { max, min } from "./integers.js";
import { Reduction } from "./lll.js";
import { type Convex, convexCost, Relaxation } from "./relaxation.js";
import { addMultiple, bitsOf, type Proceed, productWork, type Vector } from "./vectors.js";

/** Limits on the search. Each may ask for a stop, and then must go on asking. */
export interface Allowance {
  readonly proceed: Proceed;
  /** As `proceed`, for a node of the search. No point costs less than `atLeast`. */
  readonly visit: (work: number, atLeast: bigint) => boolean;
}

/** The cheapest point found, and a cost that none goes below. */
export interface Closest {
  readonly point: Vector;
  readonly atLeast: bigint;
}

/** A lattice, which is searched in slices: one for each multiple of its last vector. */
interface Level {
  readonly basis: readonly Vector[];
  readonly relaxation: Relaxation;
  /** The work of one multiplication here. */
  readonly work: number;
  /** The lattice of a slice. */
  inner?: Level;
}

/** A point plus a level's lattice; with no level, the point alone. */
interface Slice {
  readonly point: Vector;
  readonly level: Level | undefined;
  readonly bound: bigint;
  /** The least real cost lies between this multiple of the last vector and the next. */
  readonly multiple: bigint;
}

/** How many slices of one set are searched before a better way to slice it is sought. */
const PATIENCE = 6;
/** How much work goes to finding cheap points before the search turns to raising the lower bound. */
const FIRST_WORK = 2e8;
const NODE_WORK = 1000;

function makeLevel(costs: readonly Convex[], basis: readonly Vector[]): Level {
  const bits = basis.reduce((total, vector) => total + bitsOf(vector), 0);
  return { basis, relaxation: new Relaxation(costs, basis), work: productWork(bits) };
}

/** Branch and bound, which slices each set across its thinnest direction, as in Lenstra's integer programming. */
class Search {
  best: Vector;
  cost: bigint;
  atLeast = 0n;
  private readonly costs: readonly Convex[];
  private readonly allowance: Allowance;
  /** Only points that cost less are sought. */
  private cutoff = 0n;
  /** The least bound of the slices that were passed over. */
  private leastSkipped = 0n;
  private workLeft = 0;
  stopped = false;

  constructor(costs: readonly Convex[], first: Vector, allowance: Allowance) {
    this.costs = costs;
    this.best = first;
    this.cost = convexCost(costs, first);
    this.allowance = allowance;
  }

  /** Seeks points below `cutoff`. If it finishes within `work`, the lower bound rises. */
  run(level: Level, cutoff: bigint, work: number): void {
    [this.cutoff, this.leastSkipped, this.workLeft] = [cutoff, this.cost, work];
    const whole = this.slice(this.best, level);
    this.atLeast = max(this.atLeast, whole.bound);
    if (this.promising(whole)) this.explore(whole, PATIENCE);
    if (this.workLeft > 0) this.atLeast = max(this.atLeast, min(this.leastSkipped, this.cost));
  }

  private slice(point: Vector, level: Level | undefined): Slice {
    if (level === undefined) return { point, level, bound: convexCost(this.costs, point), multiple: 0n };
    const { bound, multiple } = level.relaxation.minimise(point);
    this.charge(level);
    return { point, level, bound, multiple };
  }

  private charge(level: Level): void {
    const work = NODE_WORK + level.relaxation.products * level.work;
    level.relaxation.products = 0;
    this.stopped = !this.allowance.visit(work, this.atLeast);
    this.workLeft = this.stopped ? 0 : this.workLeft - work;
  }

  private promising({ bound }: Slice): boolean {
    if (bound >= this.cutoff) this.leastSkipped = min(this.leastSkipped, bound);
    return bound < this.cutoff && this.workLeft > 0;
  }

  /** Searches a promising slice. Gives the level that suited it, which is likely to suit its neighbours. */
  private explore(set: Slice, firstPatience: number): Level | undefined {
    const { point, level, multiple } = set;
    if (level === undefined) {
      [this.best, this.cost, this.cutoff] = [point, set.bound, set.bound];
      return undefined;
    }
    const { basis } = level;
    const step = basis[basis.length - 1];
    if (basis.length > 1) level.inner ??= makeLevel(this.costs, basis.slice(0, -1));
    let lower = this.slice(addMultiple(point, multiple, step), level.inner);
    let upper = this.slice(addMultiple(lower.point, 1n, step), level.inner);
    // The bound is convex in the multiple, so it only rises from here outwards.
    for (let count = 1, patience = firstPatience; ; count++) {
      const next = lower.bound <= upper.bound ? lower : upper;
      if (!this.promising(next)) return level;
      if (count > patience) {
        patience *= 2;
        const better = this.reshape(point, level);
        if (better) return this.explore(this.slice(point, better), patience);
      }
      const suited = this.explore(next, PATIENCE);
      if (suited === undefined) return level;
      if (suited !== next.level) level.inner = suited;
      if (next.bound >= this.cutoff) return level;
      if (next === lower) lower = this.slice(addMultiple(lower.point, -1n, step), level.inner);
      else upper = this.slice(addMultiple(upper.point, 1n, step), level.inner);
    }
  }

  /** Reduces the basis in the norm that makes the promising points a round body, if that gives far fewer slices. */
  private reshape(point: Vector, level: Level): Level | undefined {
    const widths = point.map((_, entry) => max(1n, level.relaxation.width(point, entry, this.cutoff - 1n)));
    this.charge(level);
    const widest = widths.reduce(max);
    const weights = widths.map((width) => (4n * widest) / width);
    const reduction = new Reduction(level.basis.map((vector) => vector.map((x, entry) => x * weights[entry])));
    const inner = level.basis.length - 1;
    reduction.prepare(inner);
    const before = reduction.volumes[inner];
    reduction.reduce(this.allowance.proceed);
    // The whole volume is fixed, so slices lie as much further apart as their own volume is less.
    if (4n * reduction.volumes[inner] > before) return undefined;
    return makeLevel(
      this.costs,
      reduction.basis.map((vector) => vector.map((x, entry) => x / weights[entry])),
    );
  }
}

/** A lattice, with a cost for each entry. Its searches share their linear programs. The basis should be reduced. */
export class CostedLattice {
  private level: Level | undefined;

  constructor(
    private readonly costs: readonly Convex[],
    private readonly basis: readonly Vector[],
  ) {}

  /** The cheapest of `first` plus the lattice, unless the allowance ends first. None that costs `below` or more is sought. */
  closest(first: Vector, allowance: Allowance, below?: bigint): Closest {
    const { costs, basis } = this;
    const search = new Search(costs, first, allowance);
    if (basis.length === 0) return { point: first, atLeast: search.cost };
    if (!allowance.proceed(0)) return { point: first, atLeast: 0n };
    this.level ??= makeLevel(costs, basis);
    const goal = (): bigint => min(search.cost, below ?? search.cost);
    search.run(this.level, goal(), FIRST_WORK);
    // Each round takes a few times the work of the last, so a stop leaves a bound close to what the work could prove.
    while (!search.stopped && search.atLeast < goal()) {
      const cutoff = max(goal() / 4n, search.atLeast + search.atLeast / BigInt(basis.length) + 1n);
      search.run(this.level, min(cutoff, goal()), Number.POSITIVE_INFINITY);
    }
    return { point: search.best, atLeast: search.atLeast };
  }
}
