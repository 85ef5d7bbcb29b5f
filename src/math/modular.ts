import { bezout, floorDiv, INT32_LIMIT, mod } from "./integers.js";

function smallInverse(a: number, m: number): number {
  let divisor = a;
  let rest = m;
  let x = 1;
  let nextX = 0;
  while (rest !== 0) {
    const quotient = (divisor / rest) | 0;
    const remainder = divisor - quotient * rest;
    const afterX = x - quotient * nextX;
    divisor = rest;
    rest = remainder;
    x = nextX;
    nextX = afterX;
  }
  return x < 0 ? x + m : x;
}

/** An x in 0…m−1 with x·a ≡ gcd(a, m) modulo m, for 0 < a < m: the inverse of a, if it has one. O(log m) steps. */
export function inverse(a: bigint, m: bigint): bigint {
  return m < INT32_LIMIT ? BigInt(smallInverse(Number(a), Number(m))) : mod(bezout(a, m).x, m);
}

const ceilDiv = (a: bigint, m: bigint): bigint => -floorDiv(-a, m);

/** The least n ≥ 0 with (start + n·step) mod `modulus` ≤ `width`, if there is one, in O(log modulus) steps. */
export function firstLanding(start: bigint, step: bigint, modulus: bigint, width: bigint): bigint | undefined {
  if (mod(start, modulus) <= width) return 0n;
  // Seek a·n mod m in low…low + width. If the first lap jumps over that, seek the lap: the same problem, modulo a.
  const outer: [bigint, bigint, bigint][] = [];
  let [a, m, low] = [mod(step, modulus), modulus, mod(-start, modulus)];
  while (a !== 0n && mod(-low, a) > width) {
    outer.push([a, m, low]);
    [a, m, low] = [m % a, a, mod(-low - width, a)];
  }
  if (a === 0n) return undefined;
  return outer.reduceRight((laps, [by, size, least]) => ceilDiv(least + laps * size, by), ceilDiv(low, a));
}
