import { max, sum } from "../math/integers.js";
import type { Refutation, Refuted } from "../puzzle/finding.js";
import { goalTotals, misfitOf, onlyPattern } from "../puzzle/goal-fit.js";
import { indivisibleAmounts } from "../puzzle/goals.js";
import type { SinglePuzzle } from "../puzzle/puzzle.js";
import { choicePuzzles, divisorOf, isClosed, isOpen, isSingle, type Pattern, type Puzzle } from "../puzzle/puzzle.js";

function refuteBySize({ goal, capacities }: SinglePuzzle): Refutation | undefined {
  const misfit = misfitOf(goal, capacities);
  if (!misfit) return undefined;
  switch (misfit.kind) {
    case "total":
      return { kind: "too-large", limit: sum(capacities) };
    case "jug":
      return { kind: "too-large", limit: capacities[misfit.jug] };
    case "jugs":
      if (misfit.able === 0) return { kind: "too-large", limit: capacities.reduce(max) };
      return { kind: "too-few-jugs", jugs: misfit.able };
  }
}

function refuteByGcd(puzzle: SinglePuzzle): Refutation | undefined {
  const divisor = divisorOf(puzzle);
  return divisor > 1n && indivisibleAmounts(puzzle.goal, divisor) ? { kind: "gcd", divisor } : undefined;
}

function refuteByConservation(puzzle: SinglePuzzle): Refutation | undefined {
  if (isOpen(puzzle)) return undefined;
  const total = sum(puzzle.start);
  const [least, most] = goalTotals(puzzle.goal, puzzle.capacities);
  return (!puzzle.tap && least > total) || (!puzzle.drain && most < total)
    ? { kind: "conservation", total }
    : undefined;
}

/** The goal as one pattern, if it is one. In a closed puzzle, the last free jug holds what the others leave. */
function goalPattern(puzzle: SinglePuzzle): Pattern | undefined {
  const pattern = onlyPattern(puzzle.goal, puzzle.capacities.length);
  if (!pattern || !isClosed(puzzle) || pattern.indexOf(null) !== pattern.lastIndexOf(null)) return pattern;
  const rest = sum(puzzle.start) - sum(pattern.map((amount) => amount ?? 0n));
  return pattern.map((amount) => amount ?? rest);
}

function refuteByLastMove(puzzle: SinglePuzzle): Refutation | undefined {
  const pattern = goalPattern(puzzle);
  if (!pattern) return undefined;
  if (pattern.every((amount, jug) => amount !== null && amount !== 0n && amount !== puzzle.capacities[jug])) {
    return { kind: "none-empty-or-full" };
  }
  const covers = (forbidden: Pattern): boolean =>
    forbidden.every((amount, jug) => amount === null || amount === pattern[jug]);
  return puzzle.forbiddenStates.some(covers) ? { kind: "forbidden" } : undefined;
}

function refuteSingle(puzzle: SinglePuzzle): Refutation | undefined {
  return refuteBySize(puzzle) ?? refuteByGcd(puzzle) ?? refuteByConservation(puzzle) ?? refuteByLastMove(puzzle);
}

/** The reason for a whole goal, from one for each of its choices. */
export function joinReasons(reasons: readonly Refutation[]): Refutation {
  return reasons.length === 1 || reasons.every(({ kind }) => kind === "gcd")
    ? reasons[0]
    : { kind: "every-choice", reasons };
}

/**
 * A reason by arithmetic why no plan exists, for a puzzle whose start misses the goal.
 * Finding none proves nothing: closed 12-9-7 passes every test here and cannot measure 6.
 */
export function refute(puzzle: Puzzle): Refutation | undefined {
  if (isSingle(puzzle)) return refuteSingle(puzzle);
  const reasons = choicePuzzles(puzzle).map(refuteSingle);
  return reasons.every((reason) => reason !== undefined) ? joinReasons(reasons) : undefined;
}

export function byArithmetic(puzzle: Puzzle): Refuted | undefined {
  const reason = refute(puzzle);
  return reason && { status: "impossible", method: "arithmetic", reason };
}
