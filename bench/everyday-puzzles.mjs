// Random everyday puzzles: the sizes that courses, contests and games use, with any start, goal, cost and rules.
import { seeded } from "./harness.mjs";

/** The jugs, the largest capacity, and whether there is a tank beside them. */
export const SIZES = {
  "2 up to 1,000": [[2, 2], 1000],
  "3 up to 1,000": [[3, 3], 1000],
  "4 up to 100": [[4, 4], 100],
  "5 up to 30": [[5, 5], 30],
  "6 up to 15": [[6, 6], 15],
  "1 to 4 up to 100, and a tank": [[1, 4], 100, true],
};

const letter = (jug) => String.fromCharCode(65 + jug);
const sum = (amounts) => amounts.reduce((a, b) => a + b);

/** `count` puzzles of one of the `SIZES`. */
export function everydayPuzzles(size, count, seed = 143) {
  const [jugCounts, largest, hasTank] = SIZES[size];
  const between = seeded(seed);
  const pick = (items) => items[between(0, items.length - 1)];
  return Array.from({ length: count }, () => {
    const sizes = Array.from({ length: between(...jugCounts) }, () => between(2, largest));
    const capacities = hasTank ? [...sizes, "inf"] : sizes;
    const jug = () => between(0, capacities.length - 1);
    const measure = () => between(0, sizes.length - 1);
    const pour = (from = jug()) =>
      `pour ${letter(from)}->${letter((from + between(1, capacities.length - 1)) % capacities.length)}`;
    const move = () => pick([`fill ${letter(measure())}`, `empty ${letter(jug())}`, pour()]);
    const rules = pick([{}, {}, {}, { drain: false }, { tap: false }, { tap: false, drain: false }]);
    const amounts = () => sizes.map((most) => between(0, most));
    // With no tap, a tank that is to hold some hundreds must start with more.
    const inTank = rules.tap === false ? between(500, 900) : pick([0, between(0, 300)]);
    const isDefault = !(hasTank && rules.tap === false) && between(0, 1) === 0;
    const start = isDefault ? undefined : [...amounts(), ...(hasTank ? [inTank] : [])];
    const side = measure();
    const state = amounts().with(side, pick([0, sizes[side]]));
    const wanted = hasTank && rules.tap === false ? inTank - between(1, sum(sizes)) : between(100, 600);
    const inJug = between(1, Math.max(...sizes));
    const goal = hasTank
      ? pick([
          { amount: wanted, jug: letter(sizes.length) },
          { amount: wanted, jug: letter(sizes.length) },
          { amount: wanted },
          { total: wanted },
          { state: [...sizes.map(() => pick([0, null])), wanted] },
          { amounts: [wanted, inJug] },
        ])
      : pick([
          { amount: inJug },
          { amount: between(1, sizes[side]), jug: letter(side) },
          { amount: between(1, sizes[side]), count: 2 },
          { amounts: [inJug, between(1, sizes[side])] },
          { total: between(1, sum(sizes)) },
          { state: rules.tap === false ? state.map((held) => pick([held, null])) : state },
        ]);
    const prices = pick([
      { [move()]: between(2, 100) },
      { "fill _": between(0, 9), "empty _": between(0, 9), "pour _->_": between(0, 3) },
      { [move()]: between(0, 9), [move()]: between(0, 9), [move()]: between(0, 9) },
    ]);
    const cost = pick([{}, { minimize: "volume" }, { minimize: "tap" }, { minimize: "drain" }, { prices }]);
    return { capacities, start, ...rules, goal, ...cost, forbiddenMoves: between(1, 4) === 1 ? [move()] : undefined };
  });
}
