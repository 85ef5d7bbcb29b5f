import type { SheetPuzzle } from "../../src/draw/worksheet/puzzle.js";
import { makeWorksheet } from "../../src/draw/worksheet/worksheet.js";
import { type Solution, solvePuzzle } from "../../src/methods/solve.js";
import { Budget } from "../../src/puzzle/budget.js";
import type { Puzzle } from "../../src/puzzle/puzzle.js";
import { type Exercise, LAST_NUMBER } from "../practice/levels.js";
import { formOf } from "../practice/series.js";
import { readForm } from "../puzzle/reading.js";

const SHEET_SIZE = 6;
const MOST_SECONDS = 5;

const solveBriefly = (puzzle: Puzzle): Solution => solvePuzzle(puzzle, new Budget(undefined, MOST_SECONDS));

/** The key has the solution that the page shows. There is none if its search was cancelled. */
export const puzzleSheet = (puzzle: Puzzle, solution: Solution = solveBriefly(puzzle)): string =>
  makeWorksheet([{ puzzle, solution, heading: "Puzzle 1" }]);

/** A few puzzles of a series, from this one on, under the numbers that they have on the screen. */
export function seriesSheet(first: Exercise): string {
  const size = Math.min(SHEET_SIZE, LAST_NUMBER - first.number + 1);
  const sheet = Array.from({ length: size }, (_, index): SheetPuzzle => {
    const number = first.number + index;
    const puzzle = readForm(formOf({ ...first, number })).puzzle as Puzzle;
    return { puzzle, solution: solveBriefly(puzzle), heading: `Puzzle ${number}` };
  });
  return makeWorksheet(sheet, `Water jugs: ${first.level}, series ${first.series}`);
}
