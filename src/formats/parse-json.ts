import { parse } from "lossless-json";
import { InputError } from "../puzzle/input-error.js";
import { JsonNumber } from "./values.js";

const MAX_DEPTH = 32;

const SMALL_INTEGER = /^\d{1,15}$/;
const LONG_NUMBER = 1e15;

/** Matches wherever a number has a sign, point or exponent, and harmlessly in some strings too. */
const NOT_PLAIN = /\d[.eE]|-\d/;

/** Python writes an empty cell as NaN, and a tank as Infinity, as if they were JSON. */
const PYTHON_NUMBER = /[:,[]\s*(?:Infinity|NaN)\b/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|Infinity|NaN/g;
const fromPython = (token: string): string => (token === "NaN" ? "null" : token === "Infinity" ? '"inf"' : token);

const [QUOTE, BACKSLASH, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\:[]{}'].map((char) =>
  char.charCodeAt(0),
);

const parseNumber = (text: string): number | JsonNumber =>
  SMALL_INTEGER.test(text) ? Number(text) : new JsonNumber(text);

/** How many keys a text has. Refuses one that is nested too deep, before a parser's stack can overflow. */
function keysInText(text: string): number {
  let keys = 0;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const char = text.charCodeAt(index);
    if (char === QUOTE) inString = !inString;
    else if (inString) index += char === BACKSLASH ? 1 : 0;
    else if (char === COLON) keys++;
    else if (char === CLOSE_LIST || char === CLOSE_OBJECT) depth--;
    else if ((char === OPEN_LIST || char === OPEN_OBJECT) && ++depth > MAX_DEPTH) {
      throw new InputError([], `JSON is nested more than ${MAX_DEPTH} deep, which is the limit`);
    }
  }
  return keys;
}

/** How many keys a value has at all depths; NaN if it is too deep, or has a number that is not a `SMALL_INTEGER`. */
function keysInValue(value: unknown, depth: number): number {
  if (typeof value === "number") return value < LONG_NUMBER ? 0 : Number.NaN;
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_DEPTH) return Number.NaN;
  let keys = 0;
  if (Array.isArray(value)) for (const item of value) keys += keysInValue(item, depth + 1);
  else for (const key in value) keys += 1 + keysInValue((value as Record<string, unknown>)[key], depth + 1);
  return keys;
}

/** By the built-in parser, which is many times faster; undefined if it fails, rounds a number or drops a repeated key. */
function parsePlain(text: string, keys: number): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return keysInValue(value, 1) === keys ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * JSON with every number exact: a small whole one is a `number`, and any other a `JsonNumber`. A caller that has seen
 * that no number has a sign, point or exponent may save a pass, by giving as `plainKeys` how many keys the text has.
 */
export function parseJson(text: string, plainKeys?: number): unknown {
  const keys = plainKeys ?? (NOT_PLAIN.test(text) ? undefined : keysInText(text));
  const plain = keys === undefined ? undefined : parsePlain(text, keys);
  if (plain !== undefined) return plain;
  keysInText(text);
  try {
    return parse(PYTHON_NUMBER.test(text) ? text.replace(STRING_OR_NUMBER, fromPython) : text, undefined, parseNumber);
  } catch (error) {
    throw new InputError([], `not valid JSON: ${(error as Error).message}`);
  }
}
