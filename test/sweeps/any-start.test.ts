// The formulas alone, with no search to cover for them, against naive search.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parsePuzzle } from "../../src/formats/parse-puzzle.js";
import { solve } from "../../src/index.js";
import { makeOutcome } from "../../src/library/outcome.js";
import { Budget } from "../../src/puzzle/budget.js";
import { mapGoal } from "../../src/puzzle/goals.js";
import { isTank } from "../../src/puzzle/tanks.js";
import { expectOptimal, isGoal, naiveReachable, naiveSolve, replay, startOf } from "../support/naive.js";
import { anyPuzzle, letter, PLAIN, product, range } from "../support/puzzles.js";
import { alone } from "../support/steps.js";

const solveByLattice = alone("byLattice");
const byLooser = alone("byLooserLattice");
const solveUnderRules = alone("byBilliardUnderRules");
const solveByBilliard = alone("byBilliard");

const OPEN = { tap: true, drain: true };
const CLOSED = { tap: false, drain: false };

/** The same puzzle in units so small that it is too large for the table, and takes reduction. */
function refined(puzzle, scale) {
  const times = (amount) => (isTank(amount) ? amount : amount * scale);
  const [capacities, start] = [puzzle.capacities.map(times), puzzle.start.map(times)];
  return { ...puzzle, capacities, start, goal: mapGoal(puzzle.goal, times), scale };
}

/** Checks all that a finding claims, and gives its status. */
function checkFinding(input, method, reachable = naiveReachable(input), scale = 1n) {
  if (isGoal(input, startOf(input))) return "start";
  const puzzle = refined(parsePuzzle(input), scale);
  const finding = method(puzzle, new Budget());
  if (!finding) return "declined";
  const outcome = makeOutcome(puzzle, finding);
  if (outcome.status !== "unknown") expectOptimal(input, outcome, reachable);
  else {
    const replayed = outcome.plan && replay(input, outcome.plan);
    const isTrue = outcome.atLeast <= (naiveSolve(input, reachable)?.cost ?? Infinity);
    if (!isTrue || (outcome.plan && replayed !== Number(outcome.atMost)))
      expect.fail(`${JSON.stringify(input)}: ${outcome.atLeast}, ${replayed}`);
  }
  return outcome.status === "unknown" && outcome.plan ? "bounded" : outcome.status;
}

