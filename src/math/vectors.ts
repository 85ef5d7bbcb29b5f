import { abs, INT32_LIMIT, max } from "./integers.js";

export type Vector = readonly bigint[];

/** Told of work that is about to be done, in rough nanoseconds. False asks for a stop. */
export type Proceed = (work: number) => boolean;

export function dot(a: Vector, b: Vector): bigint {
  let total = 0n;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** a + factor·b. */
export function addMultiple(a: Vector, factor: bigint, b: Vector): bigint[] {
  const result = a.slice();
  for (let i = 0; i < result.length; i++) result[i] += factor * b[i];
  return result;
}

/** The number of bits in the largest entry, or up to three more. */
export function bitsOf(values: Vector): number {
  let largest = 0n;
  for (const value of values) largest = max(largest, abs(value));
  return (
    4 * (largest < INT32_LIMIT ? Math.max(1, (35 - Math.clz32(Number(largest))) >> 2) : largest.toString(16).length)
  );
}

/** The work of one multiplication or division among numbers of this size. */
export function productWork(bits: number): number {
  return 40 + bits / 8 + bits ** 2 / 4096;
}
