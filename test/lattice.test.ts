import { expect, test } from "vitest";
import { parsePuzzle } from "../src/formats/parse-puzzle.js";
import { solve } from "../src/index.js";
import { LazyPlan } from "../src/library/plan.js";
import { movesByTarget } from "../src/methods/lattice/terms.js";
import { Budget } from "../src/puzzle/budget.js";
import { expectOptimal, isGoal, naiveReachable, naiveSolve, replay, startOf } from "./support/naive.js";
import { letter, product, range, thinned } from "./support/puzzles.js";
import { alone } from "./support/steps.js";

const solveByLattice = alone("byLattice");

const total = (values) => values.reduce((a, b) => a + b);
const ascending = (capacities) => capacities.every((capacity, jug) => jug === 0 || capacities[jug - 1] <= capacity);
const jugSets = (count, most) => product(Array(count).fill(range(0, most))).filter(ascending);

const goalsOf = (capacities) =>
  range(0, Math.max(...capacities) + 1).flatMap((amount) => [
    { amount },
    ...capacities.map((_, jug) => ({ amount, jug: letter(jug) })),
  ]);

/** The same puzzle in smaller units. With enough of them it is too large for the table, and takes reduction. */
function scaled(input, scale) {
  const times = (amount) => BigInt(amount) * scale;
  const { capacities, start, goal } = input;
  const amount = times(goal.amount);
  return parsePuzzle({
    ...input,
    capacities: capacities.map(times),
    start: start?.map(times),
    goal: { ...goal, amount },
  });
}

/** What is wrong with the lattice method's finding, if anything. */
function fault(input, finding, best, scale) {
  const found = finding !== undefined && finding.status !== "impossible";
  if (!found || !best) return !found === !best ? undefined : "wrong about whether a plan exists";
  const { cost, route } = finding.best ?? finding;
  const replayed = replay(input, new LazyPlan(route, scale));
  if (replayed !== Number(cost)) return `replay: ${replayed}`;
  if (finding.status === "unknown") return finding.atLeast <= best.moves ? undefined : "atLeast is too high";
  if (replayed !== best.moves) return `${replayed} moves, and not ${best.moves}`;
  const { amount, terms, shares } = finding.proof;
  if (!shares) return finding.proof.counted.jugs === replayed ? undefined : "the count is not the length";
  const made = total(terms.map((k, jug) => k * BigInt(input.capacities[jug]))) * scale;
  if (made !== amount) return `the terms make ${made}`;
  return total(shares) === cost ? undefined : "the shares do not add up";
}

/** Checks every goal against naive search, and counts the findings by status. */
function checkAllGoals(setups, scale = 1n) {
  const counts = { solved: 0, unknown: 0, impossible: 0 };
  for (const setup of setups) {
    const reachable = naiveReachable(setup);
    for (const goal of goalsOf(setup.capacities)) {
      const input = { ...setup, goal };
      if (isGoal(input, startOf(input))) continue;
      const finding = solveByLattice(scaled(input, scale), new Budget());
      const problem = fault(input, finding, naiveSolve(input, reachable), scale);
      if (problem) expect.fail(`${JSON.stringify(input)}: ${problem}`);
      if (finding) counts[finding.status]++;
    }
  }
  return counts;
}

const withReservoir = (capacities, spare, room) => ({
  capacities: [total(capacities) + spare + room, ...capacities],
  start: [total(capacities) + spare, ...capacities.map(() => 0)],
  tap: false,
  drain: false,
});

test.each([
  [1, 5],
  [2, 14],
  [3, 10],
  [4, 5],
])("%i open jugs up to %i agree with naive search on every goal", (count, most) => {
  const counts = checkAllGoals(thinned(jugSets(count, most)).map((capacities) => ({ capacities })));
  expect(counts.unknown).toBe(0);
});

