import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findJudge } from "../../src/judges/formats.js";
import { showCounterexample, stress } from "../../src/judges/stress/stress.js";
import { validateInput } from "../../src/judges/validate.js";
import { sum } from "../../src/math/integers.js";
import { contestant } from "../support/contestants.mjs";
import { answer, testsOf } from "../support/judges.js";

const numbersOf = (input) => input.trim().split(/\s+/).map(Number);
const printing = (output) => ({ output, errors: "", mishap: undefined });

/** Stresses a function of the input, which must never be given an illegal one. */
function stressed(format, program) {
  const judge = findJudge(format);
  const run = async (input) => {
    validateInput(judge, input);
    return program(input);
  };
  return stress(judge, testsOf(format), run, () => {});
}

describe("shrinking", () => {
  test.each([
    ["spoj-pour1", "pours from A only", "2,1,1"],
    ["spoj-pour1", "assumes a < b", "2,1,2"],
    ["spoj-pour1", "the best of an earlier case left over", "1,1,1;1,3,2"],
    ["hdu-1495", "visited states left over", "2,1,1;2,1,1"],
    ["poi-mok", "has a tap", "2,1,3,1,1"],
    ["usaco-milk3", "sorts as text", "1,1,10"],
  ])("%s, %s: %s", async (format, mistake, smallest) => {
    const found = await stressed(format, (input) => printing(contestant(format, input, mistake)));
    expect(found.cases.join(";")).toBe(smallest);
    expect(found.isShrunk).toBe(true);
  });

  test.each([
    ["boj-14867", ([a, , c]) => a > 5000 && c === a, [5001, 5002, 5001, 0]],
    ["hdu-1495", (numbers) => numbers.some((number) => number > 76), [77, 76, 1]],
    ["codingame-die-hard", ([, , ...jugs]) => jugs.some((jug) => jug > 50), [1, 2, 51, 1]],
  ])("%s: a crash on large numbers is brought to its threshold", async (format, crashes, smallest) => {
    const found = await stressed(format, (input) =>
      crashes(numbersOf(input)) ? { ...printing(""), mishap: "Crash." } : printing(answer(format, input)),
    );
    expect(found.cases.map((item) => sum(item))).toEqual([sum(smallest.map(BigInt))]);
  });

  test("it stops when its time is up, and says so", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const found = await stressed("cses-3213", (input) => {
      if (numbersOf(input)[0] < 300) return printing(answer("cses-3213", input));
      vi.setSystemTime(Date.now() + 20_000);
      return { ...printing(""), mishap: "Time limit." };
    });
    expect(showCounterexample(findJudge("cses-3213"), found).slice(0, 2)).toEqual([
      "Time limit.",
      expect.stringContaining("a smaller one may fail too"),
    ]);
  });
});

test("a right program passes, though its plans are not ours", async () => {
  expect(await stressed("poj-3414", (input) => printing(contestant("poj-3414", input)))).toBeUndefined();
});
