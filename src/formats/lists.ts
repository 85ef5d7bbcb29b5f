import { InputError, type Path } from "../puzzle/input-error.js";
import type { Pattern } from "../puzzle/puzzle.js";
import { type Amount, makeAmount } from "./numbers.js";
import type { Units } from "./units.js";
import { quote } from "./values.js";

export function parseList(value: unknown, path: Path, example: string): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw new InputError(path, `expected a list such as ${example}, and found ${quote(value)}`);
}

/** A list with one item for each jug. */
export function parsePerJug(value: unknown, path: Path, jugs: number): readonly unknown[] {
  const list = parseList(value, path, "[4, 0]");
  if (list.length === jugs) return list;
  throw new InputError(
    path,
    `expected ${jugs} amount${jugs === 1 ? "" : "s"}, one for each jug, and found ${list.length}`,
  );
}

export function parsePattern(value: unknown, path: Path, jugs: number, units: Units): Pattern {
  const list = parsePerJug(value, path, jugs);
  const pattern: (bigint | null)[] = [];
  for (let jug = 0; jug < jugs; jug++) pattern.push(list[jug] === null ? null : units.read(list[jug], path, jug));
  return pattern;
}

export const makePattern = (pattern: Pattern, scale: bigint): (Amount | null)[] =>
  pattern.map((amount) => (amount === null ? null : makeAmount(amount, scale)));

const PLAIN_LIST = /^\d+(?:([ ,])(?:0|[1-9]\d*)(?:\1(?:0|[1-9]\d*)){0,99})?$/;

/** Whether it is whole numbers with single spaces or commas between them. Most lists are, and those have one reading. */
export const isPlainList = (value: unknown): value is `${number}` =>
  typeof value === "string" && PLAIN_LIST.test(value);

/** Three digits after a no-break space, or that begin with 0, are not an item of their own. */
const THOUSANDS = /(?<=\d)[\u00a0\u202f](?=\d{3}(?!\d))|(?<=[1-9]|\d0)[ ,](?=0\d\d(?!\d))/g;

/** The commas and spaces in a list of numbers that seem to part thousands, as in `1,000`. */
export const thousandsMarks = (text: string): readonly string[] => text.match(THOUSANDS) ?? [];
