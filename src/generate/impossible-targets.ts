import { compare, gcd, gcdOf, min, sum } from "../math/integers.js";
import type { Random } from "../math/random.js";
import { hasTable } from "../methods/billiard/table.js";
import { reach } from "../methods/search/reach.js";
import { decidePuzzle } from "../methods/solve.js";
import { forbidsNothing, isClosed, matches, type Setup, type State } from "../puzzle/puzzle.js";
import type { Request } from "./request.js";
import { searchedTargets, searchWork } from "./searched-targets.js";
import { codeOfState, followsBezout, type Harvest, halfOf, NO_PLAN, stateOfCode, withGoal } from "./targets.js";

const PROBES = 32;

/** How many reachable states to look through for models of unreachable ones. */
const MODEL_STATES = 2000;

/** Amounts that might pass for possible: one that no jug has room for would give itself away. */
function plausibleAmounts(setup: Setup, random: Random): bigint[] {
  const [largest, second = 0n] = setup.capacities.toSorted((a, b) => compare(b, a));
  // In a closed puzzle the largest jug keeps whatever the others cannot take.
  const kept = isClosed(setup) ? 2n * largest - sum(setup.capacities) : 0n;
  const amounts =
    largest <= PROBES
      ? Array.from({ length: Number(largest) - 1 }, (_, index) => BigInt(index + 1))
      : Array.from({ length: PROBES }, () => random.between(1n, largest - 1n));
  return [...new Set(amounts)].filter((amount) => amount < second || amount > kept);
}

/** A state with the same jugs empty and full, and in a closed puzzle the same water; undefined if there is none. */
function nudge(setup: Setup, state: State, random: Random): State | undefined {
  const { capacities } = setup;
  const partial = [...state.keys()].filter((jug) => state[jug] > 0n && state[jug] < capacities[jug]);
  const [jug, other] = random.shuffle(partial);
  if (jug === undefined) return undefined;
  if (!isClosed(setup)) return state.with(jug, random.between(1n, capacities[jug] - 1n));
  if (other === undefined) return undefined;
  const both = state[jug] + state[other];
  const amount = random.between(both - min(both - 1n, capacities[other] - 1n), min(both, capacities[jug]) - 1n);
  return state.with(jug, amount).with(other, both - amount);
}

/** States that look like reachable ones, as each is one of those with another amount in a partly full jug. */
function plausibleStates(setup: Setup, request: Request, random: Random): State[] {
  const near = { ...request, leastMoves: 1, budget: request.budget.narrowed(MODEL_STATES), unique: false };
  const { targets } = searchedTargets(setup, near);
  const models = targets.filter(({ moves }) => moves >= request.leastMoves);
  const pool = models.length > 0 ? models : targets;
  const water = sum(setup.start);
  return Array.from({ length: pool.length > 0 ? PROBES : 0 }, () => stateOfCode(setup, random.pick(pool).code))
    .map((state) => nudge(setup, state, random))
    .filter((state): state is State => state !== undefined && (setup.tap || sum(state) <= water))
    .filter((state) => !setup.forbiddenStates.some((pattern) => matches(pattern, state)));
}

/** Each goal has no factor in common with the jugs, so no other puzzle is this one scaled. */
function plausibleCodes(setup: Setup, request: Request, random: Random): bigint[] {
  const divisor = gcdOf(setup.capacities);
  const isLowest = (amount: bigint | undefined): amount is bigint => !!amount && gcd(amount, divisor) === 1n;
  if (request.goal === "amount") return plausibleAmounts(setup, random).filter(isLowest);
  if (request.goal === "split") return [halfOf(setup)].filter(isLowest);
  const states = plausibleStates(setup, request, random).filter((state) => isLowest(gcdOf(state)));
  return [...new Set(states.map((state) => codeOfState(setup, state)))];
}

/** The goals that a whole search meets. */
function reachCodes(setup: Setup, request: Request): Pick<Harvest, "work" | "cutShort"> & { codes: Set<bigint> } {
  if (request.goal !== "amount") {
    const whole = { ...request, leastMoves: 0, mostMoves: Number.POSITIVE_INFINITY, unique: false };
    const harvest = searchedTargets(setup, whole);
    return { ...harvest, codes: new Set(harvest.targets.map(({ code }) => code)) };
  }
  const codes = new Set<bigint>();
  const amounts = Math.max(...setup.capacities.map(Number)) + 1;
  const visits = reach(setup, request.budget);
  for (let states = 0; ; states++) {
    const visit = visits.next();
    if (visit.done || codes.size === amounts) {
      return { codes, work: 3 * searchWork(setup, states), cutShort: visit.done === true && visit.value !== undefined };
    }
    for (const amount of visit.value.state) codes.add(amount);
  }
}

/** Some goals that are proven to have no plan. */
export function impossibleTargets(setup: Setup, request: Request, random: Random): Harvest {
  const plain: Setup = { ...setup, minimize: "moves" };
  const codes = plausibleCodes(plain, request, random);
  const modelWork = request.goal === "state" ? 500 * MODEL_STATES : 0;
  const harvest = (isImpossible: (code: bigint) => boolean, work: number, cutShort = false): Harvest => {
    const targets = codes.filter(isImpossible).map((code) => ({ code, moves: NO_PLAN }));
    return { targets, complete: false, deepest: 0, work: work + modelWork, cutShort };
  };
  if (gcdOf(setup.capacities) > 1n) return harvest(() => true, 30_000);
  if (followsBezout(setup) || (request.goal !== "amount" && codes.length === 0)) return harvest(() => false, 30_000);
  if (forbidsNothing(setup) && hasTable(plain)) {
    const budget = request.budget.narrowed(undefined);
    const work = 20_000 * PROBES * setup.capacities[0].toString().length;
    return harvest((code) => decidePuzzle(withGoal(plain, request.goal, code), budget).status === "impossible", work);
  }
  const reached = reachCodes(plain, request);
  return harvest((code) => !reached.cutShort && !reached.codes.has(code), reached.work, reached.cutShort);
}
