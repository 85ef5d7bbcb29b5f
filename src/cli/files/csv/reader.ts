// Finds the header of a CSV file, and reads the rows under it.
import { knownKey, misspeltKey } from "../../../formats/keys.js";
import { CODE_FENCE, type FileRecord, type RecordReader } from "../records.js";
import { CsvColumns, jugsOfColumns } from "./columns.js";
import { type CsvRow, CsvRows, cellSplitter } from "./rows.js";

interface CsvHeader {
  /** From 1. */
  readonly line: number;
  readonly separator: string;
  /** Whether it names several columns and a row follows. Otherwise it may be a title, or junk above JSON. */
  readonly isSure: boolean;
}

/** Tab comes first and so serves a lone column, whose cells a spreadsheet saves with their commas unquoted. */
const SEPARATORS = ["\t", ",", ";", "|"];

/** Excel's way of naming the separator. The line is not a row of the sheet. */
const SEPARATOR_LINE = /^"?sep=([,;|:\t])/i;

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
  const separators = stated ? [stated] : SEPARATORS;
  const splitters = new Map(separators.map((separator) => [separator, cellSplitter(separator)]));
  let best = { line: 0, separator: "", score: 0 };
  for (const [index, text] of lines.entries()) {
    const earlier = best;
    for (const [separator, split] of splitters) {
      const { cells } = split(text);
      // Of two separators that find as many names, the one that cuts the line is right.
      const score = scoreOf(cells) * (cells.length > 1 ? 1.1 : 1);
      if (score > best.score) best = { line: index + 1, separator, score };
    }
    if (best === earlier && best.score >= 2 && /[\d"]/.test(text)) return { ...best, isSure: true };
  }
  return best.score > 0 ? { ...best, isSure: false } : undefined;
}

const isBlank = ({ cells, problem }: CsvRow): boolean =>
  !problem && (cells.every((cell) => cell.trim() === "") || (cells.length === 1 && CODE_FENCE.test(cells[0])));

/** Reads the rows under a header. What is above it, empty rows and the header's repeats are passed over. */
export function csvReader({ line, separator }: CsvHeader): RecordReader {
  const cutter = new CsvRows(separator);
  let table: CsvColumns | undefined;
  let rowNumber = 0;
  function recordsIn(rows: readonly CsvRow[]): FileRecord[] {
    const records: FileRecord[] = [];
    for (const row of rows) {
      if (row.line === 1 && SEPARATOR_LINE.test(row.cells.join(separator))) continue;
      rowNumber++;
      if (row.line < line || isBlank(row)) continue;
      if (!table) table = new CsvColumns(row.cells, separator);
      else if (!table.header.every((name, index) => name === row.cells[index]?.replace("\uFEFF", ""))) {
        records.push(table.record(row, rowNumber));
      }
    }
    return records;
  }
  return { push: (text) => recordsIn(cutter.push(text)), end: () => recordsIn(cutter.end()) };
}
