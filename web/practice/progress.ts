import { isRecord } from "../../src/formats/values.js";
import { forget, keep, recall } from "../parts/storage.js";
import { type Exercise, isLevel, parseOrdinal, type Series } from "./levels.js";

/** `best` is solved as well as can be, with no help. */
export type Award = "solved" | "best";

const keyOf = ({ level, series }: Series): string => `practice ${level} ${series}`;

/** The marks earned in a series, by the puzzle's number. */
export function marksIn(series: Series): Readonly<Record<number, Award | undefined>> {
  const marks = recall("localStorage", keyOf(series));
  return isRecord(marks) ? (marks as Record<number, Award>) : {};
}

/** A worse try never takes a mark away. */
export function award(exercise: Exercise, mark: Award): void {
  const marks = marksIn(exercise);
  if (marks[exercise.number] !== "best") keep("localStorage", keyOf(exercise), { ...marks, [exercise.number]: mark });
}

/** Where this tab keeps something about an exercise. */
export const exerciseKey = (exercise: Exercise, part: "game" | "helped"): string =>
  `${keyOf(exercise)} ${exercise.number} ${part}`;

/** The player may have seen the answer: by a hint, the tree, Watch, the editor or a key. A restart does not undo that. */
export const noteHelp = (exercise: Exercise): void => keep("sessionStorage", exerciseKey(exercise, "helped"), true);

export const wasHelped = (exercise: Exercise): boolean =>
  recall("sessionStorage", exerciseKey(exercise, "helped")) === true;

/** For the next pupil: the marks of every series, and every game of this tab. */
export function clearProgress(): void {
  forget("localStorage", "practice ");
  forget("sessionStorage", "practice ");
  forget("sessionStorage", "game ");
}

export function firstUnsolved({ level, series }: Series): Exercise {
  const marks = marksIn({ level, series });
  let number = 1;
  while (marks[number]) number++;
  return { level, series, number };
}

export const keepSeries = ({ level, series }: Series): void => keep("localStorage", "practice", { level, series });

/** The series that was last open in this browser, or the very first. */
export function lastSeries(): Series {
  const kept = recall("localStorage", "practice");
  const { level, series } = isRecord(kept) ? kept : {};
  return { level: isLevel(level) ? level : "starter", series: parseOrdinal(String(series)) ?? 1 };
}
