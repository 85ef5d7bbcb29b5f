import { addProduct, type Whole } from "../states/whole.js";
import type { OnShortest } from "./breadth-first.js";

/** Counts shortest plans beside a breadth-first search: those to a state are the sum of those to its parents. */
export class PlanCounter {
  /** The plans to each state from number `first` on. Earlier states have passed theirs to their children. */
  private counts: Whole[] = [1];
  private first = 0;
  /** The plans to the states that were credited. */
  plans: Whole = 0;
  /** Those states in order, and how many of them have been added. */
  private readonly owed: number[] = [];
  private paid = 0;
  private closed = false;

  readonly extend: OnShortest = (parent, child) => {
    if (this.closed) return;
    if (2 * (parent - this.first) > this.counts.length) {
      this.settle(parent);
      this.counts = this.counts.slice(parent - this.first);
      this.first = parent;
    }
    const { counts, first } = this;
    counts[child - first] = addProduct(counts[child - first] ?? 0, counts[parent - first], 1);
  };

  /** Adds the plans to the newest state to `plans`, once they are all known. */
  credit(index: number): void {
    this.owed.push(index);
  }

  /** Stops counting. The count of complete levels is then right. */
  close(): void {
    this.settle(Number.POSITIVE_INFINITY);
    this.closed = true;
  }

  private settle(before: number): void {
    for (; this.owed[this.paid] < before; this.paid++) {
      this.plans = addProduct(this.plans, this.counts[this.owed[this.paid] - this.first], 1);
    }
  }
}
