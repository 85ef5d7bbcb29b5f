import { abs, floorDiv } from "./integers.js";
import type { Vector } from "./vectors.js";

/**
 * A convex function f with f(k) ≥ |k|. Piece i is slopes[i]·k + intercepts[i], and runs from corner i − 1 to corner i.
 * A vector has one such function for each entry, and costs the sum of their values.
 */
export interface Convex {
  readonly corners: Vector;
  readonly slopes: Vector;
  readonly intercepts: Vector;
}

/** The piece of f that holds the fraction `numerator / denominator`. */
function pieceAt({ corners }: Convex, numerator: bigint, denominator: bigint): number {
  let piece = 0;
  while (piece < corners.length && numerator > corners[piece] * denominator) piece++;
  return piece;
}

function valueAt(f: Convex, k: bigint): bigint {
  const piece = pieceAt(f, k, 1n);
  return f.slopes[piece] * k + f.intercepts[piece];
}

export function convexCost(costs: readonly Convex[], point: Vector): bigint {
  let cost = 0n;
  for (let entry = 0; entry < point.length; entry++) cost += valueAt(costs[entry], point[entry]);
  return cost;
}

/** An entry of the point that follows the pinned ones. Over the denominator: its rate for each pin, then its value. */
interface Follower {
  entry: number;
  piece: number;
  readonly cells: bigint[];
}

/** An entry of the point that stays at `value`, which is a corner unless the pin is held. */
interface Pin {
  entry: number;
  corner: number;
  value: bigint;
}

/** After this many pivots in one solution, Bland's rule takes over: it is slower, but cannot cycle. */
const FAST_PIVOTS = 40;

/**
 * The least cost on a point plus the real span of a basis, by the simplex method in whole numbers.
 * A vertex pins one entry at a corner for each vector. Each solution starts from the last one's pins.
 */
export class Relaxation {
  /** Multiplications so far. */
  products = 0;
  private readonly costs: readonly Convex[];
  private readonly fastPivots: number;
  private readonly size: number;
  private readonly pins: Pin[] = [];
  private readonly rows: Follower[];
  /** The cells for the multiple of the last vector. */
  private readonly multiple: bigint[];
  private denominator = 1n;

  constructor(costs: readonly Convex[], basis: readonly Vector[], fastPivots = FAST_PIVOTS) {
    this.costs = costs;
    this.fastPivots = fastPivots;
    this.size = basis.length;
    this.multiple = new Array<bigint>(this.size + 1).fill(0n);
    this.rows = basis[0].map((_, entry) => {
      const cells = this.multiple.slice();
      for (let column = 0; column < this.size; column++) cells[column] = basis[column][entry];
      return { entry, piece: 0, cells };
    });
    for (let column = 0; column < this.size; column++) {
      const row = this.rows.reduce((a, b) => (abs(b.cells[column]) > abs(a.cells[column]) ? b : a));
      this.exchange(row, column);
      this.rows.splice(this.rows.indexOf(row), 1);
      this.pins.push({ entry: row.entry, corner: 0, value: costs[row.entry].corners[0] });
      if (column === this.size - 1) this.multiple = row.cells;
    }
  }

  /** The least cost, rounded up; and the multiple of the last vector that it takes, rounded down. */
  minimise(point: Vector): { bound: bigint; multiple: bigint } {
    const bound = -floorDiv(-this.solve(point, -1), this.denominator);
    return { bound, multiple: floorDiv(this.multiple[this.size], this.denominator) };
  }

  /** About how far one entry ranges among the points that cost at most `limit`, of which there must be some. */
  width(point: Vector, entry: number, limit: bigint): bigint {
    const row = this.rows.find((other) => other.entry === entry);
    if (row) {
      const column = this.pins.findIndex((_, index) => row.cells[index] !== 0n);
      if (column < 0) return 0n;
      this.pivot(row, column, 0);
    }
    const column = this.pins.findIndex((pin) => pin.entry === entry);
    const width = this.reach(point, column, limit, 1n) - this.reach(point, column, limit, -1n);
    this.pins[column].value = this.costs[entry].corners[this.pins[column].corner];
    return width;
  }

  /** Newton's method from outside: the least cost is convex in a held pin's value. */
  private reach(point: Vector, column: number, limit: bigint, direction: bigint): bigint {
    const pin = this.pins[column];
    const f = this.costs[pin.entry];
    pin.value = direction * (limit + 1n);
    for (;;) {
      const excess = this.solve(point, column) - limit * this.denominator;
      const rate = direction * (this.pull(column) + f.slopes[pieceAt(f, pin.value, 1n)] * this.denominator);
      if (rate <= 0n || excess < rate) return pin.value;
      pin.value -= direction * (excess / rate);
    }
  }

  /** The least cost times the denominator, with the pin in column `held` (or none, for −1) left as it is. */
  private solve(point: Vector, held: number): bigint {
    const { costs, size, pins, rows } = this;
    for (const row of rows) row.cells[size] = this.denominator * point[row.entry];
    this.multiple[size] = 0n;
    for (let column = 0; column < size; column++) this.shift(column, pins[column].value - point[pins[column].entry]);
    for (const row of rows) row.piece = pieceAt(costs[row.entry], row.cells[size], this.denominator);
    for (let pivots = 0; this.improve(held, pivots >= this.fastPivots); ) pivots++;
    let whole = 0n;
    for (const { entry, value } of pins) whole += valueAt(costs[entry], value);
    let parts = 0n;
    for (const { entry, piece, cells } of rows) {
      whole += costs[entry].intercepts[piece];
      parts += costs[entry].slopes[piece] * cells[size];
    }
    return whole * this.denominator + parts;
  }

