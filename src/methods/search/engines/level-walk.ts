import type { Stop } from "../../../puzzle/finding.js";
import type { Move } from "../../../puzzle/puzzle.js";
import type { Coding } from "../states/coding.js";
import type { Model } from "../states/model.js";
import type { Coded } from "../states/state-set.js";
import { type Storage, statesPerClock } from "../states/storage.js";
import type { Twins } from "../states/symmetry.js";
import type { Walk } from "./walk.js";

/** A level's entry here and in the proof, and a move of the plan, with the room that arrays leave as they grow. */
const LEVEL_BYTES = 64;

/** Fewest moves first. States are numbered as they are found, so they become parents in the order of their numbers. */
export abstract class LevelWalk implements Walk {
  abstract readonly coding: Coding;
  abstract readonly coded: Coded;
  abstract readonly twins: Twins;
  abstract readonly isSweep: boolean;
  abstract readonly size: number;
  abstract readonly move: Move;
  moves = 0;
  parent = -1;
  stoppedBy: Stop | undefined = undefined;
  protected readonly storage: Storage;
  /** The number of the first state that is `moves` away. */
  protected levelStart = 0;
  private readonly fullLevels: number[] = [];
  private readonly parentsPerCheck: number;
  private nextCheck: number;

  constructor(model: Model, storage: Storage) {
    this.storage = storage;
    this.parentsPerCheck = statesPerClock(model);
    this.nextCheck = this.parentsPerCheck;
  }

  abstract next(): number;
  abstract plan(): Move[];

  /** What the walk holds in typed arrays. */
  protected abstract bytes(): number;

  cost(): bigint {
    return BigInt(this.moves);
  }

  atLeast(): bigint {
    return BigInt(this.moves);
  }

  /** How many states each level has so far. */
  levels(): number[] {
    return this.fullLevels.concat(this.size - this.levelStart);
  }

  /** Goes on to the next parent among `size` states. False if there is none, or a budget has run out. */
  protected advance(size: number): boolean {
    if (++this.parent === size) return false;
    if (this.parent === this.levelStart) {
      this.moves = this.fullLevels.push(size - this.levelStart);
      this.levelStart = size;
      this.storage.heapBytes += LEVEL_BYTES;
    }
    return this.parent < this.nextCheck || this.withinBudget();
  }

  private withinBudget(): boolean {
    this.nextCheck += this.parentsPerCheck;
    if (!this.storage.permits(this.size, this.bytes())) this.stoppedBy = "states";
    else if (this.storage.budget.shouldStop(this.size, this.atLeast())) this.stoppedBy = "timeout";
    return !this.stoppedBy;
  }
}
