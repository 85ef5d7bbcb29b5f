// The goals that a set may have. Within one set of jugs a goal is one number, its code.
import { max } from "../math/integers.js";
import { amountGoal } from "../puzzle/goals.js";
import { defaultStart, forbidsNothing, isOpen, type Puzzle, type Setup, type State } from "../puzzle/puzzle.js";
import type { GoalKind } from "./options.js";
import type { Request } from "./request.js";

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

/** A goal by its code, and the length of a best plan for it; `NO_PLAN` if it is impossible. */
export interface Find {
  readonly code: bigint;
  readonly moves: number;
  /** Of that plan, where a search gave it. */
  readonly cost?: bigint;
}

export const NO_PLAN = -1;

/** Goals that suit a request, for one set of jugs. */
export interface Harvest {
  readonly targets: readonly Find[];
  /** Whether there are surely no others. */
  readonly complete: boolean;
  /** The most moves that any target was seen to need, suitable or not; more than asked for, if the search stopped there. */
  readonly deepest: number;
  /** Rough nanoseconds. Work is counted, never timed, so that a set ends at the same row on any machine. */
  readonly work: number;
  /** Whether a search reached the limit on states. */
  readonly cutShort?: boolean;
}

/** Jugs are listed from the smallest; with no tap, from the largest, which starts full. */
export function withJugs(rules: Setup, ascending: bigint[]): Setup {
  const capacities = rules.tap ? ascending : ascending.toReversed();
  return { ...rules, capacities, start: defaultStart(capacities, rules.tap) };
}

/** Those of the finds that the request does not exclude. */
export function allowedFinds(finds: readonly Find[], setup: Setup, { excluded, goal }: Request): readonly Find[] {
  return excluded.mayHave(setup) ? finds.filter(({ code }) => !excluded.has(withGoal(setup, goal, code))) : finds;
}

/** Whether the gcd alone says which targets can be met. */
export const followsBezout = (setup: Setup): boolean => isOpen(setup) && forbidsNothing(setup);
