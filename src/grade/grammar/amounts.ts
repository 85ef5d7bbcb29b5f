// amount = number [unit]

import { MAX_DIGITS, parseNumber } from "../../formats/numbers.js";
import { splitUnit } from "../../formats/unit-names.js";
import type { Scene } from "../answer/reading.js";
import type { Cursor } from "./cursor.js";

export const NUMBER_WORDS: readonly string[] =
  "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Stands for an amount that is finer than the puzzle's whole units, and so in no state. */
const NO_AMOUNT = -1n;

export interface StatedAmount {
  /** In digits. */
  readonly text: string;
  /** In whole units. */
  readonly units: bigint;
  readonly hasUnit: boolean;
}

export const isNumber = (token: string): boolean => token[0] >= "0" && token[0] <= "9";

export function unitsOf(text: string, { scale }: Scene): bigint {
  if (text.length > MAX_DIGITS && /\D/.test(text)) return NO_AMOUNT;
  if (text.length > MAX_DIGITS + 1 || /\/0+$/.test(text)) return NO_AMOUNT;
  if (!/\D/.test(text)) return BigInt(text) * scale;
  const number = parseNumber(text, []);
  if (typeof number === "bigint") return number * scale;
  return scale % number.denominator === 0n ? (number.numerator * scale) / number.denominator : NO_AMOUNT;
}

/** Passes a unit of volume, unless the puzzle has another. */
function takeUnit(cursor: Cursor, { unitName }: Scene): boolean {
  if (cursor.take("unit|units")) return true;
  const unit = /^[a-zℓ]{1,12}$/.test(cursor.peek()) ? splitUnit(`1 ${cursor.peek()}`)?.unit : undefined;
  if (unit === undefined || unit !== (unitName ?? unit)) return false;
  cursor.next();
  return true;
}

export function readAmount(cursor: Cursor, scene: Scene): StatedAmount | undefined {
  const word = NUMBER_WORDS.indexOf(cursor.peek());
  if (word < 0 && !isNumber(cursor.peek())) return undefined;
  const token = cursor.next();
  const text = word < 0 ? token : `${word}`;
  const hasUnit = cursor.attempt(() => {
    cursor.take("-");
    return takeUnit(cursor, scene);
  });
  return { text, units: unitsOf(text, scene), hasUnit: hasUnit === true };
}
