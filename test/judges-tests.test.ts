// The tests that `judge --tests` makes, and the limits that they keep to. What they catch is in test/sweeps/.
import { describe, expect, test } from "vitest";
import { findJudge } from "../src/judges/formats.js";
import { smallestCases } from "../src/judges/tests/draft.js";
import { validateInput } from "../src/judges/validate.js";
import { answer, FORMAT_NAMES, testsOf } from "./support/judges.js";

const validate = (format, input) => validateInput(findJudge(format), input);
const inputs = (tests) => tests.map(({ input }) => input);
const casesOf = (format) => testsOf(format).flatMap(({ cases }) => cases.map((item) => item.map(Number)));

describe("a set of tests", () => {
  test.each(FORMAT_NAMES)("%s: even a small one has every kind, within the limits", (format) => {
    const tests = testsOf(format, 1n, 4);
    expect(new Set(tests.map(({ purpose }) => purpose.split(":")[0]))).toEqual(new Set(["edge", "worst", "random"]));
    for (const { input, cases } of tests) expect(validate(format, input)).toEqual({ cases, flaws: [] });
  });

  test("a seed repeats it, another changes the random tests alone, and a larger set has all of a smaller one", () => {
    const [first, other] = [testsOf("poj-3414", 7n, 30), testsOf("poj-3414", 8n, 30)];
    const fixed = (tests) => inputs(tests.filter(({ purpose }) => !purpose.startsWith("random")));
    expect(inputs(testsOf("poj-3414", 7n, 30))).toEqual(inputs(first));
    expect(inputs(other)).not.toEqual(inputs(first));
    expect(fixed(other)).toEqual(fixed(first));
    expect(inputs(testsOf("poj-3414", 7n, 60))).toEqual(expect.arrayContaining(inputs(first)));
    expect(new Set(inputs(first)).size).toBe(30);
  });

  test("it has each edge that the limits allow", () => {
    const cases = casesOf("leetcode-365");
    const edges = {
      "equal jugs": ([x, y]) => x === y && x > 1,
      ascending: ([x, y]) => x < y && x > 1,
      descending: ([x, y]) => x > y && y > 1,
      "a jug of 1": ([x, y]) => x === 1 && y > 1,
      "a jug of 0": ([x, y]) => x > 0 && y === 0,
      "a common factor": ([x, y]) => x % 2 === 0 && y % 2 === 0 && x * y > 0,
      "a target of 0": ([x, y, target]) => target === 0 && x * y > 0,
      "a target of a capacity": ([x, y, target]) => target === x && x * y > 0,
      "between the largest and the total": ([x, y, target]) => target > Math.max(x, y) && target < x + y,
      "the total": ([x, y, target]) => target === x + y && x * y > 0,
      "above the total": ([x, y, target]) => target > x + y && x * y > 0,
    };
    expect(Object.keys(edges).filter((name) => !cases.some(edges[name]))).toEqual([]);
    expect(casesOf("boj-14867").some(([a, , c, d]) => a > 1 && c === 0 && d === 0)).toBe(true);
  });

  test("it has the longest plan and the most cases", () => {
    const tests = testsOf("spoj-pour1");
    const moves = tests.flatMap(({ input }) => answer("spoj-pour1", input).split("\n").map(Number));
    expect(Math.max(...moves)).toBe(79_996);
    expect(Math.max(...tests.map(({ cases }) => cases.length))).toBe(100);
    expect(testsOf("hdu-1495", 1n, 3).at(-1).cases).toHaveLength(4950);
  });

  test("it leaves out the two-bucket cases that have two right answers", () => {
    const isAmbiguous = ([one, two, goal, start]) =>
      start === 0 ? goal === two && two < one : goal === one && one < two;
    expect(casesOf("exercism-two-bucket").filter(isAmbiguous)).toEqual([]);
  });

  test("the smallest cases keep the judge's promises, in order of size", () => {
    expect(smallestCases(findJudge("hdu-1495"), 4).join(";")).toBe("2,1,1;3,1,2;3,2,1;4,1,3");
    expect(smallestCases(findJudge("poi-mok"), 3).join(";")).toBe("1,1,0;1,1,1;1,2,0");
  });
});

describe("validating", () => {
  test.each([
    ["spoj-pour1", "2\n40000\n1\n40000\n2\n3\n4\n", undefined],
    ["spoj-pour1", "1\n5 2 3\n", 2],
    ["poj-3414", "3 5 4\r\n", 1],
    ["hdu-1495", "7 4 3\n100 1 99\n0 0 0", 3],
    ["timus-1437", "0\n3\n255\n", undefined],
    ["leetcode-365", "x = 2, y = 0, target = 1000", undefined],
    ["exercism-two-bucket", "3 5000 1 one", undefined],
    ["uva-571", "1 1 1\n".repeat(500), undefined],
  ])("%s takes %j", (format, input, line) =>
    expect(validate(format, input).flaws).toEqual(line ? [expect.stringContaining(`line ${line}:`)] : []),
  );

  test.each([
    ["spoj-pour1", "2\n5 2 3\n40001 2 3", "case 2, line 3: a is 40001, and the judge's most is 40000"],
    ["spoj-pour1", "1\n5 2 0", "c is 0, and the judge's least is 1"],
    ["spoj-pour1", `101\n${"1 1 1\n".repeat(101)}`, "case 101, line 102: the judge has at most 100 cases"],
    ["spoj-pour1", "0", "the input has no case"],
    ["spoj-pour1", "1\n1e3 2 3", 'line 2: expected "1000", as the judge writes it, and found "1e3"'],
    ["poj-3414", "3 05 4", 'found "05"'],
    ["poj-3414", "3 5 6", "the judge promises that C ≤ max(A, B), and this case is 3 5 6"],
    ["uva-571", "", "the input has no case"],
    ["uva-571", "2 4 2", "a and b are coprime"],
    ["luogu-p1432", "1 5 3 2", "a ≤ b"],
    ["hdu-1495", "7 4 4\n0 0 0", "S = N + M"],
    ["hdu-1495", "7 4 3\n", 'the input ends where "0 0 0" is due'],
    ["hdu-1495", "7 4 3\n0 0 0\n4 1 3", 'line 3: expected the end, as the judge writes it, and found "4"'],
    ["boj-14867", "5 5 0 0", "a < b"],
    ["boj-14867", "3 5 4 0", "c is 4, and its jug holds only 3"],
    ["boj-11311", "1 3 5 6", "d ≤ max(a, b)"],
    ["usaco-milk3", "8 9 21", "most is 20"],
    ["boj-2251", "8 9 201", "most is 200"],
    ["usaco-pails-silver", "1 1 101 1", "K is 101"],
    ["poi-mok", "5 1 1 1 1 1 0 0 0 0 0", "the number of jugs is 5"],
    ["poi-mok", "2 3 5 0 6", "the target of B is 6, and its jug holds only 5"],
    ["pa2021-butelki", "7 2 9 0 0 0", "A ≤ B ≤ C"],
    ["codingame-die-hard", "3 2 2 4", "a plan exists"],
    ["exercism-two-bucket", "0 5 1 one", "bucketOne is 0"],
  ])("%s refuses %j", (format, input, message) => expect(() => validate(format, input)).toThrow(message));
});
