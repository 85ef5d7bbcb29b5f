import type { Move } from "../../../puzzle/puzzle.js";
import { type Coding, ListCoding, PlainCoding } from "./coding.js";
import type { Model } from "./model.js";
import { ABSENT, type Coded, StateSet } from "./state-set.js";
import { forbiddenTest, type StateTest } from "./state-tests.js";
import type { Storage } from "./storage.js";
import { sortTwins, type Twins, unsortMove } from "./symmetry.js";
import type { Whole } from "./whole.js";

/** The move changes nothing, or enters a forbidden state. */
export const BLOCKED = -1;

/** The move leads to a new state, and there is no room for it. */
export const NO_ROOM = -2;

const PARENT = 0;
const MOVE = 1;

/** The states met so far, numbered from the start's 0, each with the state and move that lead to it. */
export class Space {
  readonly coding: Coding;
  /** The state that was last entered. */
  readonly here: Coded;
  /** The state that the last step led to; at first, the start. */
  readonly there: Coded;
  /** The volume of the last step. */
  volume: Whole = 0;
  private readonly states: StateSet;
  private readonly isForbidden: StateTest | undefined;

  constructor(
    readonly model: Model,
    readonly storage: Storage,
    readonly twins: Twins = [],
  ) {
    this.coding = model.narrow ? new PlainCoding(model) : new ListCoding(model, storage);
    this.isForbidden = forbiddenTest(model, this.coding);
    this.states = new StateSet(this.coding.widths, 2);
    this.here = this.codedStart();
    this.there = this.codedStart();
    sortTwins(twins, this.there);
    this.states.find(this.there);
    this.states.addMissed();
  }

  get size(): number {
    return this.states.size;
  }

  get bytes(): number {
    return this.states.bytes;
  }

  /** No search holds more states than this. */
  get maxSize(): number {
    return Math.min(this.states.maxSize - 1, this.storage.maxStates);
  }

  enter(index: number): void {
    this.states.read(index, this.here);
  }

  /** Plays one of the model's moves from `here` to `there`, and gives its volume: the number 0 if nothing changed. */
  play(move: number): Whole {
    const { here, there } = this;
    const { from, to } = this.model.moves[move];
    for (let jug = 0; jug < here.length; jug++) there[jug] = here[jug];
    this.volume = this.coding.play(there, from, to);
    return this.volume;
  }

  /** Plays a move, and gives the number of the state, which is stored if it is new. */
  step(move: number): number {
    return this.play(move) === 0 ? BLOCKED : this.arrive();
  }

  /** The number of the state that was played to, which is stored if it is new. */
  arrive(): number {
    const { there, states } = this;
    if (this.twins.length > 0) sortTwins(this.twins, there);
    const known = states.find(there);
    if (known !== ABSENT) return known;
    if (this.isForbidden?.(there)) return BLOCKED;
    const size = states.size + 1;
    if (size >= states.maxSize) this.storage.budget.noteLimit(false);
    return size < states.maxSize && this.storage.permits(size, this.bytes) ? states.addMissed() : NO_ROOM;
  }

  link(index: number, parent: number, move: number): void {
    this.states.setSpare(index, PARENT, parent);
    this.states.setSpare(index, MOVE, move);
  }

  parentOf(index: number): number {
    return this.states.spare(index, PARENT);
  }

  /** The place among the model's moves of the one that leads to a state. */
  moveNumberTo(index: number): number {
    return this.states.spare(index, MOVE);
  }

  moveTo(index: number): Move {
    return this.model.moves[this.moveNumberTo(index)];
  }

  /** The moves from the start to a state, or to an arrangement of it. */
  planTo(index: number): Move[] {
    const path: number[] = [];
    for (let at = index; at !== 0; at = this.parentOf(at)) path.push(at);
    path.reverse();
    if (this.twins.length === 0) return path.map((at) => this.moveTo(at));
    const real = this.codedStart();
    return path.map((at) => {
      this.enter(this.parentOf(at));
      const move = unsortMove(this.twins, this.here, real, this.moveTo(at));
      this.coding.play(real, move.from, move.to);
      return move;
    });
  }

  private codedStart(): Coded {
    const coded = new Int32Array(this.model.start.length);
    for (let jug = 0; jug < coded.length; jug++) coded[jug] = this.coding.encode(this.model.start[jug]);
    return coded;
  }
}
