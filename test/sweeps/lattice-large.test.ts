import { describe, expect, test } from "vitest";
import { parsePuzzle } from "../../src/formats/parse-puzzle.js";
import { max, min, sum } from "../../src/math/integers.js";
import { movesByTarget } from "../../src/methods/lattice/terms.js";
import { Budget } from "../../src/puzzle/budget.js";
import { stateAfter, stepWindow } from "../../src/puzzle/route.js";
import { SHAPE_NAMES, shaped } from "../support/jug-shapes.mjs";
import { letter, range } from "../support/puzzles.js";
import { alone } from "../support/steps.js";

const solveByLattice = alone("byLattice");

const open = ({ capacities, amount }, jug?) => parsePuzzle({ capacities, goal: { amount, jug } });
const closed = ({ capacities, amount }) =>
  parsePuzzle({ capacities: [sum(capacities), ...capacities], tap: false, drain: false, goal: { amount } });
const find = (puzzle, budget = new Budget()) => solveByLattice(puzzle, budget);

/** The state after a move, by the rules alone. */
function after({ capacities, tap }, state, { from, to }) {
  if (!tap && (from < 0 || to < 0)) return "no tap or drain";
  const room = to < 0 ? state[from] : capacities[to] - state[to];
  const volume = from < 0 ? room : min(room, state[from]);
  return state.map((amount, jug) => (jug === from ? amount - volume : jug === to ? amount + volume : amount));
}

/** Replays both ends and the middle of a plan, and compares direct access to each move there with iteration. */
function expectSound(puzzle, amount, { route, cost }) {
  expect(route.length).toBe(cost);
  expect(stateAfter(route, cost)).toContain(amount);
  for (const from of [0n, cost / 2n, max(0n, cost - 12n)]) {
    let [place, state] = [from, stateAfter(route, from)];
    for (const step of stepWindow(route, from, 12)) {
      state = after(puzzle, state, step.move);
      place++;
      if (`${step.state}` !== `${state}` || `${stateAfter(route, place)}` !== `${state}`) expect.fail(`move ${place}`);
    }
    expect(place).toBe(min(from + 12n, cost));
  }
}

function expectProven(puzzle, amount) {
  const found = find(puzzle);
  expect(found.status, `${puzzle.capacities} → ${amount}`).toBe("solved");
  expect(sum(found.proof.coefficients.map((k, jug) => k * puzzle.capacities[jug]))).toBe(amount);
  expect(sum(found.proof.shares)).toBe(found.cost);
  expectSound(puzzle, amount, found);
  return found.cost;
}

describe.each(SHAPE_NAMES)("%s", (shape) => {
  test("3 to 12 jugs agree with the table of all targets", () => {
    const next = shaped(shape);
    for (const jugs of [3, 4, 5, 7, 12]) {
      const { capacities } = next(jugs, jugs < 12 ? 5 : 4);
      for (const jug of [undefined, jugs - 1]) {
        const moves = movesByTarget(capacities.map(Number), jug);
        const targets = [...moves.keys()].filter((target) => moves[target] >= 0);
        for (const amount of range(1, 5).map((part) => targets[Math.floor((targets.length * part) / 6)])) {
          // Scaled up, the same puzzle is too large for the table.
          const huge = { capacities: capacities.map((c) => c << 70n), amount: BigInt(amount) << 70n };
          const costs = [{ capacities, amount }, huge].map((jugSet) => find(open(jugSet, jug && letter(jug))).cost);
          expect(costs.map(Number), `${capacities} → ${amount} in ${jug}`).toEqual([moves[amount], moves[amount]]);
        }
      }
    }
  });

  test.each([
    [3, 18],
    [4, 18],
    [8, 18],
    [12, 6],
    [4, 100],
    [3, 1000],
  ])("%i jugs of %i digits are exact, in either order", (jugs, digits) => {
    const { capacities, amount } = shaped(shape)(jugs, digits);
    const reversed = find(open({ capacities: capacities.toReversed(), amount }));
    expect(expectProven(open({ capacities, amount }), amount)).toBe(reversed.cost);
  });

  test("a reservoir leaves a gap of less than a move for each jug, if any", () => {
    const next = shaped(shape);
    for (const jugs of [3, 3, 3, 4, 4, 5, 5, 6]) {
      const { capacities, amount: small } = next(jugs, 18);
      for (const amount of [small, sum(capacities) - small, sum(capacities.slice(2)) + (small % capacities[0])]) {
        const puzzle = closed({ capacities, amount });
        const found = find(puzzle);
        expectSound(puzzle, amount, found.best ?? found);
        if (found.status === "unknown") expect(found.best.cost - found.atLeast).toBeLessThan(jugs);
      }
    }
  });
});

