import { abs, bezout } from "./integers.js";
import { Reduction } from "./lll.js";
import { roughReduction } from "./rough-lll.js";
import { addMultiple, bitsOf, type Proceed, type Vector } from "./vectors.js";

/** A vector k, with its value k·c. */
interface Combination {
  readonly vector: Vector;
  readonly value: bigint;
}

/** How many bits of the values one round in floating point takes on. */
const ROUND_BITS = 28;

/** 2⁰ to 2⁹², by multiplication, since `**` need not be exact. */
const DOUBLINGS = [1];
while (DOUBLINGS.length <= 64 + ROUND_BITS) DOUBLINGS.push(2 * DOUBLINGS[DOUBLINGS.length - 1]);

/** A number without its last so many bits, as a double; or with zeros added, for fewer than none. */
const shifted = (value: bigint, bits: number): number =>
  bits > 0 ? Number(value >> BigInt(bits)) : Number(value) * DOUBLINGS[-bits];

function combine(rows: readonly Combination[], factors: readonly number[]): Combination {
  const vector = new Array<bigint>(rows[0].vector.length).fill(0n);
  let value = 0n;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (factors[i] === 0) continue;
    const factor = BigInt(factors[i]);
    for (let l = 0; l < vector.length; l++) vector[l] += factor * row.vector[l];
    value += factor * row.value;
  }
  return { vector, value };
}

/** Shrinks the values while the vectors stay short, from leading bits alone, as Lehmer's gcd does for two numbers. */
function shrink(first: Combination[], proceed: Proceed): Combination[] {
  const done: Combination[] = [];
  const aside: Combination[] = [];
  let rows = first;
  for (let before = Number.POSITIVE_INFINITY; rows.length > 1; ) {
    const bits = bitsOf(rows.map((row) => row.value));
    if (!proceed(rows.length ** 3 * 400)) break;
    if (bits >= before) {
      // The largest value is too far above the rest for their leading bits to help it.
      const largest = rows.reduce((a, b) => (abs(b.value) > abs(a.value) ? b : a));
      aside.push(largest);
      rows = rows.filter((row) => row !== largest);
      before = Number.POSITIVE_INFINITY;
      continue;
    }
    before = bits;
    const vectorBits = rows.reduce((most, row) => Math.max(most, bitsOf(row.vector)), 0);
    const leading = rows.map(({ vector, value }) => {
      const row: number[] = [];
      for (const entry of vector) row.push(shifted(entry, vectorBits - 64));
      row.push(shifted(value, bits - 64 - ROUND_BITS));
      return row;
    });
    const old = rows;
    rows = [];
    for (const factors of roughReduction(leading, 1000 * old.length)) {
      const row = combine(old, factors);
      (row.value === 0n ? done : rows).push(row);
    }
  }
  return [...done, ...rows, ...aside.reverse()];
}

/** The whole-number solutions k of k·c = t, for positive c and any t that their gcd divides. */
export class Equation {
  private readonly kernel: Reduction;
  /** Its value is the gcd. */
  private readonly unit: Combination;

  constructor(c: Vector, proceed: Proceed) {
    const units = c.map((value, i) => ({ vector: c.map((_, j) => (i === j ? 1n : 0n)), value }));
    const kernel: Vector[] = [];
    let unit: Combination | undefined;
    for (const found of shrink(units, proceed)) {
      const row = found.value < 0n ? combine([found], [-1]) : found;
      if (row.value === 0n) kernel.push(row.vector);
      else if (unit === undefined) unit = row;
      else {
        const { divisor, x, y } = bezout(unit.value, row.value);
        const [u, v] = [unit.vector, row.vector];
        const mix = (a: bigint, b: bigint): Vector =>
          addMultiple(
            u.map((entry) => a * entry),
            b,
            v,
          );
        kernel.push(mix(row.value / divisor, -unit.value / divisor));
        unit = { vector: mix(x, y), value: divisor };
      }
    }
    this.unit = unit as Combination;
    this.kernel = new Reduction(kernel);
    this.kernel.prepare(Math.min(1, kernel.length));
    this.kernel.reduce(proceed);
  }

  /** A basis of the solutions for t = 0, reduced unless `proceed` asked for a stop. */
  get basis(): readonly Vector[] {
    return this.kernel.basis;
  }

  /** One fairly short solution. */
  solve(t: bigint): Vector {
    const times = t / this.unit.value;
    return this.kernel.shortened(this.unit.vector.map((entry) => times * entry));
  }
}
