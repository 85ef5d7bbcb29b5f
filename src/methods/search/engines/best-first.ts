import FlatQueue from "flatqueue";
import { countsWater, moveWeight } from "../../../puzzle/costs.js";
import type { Stop } from "../../../puzzle/finding.js";
import { OUTSIDE } from "../../../puzzle/moves.js";
import type { Move } from "../../../puzzle/puzzle.js";
import type { Coding } from "../states/coding.js";
import { makeRanking } from "../states/ranking.js";
import { BLOCKED, NO_ROOM, type Space } from "../states/space.js";
import type { Coded } from "../states/state-set.js";
import { statesPerClock } from "../states/storage.js";
import type { Twins } from "../states/symmetry.js";
import { addProduct, bytesOf, toWhole, type Whole } from "../states/whole.js";
import { Sequels } from "./sequels.js";
import { END, type Walk } from "./walk.js";

/** A lower bound on the moves from a state to the goal, which no move lowers by more than 1; infinite if it is cut off. */
export type Heuristic = (coded: Coded) => number;

/** More than the moves of any `Guide`. */
export const GUIDE_RADIX: number = 2 ** 24;

/**
 * For a state that has cost `spent`, cost × `GUIDE_RADIX` + moves: no way on to the goal costs less, and none that costs
 * just that has fewer moves. It is infinite if the goal is cut off.
 */
export type Guide = (coded: Coded, spent: number) => number;

/** Among equal totals, so many of a guide's moves are told apart, and the state with the fewest left goes first. */
const TIES = 64;

/** A label, and an entry of the queue, with the room that arrays leave as they grow. */
const LABEL_BYTES = 16;
const ENTRY_BYTES = 32;

const flip = (label: Whole): Whole => (typeof label === "number" ? -1 - label : -1n - label);

const entryBytes = (label: Whole): number => ENTRY_BYTES + (typeof label === "number" ? 0 : bytesOf(label));

/**
 * Dijkstra's algorithm, or A*. A state's label is cost·radix + moves, so one comparison puts the cheaper first and gives
 * ties to fewer moves. A visited state keeps its label below 0. A `Guide` may make it visit a state again by a better plan.
 */
export class BestFirst implements Walk {
  readonly coding: Coding;
  readonly twins: Twins;
  readonly coded: Coded;
  readonly isSweep = false;
  moves = 0;
  stoppedBy: Stop | undefined = undefined;
  private readonly space: Space;
  private readonly estimate: Heuristic | undefined;
  private readonly guide: Guide | undefined;
  private readonly sequels: Sequels<number> | undefined;
  private readonly allMoves: readonly number[];
  /** More than the moves of any best plan. */
  private readonly radix: number;
  private readonly clockGap: number;
  private readonly perUnit: boolean;
  /** For each of the model's moves, its weight times the radix. */
  private readonly weights: readonly Whole[];
  private readonly labels: Whole[] = [0];
  private readonly queue = new FlatQueue<number>();
  private index = END;
  private label: Whole = 0;
  private priority: Whole = 0;
  private sinceClock = 0;

  constructor(space: Space, estimate?: Heuristic, guide?: Guide) {
    this.space = space;
    this.estimate = estimate;
    this.guide = guide;
    this.allMoves = [...space.model.moves.keys()];
    this.sequels = guide && space.twins.length === 0 ? new Sequels(space.model, this.allMoves) : undefined;
    this.coding = space.coding;
    this.twins = space.twins;
    this.coded = space.here;
    this.radix = Math.min(makeRanking(space.model).size, space.maxSize) + 2;
    this.clockGap = statesPerClock(space.model);
    this.perUnit = countsWater(space.model);
    this.weights = space.model.moves.map((move) => toWhole(moveWeight(space.model, move) * BigInt(this.radix)));
    this.enqueue(0, 0);
  }

  get size(): number {
    return this.space.size;
  }

  get parent(): number {
    return this.space.parentOf(this.index);
  }

  get move(): Move {
    return this.space.moveTo(this.index);
  }

  next(): number {
    if (this.index !== END) this.stoppedBy = this.expand();
    const { queue, labels, space } = this;
    while (!this.stoppedBy && queue.length > 0) {
      const priority = queue.peekValue() as Whole;
      const index = queue.pop() as number;
      space.storage.heapBytes -= entryBytes(priority);
      const label = labels[index];
      if (label < 0) continue;
      labels[index] = flip(label);
      this.index = index;
      this.label = label;
      if (priority > this.priority) this.priority = priority;
      this.moves = typeof label === "number" ? label % this.radix : Number(label % BigInt(this.radix));
      space.enter(index);
      return index;
    }
    return END;
  }

  cost(): bigint {
    return this.costIn(this.label);
  }

  atLeast(): bigint {
    return this.costIn(this.guide ? BigInt(this.priority) / BigInt(TIES) : this.priority);
  }

  plan(): Move[] {
    return this.space.planTo(this.index);
  }

  private costIn(label: Whole): bigint {
    return (BigInt(label) / BigInt(this.radix)) * (this.perUnit ? this.space.model.unit : 1n);
  }

  private expand(): Stop | undefined {
    const { space, labels } = this;
    const onward = addProduct(this.label, 1, 1);
    for (const move of this.options()) {
      const child = space.step(move);
      if (child === NO_ROOM) return "states";
      if (child === BLOCKED) continue;
      const isNew = child === labels.length;
      if (!isNew && labels[child] < 0 && !this.guide) continue;
      const label = addProduct(onward, this.perUnit ? space.volume : 1, this.weights[move]);
      if (isNew) space.storage.heapBytes += LABEL_BYTES;
      else if (label >= (labels[child] < 0 ? flip(labels[child]) : labels[child])) continue;
      labels[child] = label;
      space.link(child, this.index, move);
      this.enqueue(child, label);
    }
    if (++this.sinceClock < this.clockGap) return undefined;
    this.sinceClock = 0;
    return space.storage.budget.shouldStop(space.size, this.atLeast()) ? "timeout" : undefined;
  }

  private options(): readonly number[] {
    const { space, sequels, index } = this;
    if (!sequels || index === 0) return this.allMoves;
    const { from } = space.moveTo(index);
    return sequels.after(space.moveNumberTo(index), Number(from !== OUTSIDE && space.here[from] === 0));
  }

  private enqueue(index: number, label: Whole): void {
    const { radix } = this;
    const moves = index === 0 ? 0 : this.moves + 1;
    let priority = label;
    if (this.guide) {
      const left = this.guide(
        this.space.there,
        typeof label === "number" ? (label - moves) / radix : Number(BigInt(label) / BigInt(radix)),
      );
      if (left === Number.POSITIVE_INFINITY) return;
      const cost = Math.floor(left / GUIDE_RADIX);
      const movesLeft = Math.min(left - cost * GUIDE_RADIX, radix - 1 - moves);
      priority = addProduct(
        Math.min(movesLeft, TIES - 1),
        addProduct(addProduct(label, cost, radix), movesLeft, 1),
        TIES,
      );
    } else if (this.estimate) {
      const left = this.estimate(this.space.there);
      if (left === Number.POSITIVE_INFINITY) return;
      // Among equal totals the state with the most moves behind it goes first, since it is nearest to the goal.
      priority = addProduct(radix - 1 - moves, moves + left, radix);
    }
    this.space.storage.heapBytes += entryBytes(priority);
    // The queue only compares its priorities, so a bigint serves as well as a number.
    this.queue.push(index, priority as number);
  }
}
