// The pipeline's steps that search. Each starts afresh, and the next is tried only if it ran out of states.

import { remember } from "../../math/remember.js";
import type { Budget } from "../../puzzle/budget.js";
import type { Found, Refuted } from "../../puzzle/finding.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { type Costed, listRoute } from "../../puzzle/route.js";
import { hasTank } from "../../puzzle/tanks.js";
import type { Clue, Known, SolverStep } from "../known.js";
import { BestFirst, type Heuristic } from "./engines/best-first.js";
import { Bound, countingHeuristic } from "./engines/bound.js";
import { BreadthFirst } from "./engines/breadth-first.js";
import { Forecast } from "./engines/forecast.js";
import { LevelWalk } from "./engines/level-walk.js";
import { END, type Walk } from "./engines/walk.js";
import { type Model, makeModel } from "./states/model.js";
import { makeRanking } from "./states/ranking.js";
import { Space } from "./states/space.js";
import { goalTest } from "./states/state-tests.js";
import { Storage } from "./states/storage.js";
import { findTwins, type Twins } from "./states/symmetry.js";
import { withTankLimits } from "./states/tank-limits.js";
import { CostSweep, suitsBuckets } from "./sweep/cost-sweep.js";
import { Sweep, sweepPays } from "./sweep/sweep.js";

export interface SearchProof {
  readonly method: "search" | "a-star";
  /** The most states that were stored at once. */
  readonly states: number;
  /** After breadth-first search, how many states lie 0, 1, 2… moves away. The last level ends at the goal. */
  readonly levels?: readonly number[] | undefined;
  /** Whether states that differ only by swapping like jugs were counted as one. */
  readonly merged: boolean;
}

/** A puzzle that needs no more states than this pays for no table. */
export const FIRST_TRIAL = 256;

/** Before a table is built, hashing gets one state for this many of its entries, or of its ranks. */
const ENTRIES_PER_TRIAL_STATE = 256;
const RANKS_PER_TRIAL_STATE = 2 ** 14;

/** The bound is worth building where there are this many ranks for each of its entries. */
export const RANKS_PER_ENTRY = 16;

/** Where the bound is tight, A* takes a few states for each move. Where it is not, a sweep is quicker. */
const RANKS_PER_GUIDED_STATE = 2 ** 11;

/** Unless the user sets a limit, A* by cost stores no more states than this, nor does any search beside an endless tank. */
export const USUAL_STATES: number = 2 ** 22;

/** Visits between two looks at the known plan and the forecast. */
const LOOK_GAP = 256;

type SearchResult = Found<SearchProof> | Refuted | Clue<SearchProof> | undefined;

/** What the searches of one puzzle share. */
class Searches {
  readonly model: Model;
  readonly twins: Twins;
  /** The most states that one of them has stored. */
  states = 0;
  /** Whether one of them has had the whole budget. */
  isSpent = false;
  /** Worked out when first asked for, which a puzzle that the first states settle never does. */
  private rankCount: number | undefined;
  private canSweep: boolean | undefined;
  private tables: { readonly bound: Bound | undefined; estimate?: Heuristic | undefined } | undefined;

  constructor(readonly known: Known) {
    this.model = makeModel(known.puzzle);
    this.twins = findTwins(this.model);
  }

  get ranks(): number {
    this.rankCount ??= makeRanking(this.model).size;
    return this.rankCount;
  }

  get sweeps(): boolean {
    this.canSweep ??=
      sweepPays(this.model, this.twins) && (this.model.minimize === "moves" || suitsBuckets(this.model));
    return this.canSweep;
  }

  /** The bound on the moves, where its tables are small beside the states. */
  get bound(): Bound | undefined {
    const bound = this.tables || this.model.minimize !== "moves" ? undefined : Bound.of(this.model);
    this.tables ??= { bound: bound && bound.entries * RANKS_PER_ENTRY <= this.ranks ? bound : undefined };
    return this.tables.bound;
  }

  /** Breadth-first search or Dijkstra's algorithm in a hash table; with `most`, a trial of so many states. */
  hash(budget: Budget, most?: number): SearchResult {
    if (most !== undefined && most <= this.states) return undefined;
    const space = this.space(budget, most);
    return this.finish(this.model.minimize === "moves" ? new BreadthFirst(space) : new BestFirst(space), budget, most);
  }

  /** A*, by the `bound` unless another estimate is given. */
  guide(budget: Budget, most?: number, other?: Heuristic): SearchResult {
    const { tables } = this;
    if (tables && !other) tables.estimate ??= tables.bound?.estimate(() => budget.shouldStop(this.states, 0n));
    const estimate = other ?? tables?.estimate;
    if (!estimate) return { status: "unknown", method: "a-star" };
    return this.finish(new BestFirst(this.space(budget, most), estimate), budget, most, "a-star");
  }

