// A text cut into pieces: the items of a list, the rows of a table, or lines.
import { isRecord } from "../../formats/values.js";
import { readStatements } from "../grammar/statements.js";
import { parseData } from "./data.js";
import { piecesOfItems, piecesOfRecord } from "./items.js";
import { LINE_BREAK, quoteLine, type Scene, type TextPiece } from "./reading.js";
import { type Header, headerOf, isRule, rowUnder } from "./table.js";

/** A header has at most a title and an opening above it. */
const HEADER_LINES = 4;

export const linesOf = (text: string, firstLine: number): TextPiece[] =>
  text.split(LINE_BREAK).map((line, index) => ({ text: line, place: `Line ${firstLine + index}` }));

/** Lines without the blank ones, and with a table's rows put into words. */
export function piecesOfLines(allLines: readonly TextPiece[], scene: Scene): TextPiece[] {
  const lines = allLines.filter(({ text }) => text.trim() !== "");
  const pieces: TextPiece[] = [];
  let header: Header | undefined;
  for (const [index, line] of lines.entries()) {
    if (isRule(line.text)) continue;
    if (!header && pieces.length < HEADER_LINES && !/[.!?]$/.test(line.text) && index + 1 < lines.length) {
      header = headerOf(line.text, isRule(lines[index + 1].text) && /[|│]/.test(line.text), scene);
      if (header) continue;
    }
    pieces.push(header ? rowUnder(header, line) : line);
  }
  return pieces;
}

export function piecesOfValue(value: readonly unknown[] | Record<string, unknown>, scene: Scene): TextPiece[] {
  if (!isRecord(value)) return piecesOfItems(value, scene);
  const piecesOfInner = (text: string): TextPiece[] =>
    text.trimStart().startsWith("[") ? piecesOfList(text.trim(), scene) : piecesOfLines(linesOf(text, 1), scene);
  return piecesOfRecord(value, scene, piecesOfInner);
}

/** A text that begins with a list or an object, and should end with it. */
export function piecesOfList(text: string, scene: Scene): TextPiece[] {
  const { value, end, items } = parseData(text, 0);
  const rest = text.slice(end).trim();
  const pieces = piecesOfValue(value === undefined || typeof value === "string" ? items : value, scene);
  if (value !== undefined && (rest === "" || rest === ".")) return pieces;
  const problem =
    rest === ""
      ? `the ${text[0] !== "{" ? 'list has no closing "]"' : 'object has no closing "}"'}, so it may be cut short`
      : `the list cannot be read from ${quoteLine(rest)}; give one list and nothing else`;
  return [...pieces, { text: "", place: `Item ${pieces.length + 1}`, problem }];
}

/** Whether a text is a list or an object, and not lines that begin with a state such as `[0, 5]`. */
export function isList(text: string, scene: Scene): boolean {
  return (
    /^(?:[[{]|\(\s*[("'])/.test(text) &&
    readStatements(text.split(LINE_BREAK, 1)[0], scene).statements[0]?.kind !== "state"
  );
}
