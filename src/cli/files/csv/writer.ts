import { escapeControls, makeJson, Streamed } from "../../../formats/json.js";
import { isGiven, JsonNumber } from "../../../formats/values.js";
import { guard } from "./guard.js";

/** Without it, Excel reads the file in the computer's local encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

const doubleQuotes = (text: string): string => text.replaceAll('"', '""');

/** Other separators are quoted too, since a spreadsheet may split at them. */
const quoted = (text: string): string => (/[",;\t\r\n]/.test(text) ? `"${doubleQuotes(text)}"` : text);

/** A list or an object is JSON, which no spreadsheet takes for a number or a date. */
function makeCell(value: unknown): string {
  if (!isGiven(value)) return "";
  // A score is the only number that is not whole, and a spreadsheet should add it up.
  if (typeof value === "boolean" || (typeof value === "number" && !Number.isInteger(value))) return `${value}`;
  if (value instanceof JsonNumber) return guard(value.text);
  if (Array.isArray(value)) return quoted(`[${value.map(makeJson).join(", ")}]`);
  return quoted(typeof value === "object" ? makeJson(value) : guard(escapeControls(String(value))));
}

export const csvHeader = (columns: readonly string[]): string =>
  `${BYTE_ORDER_MARK}${columns.map(makeCell).join(",")}\n`;

/** One row and its line break, in pieces, so that its `Streamed` values are never held whole. */
export function* csvRow(columns: readonly string[], row: Readonly<Record<string, unknown>>): Generator<string> {
  let text = "";
  for (const [index, column] of columns.entries()) {
    const value = row[column];
    if (index > 0) text += ",";
    if (value instanceof Streamed) {
      yield `${text}"[`;
      for (const piece of value.pieces(", ")) yield doubleQuotes(piece);
      text = ']"';
    } else {
      text += makeCell(value);
    }
  }
  yield `${text}\n`;
}
