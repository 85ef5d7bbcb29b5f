import { expect, test } from "vitest";
import { makeNumeral, parseNumber } from "../src/formats/numbers.js";
import { parseJson } from "../src/formats/parse-json.js";
import { parseSetup } from "../src/formats/parse-puzzle.js";
import { solve } from "../src/index.js";
import { showState } from "../src/words/amounts.js";
import { abridge } from "../src/words/brief.js";
import { showCost } from "../src/words/costs.js";
import { showOrder } from "../src/words/goals.js";
import { showSetup } from "../src/words/rules.js";

test.each([
  ["[0.75, 0.33]", "(0.75, 0.33)"],
  ['["3/4", "33/100"]', "(3/4, 33/100)"],
  ['["1.50 L", "25e-3", 10]', "(1.5, 0.025, 10)"],
  ['[0.5, "1/3"]', "(0.5, 1/3)"],
  ['[2.0, "1/2"]', "(2, 1/2)"],
  ['[100000000000000000007.1, "inf"]', "(100000000000000000007.1, ∞)"],
])("the jugs %s are written %s", (capacities, text) => {
  const setup = parseSetup({ capacities: parseJson(capacities) });
  expect(showState(setup, setup.capacities)).toBe(text);
});

test("a decimal reads back as the same number", () => {
  for (let scale = 1n; scale <= 130n; scale++) {
    for (let units = 0n; units <= 2n * scale; units++) {
      const text = makeNumeral(units, { scale, decimals: true });
      expect(parseNumber(text, [])).toEqual(parseNumber(`${units}/${scale}`, []));
    }
  }
});

test("water is written like the jugs, and a price like the prices", () => {
  expect(showCost(parseSetup({ capacities: [0.5], minimize: "tap" }), 3n)).toBe("1.5 from the tap");
  expect(showCost(parseSetup({ capacities: [0.5], prices: { "fill _": "1/2" } }), 3n)).toBe("a price of 3/2");
  expect(showCost(parseSetup({ capacities: ["1/2"], prices: { "fill _": 0.5 } }), 3n)).toBe("a price of 1.5");
});

test("messages have decimals, and data has fractions", () => {
  expect(solve({ capacities: [0.75, 0.33], goal: { amount: 0.1 } })).toMatchObject({
    reason: { divisor: "3/100" },
    message: "Every amount stays a multiple of 0.03, and 0.1 is not.",
  });
  expect(() => parseSetup({ capacities: [0.5], start: [0.75] })).toThrow("0.75 does not fit in jug A, which holds 0.5");
});

test("a long decimal keeps its leading zeros", () => {
  expect(abridge(`of 0.${"0".repeat(27)}125.`)).toBe("of 0.00000…00125 (30 places).");
  expect(abridge(`${"7".repeat(30)}.5`)).toBe("77777…77777.5 (30 digits before the point)");
});

test("rules and orders have words in place of _", () => {
  const prices = { "fill _": 2, "pour _->_": 0 };
  const setup = parseSetup({
    capacities: [3, 5, 7],
    prices,
    forbiddenMoves: ["pour C->_"],
    goal: { state: [null, 2, 4] },
  });
  expect(showSetup(setup)).toContain(
    "never pour from C into any jug; filling any jug costs 2, pouring costs 0, and any other move costs 1",
  );
  expect(showOrder(setup, setup.goal)).toBe("end with 2 in B and 4 in C");
});
