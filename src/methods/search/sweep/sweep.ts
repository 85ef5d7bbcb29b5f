import type { Move } from "../../../puzzle/puzzle.js";
import { LevelWalk } from "../engines/level-walk.js";
import { Sequels } from "../engines/sequels.js";
import { END } from "../engines/walk.js";
import { type Coding, PlainCoding } from "../states/coding.js";
import type { Model } from "../states/model.js";
import { MAX_RANKS, makeRanking } from "../states/ranking.js";
import type { Coded } from "../states/state-set.js";
import { forbiddenTest, type StateTest } from "../states/state-tests.js";
import type { Storage } from "../states/storage.js";
import { mostArrangements, type Twins } from "../states/symmetry.js";
import { BATCH, Faces, type Flow } from "./faces.js";
import { StateQueue } from "./state-queue.js";
import { Trail } from "./trail.js";

/** Below this, hashing every state is quicker than setting up a sweep. */
const MIN_RANKS = 2 ** 10;

/** A sweep does not sort twins. It is about this many times quicker for each state than hashing, which does. */
const SPEEDUP = 6;

/** Hashing this many states surely fits in the default budget. */
const HASHABLE = 2 ** 24;

/** Whether a sweep is possible, and the best way to see all of a model's states. */
export function sweepPays(model: Model, twins: Twins): boolean {
  if (!model.narrow || model.moves.length === 0) return false;
  const ranks = makeRanking(model).size;
  const folding = mostArrangements(twins);
  return ranks >= MIN_RANKS && ranks <= MAX_RANKS && (folding <= SPEEDUP || ranks / folding > HASHABLE);
}

/**
 * Breadth-first search in a bitset of ranks. It keeps whole states only while they wait in the queue, and finds them in
 * the same order as `BreadthFirst`.
 */
export class Sweep extends LevelWalk {
  readonly coding: Coding;
  readonly twins: Twins = [];
  readonly coded: Coded;
  readonly isSweep = true;
  private readonly model: Model;
  private readonly isForbidden: StateTest | undefined;
  private readonly faces: Faces;
  private readonly queue: StateQueue;
  private readonly trail: Trail;
  private readonly maxSize: number;
  private readonly sequels: Sequels<Flow>;
  private flows: readonly Flow[] = [];
  /** Where the present batch of `flows` begins, and which of it lead to states that are still to be visited. */
  private batch = 0;
  private unmarked = 0;
  private begun = false;

  constructor(model: Model, storage: Storage) {
    super(model, storage);
    this.model = model;
    this.coding = new PlainCoding(model);
    this.isForbidden = forbiddenTest(model, this.coding);
    this.faces = new Faces(model);
    this.queue = new StateQueue(model.capacities.map(Number));
    this.trail = new Trail(model.moves.length, makeRanking(model).size + 1);
    this.maxSize = Math.min(storage.maxStates, MAX_RANKS + 1) | 0;
    this.sequels = new Sequels(model, this.faces.flows);
    this.coded = Int32Array.from(model.start, Number);
    this.faces.markHere(this.coded);
    this.queue.push(this.coded);
  }

  get size(): number {
    return this.trail.size;
  }

  get move(): Move {
    return this.model.moves[this.trail.moveTo(this.size - 1)];
  }

  next(): number {
    if (!this.begun) {
      this.begun = true;
      return 0;
    }
    const { faces, trail, coded } = this;
    for (;;) {
      while (this.unmarked === 0) {
        this.batch += BATCH;
        if (this.batch >= this.flows.length && !this.nextParent()) return END;
        this.unmarked = faces.unmarkedEnds(this.flows, this.batch);
      }
      const flow = this.flows[this.batch + 31 - Math.clz32(this.unmarked & -this.unmarked)];
      this.unmarked &= this.unmarked - 1;
      faces.markEnd(flow, coded);
      if (this.isForbidden?.(coded)) continue;
      if (trail.size === this.maxSize) {
        this.stoppedBy = "states";
        return END;
      }
      this.queue.push(coded);
      return trail.add(this.parent, flow.move);
    }
  }

  plan(): Move[] {
    return this.trail.movesToNewest().map((move) => this.model.moves[move]);
  }

  protected bytes(): number {
    return this.faces.bytes + this.queue.bytes + this.trail.size * this.trail.bytesPerState;
  }

  private nextParent(): boolean {
    const { faces, trail, coded } = this;
    if (!this.advance(trail.size)) return false;
    this.queue.shift(coded);
    faces.enter(coded);
    const last = faces.flows[trail.moveTo(this.parent)];
    const emptied = (last.from.held - 1) >>> 31;
    this.flows = this.parent === 0 ? faces.flows : this.sequels.after(last.move, emptied);
    this.batch = 0;
    return true;
  }
}
