import type { Random } from "../math/random.js";
import type { Find } from "./targets.js";

/** How many sets of jugs, or how much `Harvest.work`, may be turned down in a row for a length that has not come. */
const PATIENCE = 100;
const PATIENT_WORK = 2e9;

/** Spreads puzzles evenly over a range of lengths, in rounds: none is used again until all have been. */
export class Quota {
  readonly #least: number;
  readonly #lengths: number;
  readonly #taken = new Set<number>();
  /** The lengths in a round: all of them, until some seem out of reach. */
  #round: number;
  #waited = 0;

  constructor(least: number, most: number) {
    this.#least = least;
    this.#lengths = most - least + 1;
    this.#round = this.#lengths;
  }

  /** A length that is wanted now. */
  aim(random: Random): number {
    let offset = random.below(this.#lengths);
    while (this.#taken.has(this.#least + offset)) offset = (offset + 1) % this.#lengths;
    return this.#least + offset;
  }

  /** One of the targets that `work` found, unless their lengths have all had their turn. */
  choose(targets: readonly Find[], work: number, random: Random): Find | undefined {
    const wanted = targets.filter(({ moves }) => !this.#taken.has(moves));
    if (wanted.length === 0) {
      this.#waited += Math.max(work, PATIENT_WORK / PATIENCE);
      if (this.#waited < PATIENT_WORK) return undefined;
      this.#round = this.#taken.size;
      this.#taken.clear();
      return this.choose(targets, work, random);
    }
    const length = random.pick([...new Set(wanted.map(({ moves }) => moves))]);
    return random.pick(wanted.filter(({ moves }) => moves === length));
  }

  /** A length has had its turn. */
  take(length: number): void {
    this.#waited = 0;
    if (this.#taken.add(length).size === this.#round) this.#taken.clear();
  }
}
