// Seeded setups that lean to the awkward: equal jugs, starts of 1 and of one short of full. Each comes with many goals,
// so that one naive search serves them all.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { naiveReachable, naiveSolve, replay, sizesOf } from "./naive.js";
import { letter, range } from "./puzzles.js";

export function dice(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const between = (least, most) => uniformInt(generator, least, most);
  return { between, pick: (items) => items[between(0, items.length - 1)], oneIn: (odds) => between(1, odds) === 1 };
}

/** `shape` has the ranges of `jugs` and of `sizes`, one setup in how many has a tank, and keys that are `fixed`. */
function drawSetup({ between, pick, oneIn }, { jugs, sizes, tanks = 8, fixed = {} }) {
  const capacities = [];
  for (const jug of range(0, between(...jugs) - 1))
    capacities.push(jug > 0 && oneIn(6) ? pick(capacities) : between(...sizes));
  const start = capacities.map((size) => pick([0, size, Math.min(1, size), Math.max(0, size - 1), between(0, size)]));
  const end = () => (oneIn(4) ? "_" : letter(between(0, capacities.length - 1)));
  const move = () => pick([`fill ${end()}`, `empty ${end()}`, `pour ${end()}->${end()}`, `pour ${end()}->${end()}`]);
  const moves = (count) =>
    range(1, count)
      .map(move)
      .filter((text) => !/([A-Z])->\1/.test(text));
  const setup = {
    capacities: tanks && oneIn(tanks) ? capacities.with(between(0, capacities.length - 1), "inf") : capacities,
    start: oneIn(3) ? undefined : start,
    ...pick([{}, {}, {}, { tap: false, drain: false }, { tap: false, drain: false }, { tap: false }, { drain: false }]),
    minimize: pick(["moves", "moves", "moves", "volume", "tap", "drain", "price"]),
    forbiddenMoves: oneIn(5) ? moves(between(1, 2)) : undefined,
    forbiddenStates: oneIn(8)
      ? [capacities.map((size) => (oneIn(3) ? null : pick([0, size, between(0, size)])))]
      : undefined,
    ...fixed,
  };
  const prices = Object.fromEntries([
    ["fill _", between(1, 3)],
    ...moves(between(1, 3)).map((text) => [text, between(0, 5)]),
  ]);
  return setup.minimize === "price" ? { ...setup, prices } : setup;
}

function drawGoals({ between, pick, oneIn }, { capacities }, reachable) {
  const sizes = sizesOf(capacities);
  const [largest, room] = [Math.max(...sizes, 1), sizes.reduce((a, b) => a + b)];
  const amount = () => between(0, largest);
  const jug = () => letter(between(0, sizes.length - 1));
  const near = () => pick(reachable).state.map((held) => Math.min(held, room + 1));
  const single = () =>
    pick([
      () => ({ amount: amount() }),
      () => ({ amount: amount(), jug: jug() }),
      () => ({ amount: between(0, room), jug: jug() }),
      () => ({ amount: amount(), count: 2 }),
      () => ({ amounts: near().slice(0, between(1, 3)) }),
      () => ({ state: near() }),
      () => ({ state: near().map((held) => (oneIn(3) ? null : held)) }),
      () => ({ state: sizes.map((size) => pick([0, size, null, between(0, size)])) }),
    ])();
  const totals = range(0, room).filter(() => room < 60 || oneIn(Math.ceil(room / 20)));
  return [
    ...totals.map((total) => ({ total })),
    ...range(1, 40).map(single),
    ...range(1, 4).map(() => ({ anyOf: [single(), pick([single(), { total: between(0, room) }])] })),
    { amount: amount(), jug: [jug(), jug()] },
  ];
}

/**
 * Puzzles, each with its naive optimum as `best`, or undefined for none. Beside a tap and a tank the naive search is cut
 * off, and so `isExact` is false: a better plan may exist.
 */
export function* awkwardPuzzles(seed, setups, shape) {
  const random = dice(seed);
  for (let count = 0; count < setups; count++) {
    const setup = drawSetup(random, shape);
    const isExact = setup.tap === false || !setup.capacities.includes("inf");
    const reachable = naiveReachable(
      setup,
      isExact ? undefined : 2 * sizesOf(setup.capacities).reduce((a, b) => a + b) + shape.sizes[1],
    );
    for (const goal of drawGoals(random, setup, reachable)) {
      const puzzle = { ...setup, goal };
      yield { puzzle, best: naiveSolve(puzzle, reachable), isExact };
    }
  }
}

/** What is false in a public outcome, or undefined. */
export function falsehoodOf({ puzzle, best, isExact }, outcome) {
  if (outcome.status === "impossible") return best && "it can be done";
  const claimed = Number(outcome.cost ?? outcome.atMost);
  if (outcome.plan && replay(puzzle, outcome.plan) !== claimed) return `replayed: ${replay(puzzle, outcome.plan)}`;
  let last = `${outcome.plan?.start}`;
  for (const { state } of outcome.plan ?? []) {
    if (`${state}` === last) return "a move changes nothing";
    last = `${state}`;
  }
  if (outcome.status === "unknown")
    return outcome.atLeast > (best?.cost ?? Infinity) ? "the bound is false" : undefined;
  const lead = best ? claimed - best.cost || Number(outcome.moves) - best.moves : -1;
  return lead > 0 || (isExact && lead < 0) ? `the best is ${JSON.stringify(best)}` : undefined;
}
