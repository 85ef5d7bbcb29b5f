// The default tests of each judge, measured by what they catch.
import { beforeAll, describe, expect, test } from "vitest";
import { findJudge } from "../../src/judges/formats.js";
import { validateInput } from "../../src/judges/validate.js";
import { contestant, SEARCH_MISTAKES } from "../support/contestants.mjs";
import { answer, check, FORMAT_NAMES, testsOf } from "../support/judges.js";
import { range } from "../support/puzzles.js";

/**
 * The mistakes of a search, less those that change no answer that we know of within a judge's limits: a counter or key
 * that is wide enough, a queue that is long enough, a move that the puzzle does not have, or an order that it does not ask for.
 */
const searchBut = (...harmless) => SEARCH_MISTAKES.filter((mistake) => !harmless.some((part) => mistake.match(part)));

const [ONE_CASE, NO_TAP, CLOSED] = [/left over/, /^fills only/, /^fills only|never empties/];
const UP_TO_100 = /base 1000|32 bits|counter of 16|queue of 1000/;
const UP_TO_1000 = /32 bits|counter of 16|queue of 100000/;
const NO_COUNT = /counter|depth first/;

const MILK = ["the gcd alone", "sorts as text", "leaves out 0"];
const EITHER_JUG = ["looks only in A", "looks only in B", "counts the total too"];
const BEZOUT = [
  "checks against the smallest jug",
  "assumes a < b",
  "a strict bound",
  "no gcd",
  "parity for the gcd",
  "the difference for the gcd",
  "only coprime jugs",
];

const MISTAKES = {
  "boj-2251": [...MILK, ...searchBut(ONE_CASE, CLOSED, UP_TO_100, NO_COUNT)],
  "boj-11311": [...BEZOUT, "refuses a target of 0", "a gcd through a product of 32 bits"],
  "boj-14867": ["wants an empty jug", ...searchBut(ONE_CASE, /ascend/)],
  "codingame-die-hard": [
    ...EITHER_JUG,
    "uses only two jugs",
    "uses only three jugs",
    ...searchBut(ONE_CASE, /base 1000?$|counter of 16|ascend|skips the start/),
  ],
  "cses-3213": [
    "looks only in B",
    "looks in either jug",
    "fewest moves for least volume",
    "a volume of 16 bits",
    ...searchBut(ONE_CASE, UP_TO_1000, /depth first|skips the start/),
  ],
  "cses-3214": [
    ...BEZOUT,
    "no check against the largest jug",
    "checks against the total",
    "checks against the largest jug",
    "a gcd through a product of 32 bits",
  ],
  "exercism-two-bucket": [
    ...EITHER_JUG,
    "always starts with one",
    "allows the forbidden state",
    "never fills the other bucket",
    ...searchBut(ONE_CASE, UP_TO_100),
  ],
  "hdu-1495": [
    "the gcd alone",
    "rounds the half down",
    "one jug with half is enough",
    "assumes N > M",
    ...searchBut(CLOSED, UP_TO_100, /base 100|counter|skips the start/),
  ],
  "leetcode-365": [
    ...BEZOUT,
    "no check against the largest jug",
    "checks against the largest jug",
    "refuses a target of 0",
    "refuses a jug of 0",
    "divides by a gcd of 0",
  ],
  "luogu-p1432": ["looks only in A", "looks in either jug", ...searchBut(UP_TO_1000, /ascend|skips the start/)],
  "pa2021-butelki": ["0 is always there", ...searchBut(ONE_CASE, CLOSED, /ascend|base capacity/)],
  "poi-mok": [
    "wants an empty jug",
    "assumes four jugs",
    "has a tap",
    "takes the goal in any order",
    ...searchBut(ONE_CASE, NO_TAP, /base 100|counter of 16/),
  ],
  "poj-3414": [...EITHER_JUG, ...searchBut(ONE_CASE, UP_TO_100, /skips the start/)],
  "spoj-pour1": [
    "no check against the largest jug",
    "checks against the total",
    "assumes a < b",
    "refuses the largest capacity",
    "refuses equal jugs",
    "parity for the gcd",
    "pours from A only",
    "pours from B only",
    "pours from the larger only",
    "infinity is 65535",
    "a counter of 16 bits",
    "the best of an earlier case left over",
  ],
  "timus-1437": [
    "the gcd alone",
    "has a drain",
    "leaves out pairs of jugs",
    "sums of 8 bits",
    ...searchBut(ONE_CASE, NO_COUNT, /base 1000|never empties|ascend|skips the start|queue of 100000/),
  ],
  "usaco-milk3": [...MILK, ...searchBut(ONE_CASE, CLOSED, NO_COUNT, /base 100|bits|queue/)],
  "usaco-pails-silver": [
    "one move too many",
    "one move too few",
    "no limit on moves",
    "never goes above M",
    ...searchBut(ONE_CASE, UP_TO_100, /ascend/),
  ],
  // Any plan will do, so one way of pouring is enough.
  "uva-571": ["looks only in A", ...searchBut(UP_TO_1000, NO_COUNT, NO_TAP, /never pours|ascend|skips the start/)],
  "uva-10603": ["the gcd alone", "fewest moves for least volume", ...searchBut(CLOSED, UP_TO_100, NO_COUNT, /ascend/)],
};

describe.each(FORMAT_NAMES)("the default tests of %s", (format) => {
  let inputs = [];
  beforeAll(() => {
    inputs = testsOf(format).map(({ input }) => input);
  });
  const firstFailure = (mistake) =>
    inputs.find((input) => !check(format, input, contestant(format, input, mistake)).accepted);

  test("are legal, and pass a right program", () => {
    expect(firstFailure()).toBeUndefined();
    for (const input of inputs) expect(validateInput(findJudge(format), input).flaws).toEqual([]);
  });

  test.each(MISTAKES[format])("catch: %s", (mistake) => expect(firstFailure(mistake)).toBeDefined());
});

test("no two jugs up to 100 need a longer plan than the tests have", () => {
  const longest = (inputs) => Math.max(...inputs.map((input) => Number.parseInt(answer("poj-3414", input), 10) || 0));
  const byJugs = range(1, 100).flatMap((b) =>
    range(1, b).map((a) => {
      const input = `${b}\n${range(1, b)
        .map((c) => `${a} ${b} ${c}\n`)
        .join("")}`;
      return Math.max(...contestant("spoj-pour1", input).split("\n").map(Number));
    }),
  );
  expect(longest(testsOf("poj-3414").map(({ input }) => input))).toBe(Math.max(...byJugs));
});

test.each(FORMAT_NAMES)("a large set of %s, with another seed, is legal", (format) => {
  const judge = findJudge(format);
  for (const { input } of testsOf(format, 2n, judge.input.mostCases === 1 ? 5000 : 100)) {
    expect(validateInput(judge, input).flaws).toEqual([]);
  }
});
