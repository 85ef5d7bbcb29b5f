import { Budget } from "../puzzle/budget.js";

/** Thrown from wherever the time for a set runs out, so that no half-done work can change its rows. */
export class TimeUp extends Error {}

/** The time for a whole set. */
export class Deadline {
  readonly #end: number;

  constructor(seconds: number) {
    this.#end = Date.now() + 1000 * seconds;
  }

  /** For one piece of work. Call `check` before using its result. */
  budget(maxStates?: number): Budget {
    // Rounding up keeps the budget from ending before the deadline does.
    return new Budget(maxStates, (this.#end - Date.now() + 1) / 1000);
  }

  check(): void {
    if (this.#end !== Number.POSITIVE_INFINITY && Date.now() >= this.#end) throw new TimeUp();
  }
}
