// The goals that a set may have. Within one set of jugs a goal is one number, its code.
import { gcdOf, max } from "../math/integers.js";
import { amountGoal } from "../puzzle/goals.js";
import type { Puzzle, Setup, State } from "../puzzle/puzzle.js";

/** A target in any jug; an exact state; two jugs that each hold half of the water. */
export type GoalKind = "amount" | "state" | "split";

export const GOAL_KINDS: readonly GoalKind[] = ["amount", "state", "split"];

/** A state's code has its amounts as digits. Any other code is the amount that is asked for. */
export const codeOfState = ({ capacities }: Setup, state: State): bigint =>
  state.reduce((code, amount, jug) => code * (capacities[jug] + 1n) + amount, 0n);

export function stateOfCode({ capacities }: Setup, code: bigint): bigint[] {
  let rest = code;
  const digits = capacities.toReversed().map((capacity) => {
    const amount = rest % (capacity + 1n);
    rest /= capacity + 1n;
    return amount;
  });
  return digits.reverse();
}

export const withGoal = (setup: Setup, kind: GoalKind, code: bigint): Puzzle => ({
  ...setup,
  goal: kind === "state" ? { kind, state: stateOfCode(setup, code) } : amountGoal(code, kind === "split" ? 2 : 1),
});

/** Half of the water, where that is whole and two jugs have room for it. The largest jug starts with it all. */
export function halfOf({ capacities }: Setup): bigint | undefined {
  const water = capacities.reduce(max);
  const half = water / 2n;
  return water % 2n === 0n && capacities.filter((capacity) => capacity >= half).length > 1 ? half : undefined;
}

/** Whether the gcd leaves a chance that the water can be split. */
export function maySplit(setup: Setup): boolean {
  const half = halfOf(setup);
  return half !== undefined && half % gcdOf(setup.capacities) === 0n;
}