  /** Walks to the goal, or as far as it may. */
  finish(walk: Walk, budget: Budget, most?: number, method: SearchProof["method"] = "search"): SearchResult {
    const { puzzle, best } = this.known;
    const end = this.walkOn(walk, budget, method === "a-star");
    this.states = Math.max(this.states, walk.size);
    this.isSpent ||= most === undefined;
    if (end === "exhausted") return { status: "impossible", method, reason: { kind: "exhausted" } };
    const levels = walk instanceof LevelWalk ? walk.levels() : undefined;
    const proof = { method, states: this.states, levels, merged: walk.twins.length > 0 };
    if (end === "stopped") return { status: "unknown", method, atLeast: walk.atLeast(), proof };
    const plan =
      end === "goal" ? { cost: walk.cost(), route: listRoute(puzzle.capacities, puzzle.start, walk.plan()) } : best;
    return { status: "solved", ...(plan as Costed), proof };
  }

  private space(budget: Budget, most: number | undefined): Space {
    return new Space(withTankLimits(this.model, this.known.atMost), new Storage(budget, most), this.twins);
  }

  private walkOn(walk: Walk, budget: Budget, isGuided: boolean): "goal" | "known plan" | "exhausted" | "stopped" {
    const { model, known } = this;
    const isGoal = goalTest(model, walk.coding);
    // With another cost, an equally cheap plan may be shorter than the known one, unless none at all is.
    const ceiling =
      model.minimize === "moves" || known.best?.route.length === known.fewestMoves ? known.atMost : undefined;
    const { coded } = walk;
    let forecast: Forecast | undefined;
    for (let visits = 1; walk.next() !== END; visits++) {
      if (isGoal(coded)) return "goal";
      if (visits % LOOK_GAP !== 0) continue;
      if (ceiling !== undefined && walk.atLeast() >= ceiling) return "known plan";
      forecast ??= new Forecast(walk, model, budget, known, isGuided);
      if (forecast.isHopeless()) return "stopped";
    }
    return walk.stoppedBy ? "stopped" : "exhausted";
  }
}

export const searchesOf: (known: Known) => Searches = remember((known: Known) => new Searches(known));

const step =
  (run: (searches: Searches, budget: Budget) => SearchResult): SolverStep<SearchProof> =>
  (_: Puzzle, budget, known) =>
    run(searchesOf(known), budget);

const guidedStates = ({ ranks }: Searches): number => FIRST_TRIAL + ranks / RANKS_PER_GUIDED_STATE;

/** A few hundred states. */
export const firstStates: SolverStep<SearchProof> = step((searches, budget) => searches.hash(budget, FIRST_TRIAL));

/** As many states as take a small part of the time that the next step's table would. */
export const moreStates: SolverStep<SearchProof> = step((searches, budget) => {
  const { bound, model } = searches;
  if (bound) return searches.hash(budget, bound.entries / ENTRIES_PER_TRIAL_STATE);
  const isDue = model.minimize === "moves" && searches.sweeps;
  return isDue ? searches.hash(budget, searches.ranks / RANKS_PER_TRIAL_STATE) : undefined;
});

/** A* for as long as a tight bound would need, before a sweep. */
export const guidedTrial: SolverStep<SearchProof> = step((searches, budget) =>
  searches.bound && searches.sweeps ? searches.guide(budget, guidedStates(searches)) : undefined,
);

/** Every state in order of cost, in a bitset. */
export const sweep: SolverStep<SearchProof> = (_, budget, known) => {
  const searches = searchesOf(known);
  if (!searches.sweeps) return undefined;
  const [{ model }, storage] = [searches, new Storage(budget)];
  const walk = model.minimize === "moves" ? new Sweep(model, storage) : new CostSweep(model, storage, known.atMost);
  return searches.finish(walk, budget);
};

/** A* to the end. A sweep stores more states and fewer bytes, so after one, only a limit on states leaves this a chance. */
export const guided: SolverStep<SearchProof> = step((searches, budget) =>
  searches.bound && (!searches.isSpent || (budget.maxStates ?? 0) > guidedStates(searches))
    ? searches.guide(budget)
    : undefined,
);

/** A* by counting the jugs that must change. */
export const counted: SolverStep<SearchProof> = step((searches, budget) => {
  const estimate = searches.isSpent ? undefined : countingHeuristic(searches.model);
  return estimate && searches.guide(budget, undefined, estimate);
});

/** Every state in order of cost, in a hash table. It takes any puzzle that has not had the whole budget. */
export const hashed: SolverStep<SearchProof> = step((searches, budget) => {
  const isEndless = hasTank(searches.model.capacities);
  // A* by cost has then gone much further than this could.
  if (searches.isSpent || (isEndless && !budget.maxStates && searches.states >= USUAL_STATES / 2)) return undefined;
  return searches.hash(budget, isEndless ? (budget.maxStates ?? USUAL_STATES) : undefined);
});
