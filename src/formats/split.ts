// Lists as people type them in one flag, cell or field. A value that is not text is left for the parser to judge.

import { InputError } from "../puzzle/input-error.js";
import { joinUnits, narrowDigits } from "./unit-names.js";
import { isRecord, quote } from "./values.js";

const PLAIN_LIST = /^\d+(?:([ ,])(?:0|[1-9]\d*)(?:\1(?:0|[1-9]\d*)){0,99})?$/;

/** Whether it is whole numbers with single spaces or commas between them. Most lists are, and those have one reading. */
export const isPlainList = (value: unknown): value is `${number}` =>
  typeof value === "string" && PLAIN_LIST.test(value);

/** Three digits after a no-break space, or that begin with 0, are not an item of their own. */
const THOUSANDS = /(?<=\d)[\u00a0\u202f](?=\d{3}(?!\d))|(?<=[1-9]|\d0)[ ,](?=0\d\d(?!\d))/g;

/** The commas and spaces in a list of numbers that seem to part thousands, as in `1,000`. */
export const thousandsMarks = (text: string): readonly string[] => text.match(THOUSANDS) ?? [];

/** Text such as `8,5,3`, `8 5 3` or `[4, 4, _]` as a list; `_` becomes null. A lone number is a list of one. */
export function splitList(value: unknown, key: string): unknown {
  if (value === undefined || Array.isArray(value) || isRecord(value)) return value;
  if (typeof value !== "string") return [value];
  if (thousandsMarks(value).includes(",")) {
    const mend = "commas part the jugs, so write 1000";
    throw new InputError([key], `${quote(value)} seems to have a thousands separator; ${mend}`);
  }
  const items = joinUnits(narrowDigits(value))
    .replace(/[，、]/g, ", ")
    .replace(/\bno limit\b/gi, "inf")
    .trim()
    .replace(/^[[(](.*)[\])]$/s, "$1")
    .replace(/\s+/g, " ")
    .replace(/ ?([/^]) ?/g, "$1")
    .trim();
  return items.split(/ ?[,;|] ?| /).map((item) => (/^(_|\*|\?|null|none|any)$/i.test(item) ? null : item));
}

const MIXED_NUMBER = /(?<![\d./^])([1-9]\d{0,5}) +(\d{1,6})\/(\d{1,6})(?!\d)/g;

/** For a list of any length, where nothing later would show that the text was cut in the wrong places. */
export function splitAmounts(given: unknown, key: string): unknown {
  if (isPlainList(given)) return given.split(given.includes(",") ? "," : " ");
  if (typeof given !== "string") return splitList(given, key);
  const value = narrowDigits(given);
  const list = splitList(value, key);
  const refuse = (problem: string): InputError => new InputError([key], problem);
  if (/\d,\d/.test(value) && /[\s;|]/.test(value.trim())) {
    throw refuse(`${quote(value)} has commas that may be decimal or may part the jugs; write a list such as 1.5, 2, 3`);
  }
  for (const [text, ...parts] of value.matchAll(MIXED_NUMBER)) {
    const [whole, top, bottom] = parts.map(Number);
    if (top >= bottom) continue;
    throw refuse(
      `"${text}" may be one jug or two; write ${whole * bottom + top}/${bottom}, or ${whole}, ${top}/${bottom}`,
    );
  }
  return list;
}

/** Jugs in one text, such as `B,C` or `B or C`. */
export function splitJugs(value: unknown): unknown {
  const names = typeof value === "string" ? value.split(/(?:[\s,;|/()[\]]|\bor\b)+/i).filter(Boolean) : [];
  return names.length > 1 ? names : value;
}

/** A blank, or the word with which a table's list says that it has nothing. */
export const isNone = (text: unknown): boolean => typeof text === "string" && /^\s*(?:none\s*)?$/i.test(text);

/** Moves in one text are parted by commas, semicolons, bars or lines. */
export function splitMoves(value: unknown): unknown {
  const texts = typeof value === "string" ? [value] : value;
  if (!Array.isArray(texts)) return texts;
  return texts
    .flatMap((text) => (typeof text === "string" ? text.split(/[,;|\n]/) : [text]))
    .filter((move) => !isNone(move));
}

/** States in one text are parted by semicolons, bars or lines. */
export function splitStates(value: unknown): unknown {
  const states = typeof value === "string" ? value.split(/[;|\n]/) : value;
  if (!Array.isArray(states)) return states;
  return states
    .filter((state) => !isNone(state))
    .map((state) => (typeof state === "string" ? splitList(state, "forbiddenStates") : state));
}
