import { moveWeight } from "../../../puzzle/costs.js";
import { treatsAlike } from "../../../puzzle/goals.js";
import { MAX_JUGS, type Move, type Pattern, type State } from "../../../puzzle/puzzle.js";
import type { Model } from "./model.js";
import type { Coded } from "./state-set.js";

/** Groups of two or more jugs, in each of which any two can change places without changing the puzzle. */
export type Twins = readonly (readonly number[])[];

const moveKey = ({ from, to }: Move): number => (from + 1) * (MAX_JUGS + 1) + to + 1;

/** The jugs that no capacity, rule, price or goal tells apart, and that hold the same in `alike` if it is given. */
export function findTwins(model: Model, alike?: State): Twins {
  const { capacities, goal, moves, forbiddenStates } = model;
  if (capacities.every((capacity, jug) => capacities.indexOf(capacity) === jug)) return [];
  const weights = new Map(moves.map((move) => [moveKey(move), moveWeight(model, move)]));
  const states = new Set(forbiddenStates.map((pattern) => pattern.join()));
  const areTwins = (a: number, b: number): boolean => {
    const swap = (jug: number): number => (jug === a ? b : jug === b ? a : jug);
    const same = (pattern: Pattern): boolean => pattern[a] === pattern[b];
    return (
      same(capacities) &&
      (!alike || same(alike)) &&
      (!goal || treatsAlike(goal, a, b)) &&
      moves.every(
        (move) => weights.get(moveKey({ from: swap(move.from), to: swap(move.to) })) === weights.get(moveKey(move)),
      ) &&
      forbiddenStates.every(
        (pattern) => same(pattern) || states.has(pattern.map((_, jug) => pattern[swap(jug)]).join()),
      )
    );
  };
  const groups: number[][] = [];
  for (const jug of capacities.keys()) {
    const group = groups.find(([first]) => areTwins(first, jug));
    if (group) group.push(jug);
    else groups.push([jug]);
  }
  return groups.filter((group) => group.length > 1 && capacities[group[0]] > 0n);
}

/** Makes a state the one that stands for all its arrangements. Insertion sort, since a move upsets only two jugs. */
export function sortTwins(twins: Twins, coded: Coded): void {
  for (const group of twins) {
    for (let next = 1; next < group.length; next++) {
      const code = coded[group[next]];
      let at = next;
      for (; at > 0 && coded[group[at - 1]] > code; at--) coded[group[at]] = coded[group[at - 1]];
      coded[group[at]] = code;
    }
  }
}

/** How many states a sorted state stands for: a product of multinomial coefficients. */
export function arrangements(twins: Twins, coded: Coded): bigint {
  let count = 1n;
  for (const group of twins) {
    for (let at = 1, run = 1; at < group.length; at++) {
      run = coded[group[at]] === coded[group[at - 1]] ? run + 1 : 1;
      count = (count * BigInt(at + 1)) / BigInt(run);
    }
  }
  return count;
}

/** The most states that one state can stand for. */
export function mostArrangements(twins: Twins): number {
  return twins.reduce((most, group) => group.reduce((product, _, at) => product * (at + 1), most), 1);
}

/** The move that does to `real` what `move` does to its sorted form. */
export function unsortMove(twins: Twins, sorted: Coded, real: Coded, move: Move): Move {
  const counterpart = (jug: number, taken?: number): number =>
    twins.find((group) => group.includes(jug))?.find((twin) => twin !== taken && real[twin] === sorted[jug]) ?? jug;
  const from = counterpart(move.from);
  return { from, to: counterpart(move.to, from) };
}
