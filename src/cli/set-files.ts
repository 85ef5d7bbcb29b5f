// The files that shape a set: puzzles to leave out, and a question's wording.
import { parsePuzzle } from "../formats/parse-puzzle.js";
import { makePuzzleInput, parseFields, placeInFields } from "../formats/row.js";
import type { PuzzleSet } from "../generate/puzzle-set.js";
import { MAX_TEMPLATE } from "../generate/question.js";
import { InputError } from "../puzzle/input-error.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { readRecords, readText } from "./files/read.js";
import type { FileRecord } from "./files/records.js";
import { warn } from "./output.js";

/** A row that cannot be read is an error, as its puzzle might otherwise leak into the set. */
function puzzleOf({ line, values = {}, error: unreadable }: FileRecord, path: string): Puzzle {
  let fields = {};
  try {
    if (unreadable) throw unreadable;
    fields = parseFields(values, () => {});
    return parsePuzzle(makePuzzleInput(fields));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(["exclude"], `${JSON.stringify(path)}, line ${line}: ${placeInFields(error, fields).message}`);
  }
}

export async function readExcluded(path: string, excluded: PuzzleSet): Promise<void> {
  let rows = 0;
  for await (const records of readRecords(path)) {
    rows += records.length;
    for (const record of records) excluded.add(puzzleOf(record, path));
  }
  if (rows === 0) warn(`warning: --exclude: ${JSON.stringify(path)} has no puzzles`);
}

/** Stops reading once the text is too long to be a template. */
export async function readTemplate(path: string): Promise<string> {
  let text = "";
  for await (const piece of readText(path)) {
    text += piece;
    if (text.length > MAX_TEMPLATE) break;
  }
  return text;
}
