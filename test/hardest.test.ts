import { expect, test } from "vitest";
import { BudgetError, generate, grade, InputError } from "../src/index.js";
import { FewPartials } from "../src/methods/closed/depth.js";
import { TermDepth } from "../src/methods/lattice/depth.js";
import { termTable } from "../src/methods/lattice/terms.js";
import { jsonLines, jugs } from "./support/command.js";
import { range } from "./support/puzzles.js";
import { allPuzzles, CLOSED, countPlans, drain, gcd, nameOf } from "./support/sets.js";

const hardest = (options) => drain({ ...options, hardest: true });

test.each([
  { jugs: 1, maxCapacity: 5 },
  { jugs: 2, maxCapacity: 14 },
  { maxCapacity: 9 },
  { jugs: 4, maxCapacity: 6 },
  { ...CLOSED, maxCapacity: 14 },
  { ...CLOSED, jugs: 4, maxCapacity: 8 },
  { ...CLOSED, maxCapacity: 16, goal: "split" },
  { ...CLOSED, maxCapacity: 11, goal: "state" },
  { jugs: 2, maxCapacity: 10, goal: "state" },
  { drain: false, maxCapacity: 6 },
  { minimize: "volume", maxCapacity: 6 },
  { ...CLOSED, minimize: "volume", maxCapacity: 10, goal: "split" },
  { jugs: 2, prices: { "fill A": 5, "pour _->_": 0 }, maxCapacity: 9 },
  { jugs: 2, forbiddenMoves: ["empty B"], forbiddenStates: [[2, null]], maxCapacity: 10 },
])("the hardest within %j are those of a naive search of every set", (options) => {
  const ranked = allPuzzles(options, true).sort((a, b) => b.cost - a.cost || b.moves - a.moves);
  const best = new Map(ranked.toReversed().map((puzzle) => [nameOf(puzzle), puzzle]));
  const wanted = ranked.filter((puzzle) => best.get(nameOf(puzzle)) === puzzle);
  const longest = hardest({ ...options, size: 25 }).rows;
  expect(longest.map((row) => [row.optimum, row.solution.length])).toEqual(
    wanted.slice(0, 25).map(({ cost, moves }) => [cost, moves]),
  );
  expect(new Set(longest.map(nameOf)).size).toBe(longest.length);
  for (const row of longest) expect([grade(row, row.solution).verdict, row.meta.proven]).toEqual(["optimal", true]);
  for (const size of [1, 4]) expect(hardest({ ...options, size }).rows).toEqual(longest.slice(0, size));
});

test("the hardest with one shortest plan", () => {
  const options = { ...CLOSED, maxCapacity: 8 };
  const sole = allPuzzles(options, true).filter((puzzle) => countPlans(puzzle, puzzle.moves) === 1);
  const { rows } = hardest({ ...options, unique: true, size: 1000 });
  expect(new Set(rows.map(nameOf))).toEqual(new Set(sole.map(nameOf)));
});

test("the walks that rule sets out agree with the searches that they save", () => {
  const [closed, terms] = [new FewPartials(3, 16), new TermDepth(16)];
  const depths = new Map();
  for (const { capacities, moves } of allPuzzles({ ...CLOSED, maxCapacity: 16 }, true)) {
    depths.set(capacities, Math.max(moves, depths.get(capacities) ?? 0));
  }
  expect(depths.size).toBe(560);
  for (const [capacities, moves] of depths) {
    expect(closed.hardestAmount(capacities, false), `${capacities}`).toBe(moves);
    if (capacities.reduce(gcd) > 1) continue;
    expect(terms.mostTerms(capacities)).toBe(Math.max(...termTable(capacities, capacities[0])));
  }
});

test("two jugs give OEIS A210466", () => {
  // By Laurent Signac and Alois P. Heinz (OEIS Foundation, CC BY-SA 4.0): coprime x > y > 1, in order, to x = 13.
  const published = [
    2, 4, 4, 6, 6, 8, 6, 8, 8, 10, 10, 10, 10, 12, 8, 10, 12, 14, 14, 12, 14, 16, 10, 12, 12, 14, 14, 16, 16, 18, 18,
    16, 16, 20, 12, 14, 14, 16, 16, 18, 18, 20, 20, 22, 22,
  ];
  const { rows } = hardest({ jugs: 2, maxCapacity: 13, size: 10_000 });
  const pairs = range(3, 13).flatMap((x) => range(2, x - 1).flatMap((y) => (gcd(x, y) === 1 ? [`${y},${x}`] : [])));
  expect(pairs.map((pair) => rows.find(({ capacities }) => `${capacities}` === pair).optimum)).toEqual(published);
});

test.each([
  [{}, 18],
  [{ maxCapacity: 100 }, 98],
  [{ ...CLOSED, maxCapacity: 100 }, 99],
])("the record within %j is %i moves, as a search of every set finds", (options, moves) => {
  expect(hardest({ ...options, size: 1 }).rows.map(({ optimum }) => optimum)).toEqual([moves]);
});

test("excluded puzzles give way to the next hardest", () => {
  const { rows } = hardest({ size: 6 });
  expect(hardest({ size: 3, exclude: rows.slice(0, 3) }).rows.map(nameOf)).toEqual(rows.slice(3).map(nameOf));
});

test("too few puzzles are all given, and counted", () => {
  const { rows, error } = hardest({ maxCapacity: 3 });
  expect(rows.map(({ goal }) => goal.amount)).toEqual([1, 2, 3]);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain("made 3 of 10 puzzles");
});

test("progress counts the sets that are done, and a timeout leaves the best so far as not proven", () => {
  const seen = [];
  const { rows, error } = hardest({ maxCapacity: 5000, size: 1, timeout: 0.3, onProgress: (now) => seen.push(now) });
  expect(seen[0]).toMatchObject({ tried: 0n, sets: (5000n * 4999n * 4998n) / 6n });
  expect(seen.map(({ tried }) => tried)).toEqual(seen.map(({ tried }) => tried).sort((a, b) => Number(a - b)));
  expect(rows.map(({ meta }) => meta.proven)).toEqual([false]);
  expect(error).toBeInstanceOf(BudgetError);
  expect(error).toMatchObject({ stoppedBy: "timeout", message: expect.stringMatching(/^not proven/) });
});

test("the command exits with 3 when a search was cut short", () => {
  const { code, out, err } = jugs("generate --hardest --no-drain --max-capacity 6 --max-states 20 --size 2 --json");
  expect([code, err]).toEqual([3, expect.stringMatching(/not proven: .* Raise --max-states/)]);
  expect(jsonLines(out).map(({ meta }) => meta.proven)).toEqual([false, false]);
});

test.each([
  [{ moves: 8 }, /^moves: .*drop one/],
  [{ impossible: 0.5 }, /^impossible: .*drop one/],
  [{ maxCapacity: "1e18" }, /^maxCapacity: .*50,000, which is the limit/],
  [{ size: "1e9" }, /^size: .*the limit/],
])("%j is refused at once", (options, message) => {
  expect(() => generate({ ...options, hardest: true })).toThrow(message);
});
