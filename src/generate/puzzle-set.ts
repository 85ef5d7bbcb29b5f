import { compare, gcdOf } from "../math/integers.js";
import { type Goal, goalAmounts, mapGoal, wishedAmounts } from "../puzzle/goals.js";
import type { Pattern, Puzzle, Setup } from "../puzzle/puzzle.js";
import { hasTank } from "../puzzle/tanks.js";

/** What a goal asks of all the jugs alike, and of each one; undefined for a goal that no set has. */
function partsOf(goal: Goal): { shared: bigint[]; each: Pattern } | undefined {
  switch (goal.kind) {
    case "amounts": {
      // No set asks for more than two jugs, and a count may be too large to list.
      const isFew = goal.wishes.every(({ count }) => count <= 2);
      return isFew ? { shared: wishedAmounts(goal.wishes).sort(compare), each: [] } : undefined;
    }
    case "state":
      return { shared: [], each: goal.state };
    case "total":
    case "any":
      return undefined;
  }
}

/** The same text for puzzles that differ only in the order of the jugs and a common factor. */
export function nameOf({ capacities, start, tap, drain, goal }: Puzzle): string | undefined {
  if (hasTank(capacities)) return undefined;
  const unit = gcdOf([...capacities, ...start, ...goalAmounts(goal)]) || 1n;
  const parts = partsOf(mapGoal(goal, (amount) => amount / unit));
  if (!parts) return undefined;
  const jugs = capacities.map((capacity, jug) => `${capacity / unit} ${start[jug] / unit} ${parts.each[jug] ?? "_"}`);
  return [Number(tap), Number(drain), parts.shared, jugs.sort()].join(";");
}

function ratioOf({ capacities }: Setup): string {
  const unit = gcdOf(capacities) || 1n;
  return capacities
    .map((capacity) => capacity / unit)
    .sort(compare)
    .join();
}

/**
 * Puzzles up to the order of the jugs and a common factor. The start, the tap and the drain tell two apart; costs and
 * prohibitions do not. A puzzle that no generated set could have, such as one with a tank, is never held.
 */
export class PuzzleSet {
  readonly #names = new Set<string>();
  readonly #ratios = new Set<string>();

  get size(): number {
    return this.#names.size;
  }

  /** Whether it was new. */
  add(puzzle: Puzzle): boolean {
    const name = nameOf(puzzle);
    if (name === undefined || this.#names.has(name)) return false;
    this.#names.add(name);
    this.#ratios.add(ratioOf(puzzle));
    return true;
  }

  has(puzzle: Puzzle): boolean {
    return this.#names.has(nameOf(puzzle) ?? "");
  }

  /** False if it has none with these jugs, which saves asking about each of their goals. */
  mayHave(setup: Setup): boolean {
    return this.size > 0 && this.#ratios.has(ratioOf(setup));
  }
}
