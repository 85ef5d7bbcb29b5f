import { gcdOf, sum } from "../math/integers.js";
import type { Cost } from "./costs.js";
import { choicesOf, type Goal, type SingleGoal } from "./goals.js";
import { measuresOf } from "./tanks.js";

/** The amount in every jug, in whole units. */
export type State = readonly bigint[];

/** A state in which null stands for any amount. */
export type Pattern = readonly (bigint | null)[];

/** Water goes `from` one jug `to` another; either end may be `OUTSIDE`. */
export interface Move {
  readonly from: number;
  readonly to: number;
}

/** A move in which either end may be `ANY_JUG`. */
export type MovePattern = Move;

/** How whole units become the numbers that the user wrote. */
export interface Scaling {
  /** So many units make one of the user's. */
  readonly scale: bigint;
  /** Whether some number that is not whole was written as a decimal. Text then has decimals wherever they end. */
  readonly decimals?: boolean;
}

/** The last rule that fits a move sets its price, and any other move costs 1. */
export interface Prices extends Scaling {
  readonly rules: readonly { readonly moves: MovePattern; readonly price: bigint }[];
}

/** Valid jugs and rules. Every amount is a whole number of units. */
export interface Setup extends Scaling {
  /** A tank's is `TANK`. */
  readonly capacities: readonly bigint[];
  readonly start: State;
  readonly tap: boolean;
  readonly drain: boolean;
  readonly goal: Goal | undefined;
  readonly minimize: Cost;
  /** They count only if the cost is `price`. */
  readonly prices: Prices;
  /** Without repeats, and without moves that the rules lack anyway. */
  readonly forbiddenMoves: readonly MovePattern[];
  readonly forbiddenStates: readonly Pattern[];
  /** The user's unit, such as `L`, if the puzzle names it. */
  readonly unitName: string | undefined;
}

export interface Puzzle extends Setup {
  readonly goal: Goal;
}

/** A puzzle whose goal offers no choice. */
export interface SinglePuzzle extends Setup {
  readonly goal: SingleGoal;
}

export const MAX_JUGS = 26;

export const jugName = (jug: number): string => String.fromCharCode(65 + jug);

export const isOpen = (setup: Setup): boolean => setup.tap && setup.drain;
export const isClosed = (setup: Setup): boolean => !setup.tap && !setup.drain;
export const hasGoal = (setup: Setup): setup is Puzzle => setup.goal !== undefined;

export const isSingle = (puzzle: Puzzle): puzzle is SinglePuzzle => puzzle.goal.kind !== "any";

/** One puzzle for each choice of the goal. */
export const choicePuzzles = (puzzle: Puzzle): SinglePuzzle[] =>
  isSingle(puzzle) ? [puzzle] : choicesOf(puzzle.goal).map((goal) => ({ ...puzzle, goal }));

export const forbidsNothing = (setup: Setup): boolean =>
  setup.forbiddenMoves.length === 0 && setup.forbiddenStates.length === 0;

/** Whether the cost is moves, and nothing is forbidden. */
export const countsPlainMoves = (setup: Setup): boolean => setup.minimize === "moves" && forbidsNothing(setup);

export function isEmpty(state: State): boolean {
  for (const amount of state) if (amount !== 0n) return false;
  return true;
}

/** With a tap all jugs start empty; without one, the first largest that is not a tank is full. */
export function defaultStart(capacities: readonly bigint[], tap: boolean): State {
  if (tap) return capacities.map(() => 0n);
  const measures = measuresOf(capacities);
  const largest = measures.reduce((best, measure, jug) => (measure > measures[best] ? jug : best), 0);
  return measures.map((measure, jug) => (jug === largest ? measure : 0n));
}

/** The gcd of the capacities and the start, of which every amount stays a multiple. It is 0 if there can be no water. */
export const divisorOf = ({ capacities, start }: Setup): bigint => gcdOf(start, gcdOf(measuresOf(capacities)));

/** The jug of a closed puzzle that has room for all the water, which is enough to fill the rest: their tap and their drain. */
export function reservoirOf(setup: Setup): number | undefined {
  if (!isClosed(setup)) return undefined;
  const { capacities } = setup;
  const [water, room] = [sum(setup.start), sum(capacities)];
  const jug = capacities.findIndex((capacity) => capacity >= water && water >= room - capacity);
  return jug >= 0 && water > 0n ? jug : undefined;
}

export function matches(pattern: Pattern, state: State): boolean {
  for (let jug = 0; jug < pattern.length; jug++) {
    if (pattern[jug] !== null && pattern[jug] !== state[jug]) return false;
  }
  return true;
}
