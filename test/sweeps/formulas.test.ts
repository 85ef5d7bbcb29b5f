// With a limit of one state the formulas answer alone. PUZZLES=1000000 makes the long run.
import { expect, test } from "vitest";
import { decide, solve } from "../../src/index.js";
import { awkwardPuzzles, falsehoodOf } from "../support/awkward.js";

const SHAPES = [
  { jugs: [1, 2], sizes: [0, 40] },
  { jugs: [3, 3], sizes: [1, 9] },
  { jugs: [3, 3], sizes: [4, 16], tanks: 0 },
  { jugs: [4, 4], sizes: [1, 6], tanks: 20 },
  { jugs: [5, 5], sizes: [1, 3], tanks: 0 },
];

const EACH = Number(process.env.PUZZLES ?? 60_000) / SHAPES.length;

test.each(SHAPES)("no plan fails to replay and no bound is false, for %j", { timeout: 0 }, (shape) => {
  const counts = { solved: 0, impossible: 0, unknown: 0 };
  let count = 0;
  for (const known of awkwardPuzzles(853, Number.POSITIVE_INFINITY, shape)) {
    const outcome = solve(known.puzzle, { maxStates: 1 });
    const { status } = decide(known.puzzle, { maxStates: 1 });
    const isMisjudged = known.best ? status === "impossible" : known.isExact && status === "possible";
    const falsehood = isMisjudged ? `decide says ${status}` : falsehoodOf(known, outcome);
    if (falsehood) expect.fail(`${JSON.stringify(known.puzzle)}: ${falsehood}`);
    counts[outcome.status]++;
    if (++count === EACH) break;
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(EACH / 100);
});
