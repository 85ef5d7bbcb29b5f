import FlatQueue from "flatqueue";
import { countsWater, moveWeight } from "../../../puzzle/costs.js";
import type { Stop } from "../../../puzzle/finding.js";
import type { Move } from "../../../puzzle/puzzle.js";
import type { Coding } from "../states/coding.js";
import { makeRanking } from "../states/ranking.js";
import { BLOCKED, NO_ROOM, type Space } from "../states/space.js";
import type { Coded } from "../states/state-set.js";
import { statesPerClock } from "../states/storage.js";
import type { Twins } from "../states/symmetry.js";
import { addProduct, bytesOf, toWhole, type Whole } from "../states/whole.js";
import { END, type Walk } from "./walk.js";

/** A lower bound on the moves from a state to the goal, which no move lowers by more than 1; infinite if it is cut off. */
export type Heuristic = (coded: Coded) => number;

/** Below every label, so that a visited state is never improved. */
const VISITED = -1;

/** A label, and an entry of the queue, with the room that arrays leave as they grow. */
const LABEL_BYTES = 16;
const ENTRY_BYTES = 32;

const entryBytes = (label: Whole): number => ENTRY_BYTES + (typeof label === "number" ? 0 : bytesOf(label));

/**
 * Dijkstra's algorithm, or A* where the cost is moves and there is an estimate. A state's label is
 * cost·radix + moves, so one comparison puts the cheaper first and gives ties to fewer moves.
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

  constructor(space: Space, estimate?: Heuristic) {
    this.space = space;
    this.estimate = estimate;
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
      if (label === VISITED) continue;
      labels[index] = VISITED;
      this.index = index;
      this.label = label;
      this.priority = priority;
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
    return this.costIn(this.priority);
  }

  plan(): Move[] {
    return this.space.planTo(this.index);
  }

  private costIn(label: Whole): bigint {
    return (BigInt(label) / BigInt(this.radix)) * (this.perUnit ? this.space.model.unit : 1n);
  }

  private expand(): Stop | undefined {
    const { space, labels } = this;
    const { moves } = space.model;
    const onward = addProduct(this.label, 1, 1);
    for (let move = 0; move < moves.length; move++) {
      const child = space.step(move);
      if (child === NO_ROOM) return "states";
      if (child === BLOCKED) continue;
      const isNew = child === labels.length;
      if (!isNew && labels[child] === VISITED) continue;
      const label = addProduct(onward, this.perUnit ? space.volume : 1, this.weights[move]);
      if (isNew) space.storage.heapBytes += LABEL_BYTES;
      else if (label >= labels[child]) continue;
      labels[child] = label;
      space.link(child, this.index, move);
      this.enqueue(child, label);
    }
    if (++this.sinceClock < this.clockGap) return undefined;
    this.sinceClock = 0;
    return space.storage.budget.shouldStop(space.size, this.atLeast()) ? "timeout" : undefined;
  }

  private enqueue(index: number, label: Whole): void {
    let priority = label;
    if (this.estimate) {
      const left = this.estimate(this.space.there);
      if (left === Number.POSITIVE_INFINITY) return;
      // Among equal totals the state with the most moves behind it goes first, since it is nearest to the goal.
      const moves = index === 0 ? 0 : this.moves + 1;
      priority = addProduct(this.radix - 1 - moves, moves + left, this.radix);
    }
    this.space.storage.heapBytes += entryBytes(priority);
    // The queue only compares its priorities, so a bigint serves as well as a number.
    this.queue.push(index, priority as number);
  }
}
