import { foldKey, misspeltKey } from "../../../formats/keys.js";
import { jugIndex } from "../../../formats/moves.js";
import { knownKey } from "../../../formats/row.js";
import { cellSplitter } from "./rows.js";

export interface CsvHeader {
  /** From 1. */
  readonly line: number;
  readonly separator: string;
  /** Whether it names several columns and a row follows. Otherwise it may be a title, or junk above JSON. */
  readonly isSure: boolean;
}

/** Tab comes first and so serves a lone column, whose cells a spreadsheet saves with their commas unquoted. */
const SEPARATORS = ["\t", ",", ";", "|"];

/** Excel's way of naming the separator. The line is not a row of the sheet. */
export const SEPARATOR_LINE: RegExp = /^"?sep=([,;|:\t])/i;

/** For each column, the jug that it is for, or -1. Jugs run from A without a gap, and may be "jug A" or "capacity A". */
export function jugsOfColumns(names: readonly string[]): number[] {
  const jugs = names.map((name) => {
    const letter = /^(?:jug|capacity)?([a-z])$/.exec(foldKey(name))?.[1];
    return letter ? jugIndex(letter) : -1;
  });
  let count = 0;
  while (jugs.includes(count)) count++;
  return jugs.map((jug) => (jug < count ? jug : -1));
}

/** How many columns a line would name. A misspelt name counts for less, since a title may have such a word. */
function scoreOf(cells: readonly string[]): number {
  const names = [...new Set(cells)];
  const jugs = jugsOfColumns(names);
  const worth = (name: string, index: number): number =>
    jugs[index] >= 0 || knownKey(name) ? 1 : misspeltKey(name) ? 0.5 : 0;
  return names.reduce((score, name, index) => score + worth(name, index), 0);
}

/** The line that names the most columns, among a file's first lines. */
export function findHeader(lines: readonly string[]): CsvHeader | undefined {
  const stated = SEPARATOR_LINE.exec(lines[0] ?? "")?.[1];
  const splitters = (stated ? [stated] : SEPARATORS).map((separator) => ({
    separator,
    split: cellSplitter(separator),
  }));
  let best = { line: 0, separator: "", score: 0 };
  for (const [index, text] of lines.entries()) {
    const earlier = best;
    for (const { separator, split } of splitters) {
      const { cells } = split(text);
      // Of two separators that find as many names, the one that cuts the line is right.
      const score = scoreOf(cells) * (cells.length > 1 ? 1.1 : 1);
      if (score > best.score) best = { line: index + 1, separator, score };
    }
    if (best === earlier && best.score >= 2 && /[\d"]/.test(text)) return { ...best, isSure: true };
  }
  return best.score > 0 ? { ...best, isSure: false } : undefined;
}
