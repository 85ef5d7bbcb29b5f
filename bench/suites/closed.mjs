// Four or more closed jugs: the verdict at any size, and plans at sizes beyond any search of the states.
import { decide } from "../../dist/lib/index.js";
import { agree, FULL, jugsWithPeak, median, seeded, show, table, timeCall } from "../harness.mjs";

const between = seeded(20);

/** A whole number of `digits` digits, at least `lead` tenths of the way to the next power of ten. */
const draw = (digits, lead) =>
  BigInt([between(lead, 9), ...Array.from({ length: digits - 1 }, () => between(0, 9))].join("")) || 1n;

/** Every other puzzle has all its jugs in the upper half of the range, which leaves more amounts far away or out of reach. */
function drawPuzzle(jugs, digits, index) {
  const capacities = Array.from({ length: jugs }, () => draw(digits, 5 * (index % 2))).sort(
    (a, b) => Number(b > a) - Number(a > b),
  );
  return { capacities, tap: false, drain: false, goal: { amount: draw(digits + 2, 0) % capacities[0] } };
}

table(
  "Closed jugs: the verdict for a target, in process",
  ["Jugs", "Digits", "Possible", "Median", "Slowest", "Target"],
  [
    [4, 18],
    [4, 1000, 50],
    [8, 18, 1000],
    [26, 18],
    [26, 1000],
  ].map(([jugs, digits, most]) => {
    const puzzles = Array.from({ length: 10 }, (_, index) => drawPuzzle(jugs, digits, index));
    const verdicts = puzzles.map((puzzle) => decide(puzzle).status);
    agree(`${jugs} jugs of ${digits} digits, any unknown`, verdicts.includes("unknown"), false);
    const times = puzzles.map((puzzle) => timeCall(() => decide(puzzle), 2));
    const slowest = Math.max(...times);
    const possible = `${verdicts.filter((status) => status === "possible").length} of 10`;
    const target = most ? show.target(show.time(most), slowest < most) : "";
    return [jugs, show.count(digits), possible, show.time(median(times)), show.time(slowest), target];
  }),
);

const COUNT = FULL ? 40 : 6;
const SECONDS = 5;

table(
  `Closed jugs: ${COUNT} possible targets each, through the command with --timeout ${SECONDS}`,
  ["Jugs", "Up to", "With a plan", "Proven", "Widest gap", "Median", "Slowest", "Most memory"],
  [
    [4, 6],
    [5, 6],
    [6, 6],
    [8, 5],
    [12, 4],
    [12, 5],
  ].map(([jugs, digits]) => {
    const runs = [];
    for (let index = 0; runs.length < COUNT; index++) {
      const puzzle = drawPuzzle(jugs, digits, index);
      if (decide(puzzle).status !== "possible") continue;
      const flags = ["--closed", "--target", puzzle.goal.amount, "--json", "--limit", 0, "--timeout", SECONDS];
      const run = jugsWithPeak(["solve", ...puzzle.capacities, ...flags]);
      runs.push({ ...run, ...JSON.parse(run.out) });
    }
    const [widest] = runs.filter(({ atMost }) => atMost).sort((a, b) => b.atMost / b.atLeast - a.atMost / a.atLeast);
    return [
      jugs,
      show.count(10 ** digits),
      runs.filter(({ moves }) => moves !== undefined).length,
      runs.filter(({ status }) => status === "solved").length,
      widest ? `${show.count(widest.atLeast)} to ${show.count(widest.atMost)}` : "",
      show.time(median(runs.map(({ ms }) => ms))),
      show.time(Math.max(...runs.map(({ ms }) => ms))),
      show.bytes(Math.max(...runs.map(({ bytes }) => bytes))),
    ];
  }),
);
