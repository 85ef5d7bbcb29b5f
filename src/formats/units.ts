import { gcd } from "../math/integers.js";
import { InputError, type Path } from "../puzzle/input-error.js";
import { TANK } from "../puzzle/tanks.js";
import { MAX_DIGITS, NotANumber, parseNumber, TOO_LARGE } from "./numbers.js";
import { narrowDigits, splitUnit } from "./unit-names.js";
import { quote } from "./values.js";

const TOO_FINE = `over a common denominator, the numbers have more than ${MAX_DIGITS} digits, which is the limit`;

/** A whole number that a double holds exactly. By way of one it is read several times sooner. */
const SAFE_DIGITS = /^\d{1,15}$/;

const NO_LIMIT =
  /^\s*(?:\+?inf(?:inity|inite)?|∞|tank|reservoir|un(?:limited|bounded)|(?:limit|end|bottom)less|no[ -]?limit)\s*$/i;

/** Whether a capacity is that of a tank. */
export const meansNoLimit = (value: unknown): boolean => typeof value === "string" && NO_LIMIT.test(value);

/** The error of a capacity that is no number, with the other thing that a capacity may be. */
export function offerTank(error: unknown): unknown {
  if (!(error instanceof NotANumber)) return error;
  return new InputError(error.path, `${error.problem}; or write inf for a tank, which has no limit`);
}

/** Reads a puzzle's numbers as whole units, `scale` to one of the user's. */
export class Units {
  /** The least multiple of `scale` that makes whole every number read so far. Readings are exact while it is `scale`. */
  neededScale: bigint;

  /** The unit that the numbers so far have named. */
  name: string | undefined;

  /** Whether one of them is a decimal, and not whole. */
  decimals = false;

  constructor(readonly scale: bigint) {
    this.neededScale = scale;
  }

  /** The number at `path`, or under `index` in the list or object there. */
  read(value: unknown, path: Path, index?: number | string): bigint {
    if (this.scale === 1n && Number.isSafeInteger(value) && (value as number) >= 0) return BigInt(value as number);
    if (this.scale === 1n && typeof value === "string" && SAFE_DIGITS.test(value)) return BigInt(Number(value));
    const place = index === undefined ? path : [...path, index];
    const number = parseNumber(this.bare(value, place), place);
    let units: bigint;
    if (typeof number === "bigint") {
      units = number * this.scale;
    } else {
      this.decimals ||= typeof value !== "string" || !value.includes("/");
      this.neededScale *= number.denominator / gcd(this.neededScale, number.denominator);
      units = (number.numerator * this.scale) / number.denominator;
    }
    if (units >= TOO_LARGE || this.neededScale >= TOO_LARGE) throw new InputError(place, TOO_FINE);
    return units;
  }

  /** Only a list of capacities `hasTanks`. */
  readList(values: readonly unknown[], path: Path, hasTanks = false): bigint[] {
    const list = new Array<bigint>(values.length);
    for (let index = 0; index < values.length; index++) {
      list[index] = hasTanks && meansNoLimit(values[index]) ? TANK : this.read(values[index], path, index);
    }
    return list;
  }

  /** An amount without its unit. */
  private bare(value: unknown, place: Path): unknown {
    if (meansNoLimit(value)) {
      throw new InputError(place, `${quote(value)} is not an amount; only a capacity can be without limit, as a tank`);
    }
    if (value === Number.POSITIVE_INFINITY)
      throw new InputError(place, 'Infinity is not a number; write "inf" for a tank');
    if (typeof value !== "string") return value;
    const text = narrowDigits(value);
    const named = splitUnit(text);
    if (!named) return text;
    this.name ??= named.unit;
    if (this.name === named.unit) return named.number;
    throw new InputError(
      place,
      `${quote(value)} is in ${named.unit}, and an earlier number is in ${this.name}; convert them to one unit`,
    );
  }
}

/** What `read` gives in the largest units that make all its numbers whole. A first reading finds out which those are. */
export function inWholeUnits<Result>(read: (units: Units) => Result): Result {
  const units = new Units(1n);
  const whole = read(units);
  return units.neededScale === 1n ? whole : read(new Units(units.neededScale));
}
