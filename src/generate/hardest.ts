import { sum } from "../math/integers.js";
import type { Stop } from "../puzzle/finding.js";
import type { Setup } from "../puzzle/puzzle.js";
import { countLists } from "./capacities.js";
import { TimeUp } from "./deadline.js";
import { withGoal } from "./goal-kinds.js";
import { tableTargets } from "./lattice-targets.js";
import { Leaders } from "./leaders.js";
import type { Sieve } from "./promising-sets.js";
import { promisingSets } from "./promising-sets.js";
import type { Request } from "./request.js";
import { makeRow, type Row, solveForKey } from "./row.js";
import { searchedTargets } from "./searched-targets.js";
import { type Shortfall, tooFewHardest, unproven } from "./shortfall.js";
import { suits } from "./sift.js";
import { allowedFinds, followsBezout, withJugs } from "./targets.js";

const REPORT_GAP_MS = 100;

/** Tries every set of different capacities that might have a puzzle to join the leaders. */
class Hunt implements Sieve {
  readonly leaders: Leaders;
  stoppedBy: Stop | undefined;
  leastMoves = 1;
  readonly #request: Request;
  #nextReport = 0;

  constructor(request: Request) {
    this.#request = request;
    this.leaders = new Leaders(request);
  }

  run(): void {
    const request = this.#request;
    try {
      for (const capacities of promisingSets(request, Number(request.maxCapacity), this)) {
        this.#examine(withJugs(request.rules, capacities));
        this.goesOn(capacities.map(Number).reverse());
      }
    } catch (error) {
      if (!(error instanceof TimeUp)) throw error;
      this.stoppedBy = "timeout";
    }
  }

  goesOn(descending: readonly number[]): boolean {
    const { deadline, onProgress, jugs, maxCapacity } = this.#request;
    deadline.check();
    if (!onProgress || Date.now() < this.#nextReport) return true;
    this.#nextReport = Date.now() + REPORT_GAP_MS;
    const sets = countLists(jugs, maxCapacity, true);
    // The sets still to come are those that are smaller at some jug, and the same before it.
    const toCome = descending.map((capacity, jug) => countLists(jugs - jug, BigInt(capacity - 1), true));
    onProgress({ tried: sets - 1n - sum(toCome), sets, optimum: this.leaders.record });
    return true;
  }

  #examine(setup: Setup): void {
    const request = { ...this.#request, leastMoves: this.leastMoves };
    const countsMoves = setup.minimize === "moves";
    const table = countsMoves && request.goal === "amount" && followsBezout(setup) && tableTargets(setup, request);
    const harvest = table && (!request.unique || table.targets.length === 0) ? table : searchedTargets(setup, request);
    if (harvest.cutShort) this.stoppedBy = "states";
    const finds = allowedFinds(harvest.targets, setup, request).filter(({ code, moves, cost = moves }) => {
      const verdict = cost >= this.leaders.floor && suits(withGoal(setup, request.goal, code), false, request);
      if (verdict === undefined) this.stoppedBy = "states";
      return verdict;
    });
    this.leaders.offer(setup, finds);
    if (countsMoves) this.leastMoves = Math.max(1, Number(this.leaders.floor));
  }
}

/** The hardest puzzles, hardest first, and then why they are too few or not proven, if so. */
export function* hardestRows(request: Request): Generator<Row, Shortfall | undefined> {
  if (request.size === 0n) return undefined;
  const hunt = new Hunt(request);
  hunt.run();
  let { stoppedBy } = hunt;
  let rows = 0;
  for (const puzzle of hunt.leaders.puzzles()) {
    const key = solveForKey(puzzle);
    if (!key) {
      stoppedBy ??= "states";
      continue;
    }
    const row = makeRow(puzzle, key, ++rows, request);
    yield { ...row, meta: { ...row.meta, proven: stoppedBy === undefined } };
  }
  if (stoppedBy) return unproven(rows, stoppedBy);
  return rows < request.size ? tooFewHardest(request, rows) : undefined;
}
