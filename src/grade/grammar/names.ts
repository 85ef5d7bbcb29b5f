// amount = number [unit]
// jug    = [the] [noun] (letter | number) | [the] (amount | ordinal | size) [noun], then perhaps the same again in brackets

import { jugIndex } from "../../formats/moves.js";
import { MAX_DIGITS, parseNumber } from "../../formats/numbers.js";
import { splitUnit } from "../../formats/unit-names.js";
import { jugName } from "../../puzzle/puzzle.js";
import { isTank } from "../../puzzle/tanks.js";
import { NUMBERINGS, type Scene } from "../answer/reading.js";
import type { Cursor } from "./cursor.js";

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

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
  if (text.length > MAX_DIGITS + Number(!/\D/.test(text)) || /\/0+$/.test(text)) return NO_AMOUNT;
  if (!/\D/.test(text)) return BigInt(text) * scale;
  const number = parseNumber(text, []);
  if (typeof number === "bigint") return number * scale;
  return scale % number.denominator === 0n ? (number.numerator * scale) / number.denominator : NO_AMOUNT;
}

export function readAmount(cursor: Cursor): StatedAmount | undefined {
  const word = NUMBER_WORDS.indexOf(cursor.peek());
  if (word < 0 && !isNumber(cursor.peek())) return undefined;
  const token = cursor.next();
  const text = word < 0 ? token : `${word}`;
  // A unit must be the puzzle's, if that has one.
  const hasUnit = cursor.attempt(() => {
    const name = cursor.skip("-", 1) && cursor.next();
    const unit = /^[a-zℓ]{1,12}$/.test(name) ? splitUnit(`1 ${name}`)?.unit : undefined;
    return /^units?$/.test(name) || (unit !== undefined && unit === (cursor.scene.unitName ?? unit));
  });
  return { text, units: unitsOf(text, cursor.scene), hasUnit: hasUnit === true };
}

/** The `NUMBERINGS`, for a message. */
export const NAMINGS = ["by capacity", "counting from 1", "counting from 0"] as const;

/** In the place of a jug: the name fits none, or more than one. */
export const NO_JUG = -3;
export const SEVERAL_JUGS = -4;

export interface JugName {
  /** For a message. */
  readonly text: string;
  /** The jug under each of the `NAMINGS`. A letter may name one that does not exist. */
  readonly jugs: readonly number[];
  /** `number` and `amount` are those with no word to say that a jug is meant: `5`, `5 litres`. */
  readonly form: "letter" | "number" | "amount" | "phrase";
}

const NOUN = "jug|bucket|container|jar|bottle|vessel|pitcher|can|tank|pail|glass";
const ORDINALS = "first second third fourth fifth sixth".split(" ");
const LARGE = "big bigger biggest large larger largest".split(" ");
const MIDDLE = ["medium", "middle"];
const SMALL = "small smaller smallest little".split(" ");
const FIRST_WORDS = ["the|an|number|no", NOUN, ...LARGE, ...MIDDLE, ...SMALL, ...ORDINALS, ...NUMBER_WORDS].join("|");

const always = (text: string, jug: number, form: JugName["form"]): JugName => ({ text, jugs: [jug, jug, jug], form });

export const letterName = (jug: number): JugName => always(jugName(jug), jug, "letter");

function byCapacity({ capacities }: Scene, capacity: bigint): number {
  const jug = capacities.indexOf(capacity);
  return jug < 0 ? NO_JUG : capacities.lastIndexOf(capacity) === jug ? jug : SEVERAL_JUGS;
}

const byPlace = ({ capacities }: Scene, jug: number): number => (jug in capacities ? jug : NO_JUG);

function numberName(scene: Scene, { text, units, hasUnit }: StatedAmount, form: JugName["form"]): JugName {
  if (hasUnit) return always(text, byCapacity(scene, units), form === "number" ? "amount" : form);
  const jugs = [byCapacity(scene, units), byPlace(scene, Number(text) - 1), byPlace(scene, Number(text))];
  return scene.numbers ? always(text, jugs[NUMBERINGS.indexOf(scene.numbers)], form) : { text, jugs, form };
}

