import Ajv from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import schema from "../puzzle.schema.json";
import { escapeControls, makeJson } from "../src/formats/json.js";
import { misspeltKey } from "../src/formats/keys.js";
import { parseJson } from "../src/formats/parse-json.js";
import { parsePuzzle } from "../src/formats/parse-puzzle.js";
import { makeInput } from "../src/formats/puzzle-input.js";
import { InputError, solve } from "../src/index.js";
import { anyPuzzle, forAll } from "./support/puzzles.js";

const GOOD = { capacities: [3, 5], goal: { amount: 4 } };
const matchesSchema = new Ajv().compile(schema);
const readBack = (number) => solve({ capacities: [number], tap: false, goal: { state: [null] } }).plan.start[0];

function errorOf(input, options) {
  try {
    return solve(input, options);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
}

describe("numbers", () => {
  test.each([
    [2 ** 53 - 1, 2n ** 53n - 1n],
    ["100000000000000000007", 100000000000000000007n],
    [1.5, "3/2"],
    [0.1, "1/10"],
    [1e-7, "1/10000000"],
    [" 6/8 ", "3/4"],
    ["8/4", 2n],
    ["1.5/0.25", 6n],
    [".5", "1/2"],
    ["1e18", 10n ** 18n],
    ["1.25E+2", 125n],
    ["25e-3", "1/40"],
    ["10^18", 10n ** 18n],
    ["1/2^3", "1/8"],
    ["1^999999999999", 1n],
    ["0e999999999", 0n],
    ["-0", 0n],
    ["9".repeat(1100), 10n ** 1100n - 1n],
  ])("%s is read exactly", (number, amount) => {
    expect(readBack(number)).toBe(amount);
  });

  test.each([
    [2 ** 53, "may already be rounded"],
    [1 / 3, "may already be rounded"],
    [Number.NaN, "is not a number"],
    [Number.POSITIVE_INFINITY, "is not a number"],
    [-1, "is negative"],
    [-1n, "is negative"],
    ["-1/2", "is negative"],
    ["1/0", "divides by zero"],
    ["", "a number is missing"],
    ["0x10", "is not a number"],
    ["1:2", "is not a number"],
    ["1/2/3", "is not a number"],
    ["1 1/2", "is not a number"],
    [true, "expected a number"],
    [null, "a number is needed"],
    ["1e1100", "more than 1100 digits"],
    ["1e999999999", "more than 1100 digits"],
    ["1e-999999999", "more than 1100 digits"],
    ["9^999999999", "more than 1100 digits"],
  ])("%s is refused", (number, problem) => {
    const error = errorOf({ ...GOOD, capacities: [3, number] });
    expect(error.path).toEqual(["capacities", 1]);
    expect(error.message).toContain(problem);
  });

  test("the limit on digits applies after denominators are cleared", () => {
    expect(solve({ capacities: ["1e600", "1e-499"], goal: { amount: "1e600" } }).moves).toBe(1n);
    expect(errorOf({ capacities: ["1e600", "1e-500"], goal: { amount: 1 } }).message).toContain("common denominator");
  });

  test("a puzzle in other units has the same answer, in those units", () => {
    forAll(
      anyPuzzle({ maxJugs: 3 }),
      (input) => {
        const puzzle = parsePuzzle(input);
        const [whole, sevenths] = [solve(input), solve(makeInput({ ...puzzle, scale: 7n }))];
        expect([sevenths.status, sevenths.moves]).toEqual([whole.status, whole.moves]);
        if (whole.status !== "solved") return;
        expect(sevenths.cost).toBe(
          ["moves", "price"].includes(input.minimize) ? whole.cost : readBack(`${whole.cost}/7`),
        );
      },
      300,
    );
  });
});

describe("puzzles", () => {
  test.each([
    [{ start: [9, 0] }, ["start", 0], "start: 9 does not fit in jug A, which holds 3"],
    [{ start: [0, 5.5] }, ["start", 1], "start: 5.5 does not fit in jug B, which holds 5"],
    [{ start: [0] }, ["start"], "start: expected 2 amounts, one for each jug, and found 1"],
    [{ goal: { amount: 4, jug: "C" } }, ["goal", "jug"], 'goal.jug: there is no jug "C"; the jugs are A to B'],
    [{ forbiddenMoves: ["fill A", "pour A->D"] }, ["forbiddenMoves", 1], "there is no jug D"],
    [{ forbiddenStates: [[0, 1], [0]] }, ["forbiddenStates", 1], "expected 2 amounts"],
  ])("%j does not suit the jugs", (change, path, message) => {
    expect(errorOf({ ...GOOD, ...change })).toMatchObject({ path, message: expect.stringContaining(message) });
  });

  test.each([
    [{ capacities: undefined }, ["capacities"]],
    [{ capacities: [] }, ["capacities"]],
    [{ capacities: Array(27).fill(1) }, ["capacities"]],
    [{ capacities: [3, -5] }, ["capacities", 1]],
    [{ capacities: [3, "five"] }, ["capacities", 1]],
    [{ goal: undefined }, ["goal"]],
    [{ goal: 4 }, ["goal"]],
    [{ goal: {} }, ["goal"]],
    [{ goal: { amount: 4, total: 4 } }, ["goal"]],
    [{ goal: { amount: 4, count: 0 } }, ["goal", "count"]],
    [{ goal: { amount: 4, count: 1.5 } }, ["goal", "count"]],
    [{ goal: { amount: 4, count: 1, jug: "A" } }, ["goal", "count"]],
    [{ goal: { total: 4, jug: "A" } }, ["goal", "jug"]],
    [{ goal: { amount: 4, jugg: "A" } }, ["goal", "jugg"]],
    [{ tap: "no" }, ["tap"]],
    [{ minimize: "time" }, ["minimize"]],
    [{ forbiddenMoves: ["shake A"] }, ["forbiddenMoves", 0]],
    [{ minimise: "tap" }, ["minimise"]],
    [{ version: 1 }, ["version"]],
  ])("%j is refused, by the schema too", (change, path) => {
    expect(errorOf({ ...GOOD, ...change }).path).toEqual(path);
    expect(matchesSchema({ ...GOOD, ...change })).toBe(false);
  });

  test.each([
    [{ capacities: [0, 4] }, "solved"],
    [{ capacities: Array(26).fill(4) }, "solved"],
    [{ capacities: ["3/2", "2.5e0", "2^2"] }, "solved"],
    [{ goal: { amount: 0, count: 1 } }, "solved"],
    [{ goal: { amount: 4, count: 3 } }, "impossible"],
    [{ tap: false, minimize: "tap", forbiddenMoves: ["fill A"], goal: { amount: 2 } }, "solved"],
    [{ id: 7, meta: { any: [1] } }, "solved"],
  ])("%j is legal, by the schema too", (change, status) => {
    expect(solve({ ...GOOD, ...change }).status).toBe(status);
    expect(matchesSchema({ ...GOOD, ...change })).toBe(true);
  });

  test.each([
    [{ maxStates: 0 }, ["maxStates"]],
    [{ timeout: "1" }, ["timeout"]],
    [{ onProgress: true }, ["onProgress"]],
    [{ method: "guess" }, ["method"]],
  ])("the options %j are refused", (options, path) => {
    expect(errorOf(GOOD, options).path).toEqual(path);
  });

  test("a puzzle survives being written and read, and what is written fits the schema", () => {
    forAll(anyPuzzle(), (input) => {
      const written = makeJson(makeInput(parsePuzzle(input)));
      expect(parsePuzzle(parseJson(written))).toEqual(parsePuzzle(input));
      expect(matchesSchema(JSON.parse(written))).toBe(true);
    });
  });

  test("misspelt keys are told from the user's own", () => {
    const typos = {
      gaol: "goal",
      capacity: "capacities",
      Taget: "target",
      drian: "drain",
      forbiden_moves: "forbiddenMoves",
    };
    expect(Object.keys(typos).map(misspeltKey)).toEqual(Object.values(typos));
    const own = ["name", "note", "tag", "title", "date", "status", "index", "n", "cost", "source", "model", "level"];
    expect(own.filter(misspeltKey)).toEqual([]);
  });
});

describe("JSON", () => {
  test("numbers are echoed as they were written", () => {
    const text = '{"a":[999999999999999,9007199254740993,1.50,1e400,-0,-3],"b":"1.5"}';
    expect(makeJson(parseJson(text))).toBe(text);
    for (const number of ["9007199254740993", "1.0", "1E2", "-0"]) {
      for (const around of ["#", " [ # ]", '{"a":\n#}', "[0,#]"]) {
        const json = around.replace("#", number);
        expect(makeJson(parseJson(json))).toBe(json.replace(/\s/g, ""));
      }
    }
  });

  test("any value is written as the built-in writer would, with more escapes", () => {
    forAll(fc.jsonValue({ stringUnit: "binary" }), (value) =>
      expect(makeJson(value)).toBe(escapeControls(JSON.stringify(value))),
    );
  });

  test("a bigint is a number only while it is safe", () => {
    expect(makeJson([2n ** 53n - 1n, 2n ** 53n, -(2n ** 53n)])).toBe(
      '[9007199254740991,"9007199254740992","-9007199254740992"]',
    );
  });

  test.each(['{"a":1,"a":2}', '{"a":1.5,"a":2}', '[{"b":{"a":1,"a":2}}]', '{"a" :1,"a"\n:2}', '{"a":"\\":","a":2}'])(
    "%s repeats a key",
    (text) => {
      expect(() => parseJson(text)).toThrow("Duplicate key");
    },
  );

  test("nesting stops at 32", () => {
    const nested = (depth) => `${"[".repeat(depth)}"[[["${"]".repeat(depth)}`;
    expect(makeJson(parseJson(nested(32)))).toBe(nested(32));
    expect(() => parseJson(nested(33))).toThrow("nested more than 32 deep");
  });
});
