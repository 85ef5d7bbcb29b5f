import type { Budget } from "../../../puzzle/budget.js";
import type { Model } from "../states/model.js";
import { makeRanking } from "../states/ranking.js";
import type { Walk } from "./walk.js";

/** About the most states that fit in the default memory, and the most that a hash table takes under any limit. */
const HASHED_STATES = 2 ** 24;
const SWEPT_STATES = 2 ** 29;
const MOST_HASHED = 2 ** 28;

/** Fewer states are quicker to search than to forecast. */
const FIRST_FORECAST = 2 ** 16;

/** Growth slows as a search goes on, so only a share of its power is believed: the first until this many states. */
const EARLY_STATES = 2 ** 19;
const [EARLY_TRUST, LATE_TRUST] = [1 / 4, 1 / 2];

/** Tells when a search cannot get as deep as every plan is long. See "Budgets" in docs/methods.md. */
export class Forecast {
  private readonly walk: Walk;
  private readonly budget: Budget;
  private readonly fewestMoves: number;
  private readonly ranks: number;
  /** The states within a depth, noted as the search first goes deeper after they have doubled. */
  private readonly samples: { readonly depth: number; readonly states: number }[] = [];
  private nextSample: number;
  private depth = 1;

  /** The depth of a guided search says nothing of how its states grow. */
  constructor(walk: Walk, model: Model, budget: Budget, fewestMoves: number, isGuided: boolean) {
    this.walk = walk;
    this.budget = budget;
    this.fewestMoves = fewestMoves;
    this.ranks = makeRanking(model).size;
    this.nextSample = isGuided ? Number.POSITIVE_INFINITY : FIRST_FORECAST / 32;
  }

  /** Call it now and then. */
  isHopeless(): boolean {
    const { walk, samples, fewestMoves } = this;
    // A search stores every state of its plan.
    if (fewestMoves > this.room()) return this.giveUp(fewestMoves);
    if (walk.moves <= this.depth) return false;
    const depth = walk.moves;
    this.depth = depth;
    if (walk.size < this.nextSample) return false;
    this.nextSample = 2 * walk.size;
    samples.push({ depth: depth - 1, states: walk.size });
    const then = samples.findLast(({ states }) => 8 * states <= walk.size);
    if (!then || walk.size < FIRST_FORECAST) return false;
    // The states grow as a power of the depth.
    const power = Math.log(walk.size / then.states) / Math.log((depth - 1) / then.depth);
    const statesAt = (trust: number): number =>
      Math.min(this.ranks, walk.size * (Math.max(fewestMoves - 1, 0) / depth) ** (trust * power));
    return statesAt(walk.size < EARLY_STATES ? EARLY_TRUST : LATE_TRUST) > this.room() && this.giveUp(statesAt(1));
  }

  private room(): number {
    const { walk, budget } = this;
    const [usual, most] = walk.isSweep ? [SWEPT_STATES, this.ranks] : [HASHED_STATES, MOST_HASHED];
    return Math.min(budget.maxStates ?? usual, most);
  }

  private giveUp(needed: number): true {
    this.budget.noteLimit(this.walk.isSweep || needed <= MOST_HASHED);
    return true;
  }
}