const readLetter = (cursor: Cursor): JugName | undefined =>
  /^[a-z]$/.test(cursor.peek()) ? letterName(jugIndex(cursor.next())) : undefined;

/** Such as `second jug` and `big one`. */
function readDescribed(cursor: Cursor): JugName | undefined {
  const word = cursor.next();
  const sizes = [...cursor.scene.capacities].sort((a, b) => (a < b ? -1 : 1));
  const size = SMALL.includes(word) ? sizes[0] : LARGE.includes(word) ? sizes.at(-1) : undefined;
  const capacity = size ?? (MIDDLE.includes(word) && sizes.length === 3 ? sizes[1] : undefined);
  if (capacity === undefined && !ORDINALS.includes(word)) return undefined;
  if (!cursor.take(NOUN)) cursor.take("one");
  if (capacity === undefined) return always(word, byPlace(cursor.scene, ORDINALS.indexOf(word)), "phrase");
  return always(word, byCapacity(cursor.scene, capacity), "phrase");
}

function readPlainName(cursor: Cursor): JugName | undefined {
  // In `a 5-litre jug`, `a` is no jug's letter.
  const some = cursor.attempt(() => {
    const amount = cursor.take("a|an") ? readAmount(cursor) : undefined;
    return amount?.hasUnit && cursor.take(NOUN) && amount;
  });
  if (some) return numberName(cursor.scene, some, "phrase");
  const hasArticle = cursor.take("the");
  if (hasArticle) cursor.take("full|empty");
  const noun = cursor.peek();
  const hasNoun = cursor.take(NOUN) || (/^j \d+$/.test(`${noun} ${cursor.peek(1)}`) && cursor.take("j"));
  cursor.take("#|number|no .");
  const letter = readLetter(cursor);
  if (letter && hasArticle && !hasNoun) cursor.take(NOUN);
  if (letter) return letter;
  const amount = readAmount(cursor);
  const endsInNoun = amount && !hasNoun && (cursor.take(NOUN) || (amount.hasUnit && cursor.take("one")));
  if (amount) return numberName(cursor.scene, amount, hasArticle || hasNoun || endsInNoun ? "phrase" : "number");
  if (!hasNoun) return readDescribed(cursor);
  const tanks = cursor.scene.capacities.filter(isTank);
  return noun === "tank" && tanks.length > 0 ? always(noun, byCapacity(cursor.scene, tanks[0]), "phrase") : undefined;
}

/** A second name that agrees with the first, as in `A (3 L)` and `the 3-litre jug (A)`. */
function readSecondName(cursor: Cursor, name: JugName): JugName | undefined {
  const opens = cursor.take("(");
  if (name.form !== "letter" && (opens || name.form === "phrase")) {
    if (opens) cursor.take(NOUN);
    const letter = readLetter(cursor);
    const capacity = name.jugs[0] === SEVERAL_JUGS && isNumber(name.text) && unitsOf(name.text, cursor.scene);
    const fits = letter && (name.jugs.includes(letter.jugs[0]) || cursor.scene.capacities[letter.jugs[0]] === capacity);
    if (letter) return fits && (!opens || cursor.take(")")) ? letter : undefined;
  }
  if (!opens) return undefined;
  cursor.take("capacity :|capacity");
  const capacity = readAmount(cursor)?.units;
  cursor.take(NOUN);
  const jugs = name.jugs.map((jug) => (cursor.scene.capacities[jug] === capacity ? jug : NO_JUG));
  return capacity !== undefined && cursor.take(")") && jugs.some((jug) => jug >= 0) ? { ...name, jugs } : undefined;
}

export function readName(cursor: Cursor): JugName | undefined {
  if (!/^(?:\d|[a-z#]$)/.test(cursor.peek()) && !cursor.sees(FIRST_WORDS)) return undefined;
  const name = cursor.attempt(() => readPlainName(cursor));
  return name && (cursor.attempt(() => readSecondName(cursor, name)) ?? name);
}
