// How a single goal sits in jugs of given capacities.

import { compare, max, min, sum } from "../math/integers.js";
import type { SingleGoal, Wish } from "./goals.js";
import { isPartial } from "./moves.js";
import type { Pattern } from "./puzzle.js";

/** Why no state at all meets a goal: `amount` is too much for one `jug`, for all but the `able` jugs, or in total. */
export type Misfit =
  | { readonly kind: "jug"; readonly amount: bigint; readonly jug: number }
  | { readonly kind: "jugs"; readonly amount: bigint; readonly able: number; readonly needed: number }
  | { readonly kind: "total"; readonly amount: bigint };

const largestFirst = (wishes: readonly Wish[]): readonly Wish[] =>
  wishes.length === 1 ? wishes : wishes.toSorted((a, b) => compare(b.amount, a.amount));

export function misfitOf(goal: SingleGoal, capacities: readonly bigint[]): Misfit | undefined {
  switch (goal.kind) {
    case "amounts": {
      let needed = 0;
      for (const { amount, count } of largestFirst(goal.wishes)) {
        let able = 0;
        for (const capacity of capacities) if (capacity >= amount) able++;
        needed += count;
        if (able < needed) return { kind: "jugs", amount, able, needed };
      }
      return undefined;
    }
    case "state": {
      const jug = goal.state.findIndex((amount, index) => amount !== null && amount > capacities[index]);
      return jug < 0 ? undefined : { kind: "jug", amount: goal.state[jug] as bigint, jug };
    }
    case "total":
      return goal.total > sum(capacities) ? { kind: "total", amount: goal.total } : undefined;
  }
}

/**
 * For a goal that fits, a pattern that meets it. Each amount has the smallest jug that it can, which leaves the most
 * room and fills as many jugs exactly as can be. A total fills the jugs in turn.
 */
export function snugPattern(goal: SingleGoal, capacities: readonly bigint[]): Pattern {
  switch (goal.kind) {
    case "amounts": {
      const pattern: (bigint | null)[] = capacities.map(() => null);
      for (const { amount, count } of largestFirst(goal.wishes)) {
        for (let placed = 0; placed < count; placed++) {
          let best = -1;
          for (let jug = 0; jug < capacities.length; jug++) {
            if (pattern[jug] === null && capacities[jug] >= amount && (best < 0 || capacities[jug] < capacities[best]))
              best = jug;
          }
          pattern[best] = amount;
        }
      }
      return pattern;
    }
    case "state":
      return goal.state;
    case "total":
      return capacities.map((capacity, jug) => min(capacity, max(0n, goal.total - sum(capacities.slice(0, jug)))));
  }
}

/** For a goal that fits, whether it can be met with at most one jug partly full. */
export const needsOnePartial = (goal: SingleGoal, capacities: readonly bigint[]): boolean =>
  snugPattern(goal, capacities).filter((amount, jug) => isPartial(amount, capacities[jug])).length <= 1;

/** For a goal that fits, the least and the most that the jugs hold together in a goal state. */
export function goalTotals(goal: SingleGoal, capacities: readonly bigint[]): [least: bigint, most: bigint] {
  const pattern = snugPattern(goal, capacities);
  return [sum(pattern.map((amount) => amount ?? 0n)), sum(pattern.map((amount, jug) => amount ?? capacities[jug]))];
}

/** For a goal that fits, the one pattern that is all of it, if it plainly has one. */
export function onlyPattern(goal: SingleGoal, jugs: number): Pattern | undefined {
  switch (goal.kind) {
    case "amounts":
      return goal.wishes[0].count === jugs ? new Array(jugs).fill(goal.wishes[0].amount) : undefined;
    case "state":
      return goal.state;
    case "total":
      return undefined;
  }
}
