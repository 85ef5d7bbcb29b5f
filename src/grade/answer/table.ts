import { jugName } from "../../puzzle/puzzle.js";
import { readStatements } from "../grammar/statements.js";
import { type Field, fieldOf, MAX_FIELDS, wordFields } from "./fields.js";
import type { Scene, TextPiece } from "./reading.js";

/** The header of a table. */
export interface Header {
  readonly separator: RegExp;
  readonly fields: readonly Field[];
}

const MAX_HEADER = 1000;
const SEPARATORS = [/\|/, /\t/, /,(?![^()]{0,200}\))/, /;/, /\s{2,}/, /\s+/];

/** The line under a header, or a border. */
export const isRule = (line: string): boolean => /^[-+=:|\s─━│┌┐└┘├┤┬┴┼]*$/.test(line) && line.trim() !== "";

function cellsOf(line: string, separator: RegExp): string[] {
  const inner = line
    .trim()
    .replaceAll("│", "|")
    .replace(/^\||\|$/g, "");
  return inner.split(separator, MAX_FIELDS).map((cell) => cell.replace(/[*`]/g, "").trim());
}

/** Textbooks call the jugs x, y and z, in order. */
const withLetters = (cells: string[]): string[] =>
  cells.includes("x") && !cells.includes("w")
    ? cells.map((cell) => (/^[xyz]$/.test(cell) ? jugName("xyz".indexOf(cell)) : cell))
    : cells;

/** A line that could be a step is a header only if `isRuled`, with a rule below it, or names jugs as `5L 3L` does. */
export function headerOf(line: string, isRuled: boolean, scene: Scene): Header | undefined {
  if (line.length > MAX_HEADER) return undefined;
  if (!isRuled && readStatements(line, scene).isWhole && !/^[^()]*\d ?[a-z]+\W+\d+ ?[a-z]+\W*$/i.test(line))
    return undefined;
  for (const separator of SEPARATORS) {
    const cells = withLetters(cellsOf(line, separator));
    if (!isRuled && !cells.every((cell) => fieldOf(cell, scene))) continue;
    const known = cells.map((cell) => fieldOf(cell, scene));
    // Above a rule, one column may have any title. Its cells are then read as moves.
    if (cells.length < 2 || known.filter((field) => !field).length > Number(cells.length > 2)) continue;
    const fields = known.map((field): Field => field ?? { kind: "action" });
    const jugs = cells.filter((_, column) => fields[column].kind === "holding");
    const isState = jugs.some((jug) => /^0\D*$/.test(jug)) && !/jug/i.test(line);
    if (!isState && (jugs.length === 0 ? isRuled || cells.length > 2 : jugs.length === scene.capacities.length)) {
      return { separator, fields };
    }
  }
  return undefined;
}

/** A line under a header. One with other cells than the header's is left as it is. */
export function rowUnder({ separator, fields }: Header, line: TextPiece): TextPiece {
  const cells = [separator, /\s{2,}|\t/, /\s+/]
    .map((between) => cellsOf(line.text, between))
    .find((found, index) => found.length === fields.length && (index === 0 || separator.test("  ")));
  const text = cells && wordFields(cells.map((cell, column) => [fields[column], cell]));
  const isRow = cells?.every(
    (cell, column) => fields[column].kind !== "holding" || /^(?:\d|full|empty|[-–—]*$)/i.test(cell),
  );
  return text === undefined || !isRow ? line : { ...line, text, written: line.text };
}
