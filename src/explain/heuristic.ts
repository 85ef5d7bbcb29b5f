// The h of a trace's A*: a cost that any plan from a state must still pay, which a student can work out by hand.
// Each is also consistent: a move lowers it by no more than the move costs. So A* expands no state twice.
import { abs, compare, max, min, sum } from "../math/integers.js";
import { type Cost, moveWeight } from "../puzzle/costs.js";
import { choicesOf, meetsGoal, type SingleGoal } from "../puzzle/goals.js";
import { allowedMoves, faultOf } from "../puzzle/legality.js";
import { applyMove } from "../puzzle/moves.js";
import type { Move, Puzzle, State } from "../puzzle/puzzle.js";

/** How far each number of a goal is from what a state has, and the least and the most water in a state that meets it. */
function measure({ capacities }: Puzzle, goal: SingleGoal, state: State): [bigint[], bigint, bigint] {
  switch (goal.kind) {
    case "amounts": {
      const gaps = goal.wishes.map(({ amount }) => state.map((held) => abs(held - amount)).reduce(min));
      const least = sum(goal.wishes.map(({ amount, count }) => amount * BigInt(count)));
      const used = goal.wishes.reduce((jugs, { count }) => jugs + count, 0);
      return [gaps, least, least + sum(capacities.toSorted(compare).slice(used))];
    }
    case "state":
      return [
        goal.state.map((amount, jug) => (amount === null ? 0n : abs(state[jug] - amount))),
        sum(goal.state.map((amount) => amount ?? 0n)),
        sum(goal.state.map((amount, jug) => amount ?? capacities[jug])),
      ];
    case "total":
      return [[abs(sum(state) - goal.total)], goal.total, goal.total];
  }
}

export function heuristicOf(puzzle: Puzzle): (state: State) => bigint {
  const { goal, capacities, minimize } = puzzle;
  if (minimize === "moves" || minimize === "price") {
    const moves = allowedMoves(puzzle);
    const cheapest = moves.length === 0 ? 0n : moves.map((move) => moveWeight(puzzle, move)).reduce(min);
    const ends = (state: State, move: Move): boolean =>
      meetsGoal(goal, applyMove(capacities, state, move)) && !faultOf(puzzle, move, state);
    return (state) => cheapest * (meetsGoal(goal, state) ? 0n : moves.some((move) => ends(state, move)) ? 1n : 2n);
  }
  const owed = (choice: SingleGoal, state: State): bigint => {
    const [gaps, least, most] = measure(puzzle, choice, state);
    return max(0n, { volume: gaps.reduce(max), tap: least - sum(state), drain: sum(state) - most }[minimize]);
  };
  return (state) =>
    choicesOf(goal)
      .map((choice) => owed(choice, state))
      .reduce(min);
}

/** What h is under each cost, and why it is never too high. */
export const HEURISTIC_WORDS: Readonly<Record<Cost, string>> = {
  moves:
    "h is 0 if the state meets the goal, 1 if a single move from it would, and otherwise 2. A state that no single move takes to the goal needs at least 2.",
  price:
    "h is 0 if the state meets the goal, the price of the cheapest allowed move if a single move from it would, and otherwise twice that. A state that no single move takes to the goal needs at least 2, and each costs at least that price.",
  volume:
    "Take each amount in the goal, and its difference from what its jug holds: the nearest jug if any will do, and all together for a total. h is the largest difference. A move changes no jug, nor the total, by more than its volume.",
  tap: "h is the sum of the goal's amounts less the water in the jugs, or 0 if that is negative. Only the tap can bring what is missing.",
  drain:
    "h is the water in the jugs less the most that a goal state could hold, or 0 if that is negative. To find that most, put the goal's amounts in their jugs, or in the smallest jugs if any will do, and fill the others. Only the drain can take the rest away.",
};
