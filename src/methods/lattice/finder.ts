import { disjointSums } from "../../math/disjoint-sums.js";
import { abs, gcdOf, isMultiple, min, sum } from "../../math/integers.js";
import { isPartial } from "../../puzzle/moves.js";
import { isTank, measuresOf } from "../../puzzle/tanks.js";
import { Reducer, type SumWanted } from "./by-reduction.js";
import { cheapestByTable } from "./by-table.js";
import type { Meter } from "./meter.js";
import { type Estimate, type Jugs, movesOf } from "./shares.js";
import { termTable } from "./terms.js";

/** Enough for 26 jugs of a million, in tables of 128 and 256 MiB. */
const MAX_CELLS = 2 ** 25;

/** In the rough nanoseconds of `Proceed`: the table for each jug and cell, and reduction for jugs of a few digits. */
const TABLE_WORK = 10;
const reductionWork = (jugs: number): number => 50_000 + 700 * jugs * jugs * jugs;

/** Finds the cheapest sums for one set of jugs and one start: by the table, or by reduction where that is quicker. */
export class Finder {
  readonly jugs: Jugs;
  readonly meter: Meter;
  /** The jugs that take part, and their capacities and starts. */
  private readonly places: readonly number[];
  private readonly own: Jugs;
  private readonly divisor: bigint;
  private readonly partial: number;
  private reducer: Reducer | undefined;
  private terms: Int32Array | undefined;

  /** Jugs outside `usable`, and those that hold nothing, get the coefficient 0. */
  constructor(jugs: Jugs, meter: Meter, usable?: readonly number[]) {
    this.jugs = jugs;
    this.meter = meter;
    this.places = (usable ?? jugs.start.map((_, jug) => jug)).filter((jug) => jugs.capacities[jug] > 0n);
    const capacities = this.places.map((jug) => jugs.capacities[jug]);
    const start = this.places.map((jug) => jugs.start[jug]);
    this.own = { capacities, start };
    this.divisor = gcdOf(measuresOf(capacities));
    this.partial = start.filter((amount, at) => isPartial(amount, capacities[at])).length;
  }

  /**
   * Undefined if no sum makes the target. `isWhole` says that no plan of the puzzle is shorter than this sum by more than a
   * move, so that the bound can be reported as progress while it rises.
   */
  cheapest(question: SumWanted, isWhole = false): Estimate | undefined {
    const { places } = this;
    const firstKept = this.keptFor(question.target);
    if (!firstKept) return undefined;
    const holders = question.holders.map((jug) => places.indexOf(jug)).filter((at) => at >= 0);
    const found = this.ofOwn(
      { target: question.target, holders, below: question.below },
      firstKept,
      isWhole && this.partial === 0,
    );
    if (places.length === this.jugs.capacities.length) return found;
    const at = this.jugs.capacities.map((_, jug) => places.indexOf(jug));
    const coefficients = at.map((place) => found.coefficients[place] ?? 0n);
    return { coefficients, kept: at.map((place) => found.kept[place] ?? false), atLeast: found.atLeast };
  }

  /** Some jugs whose start leaves a multiple of the gcd to make of the target, if there are any such. */
  private keptFor(target: bigint): readonly number[] | undefined {
    return isMultiple(target, this.divisor)
      ? []
      : disjointSums(this.own.start, [target], this.divisor, () => true)?.[0];
  }

  private ofOwn(question: SumWanted, firstKept: readonly number[], reports: boolean): Estimate {
    const { own, meter } = this;
    const jugs = own.capacities.length;
    const span = sum(own.capacities.map((capacity, at) => (isTank(capacity) ? own.start[at] : capacity)));
    const cells = Number(span + abs(question.target)) + 1;
    const fits = cells <= Math.min(MAX_CELLS, meter.budget.maxStates ?? MAX_CELLS);
    const tableWork = fits ? TABLE_WORK * jugs * cells : Number.POSITIVE_INFINITY;
    const quick =
      tableWork <= reductionWork(jugs) * 2 ** this.partial && meter.affords(tableWork)
        ? this.byTable(question, cells)
        : undefined;
    if (quick) return quick;
    // Reduction is nearly always sooner. It may take as long as the table would, which then caps the worst case.
    const allowance = meter.allowance(tableWork, (atLeast) => (reports ? atLeast - 1n : 0n));
    this.reducer ??= new Reducer(own, this.divisor, allowance.proceed);
    const found = this.reducer.cheapest(question, firstKept, allowance);
    const moves = movesOf(own, found, question.holders);
    if (found.atLeast >= min(moves, question.below ?? moves) || !meter.affords(tableWork)) return found;
    return this.byTable(question, cells) ?? found;
  }

  private byTable({ target, holders }: SumWanted, cells: number): Estimate | undefined {
    const proceed = (work: number): boolean => this.meter.inTime(work);
    if (!proceed(0)) return undefined;
    const sizes = measuresOf(this.own.capacities).map(Number);
    if (!this.terms || this.terms.length < cells) this.terms = termTable(sizes, (cells - 1) | 0, proceed);
    if (!proceed(0)) return undefined;
    const terms = cheapestByTable(this.own, this.terms, Number(target) | 0, holders, proceed);
    const { coefficients, kept } = terms;
    return proceed(0) ? { coefficients, kept, atLeast: movesOf(this.own, terms, holders) } : undefined;
  }
}
