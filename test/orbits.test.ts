import fc from "fast-check";
import { expect, test } from "vitest";
import { leastInOrbits } from "../src/math/orbits.js";
import { forAll, range } from "./support/puzzles.js";

const never = () => false;

/** The least point of each point's orbit, by joining every pair until nothing changes. */
function naiveLeast(pairings, last) {
  const least = range(0, last);
  for (let changed = true; changed; ) {
    changed = false;
    for (const { low, high, shift } of pairings) {
      for (let x = low; x + shift <= high; x++) {
        changed ||= least[x] !== least[x + shift];
        least[x] = least[x + shift] = Math.min(least[x], least[x + shift]);
      }
    }
  }
  return least;
}

test("orbits are those that joining every pair gives", () => {
  const pairing = fc.record({ low: fc.nat(60), high: fc.nat(90), shift: fc.nat(45) });
  forAll(
    fc.array(pairing, { maxLength: 7 }),
    (pairings) => {
      const exact = pairings.map(({ low, high, shift }) => ({
        low: BigInt(low),
        high: BigInt(high),
        shift: BigInt(shift),
      }));
      expect(leastInOrbits(exact, range(0, 90).map(BigInt), never).map(Number)).toEqual(naiveLeast(pairings, 90));
    },
    14_000,
  );
});

test("two periods merge just where the theorem of Fine and Wilf says, at any size", () => {
  const [a, b] = [3n ** 200n, 2n ** 317n];
  const orbitsOn = (points) => {
    const pairings = [a, b].map((shift) => ({ low: 0n, high: points - 1n, shift }));
    return new Set(leastInOrbits(pairings, [a - 1n, b - 1n], never)).size;
  };
  expect([orbitsOn(a + b - 2n), orbitsOn(a + b - 1n)]).toEqual([2, 1]);
});

test("it stops when it is told to", () => {
  expect(leastInOrbits([{ low: 0n, high: 9n, shift: 2n }], [5n], () => true)).toBeUndefined();
});
