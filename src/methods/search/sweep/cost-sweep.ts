import { max, sum } from "../../../math/integers.js";
import { countsWater, moveWeight } from "../../../puzzle/costs.js";
import type { Stop } from "../../../puzzle/finding.js";
import type { Move } from "../../../puzzle/puzzle.js";
import { Sequels } from "../engines/sequels.js";
import { END, type Walk } from "../engines/walk.js";
import { type Coding, PlainCoding } from "../states/coding.js";
import type { Model } from "../states/model.js";
import type { Coded } from "../states/state-set.js";
import { forbiddenTest, type StateTest } from "../states/state-tests.js";
import { type Storage, statesPerClock } from "../states/storage.js";
import type { Twins } from "../states/symmetry.js";
import { Buckets, Entries, MOVE, MOVES, PARENT, RANK, WORDS } from "./buckets.js";
import { BATCH, Faces, type Flow } from "./faces.js";

/** The dearest move for which a ring of buckets pays. */
const MAX_WINDOW = 2 ** 16;

const PAGE_BITS = 16;
const IN_PAGE = (1 << PAGE_BITS) - 1;

/** The most that one move of a narrow model can cost, in the model's units. */
function dearestMove(model: Model): number {
  const volume = countsWater(model) ? Number(model.capacities.reduce(max)) : 1;
  return volume * Math.max(...model.moves.map((move) => Number(moveWeight(model, move))));
}

export const suitsBuckets = (model: Model): boolean => dearestMove(model) < MAX_WINDOW;

/**
 * Dijkstra's algorithm in a bitset of ranks. A state is marked when it is visited, and until then may wait in the queue
 * several times. States are numbered as they are visited.
 */
export class CostSweep implements Walk {
  readonly coding: Coding;
  readonly twins: Twins = [];
  readonly coded: Coded;
  readonly isSweep = true;
  size = 0;
  moves = 0;
  parent = -1;
  stoppedBy: Stop | undefined = undefined;
  private readonly model: Model;
  private readonly storage: Storage;
  private readonly isForbidden: StateTest | undefined;
  private readonly faces: Faces;
  private readonly sequels: Sequels<Flow>;
  private readonly buckets: Buckets;
  private readonly perUnit: boolean;
  private readonly weights: readonly number[];
  private readonly unit: bigint;
  private readonly ceiling: number;
  private readonly water: number;
  private readonly clockGap: number;
  /** The entries of the present cost: those that waited, and those that free moves have added. Both rise in moves. */
  private readonly waited = new Entries();
  private readonly free = new Entries();
  private waitedAt = 0;
  private freeAt = 0;
  private lastMove = 0;
  /** For each state, its parent and its last move. */
  private readonly pages: Int32Array[] = [];

  /** States that cost more than `ceiling` are left out. */
  constructor(model: Model, storage: Storage, ceiling?: bigint) {
    this.model = model;
    this.storage = storage;
    this.coding = new PlainCoding(model);
    this.isForbidden = forbiddenTest(model, this.coding);
    this.faces = new Faces(model);
    this.sequels = new Sequels(model, this.faces.flows);
    this.buckets = new Buckets(dearestMove(model));
    this.perUnit = countsWater(model);
    this.weights = model.moves.map((move) => Number(moveWeight(model, move)) | 0);
    this.unit = this.perUnit ? model.unit : 1n;
    this.ceiling = ceiling === undefined ? Number.POSITIVE_INFINITY : Number(ceiling / this.unit);
    this.water = Number(sum(model.start));
    this.clockGap = statesPerClock(model);
    this.coded = Int32Array.from(model.start, Number);
  }

  get move(): Move {
    return this.model.moves[this.lastMove];
  }

  next(): number {
    const { faces, coded, waited, free } = this;
    if (this.size === 0) {
      faces.markHere(coded);
      return this.record();
    }
    this.expand();
    if ((this.size % this.clockGap === 0 || this.size >= this.storage.maxStates) && !this.withinBudget()) return END;
    for (;;) {
      const hasFree = this.freeAt < free.length;
      if (!hasFree && this.waitedAt === waited.length) {
        if (!this.buckets.take(waited, faces)) return END;
        this.waitedAt = this.freeAt = free.length = 0;
        continue;
      }
      const takesFree =
        hasFree &&
        (this.waitedAt === waited.length || free.words[this.freeAt + MOVES] < waited.words[this.waitedAt + MOVES]);
      const { words } = takesFree ? free : waited;
      const at = takesFree ? this.freeAt : this.waitedAt;
      if (takesFree) this.freeAt += WORDS;
      else this.waitedAt += WORDS;
      if (faces.isUnmarked(words[at + RANK]) === 0) continue;
      faces.unrank(words[at + RANK], this.water, coded);
      faces.markHere(coded);
      if (this.isForbidden?.(coded)) continue;
      this.parent = words[at + PARENT];
      this.moves = words[at + MOVES];
      this.lastMove = words[at + MOVE];
      return this.record();
    }
  }

  cost(): bigint {
    return BigInt(this.buckets.cost) * this.unit;
  }

  atLeast(): bigint {
    return this.cost();
  }

  plan(): Move[] {
    const moves: Move[] = [];
    for (let index = this.size - 1; index > 0; ) {
      const [page, at] = [this.pages[index >> PAGE_BITS], 2 * (index & IN_PAGE)];
      moves.push(this.model.moves[page[at + 1]]);
      index = page[at];
    }
    return moves.reverse();
  }

  private record(): number {
    const index = this.size++;
    if ((index & IN_PAGE) === 0) this.pages.push(new Int32Array(2 << PAGE_BITS));
    const page = this.pages[index >> PAGE_BITS];
    page[2 * (index & IN_PAGE)] = this.parent;
    page[2 * (index & IN_PAGE) + 1] = this.lastMove;
    return index;
  }

  /** Queues the unmarked states that one move leads to from the last visit. */
  private expand(): void {
    const { faces, buckets, weights, perUnit } = this;
    const index = this.size - 1;
    const flows =
      index === 0 ? faces.flows : this.sequels.after(this.lastMove, (faces.flows[this.lastMove].from.held - 1) >>> 31);
    const spare = this.ceiling - buckets.cost;
    for (let batch = 0; batch < flows.length; batch += BATCH) {
      for (let unmarked = faces.unmarkedEnds(flows, batch); unmarked !== 0; unmarked &= unmarked - 1) {
        const flow = flows[batch + 31 - Math.clz32(unmarked & -unmarked)];
        const cost = perUnit
          ? Math.imul(weights[flow.move], Math.min(flow.from.held, flow.to.capacity - flow.to.held))
          : weights[flow.move];
        if (cost <= spare)
          buckets.add(
            cost === 0 ? this.free : buckets.after(cost),
            faces.endRank(flow),
            index,
            this.moves + 1,
            flow.move,
          );
      }
    }
  }

  private withinBudget(): boolean {
    // Lists that have been outgrown may not have been freed yet.
    const bytes = this.faces.bytes + 1.5 * this.buckets.bytes + 8 * this.size;
    if (!this.storage.permits(this.size + 1, bytes)) this.stoppedBy = "states";
    else if (this.storage.budget.shouldStop(this.size, this.atLeast())) this.stoppedBy = "timeout";
    return !this.stoppedBy;
  }
}