test("random jugs with a reservoir are exact, whichever jug ends with the target", () => {
  const next = shaped("random");
  const holders = range(1, 40).map((index) => {
    const { capacities, amount: small } = next(3 + (index % 4), 18);
    const amount = index % 3 === 0 ? sum(capacities) - small : small;
    expectProven(closed({ capacities, amount }), amount);
    return find(closed({ capacities, amount })).proof.holders.length > 1 ? "reservoir" : "another";
  });
  expect(new Set(holders).size).toBe(2);
});

test("every move of a plan is the same by direct access as by iteration", () => {
  const next = shaped("random");
  for (const jugs of [3, 3, 4, 4, 5, 6]) {
    const { capacities, amount } = next(jugs, 5);
    const rest = { capacities, amount: sum(capacities) - amount };
    for (const puzzle of [open({ capacities, amount }), closed({ capacities, amount }), closed(rest)]) {
      const found = find(puzzle);
      const { route } = found.best ?? found;
      let state = puzzle.start;
      const replayed = [...route.steps(0n)].map(({ move }) => {
        state = after(puzzle, state, move);
        return `${state}`;
      });
      expect(range(1, Number(route.length)).map((moves) => `${stateAfter(route, BigInt(moves))}`)).toEqual(replayed);
    }
  }
});

describe("a budget that ends first", () => {
  test("leaves a valid plan, and bounds on both sides of the optimum", () => {
    const jugSet = shaped("random")(12, 18);
    const optimum = find(open(jugSet)).cost;
    const findings = [1, 3, 10, 30].map((maxStates) => find(open(jugSet), new Budget(maxStates)));
    for (const found of findings) {
      expect(found).toMatchObject({ status: "unknown", stoppedBy: "states" });
      expect(found.atLeast <= optimum && optimum <= found.best.cost).toBe(true);
      expectSound(open(jugSet), jugSet.amount, found.best);
    }
  });

  test("proves a useful bound for 26 jugs, and reports it on the way", () => {
    const jugSet = shaped("random")(26, 30);
    const reports = [];
    const found = find(open(jugSet), new Budget(8000, undefined, (_, atLeast) => reports.push(atLeast)));
    expect(found.status).toBe("unknown");
    expect(4n * found.atLeast).toBeGreaterThan(found.best.cost);
    expect(reports.reduce(max)).toBeLessThanOrEqual(found.atLeast);
    expectSound(open(jugSet), jugSet.amount, found.best);
  });

  test.each([
    [26, 1100],
    [26, 6],
  ])("by the clock leaves a valid plan for %i jugs of %i digits", (jugs, digits) => {
    const jugSet = shaped("random")(jugs, digits);
    const found = find(open(jugSet), new Budget(undefined, 0));
    expect(found).toMatchObject({ status: "unknown", stoppedBy: "timeout" });
    expectSound(open(jugSet), jugSet.amount, found.best);
  });
});

test("14 to 20 jugs cost the same where the table may take over from reduction as where it cannot", () => {
  const next = shaped("random");
  for (const jugs of [14, 16, 18, 20]) {
    const { capacities, amount } = next(jugs, 4);
    const scaled = find(open({ capacities: capacities.map((c) => c << 70n), amount: amount << 70n }));
    expect(expectProven(open({ capacities, amount }), amount)).toBe(scaled.cost);
  }
});
