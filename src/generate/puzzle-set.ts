import { compare, gcdOf } from "../math/integers.js";
import { amountGoal, goalAmounts, mapGoal, wishedAmounts } from "../puzzle/goals.js";
import type { Puzzle, Setup } from "../puzzle/puzzle.js";
import { hasTank } from "../puzzle/tanks.js";

/** The same text for puzzles that differ only in the order of the jugs and a common factor. */
export function nameOf({ capacities, start, tap, drain, goal }: Puzzle): string | undefined {
  // No set has another kind of goal, or asks for more than two jugs; and a count may be too large to list.
  const isOfSet = goal.kind === "state" || (goal.kind === "amounts" && goal.wishes.every(({ count }) => count <= 2));
  if (!isOfSet || hasTank(capacities)) return undefined;
  const unit = gcdOf([...capacities, ...start, ...goalAmounts(goal)]) || 1n;
  const least = mapGoal(goal, (amount) => amount / unit);
  const wished = least.kind === "amounts" ? wishedAmounts(least.wishes).sort(compare) : [];
  const each = least.kind === "state" ? least.state : [];
  const jugs = capacities.map((capacity, jug) => `${capacity / unit} ${start[jug] / unit} ${each[jug] ?? "_"}`);
  return [Number(tap), Number(drain), wished, jugs.sort()].join(";");
}

/** The same for the jugs alone: a target of 0 is the same at every scale. */
const nameOfJugs = (setup: Setup): string | undefined => nameOf({ ...setup, goal: amountGoal(0n) });

/**
 * Puzzles up to the order of the jugs and a common factor. The start, the tap and the drain tell two apart; costs and
 * prohibitions do not. A puzzle that no generated set could have, such as one with a tank, is never held.
 */
export class PuzzleSet {
  readonly #names = new Set<string>();
  readonly #jugs = new Set<string | undefined>();

  get size(): number {
    return this.#names.size;
  }

  /** Whether it was new. */
  add(puzzle: Puzzle): boolean {
    const name = nameOf(puzzle);
    if (name === undefined || this.#names.has(name)) return false;
    this.#names.add(name);
    this.#jugs.add(nameOfJugs(puzzle));
    return true;
  }

  has(puzzle: Puzzle): boolean {
    return this.#names.has(nameOf(puzzle) ?? "");
  }

  /** False if it has none with these jugs, which saves asking about each of their goals. */
  mayHave(setup: Setup): boolean {
    return this.size > 0 && this.#jugs.has(nameOfJugs(setup));
  }
}