  /** How fast the rows' cost rises with a pin, times the denominator. */
  private pull(column: number): bigint {
    let rate = 0n;
    for (const { entry, piece, cells } of this.rows) rate += this.costs[entry].slopes[piece] * cells[column];
    return rate;
  }

  /** Frees a pin that lowers the cost, if there is one: the steepest, or by Bland's rule the first. */
  private improve(held: number, bland: boolean): boolean {
    const { costs, pins, denominator } = this;
    let [best, steepest, rising] = [-1, 0n, false];
    this.products += this.size * (this.rows.length + 2);
    for (let column = 0; column < this.size; column++) {
      if (column === held) continue;
      const f = costs[pins[column].entry];
      const pull = this.pull(column);
      const up = pull + f.slopes[pins[column].corner + 1] * denominator;
      const rate = up < 0n ? up : -pull - f.slopes[pins[column].corner] * denominator;
      if (rate >= 0n || (best >= 0 && (bland ? pins[column].entry > pins[best].entry : rate >= steepest))) continue;
      best = column;
      steepest = rate;
      rising = up < 0n;
    }
    if (best >= 0) this.slide(best, rising, steepest, bland);
    return best >= 0;
  }

  /** Moves a pin until the cost stops falling or it meets its next corner; by Bland's rule, until any entry meets one. */
  private slide(column: number, rising: boolean, firstRate: bigint, bland: boolean): void {
    const { costs, size, denominator } = this;
    const pin = this.pins[column];
    const f = costs[pin.entry];
    const next = pin.corner + (rising ? 1 : -1);
    for (let rate = firstRate; ; ) {
      // The nearest corner is `gap / speed` away. A speed of 0 says that there is none so far.
      let [gap, speed] = next in f.corners ? [abs(f.corners[next] - pin.value), 1n] : [1n, 0n];
      let nearest: Follower | undefined;
      let corner = 0;
      for (const row of this.rows) {
        const ahead = row.cells[column] > 0n === rising ? row.piece : row.piece - 1;
        const { corners } = costs[row.entry];
        if (row.cells[column] === 0n || ahead < 0 || ahead === corners.length) continue;
        const rowGap = abs(corners[ahead] * denominator - row.cells[size]);
        const rowSpeed = abs(row.cells[column]);
        const lead = gap * rowSpeed - rowGap * speed;
        if (lead < 0n || (lead === 0n && (nearest ?? pin).entry < row.entry)) continue;
        gap = rowGap;
        speed = rowSpeed;
        nearest = row;
        corner = ahead;
      }
      this.products += 4 * this.rows.length;
      if (nearest === undefined) {
        this.shift(column, f.corners[next] - pin.value);
        [pin.corner, pin.value] = [next, f.corners[next]];
        return;
      }
      const { slopes } = costs[nearest.entry];
      rate += (slopes[corner + 1] - slopes[corner]) * speed;
      if (rate >= 0n || bland) {
        nearest.piece = rising ? pin.corner + 1 : pin.corner;
        this.pivot(nearest, column, corner);
        return;
      }
      nearest.piece = nearest.piece === corner ? corner + 1 : corner;
    }
  }

  private shift(column: number, distance: bigint): void {
    if (distance === 0n) return;
    for (const { cells } of this.rows) cells[this.size] += cells[column] * distance;
    this.multiple[this.size] += this.multiple[column] * distance;
    this.products += this.rows.length;
  }

  /** Pins a row's entry at a corner, and gives the row to the entry that was pinned in `column`. */
  private pivot(row: Follower, column: number, corner: number): void {
    const freed = this.pins[column];
    const value = this.costs[row.entry].corners[corner];
    row.cells[this.size] -= value * this.denominator;
    this.exchange(row, column);
    row.cells[this.size] += freed.value * this.denominator;
    this.pins[column] = { entry: row.entry, corner, value };
    row.entry = freed.entry;
  }

  /** Solves a row for a column's variable. Every cell is a minor of the basis, so each division is exact. */
  private exchange({ cells: own }: Follower, column: number): void {
    const old = this.denominator;
    const positive = own[column] > 0n;
    const denominator = abs(own[column]);
    own[column] = -old;
    if (positive) for (let l = 0; l < own.length; l++) own[l] = -own[l];
    for (let i = 0; i <= this.rows.length; i++) {
      const cells = i < this.rows.length ? this.rows[i].cells : this.multiple;
      if (cells === own) continue;
      const factor = cells[column];
      for (let l = 0; l < own.length; l++) {
        if (l !== column) cells[l] = (cells[l] * denominator + factor * own[l]) / old;
      }
      if (!positive) cells[column] = -factor;
    }
    this.denominator = denominator;
    this.products += 3 * this.rows.length * this.size;
  }
}
