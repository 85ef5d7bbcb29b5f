import { generate } from "../../src/library/generate.js";
import { BLANK_FORM, type PuzzleForm } from "../puzzle/form.js";
import { type Exercise, LAST_NUMBER, LEVELS } from "./levels.js";

/** A level has only so many puzzles, so a series is one generated set after another, each of this size. */
const SET_SIZE = 20;

/** The puzzle of an exercise, as it would be typed. */
export function formOf({ level, series, number }: Exercise): PuzzleForm {
  const seed = BigInt(series) + BigInt(Math.floor((number - 1) / SET_SIZE)) * BigInt(LAST_NUMBER + 1);
  const rows = [...generate({ ...LEVELS[level].options, seed, size: ((number - 1) % SET_SIZE) + 1 })];
  const { capacities, goal, tap = true, drain = true } = rows[rows.length - 1];
  return { ...BLANK_FORM, capacities: capacities.join(", "), target: String(goal.amount), tap, drain };
}