test.each([
  [1, 4, 0],
  [2, 10, 0],
  [3, 7, 149],
])("%i jugs up to %i with a reservoir agree with naive search on every goal", (count, most, mostUnproven) => {
  const sets = thinned(jugSets(count, most).filter((capacities) => total(capacities) > 0));
  const counts = checkAllGoals(sets.flatMap((set) => [withReservoir(set, 0, 0), withReservoir(set, 2, 1)]));
  expect(counts.unknown).toBeLessThanOrEqual(mostUnproven);
});

test("the table of all targets agrees with naive search", () => {
  for (const capacities of [...jugSets(3, 7), [12, 7, 19, 12]]) {
    const reachable = naiveReachable({ capacities });
    for (const jug of [undefined, ...capacities.keys()]) {
      const goal = (amount) => ({ amount, jug: jug === undefined ? undefined : letter(jug) });
      const naive = (amount) => naiveSolve({ goal: goal(amount) }, reachable)?.moves ?? -1;
      expect([...movesByTarget(capacities, jug)]).toEqual(range(0, Math.max(...capacities)).map(naive));
    }
  }
});

test("reduction agrees with naive search on every goal", () => {
  const sets = [...jugSets(1, 2), ...jugSets(2, 7), ...jugSets(3, 7), ...jugSets(4, 4), [7, 2, 12, 9, 2]];
  const setups = thinned(sets).map((capacities) => ({ capacities }));
  expect(checkAllGoals(setups, 10n ** 20n).unknown).toBe(0);
  const closed = [withReservoir([4, 9, 11], 0, 0), withReservoir([6, 7, 8], 3, 2)];
  expect(checkAllGoals(closed, 10n ** 20n).solved).toBeGreaterThan(0);
});

test("remainders stashed in finished jugs replay, and prove most targets that only the reservoir can hold", () => {
  const counts = checkAllGoals([withReservoir([19, 23, 31], 0, 0), withReservoir([7, 9, 10, 11], 0, 0)]);
  expect(counts.unknown).toBeLessThanOrEqual(19);
});

test("the reservoir's short cut is taken: closed 10-7-3 measures 6 in 3 moves, where open 7-3 needs 4", () => {
  const find = (input) => solveByLattice(parsePuzzle({ ...input, goal: { amount: 6 } }), new Budget());
  expect(find({ capacities: [7, 3] })).toMatchObject({ cost: 4n, proof: { holders: [0], coefficients: [0n, 2n] } });
  expect(find(withReservoir([7, 3], 0, 0))).toMatchObject({
    cost: 3n,
    proof: { reservoir: 0, coefficients: [1n, -1n, 1n] },
  });
});

test("open totals agree with naive search, and search proves the few that the bound does not", () => {
  const statuses = [...jugSets(3, 9), ...jugSets(4, 5)].flatMap((capacities) => {
    const reachable = naiveReachable({ capacities });
    return range(1, total(capacities) + 1).map((amount) => {
      const input = { capacities, goal: { total: amount } };
      const finding = solveByLattice(parsePuzzle(input), new Budget());
      expect(fault(input, finding, naiveSolve(input, reachable), 1n), JSON.stringify(input)).toBeUndefined();
      if (finding.status === "unknown") expectOptimal(input, solve(input), reachable);
      return finding.status;
    });
  });
  const count = (status) => statuses.filter((other) => other === status).length;
  expect(count("solved") + count("unknown")).toBe(3614);
  expect(count("unknown")).toBeLessThanOrEqual(186);
});

test("a total in many jugs needs no search", () => {
  const puzzle = parsePuzzle({ capacities: range(1, 15), goal: { total: 80 } });
  expect(solveByLattice(puzzle, new Budget())).toMatchObject({ status: "solved", cost: 7n });
});

test.each([
  ["no drain", { drain: false }],
  ["too small a reservoir", { tap: false, drain: false }],
  [
    "amounts in and beside a reservoir",
    { capacities: [5, 7, 19], tap: false, drain: false, goal: { amounts: [12, 2] } },
  ],
])("the method does not apply with %s", (_, change) => {
  const puzzle = parsePuzzle({ capacities: [5, 7, 9], goal: { amount: 1 }, ...change });
  expect(solveByLattice(puzzle, new Budget())).toBeUndefined();
});
