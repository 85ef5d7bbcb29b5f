import { OUTSIDE } from "../../../puzzle/moves.js";
import { TANK } from "../../../puzzle/tanks.js";
import { CODE_BITS, type Model } from "./model.js";
import type { Coded } from "./state-set.js";
import type { Storage } from "./storage.js";
import { bytesOf, type Whole } from "./whole.js";

/** How amounts become the codes of a state. Equal amounts have equal codes, in every jug. */
export interface Coding {
  /** The bits that each jug's codes need. */
  readonly widths: readonly number[];
  /** The code of an amount in the model's units. */
  encode(amount: bigint): number;
  /** The amount of a code, in the setup's units. */
  amountOf(code: number): bigint;
  /** Plays a move on a state in place, and gives its volume: the number 0 if nothing changed. */
  play(coded: Coded, from: number, to: number): Whole;
  /** A test of whether the jugs hold `total` together. */
  totalTest(total: bigint): (coded: Coded) => boolean;
}

/** An amount is its own code. */
export class PlainCoding implements Coding {
  readonly widths: readonly number[];
  private readonly capacities: readonly number[];
  private readonly unit: bigint;
  private readonly brims: readonly number[] | undefined;

  constructor(model: Model) {
    this.brims = model.brims?.map((brim, jug) => Number(brim ?? model.capacities[jug]));
    this.unit = model.unit;
    this.capacities = model.capacities.map((capacity) => Number(capacity) | 0);
    this.widths = this.capacities.map((capacity) => 32 - Math.clz32(capacity));
  }

  encode(amount: bigint): number {
    return Number(amount);
  }

  amountOf(code: number): bigint {
    return this.unit === 1n ? BigInt(code) : BigInt(code) * this.unit;
  }

  play(coded: Coded, from: number, to: number): number {
    const room = to === OUTSIDE ? coded[from] : this.capacities[to] - coded[to];
    const volume = from === OUTSIDE ? room : Math.min(coded[from], room);
    if (from !== OUTSIDE) coded[from] -= volume;
    if (to !== OUTSIDE) coded[to] = this.brims ? Math.min(coded[to] + volume, this.brims[to]) : coded[to] + volume;
    return volume;
  }

  totalTest(total: bigint): (coded: Coded) => boolean {
    const wanted = Number(total);
    return (coded) => {
      let held = 0;
      for (let jug = 0; jug < coded.length; jug++) held += coded[jug];
      return held === wanted;
    };
  }
}

/** A prime below 2^30. Engines hash a bigint by its lowest word alone, which is 0 for every multiple of 10^64. */
const MODULUS = 1_000_000_007n;

/** An amount's place in the list and in the map, with the room that both leave as they grow. */
const ENTRY_BYTES = 96;

/** Each amount is kept once, however many states hold it, and its code is its place in the list. */
export class ListCoding implements Coding {
  readonly widths: readonly number[];
  private readonly amounts: bigint[] = [];
  private readonly codes = new Map<number, number>();
  private readonly storage: Storage;
  private readonly unit: bigint;
  private readonly empty: number;
  private readonly brims: Model["brims"];
  private readonly tank: number | undefined;
  private readonly full: readonly number[];

  constructor(model: Model, storage: Storage) {
    this.storage = storage;
    this.unit = model.unit;
    this.widths = model.capacities.map(() => CODE_BITS);
    this.empty = this.encode(0n);
    this.full = model.capacities.map((capacity) => this.encode(capacity));
    this.brims = model.brims;
    this.tank = this.full[model.capacities.indexOf(TANK)];
  }

  encode(amount: bigint): number {
    for (let key = Number(amount % MODULUS); ; key = (Math.imul(key, 5) + 1) & (2 ** CODE_BITS - 1)) {
      const code = this.codes.get(key);
      if (code === undefined) {
        this.storage.heapBytes += ENTRY_BYTES + bytesOf(amount);
        this.codes.set(key, this.amounts.length);
        return this.amounts.push(amount) - 1;
      }
      if (this.amounts[code] === amount) return code;
    }
  }

  amountOf(code: number): bigint {
    return this.unit === 1n ? this.amounts[code] : this.amounts[code] * this.unit;
  }

  play(coded: Coded, from: number, to: number): Whole {
    const { amounts, empty, full } = this;
    if ((from !== OUTSIDE && coded[from] === empty) || (to !== OUTSIDE && coded[to] === full[to])) return 0;
    const room = to === OUTSIDE || full[to] === this.tank ? undefined : amounts[full[to]] - amounts[coded[to]];
    if (room !== undefined && (from === OUTSIDE || room < amounts[coded[from]])) {
      if (from !== OUTSIDE) coded[from] = this.encode(amounts[coded[from]] - room);
      coded[to] = full[to];
      return room;
    }
    const volume = amounts[coded[from]];
    if (to !== OUTSIDE) coded[to] = coded[to] === empty ? coded[from] : this.encode(amounts[coded[to]] + volume);
    const brim = this.brims?.[to];
    if (brim !== undefined && amounts[coded[to]] > brim) coded[to] = this.encode(brim);
    coded[from] = empty;
    return volume;
  }

  totalTest(total: bigint): (coded: Coded) => boolean {
    return (coded) => coded.reduce((held, code) => held + this.amounts[code], 0n) === total;
  }
}
