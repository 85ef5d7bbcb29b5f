// The whole ground: goal × start × rules × cost × jugs × digits, each by `solve` with the default budget and at most ten seconds.
// `--full` has every count of jugs in JUGS for every cell. Otherwise each cell gets one count, in turn.
import { appendFileSync, writeFileSync } from "node:fs";
import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { solve } from "../../dist/lib/index.js";
import { FULL, median, scratch, show, table } from "../harness.mjs";

const generator = xoroshiro128plus(853);
generator.jump();
const between = (least, most) => uniformBigInt(generator, least, most);
const sum = (amounts) => amounts.reduce((a, b) => a + b);

/** The capacities descend. With no tap or drain a state must hold just the water that there is. */
function stateGoal({ capacities, water }, partial) {
  const state = capacities.map((capacity, jug) =>
    jug < partial ? between(1n, capacity - 1n) : between(0n, 1n) * capacity,
  );
  return {
    state:
      water === undefined
        ? state
        : state.map((amount, jug) => (jug < partial ? amount / 2n : jug === partial ? 0n : null)),
  };
}

const GOALS = {
  "a target": ({ capacities }) => ({ amount: between(1n, capacities[0] - 1n) }),
  "a total": ({ capacities }) => ({ total: between(1n, sum(capacities) - 1n) }),
  "a state, one jug partly full": (setup) => stateGoal(setup, 1),
  "two amounts": ({ capacities }) => ({
    amounts: [between(1n, capacities[0] - 1n), between(1n, capacities.at(-1) - 1n)],
  }),
};
const STARTS = {
  default: () => undefined,
  random: (capacities) => capacities.map((capacity) => between(0n, capacity)),
};
const RULES = {
  open: {},
  "open, one pour forbidden": { forbiddenMoves: ["pour A->B"] },
  "no drain": { drain: false },
  closed: { tap: false, drain: false },
};
const COSTS = { moves: {}, volume: { minimize: "volume" }, prices: { prices: { "fill _": 3, "pour A->_": 2 } } };
const JUGS = [2, 3, 4, 6, 9, 12];
const SECONDS = 10;
const DIGITS = [2, 6, 18];

function makePuzzle({ goal, start, rules, cost, jugs, digits }) {
  const size = () => between(10n ** BigInt(digits - 1), 10n ** BigInt(digits) - 1n);
  const capacities = Array.from({ length: jugs }, size).sort((a, b) => Number(b - a));
  const setup = { capacities, start: STARTS[start](capacities), ...RULES[rules], ...COSTS[cost] };
  const water = setup.tap === false ? sum(setup.start ?? [capacities[0]]) : undefined;
  return { ...setup, goal: GOALS[goal]({ capacities, water }) };
}

function* cells() {
  let turn = 0;
  for (const rules in RULES)
    for (const cost in COSTS)
      for (const goal in GOALS)
        for (const start in STARTS) {
          // With no tap or drain the total never changes.
          if (rules === "closed" && goal === "a total") continue;
          const isCentral = rules === "open" && cost === "moves";
          turn++;
          for (const [at, digits] of DIGITS.entries()) {
            for (const jugs of FULL || isCentral ? JUGS : [JUGS[(turn + 2 * at) % JUGS.length]])
              yield { rules, cost, goal, start, jugs, digits };
          }
        }
}

const log = scratch("map.jsonl");
writeFileSync(log, "");
const results = Array.from(cells(), (cell) => {
  const puzzle = makePuzzle(cell);
  const began = performance.now();
  const { status, plan, atLeast, atMost } = solve(puzzle, { timeout: SECONDS });
  const ms = performance.now() - began;
  const ratio = atMost !== undefined && atLeast > 0n ? Number(atMost) / Number(atLeast) : undefined;
  const result = { ...cell, ms, status, answered: status === "impossible" || plan !== undefined, ratio };
  appendFileSync(
    log,
    `${JSON.stringify({ ...result, puzzle }, (_, value) => (typeof value === "bigint" ? `${value}` : value))}\n`,
  );
  return result;
});

const share = (some, test) => `${Math.round((100 * some.filter(test).length) / some.length)}%`;

function summary(some) {
  const ratios = some.flatMap(({ ratio }) => ratio ?? []);
  const usual = ratios.length === 0 ? "" : median(ratios) < 1e6 ? show.ratio(median(ratios)) : "over a million";
  const times = some.map(({ ms }) => ms);
  return [
    some.length,
    share(some, ({ status }) => status !== "unknown"),
    share(some, ({ answered }) => answered),
    usual,
    show.time(median(times)),
    show.time(Math.max(...times)),
  ];
}

function by(title, keys, some) {
  const groups = new Map();
  for (const result of some) {
    const name = keys.map((key) => result[key]).join("|");
    groups.set(name, [...(groups.get(name) ?? []), result]);
  }
  const header = [
    ...keys.map((key) => key[0].toUpperCase() + key.slice(1)),
    "Puzzles",
    "Proven",
    "Plan or reason",
    "atMost ÷ atLeast",
    "Median",
    "Slowest",
  ];
  table(
    title,
    header,
    [...groups].map(([name, group]) => [...name.split("|"), ...summary(group)]),
  );
}

const isCentral = ({ rules, cost }) => rules === "open" && cost === "moves";
by("Open jugs, fewest moves", ["goal", "start"], results.filter(isCentral));
by("By rules and cost", ["rules", "cost"], results);
by(
  "All but open jugs with fewest moves, by size",
  ["jugs", "digits"],
  results.filter((result) => !isCentral(result)).sort((a, b) => a.jugs - b.jugs || a.digits - b.digits),
);
const late = results.filter(({ ms }) => ms >= 1000 * SECONDS);
const fruitless = late.filter(({ answered }) => !answered).length;
console.log(
  `\n${late.length} of ${results.length} were stopped after ${SECONDS} s, ${fruitless} of them with no plan.`,
);
