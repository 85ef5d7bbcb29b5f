// The pipeline's steps that run A* by a bound on any cost. They also take the fewest moves beside a tank.

import { remember } from "../../math/remember.js";
import type { Budget } from "../../puzzle/budget.js";
import { listRoute } from "../../puzzle/route.js";
import { hasTank } from "../../puzzle/tanks.js";
import { replayedCost } from "../check.js";
import type { Known, SolverStep } from "../known.js";
import { BestFirst, type Guide } from "./engines/best-first.js";
import { END } from "./engines/walk.js";
import { Guides } from "./guides/guide.js";
import { FIRST_TRIAL, RANKS_PER_ENTRY, type SearchProof, searchesOf, USUAL_STATES } from "./search.js";
import { Space } from "./states/space.js";
import { goalTest } from "./states/state-tests.js";
import { Storage } from "./states/storage.js";
import { withTankLimits } from "./states/tank-limits.js";

/** The states for a first try, and for the hasty search that follows if it fails. */
const TRIAL_STATES = 2 ** 15;
const HASTY_STATES = 2 ** 16;

/** Where a sweep can follow, A* gets one state for this many ranks. */
const RANKS_PER_STATE = 2 ** 7;

/** Unless the user sets a limit, it reads no more entries of its tables than this. */
const USUAL_READS = 2 ** 29;

/** The tables are built once for all three steps. `tried` is the most states that a search by them was allowed. */
const sharedOf = remember((known: Known): { guides?: Guides | undefined; guide?: Guide | undefined; tried: number } => {
  const { model, ranks } = searchesOf(known);
  const takes = model.minimize !== "moves" || hasTank(model.capacities);
  const guides = takes ? Guides.of(withTankLimits(model, undefined)) : undefined;
  return { guides: guides && guides.entries * RANKS_PER_ENTRY <= ranks ? guides : undefined, tried: 0 };
});

/** An empty space for up to so many `states`, with its guide. */
function prepare(budget: Budget, known: Known, states: number): [Space, Guide] | undefined {
  const [shared, { sweeps, ranks, twins }] = [sharedOf(known), searchesOf(known)];
  const { guides } = shared;
  shared.guide ??= guides?.build(() => budget.shouldStop(0, 0n));
  if (!guides || !shared.guide) return undefined;
  const usual = budget.maxStates ?? Math.min(USUAL_STATES, USUAL_READS / guides.reads);
  const most = Math.min(states, usual, guides.mostStates, sweeps ? FIRST_TRIAL + ranks / RANKS_PER_STATE : states);
  return [new Space(guides.model, new Storage(budget, most), twins), shared.guide];
}

const exactly =
  (states: number): SolverStep<SearchProof> =>
  (_, budget, known) => {
    const [space, guide] = prepare(budget, known, states) ?? [];
    if (!space || space.maxSize <= sharedOf(known).tried) return undefined;
    sharedOf(known).tried = space.maxSize;
    const result = searchesOf(known).finish(new BestFirst(space, undefined, guide), budget, states, "a-star");
    if (space.size === space.maxSize && space.size < states) budget.noteLimit(true);
    return result;
  };

/** For as long as a tight bound would need. */
export const costedTrial: SolverStep<SearchProof> = exactly(TRIAL_STATES);

export const guidedByCost: SolverStep<SearchProof> = exactly(Number.POSITIVE_INFINITY);

/** A sensible plan, in case the best is out of reach. It doubles the bound, and so proves nothing. */
export const hasty: SolverStep<never> = (puzzle, budget, known) => {
  const [space, guide] = prepare(budget, known, HASTY_STATES) ?? [];
  if (!space || !guide) return undefined;
  const walk = new BestFirst(space, undefined, (coded, spent) => 2 * guide(coded, spent));
  const isGoal = goalTest(space.model, walk.coding);
  while (walk.next() !== END) {
    if (!isGoal(walk.coded)) continue;
    // A state on its way may have been improved since, so the plan may cost less than its label.
    const route = listRoute(puzzle.capacities, puzzle.start, walk.plan());
    return { status: "unknown", method: "a-star", best: { route, cost: replayedCost(puzzle, route) ?? walk.cost() } };
  }
  return undefined;
};
