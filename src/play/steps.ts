import { makeMove } from "../formats/moves.js";
import { costOf } from "../puzzle/costs.js";
import { allowedMoves, faultOf } from "../puzzle/legality.js";
import { applyMove, volumeOf } from "../puzzle/moves.js";
import type { Move, Setup, State } from "../puzzle/puzzle.js";
import type { RouteStep } from "../puzzle/route.js";
import { showFault } from "../words/rules.js";

/** A move, the state after it, and what it adds to the cost, in whole units. The public `GameStep` shows it in the user's. */
export interface CostedStep extends RouteStep {
  readonly cost: bigint;
}

/** Makes a move, whatever the rules say of it. */
export const stepFrom = (setup: Setup, state: State, move: Move): CostedStep => ({
  move,
  state: applyMove(setup.capacities, state, move),
  cost: costOf(setup, state, move),
});

/** Every legal move that changes the state: fills, then empties, then pours. */
export const stepsFrom = (setup: Setup, state: State): CostedStep[] =>
  allowedMoves(setup, state)
    .filter((move) => volumeOf(setup.capacities, state, move) > 0n)
    .map((move) => stepFrom(setup, state, move));

/** Why a move is illegal, as a sentence for the player. Undefined if it is legal, as a move that changes nothing is. */
export function whyIllegal(setup: Setup, state: State, move: Move): string | undefined {
  const fault = faultOf(setup, move, state);
  return fault && `You cannot ${makeMove(move)}: ${showFault(setup, fault, move, state)}.`;
}
