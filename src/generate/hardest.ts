import { compare, max, sum } from "../math/integers.js";
import type { Stop } from "../puzzle/finding.js";
import type { Puzzle, Setup } from "../puzzle/puzzle.js";
import { countLists } from "./capacities.js";
import { hasLatticeTargets, tableTargets } from "./lattice-targets.js";
import { promisingSets } from "./promising-sets.js";
import { PuzzleSet } from "./puzzle-set.js";
import { checkTime, type Request, TimeUp } from "./request.js";
import { searchedTargets } from "./searched-targets.js";
import { suits } from "./sift.js";
import { allowedFinds, type Find, withGoal, withJugs } from "./targets.js";

const REPORT_GAP_MS = 100;

interface Contender extends Required<Find> {
  readonly puzzle: Puzzle;
  readonly descending: readonly bigint[];
}

/** The dearest first, then the longest, then the smallest jugs and goal. */
function byHardness(a: Contender, b: Contender): number {
  const order = compare(b.cost, a.cost) || b.moves - a.moves;
  if (order !== 0) return order;
  const jug = a.descending.findIndex((capacity, index) => capacity !== b.descending[index]);
  return jug < 0 ? compare(a.code, b.code) : compare(a.descending[jug], b.descending[jug]);
}

/** The `size` hardest, each puzzle once. */
function leadersOf(contenders: Contender[], size: number): Contender[] {
  const seen = new PuzzleSet();
  return contenders.sort(byHardness).filter(({ puzzle }) => seen.size < size && seen.add(puzzle));
}

/**
 * The hardest puzzles, hardest first, from every set of different capacities that might have one. They are only the
 * hardest so far if a budget has `stoppedBy` the search.
 */
export function hardestPuzzles(request: Request): { puzzles: Puzzle[]; stoppedBy: Stop | undefined } {
  const { rules, goal, unique, onProgress, jugs, maxCapacity } = request;
  const size = Number(request.size);
  const sieve = { leastMoves: 1, goesOn };
  let contenders: Contender[] = [];
  /** The last that makes the list, as of the last sorting. */
  let last: Contender | undefined;
  let stoppedBy: Stop | undefined;
  let [optimum, nextReport] = [0n, 0];

  function goesOn(descending: readonly number[]): boolean {
    checkTime(request);
    if (!onProgress || Date.now() < nextReport) return true;
    nextReport = Date.now() + REPORT_GAP_MS;
    const sets = countLists(jugs, maxCapacity, true);
    // The sets still to come are those that are smaller at some jug, and the same before it.
    const toCome = descending.map((capacity, jug) => countLists(jugs - jug, BigInt(capacity - 1), true));
    onProgress({ tried: sets - 1n - sum(toCome), sets, optimum });
    return true;
  }

  function examine(setup: Setup): void {
    const deep = { ...request, leastMoves: sieve.leastMoves };
    const table = hasLatticeTargets(setup, request) && tableTargets(setup, deep);
    const harvest = table && (!unique || table.targets.length === 0) ? table : searchedTargets(setup, deep);
    if (harvest.cutShort) stoppedBy = "states";
    const descending = setup.capacities.toSorted((a, b) => compare(b, a));
    for (const { code, moves, cost = BigInt(moves) } of allowedFinds(harvest.targets, setup, request)) {
      if (last && cost < last.cost) continue;
      const contender = { code, moves, cost, descending, puzzle: withGoal(setup, goal, code) };
      const verdict = (!last || byHardness(contender, last) < 0) && suits(contender.puzzle, false, request);
      if (verdict === undefined) stoppedBy = "states";
      if (!verdict) continue;
      contenders.push(contender);
      optimum = max(optimum, cost);
    }
    if (contenders.length < 2 * size) return;
    contenders = leadersOf(contenders, size);
    last = contenders[size - 1];
    if (rules.minimize === "moves") sieve.leastMoves = last?.moves ?? 1;
  }

  try {
    for (const capacities of promisingSets(request, Number(maxCapacity), sieve)) {
      examine(withJugs(rules, capacities));
      goesOn(capacities.map(Number).reverse());
    }
  } catch (error) {
    if (!(error instanceof TimeUp)) throw error;
    stoppedBy = "timeout";
  }
  return { puzzles: leadersOf(contenders, size).map(({ puzzle }) => puzzle), stoppedBy };
}
