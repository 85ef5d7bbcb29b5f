import type { Allowance } from "../../math/closest.js";
import { max } from "../../math/integers.js";
import type { Budget } from "../../puzzle/budget.js";

/** The work allowed by default: some seconds' worth, but counted, so that results repeat. */
const FULL_WORK = 5e9;
/** For a bound that is unlikely to prove anything. */
export const BRIEF_WORK = 8e8;
/** The lattice stores next to nothing, so a limit on states buys it work, if that comes to more than `FULL_WORK`. */
const WORK_FOR_A_STATE = 1e5;
const WORK_BETWEEN_CLOCKS = 2e6;

/** Counts the lattice's work and nodes against a budget. */
export class Meter {
  private isStopped = false;
  readonly budget: Budget;
  private readonly most: number;
  private work = 0;
  private nodes = 0;
  private nextClock = WORK_BETWEEN_CLOCKS;
  private atLeast = 0n;

  /** `work` is a fixed limit, for a try that is to be brief. */
  constructor(budget: Budget, work?: number) {
    this.budget = budget;
    this.most = work ?? Math.max(FULL_WORK, WORK_FOR_A_STATE * (budget.maxStates ?? 0));
  }

  /** Whether a table may be built. One that fits always may, unless the work is to be brief. */
  affords(work: number): boolean {
    return this.most >= FULL_WORK ? Number.isFinite(work) : this.work + work <= 2 * this.most;
  }

  /** Heeds only the clock, for work that is known to be affordable. */
  inTime(work: number): boolean {
    this.work += work;
    if (this.work >= this.nextClock) {
      this.nextClock = this.work + WORK_BETWEEN_CLOCKS;
      // A brief try may be of a looser puzzle, whose moves are not the user's cost.
      this.isStopped ||= this.budget.shouldStop(this.nodes, this.most >= FULL_WORK ? this.atLeast : 0n);
    }
    return !this.isStopped;
  }

  /** An allowance that also ends after `work` more. `report` turns its lower bounds into ones for the whole puzzle. */
  allowance(work: number, report: (atLeast: bigint) => bigint): Allowance {
    const { maxStates = Number.POSITIVE_INFINITY } = this.budget;
    const end = this.work + work;
    const proceed = (more: number): boolean => {
      const spent = this.work > this.most || this.nodes >= maxStates;
      if (spent && (this.most >= FULL_WORK || this.nodes >= maxStates)) this.budget.noteLimit(true);
      return this.inTime(more) && !spent && this.work <= end;
    };
    const visit = (more: number, atLeast: bigint): boolean => {
      this.nodes++;
      if (this.work + more >= this.nextClock) this.atLeast = max(this.atLeast, report(atLeast));
      return proceed(more);
    };
    return { proceed, visit };
  }
}