function tally(statuses) {
  const counts = {};
  for (const status of statuses) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

const sample = (shape, numRuns) => fc.sample(anyPuzzle(shape), { seed: 853, numRuns });
const statesOf = (capacities) => product(capacities.map((capacity) => range(0, capacity)));

describe.each([
  ["the table", 1n],
  ["reduction", 10n ** 20n],
])("the lattice, by %s,", (_, scale) => {
  test("proves every target from every start", () => {
    const statuses = [
      [3, 4, 6],
      [4, 6, 8],
      [2, 2, 3, 5],
    ].flatMap((capacities) =>
      statesOf(capacities).flatMap((start, index) => {
        const reachable = naiveReachable({ capacities, start });
        const goals = product([range(0, capacities.at(-1)), [undefined, letter(index % capacities.length)]]);
        return goals.map(([amount, jug]) =>
          checkFinding({ capacities, start, goal: { amount, jug } }, solveByLattice, reachable, scale),
        );
      }),
    );
    expect(Object.keys(tally(statuses)).sort()).toEqual(["impossible", "solved", "start"]);
  });

  test("has a plan for exactly the states that can be reached", () => {
    const setups = [
      { capacities: [4, 6, 9] },
      { capacities: [4, 4, 8], start: [1, 2, 7] },
      { capacities: [3, 6, 6, 3], start: [1, 5, 2, 0] },
      { capacities: [6, 0, 10, 3], start: [1, 0, 10, 2] },
    ];
    const statuses = setups.flatMap((setup) => {
      const reachable = naiveReachable(setup);
      return statesOf(setup.capacities).map((state) =>
        checkFinding({ ...setup, goal: { state } }, solveByLattice, reachable, scale),
      );
    });
    expect(Object.keys(tally(statuses)).sort()).toEqual(["bounded", "impossible", "solved", "start"]);
  });

  test("has a plan or a reason for any goal in open jugs", () => {
    const inputs = sample({ maxCapacity: 8, fixed: { ...PLAIN, ...OPEN } }, 600);
    const counts = tally(inputs.map((input) => checkFinding(input, solveByLattice, undefined, scale)));
    expect(Object.keys(counts).sort()).toEqual(["bounded", "impossible", "solved", "start"]);
  });

  test("is right with a reservoir, from any start", () => {
    const inputs = sample({ maxJugs: 3, tanks: false, fixed: { ...PLAIN, ...OPEN } }, 500).map((open) => {
      const water = open.capacities.reduce((a, b) => a + b) + 1;
      const start = [...startOf(open), water - startOf(open).reduce((a, b) => a + b)];
      const widen = (goal) =>
        goal.anyOf
          ? { anyOf: goal.anyOf.map(widen) }
          : goal.state
            ? { state: [...goal.state, water % 2 ? null : Math.max(water - 3, 0)] }
            : goal;
      return { ...CLOSED, capacities: [...open.capacities, water + (water % 3)], start, goal: widen(open.goal) };
    });
    expect(tally(inputs.map((input) => checkFinding(input, solveByLattice, undefined, scale))).solved).toBeGreaterThan(
      80,
    );
  });

  test("has a plan or a reason beside tanks", () => {
    const inputs = sample({ maxJugs: 3, maxCapacity: 5, tanks: true, fixed: { ...PLAIN, ...OPEN } }, 300);
    const counts = tally(inputs.map((input) => checkFinding(input, solveByLattice, naiveReachable(input, 22), scale)));
    expect(Object.keys(counts).sort()).toEqual(["bounded", "impossible", "solved", "start"]);
  });
});

test("the bound on volume is true of long plans, and within a small factor of the best", () => {
  for (const start of [undefined, [7, 30, 1]]) {
    const setup = { capacities: [60, 61, 62], start, minimize: "volume" };
    const reachable = naiveReachable(setup);
    const ratios = range(2, 58)
      .filter((amount) => !start?.includes(amount))
      .map((amount) => {
        const puzzle = parsePuzzle({ ...setup, goal: { amount } });
        const { atLeast, cost } = byLooser(puzzle);
        return Number(atLeast ?? cost) / (naiveSolve({ goal: { amount } }, reachable).cost || 1);
      });
    expect(Math.max(...ratios)).toBeLessThanOrEqual(1);
    if (!start) expect(ratios[28]).toBeGreaterThan(0.2);
  }
});

describe.each([
  ["two jugs", { minJugs: 2, maxJugs: 2, tanks: false }, OPEN],
  ["three closed jugs", { minJugs: 3, maxJugs: 3, fixed: CLOSED }, CLOSED],
])("the billiard of %s", (_, shape, rules) => {
  test.each(["volume", "tap", "drain"])("has the least %s", (minimize) => {
    const inputs = sample({ ...shape, maxCapacity: 24, fixed: { ...PLAIN, ...rules, minimize } }, 700);
    expect(Object.keys(tally(inputs.map((input) => checkFinding(input, solveByBilliard)))).sort()).toEqual([
      "impossible",
      "solved",
      "start",
    ]);
  });

  test("is right under any rules and prices", () => {
    const counts = tally(
      sample({ ...shape, maxCapacity: 16 }, 2500).map((input) => checkFinding(input, solveUnderRules)),
    );
    expect(counts.solved).toBeGreaterThan(200);
  });
});

test("deep closed billiards have the least volume to every amount", () => {
  for (const capacities of [
    [58, 37, 23],
    [44, 61, 81],
    [30, 17, 29],
  ]) {
    for (const start of [undefined, [20, 16, 20]]) {
      const setup = { capacities, start, ...CLOSED, minimize: "volume" };
      const reachable = naiveReachable(setup);
      for (const amount of range(1, 60)) checkFinding({ ...setup, goal: { amount } }, solveByBilliard, reachable);
    }
  }
});

test("a corner that is too far to find leaves bounds", () => {
  const puzzle = { capacities: [3, 5000], goal: { amount: 4991 }, forbiddenMoves: ["fill B"] };
  expect(checkFinding(puzzle, solveUnderRules)).toBe("bounded");
  expectOptimal(puzzle, solve(puzzle));
});
