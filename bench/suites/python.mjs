// Rewards from the Python package, installed from its wheel. reasoning-gym is timed too where python3 has it.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { scratch, show, table } from "../harness.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = scratch("python");
const python = (...args) =>
  execFileSync("python3", args, { encoding: "utf8", env: { ...process.env, PYTHONPATH: folder } });

rmSync(folder, { recursive: true, force: true });
python("-B", "-m", "pip", "install", "--quiet", "--no-index", "--target", folder, here("../../python"));
const lines = python(here("../rewards.py"))
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
rmSync(folder, { recursive: true });
const results = lines.filter(({ rates }) => rates);

table(
  "Rewards a second from Python, one at a time, on four jugs up to 100 and 8 to 12 moves",
  ["Answers", "Mean reward", ...Object.keys(results[0].rates), "Target"],
  results.map(({ name, mean, rates }) => [
    name,
    mean.toFixed(2),
    ...Object.values(rates).map((rate) => (rate === null ? "not read" : show.count(rate))),
    show.target("1,000", Object.values(rates)[0] >= 1000),
  ]),
);

table(
  "Steps a second of Python's `Env`, on the same puzzles",
  ["Agent", "Steps a second", "Target"],
  lines
    .filter(({ steps }) => steps)
    .map(({ name, steps }) => [name, show.count(steps), show.target("2,000", steps >= 2000)]),
);
