import type { Coded } from "../states/state-set.js";

const FIRST_BLOCK_STATES = 8;
const BLOCK_STATES = 2 ** 12;

type Page = Uint16Array | Int32Array;

/** States, first in and first out, in blocks that are used again: it takes the room of its longest moment. */
export class StateQueue {
  bytes = 0;
  private readonly jugs: number;
  private readonly short: boolean;
  /** The blocks after `head`; the last is `tail`. */
  private readonly waiting: Page[] = [];
  private readonly free: Page[] = [];
  private head: Page;
  private tail: Page;
  private readAt = 0;
  private writeAt = 0;

  constructor(capacities: readonly number[]) {
    this.jugs = capacities.length;
    this.short = capacities.every((capacity) => capacity < 2 ** 16);
    this.head = this.allocate(FIRST_BLOCK_STATES * this.jugs);
    this.tail = this.head;
  }

  push(coded: Coded): void {
    if (this.writeAt === this.tail.length) this.addBlock();
    const { tail, writeAt, jugs } = this;
    for (let jug = 0; jug < jugs; jug++) tail[writeAt + jug] = coded[jug];
    this.writeAt = writeAt + jugs;
  }

  /** Takes the oldest state, of which there must be one. */
  shift(coded: Coded): void {
    if (this.readAt === this.head.length) this.dropBlock();
    const { head, readAt, jugs } = this;
    for (let jug = 0; jug < jugs; jug++) coded[jug] = head[readAt + jug];
    this.readAt = readAt + jugs;
  }

  private addBlock(): void {
    this.tail = this.free.pop() ?? this.allocate(Math.min(8 * this.tail.length, BLOCK_STATES * this.jugs));
    this.waiting.push(this.tail);
    this.writeAt = 0;
  }

  private dropBlock(): void {
    if (this.head.length === BLOCK_STATES * this.jugs) this.free.push(this.head);
    this.head = this.waiting.shift() as Page;
    this.readAt = 0;
  }

  private allocate(length: number): Page {
    const block = this.short ? new Uint16Array(length) : new Int32Array(length);
    this.bytes += block.byteLength;
    return block;
  }
}
