import { useCallback } from "preact/hooks";
import type { Puzzle } from "../../src/puzzle/puzzle.js";
import { referee } from "../worker/engine.js";
import type { Loss } from "../worker/rulings.js";
import { useLatest } from "../worker/use-latest.js";
import { type Playthrough, statesOf } from "./game.js";

/** Whether the player's moves have put a goal that was `reachable` out of reach. */
export function useLoss(puzzle: Puzzle, game: Playthrough, reachable: boolean): Loss | undefined {
  const ask = useCallback(() => referee.ask("findLoss", { puzzle, states: statesOf(game) }), [game]);
  const wanted = reachable && game.moves.length > 0;
  const { output, subject } = useLatest(wanted ? ask : undefined, game);
  // A lost game stays lost after one more move, so the message need not blink while that is checked.
  return wanted && (subject === game || subject === game.before) ? output : undefined;
}
