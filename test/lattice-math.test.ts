import fc from "fast-check";
import { expect, test } from "vitest";
import { CostedLattice } from "../src/math/closest.js";
import { disjointSums } from "../src/math/disjoint-sums.js";
import { Equation } from "../src/math/equation.js";
import { gcdOf, min } from "../src/math/integers.js";
import { Reduction } from "../src/math/lll.js";
import { firstLanding } from "../src/math/modular.js";
import { convexCost, Relaxation } from "../src/math/relaxation.js";
import { addMultiple, dot } from "../src/math/vectors.js";
import { SHAPE_NAMES, shaped } from "./support/jug-shapes.mjs";
import { forAll, product, range } from "./support/puzzles.js";

const always = () => true;

const BENT = { corners: [-2n, 0n, 1n], slopes: [-3n, -1n, 1n, 4n], intercepts: [-4n, 0n, 0n, -3n] };
const ABSOLUTE = { corners: [0n], slopes: [-1n, 1n], intercepts: [0n, 0n] };
const COSTS = [BENT, ABSOLUTE, BENT, ABSOLUTE, BENT];

test("firstLanding agrees with stepping", () => {
  for (const m of range(1, 16)) {
    for (const [start, step, width] of product([range(0, m - 1), range(0, m), range(0, m >> 1)])) {
      const naive = range(0, m).find((n) => (start + n * step) % m <= width);
      const found = firstLanding(BigInt(start - m), BigInt(step - m), BigInt(m), BigInt(width));
      if (`${found}` !== `${naive}`) expect.fail(`${start} + n·${step} mod ${m} ≤ ${width}: ${found}`);
    }
  }
});

test.each(SHAPE_NAMES)("an equation's basis spans all its solutions, wherever reduction stops: %s", (shape) => {
  const next = shaped(shape);
  for (const [size, digits, steps] of product([
    [2, 3, 7],
    [2, 18, 60],
    [0, 2, 20, Number.POSITIVE_INFINITY],
  ])) {
    const { capacities: c, amount } = next(size, digits);
    let left = steps;
    const equation = new Equation(c, () => left-- > 0);
    expect(dot(equation.solve(amount), c)).toBe(amount);
    expect(equation.basis.map((vector) => dot(vector, c))).toEqual(Array(size - 1).fill(0n));
    // The solutions have squared volume |c|² / gcd², and any proper sublattice has more.
    const check = new Reduction(equation.basis);
    check.prepare(size - 1);
    expect(check.volumes[size - 1] * gcdOf(c) ** 2n).toBe(dot(c, c));
  }
});

test("closest agrees with trying every point, from a skewed basis and for other convex costs", () => {
  const f = COSTS;
  const small = fc.bigInt(-3n, 3n);
  const tail = fc.tuple(small, small);
  const skew = fc.bigInt(-300n, 300n);
  forAll(
    fc.tuple(fc.tuple(tail, tail, tail), fc.tuple(small, small), fc.tuple(skew, skew, skew)),
    ([tails, offset, [p, q, r]]) => {
      // The first three entries are the multiples themselves, which bounds those of a cheap point.
      const [a, b, c] = tails.map((rest, i) => [...range(0, 2).map((j) => (i === j ? 1n : 0n)), ...rest]);
      const first = [0n, 0n, 0n, ...offset];
      const naive = product(Array(3).fill(range(-6, 6).map(BigInt)))
        .map(([x, y, z]) => convexCost(f, addMultiple(addMultiple(addMultiple(first, x, a), y, b), z, c)))
        .reduce(min);
      const mixed = addMultiple(b, p, c);
      const basis = [addMultiple(a, q, mixed), mixed, c];
      const found = new CostedLattice(f, basis).closest(addMultiple(first, r, basis[0]), {
        proceed: always,
        visit: always,
      });
      expect([convexCost(f, found.point), found.atLeast]).toEqual([naive, naive]);
    },
    150,
  );
});

test("Bland's rule, used from the first pivot, finds the same least cost as the steepest rule", () => {
  // Small entries make many ties and degenerate vertices, which is where the rule matters.
  const tail = fc.tuple(fc.bigInt(-2n, 2n), fc.bigInt(-2n, 2n));
  const point = fc.array(fc.bigInt(-9n, 9n), { minLength: 5, maxLength: 5 });
  let slower = 0;
  forAll(
    fc.tuple(fc.tuple(tail, tail, tail), fc.array(point, { minLength: 1, maxLength: 3 })),
    ([tails, points]) => {
      const basis = tails.map((rest, i) => [...range(0, 2).map((j) => (i === j ? 1n : 0n)), ...rest]);
      const [bland, steepest] = [0, 1000].map((fastPivots) => new Relaxation(COSTS, basis, fastPivots));
      for (const each of points) expect(bland.minimise(each).bound).toBe(steepest.minimise(each).bound);
      if (bland.products > steepest.products) slower++;
    },
    300,
  );
  expect(slower).toBeGreaterThan(20);
});

test("disjointSums agrees with trying every assignment", () => {
  const list = (maxLength) => fc.array(fc.bigInt(0n, 12n), { maxLength });
  const found = new Set();
  forAll(
    fc.tuple(list(6), list(3), fc.constantFrom(0n, 2n, 7n, 11n, 30n)),
    ([values, targets, modulus]) => {
      const makes = (set, target) => {
        const rest = set.reduce((all, place) => all + values[place], -target);
        return (modulus === 0n ? rest : rest % modulus) === 0n;
      };
      const exists = product(values.map(() => range(0, targets.length))).some((owners) =>
        targets.every((target, index) =>
          makes(
            [...owners.keys()].filter((place) => owners[place] === index),
            target,
          ),
        ),
      );
      const sets = disjointSums(values, targets, modulus, always);
      found.add(exists);
      expect(sets !== undefined).toBe(exists);
      if (sets)
        expect([sets.every((set, index) => makes(set, targets[index])), new Set(sets.flat()).size]).toEqual([
          true,
          sets.flat().length,
        ]);
    },
    400,
  );
  expect(found.size).toBe(2);
});
