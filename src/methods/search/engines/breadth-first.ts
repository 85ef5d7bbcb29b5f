import { OUTSIDE } from "../../../puzzle/moves.js";
import type { Move } from "../../../puzzle/puzzle.js";
import type { Coding } from "../states/coding.js";
import { NO_ROOM, type Space } from "../states/space.js";
import type { Coded } from "../states/state-set.js";
import type { Twins } from "../states/symmetry.js";
import { LevelWalk } from "./level-walk.js";
import { Sequels } from "./sequels.js";
import { END } from "./walk.js";

/** Hears of every move that ends a shortest plan to `child`, before that state is visited if it is new. */
export type OnShortest = (parent: number, child: number, move: number) => void;

/** A search that ends sooner would spend more on listing sequels than they save. */
const SIFTED_FROM = 32;

/** Breadth-first search in a hash table, which is its own queue. */
export class BreadthFirst extends LevelWalk {
  readonly coding: Coding;
  readonly twins: Twins;
  readonly coded: Coded;
  readonly isSweep = false;
  private readonly space: Space;
  private readonly onShortest: OnShortest | undefined;
  private begun = false;
  private readonly sequels: Sequels<number> | undefined;
  private readonly emptyCode: number;
  /** The moves to try from the parent, and how many have been. */
  private options: readonly number[];
  private tried: number;

  /** If it `skips` moves, `onShortest` does not hear of a move that could swap places with the one before it. */
  constructor(space: Space, onShortest?: OnShortest, skips = !onShortest) {
    super(space.model, space.storage);
    this.space = space;
    this.onShortest = onShortest;
    this.coding = space.coding;
    this.twins = space.twins;
    this.coded = space.there;
    this.options = [...space.model.moves.keys()];
    this.tried = this.options.length;
    this.sequels = !skips || space.twins.length > 0 ? undefined : new Sequels(space.model, this.options);
    this.emptyCode = space.coding.encode(0n);
  }

  get size(): number {
    return this.space.size;
  }

  get move(): Move {
    return this.space.moveTo(this.size - 1);
  }

  next(): number {
    if (!this.begun) {
      this.begun = true;
      return 0;
    }
    const { space, size } = this;
    for (;;) {
      for (let { tried } = this; tried < this.options.length; tried++) {
        const move = this.options[tried];
        const child = space.step(move);
        if (child >= this.levelStart) this.onShortest?.(this.parent, child, move);
        if (child === size) {
          space.link(child, this.parent, move);
          this.tried = tried + 1;
          return child;
        }
        if (child === NO_ROOM) {
          this.stoppedBy = "states";
          return END;
        }
      }
      if (!this.advance(size)) return END;
      this.enterParent();
    }
  }

  plan(): Move[] {
    return this.space.planTo(this.size - 1);
  }

  protected bytes(): number {
    return this.space.bytes;
  }

  private enterParent(): void {
    const { space, parent, sequels } = this;
    space.enter(parent);
    this.tried = 0;
    if (!sequels || parent < SIFTED_FROM) return;
    const last = space.moveNumberTo(parent);
    const { from } = space.model.moves[last];
    this.options = sequels.after(last, Number(from !== OUTSIDE && space.here[from] === this.emptyCode));
  }
}
