import { useLayoutEffect, useMemo } from "preact/hooks";
import { makeJson } from "../../src/formats/json.js";
import { makeInput } from "../../src/formats/puzzle-input.js";
import { isRecord } from "../../src/formats/values.js";
import { meetsGoal } from "../../src/puzzle/goals.js";
import type { Puzzle } from "../../src/puzzle/puzzle.js";
import { keep, recall } from "../parts/storage.js";
import { useStateFor } from "../parts/use-state-for.js";
import type { Exercise } from "../practice/levels.js";
import { award, exerciseKey, marksIn, wasHelped } from "../practice/progress.js";
import type { Score } from "../worker/tasks.js";
import { makeRecord, newGame, type Playthrough, replay } from "./game.js";

const puzzleKey = (puzzle: Puzzle): string => `game ${makeJson(makeInput(puzzle))}`;

function resume(puzzle: Puzzle, key: string, exercise: Exercise | undefined): Playthrough {
  const kept = recall("sessionStorage", key);
  if (isRecord(kept)) return replay(puzzle, kept.record);
  // Version 0.1 kept a bare list under the puzzle, in practice too. A solved game may be that of another exercise.
  const old = replay(puzzle, recall("sessionStorage", puzzleKey(puzzle)));
  return exercise && meetsGoal(puzzle.goal, old.state) && !marksIn(exercise)[exercise.number] ? newGame(puzzle) : old;
}

/**
 * Each exercise, and each puzzle outside practice, has its own game, which lasts as long as the browser's tab.
 * Playing an exercise to its end earns its mark, against the `best` plan.
 */
export function useGame(
  puzzle: Puzzle,
  exercise: Exercise | undefined,
  best: Score | undefined,
): [Playthrough, (game: Playthrough) => void] {
  const key = useMemo(() => (exercise ? exerciseKey(exercise, "game") : puzzleKey(puzzle)), [puzzle, exercise]);
  const resumed = useMemo(() => resume(puzzle, key, exercise), [puzzle, key]);
  const [game, setGame] = useStateFor([resumed], () => resumed);
  useLayoutEffect(() => {
    if (!exercise || game === resumed || !meetsGoal(puzzle.goal, game.state)) return;
    award(exercise, game.cost === best?.cost && !wasHelped(exercise) ? "best" : "solved");
  }, [game, best]);
  const save = (next: Playthrough): void => {
    setGame(next);
    keep("sessionStorage", key, { record: makeRecord(next) });
  };
  return [game, save];
}
