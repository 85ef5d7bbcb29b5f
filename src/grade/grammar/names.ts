// jug = [the] [noun] (letter | number) | [the] (amount | ordinal | size) [noun], then perhaps the same again in brackets

import { jugIndex } from "../../formats/moves.js";
import { max, min } from "../../math/integers.js";
import { jugName } from "../../puzzle/puzzle.js";
import { isTank } from "../../puzzle/tanks.js";
import { NUMBERINGS, type Scene } from "../answer/reading.js";
import { isNumber, NUMBER_WORDS, readAmount, type StatedAmount, unitsOf } from "./amounts.js";
import type { Cursor } from "./cursor.js";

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
const LARGE = "big|bigger|biggest|large|larger|largest";
const SMALL = "small|smaller|smallest|little";

const FIRST_WORDS = ["the|an|number|no", NOUN, LARGE, SMALL, ...ORDINALS, ...NUMBER_WORDS].join("|");

/** A quick test that most words of prose fail: whether a name or an amount may begin here. */
export const mayBeName = (cursor: Cursor): boolean => /^(?:\d|[a-z#]$)/.test(cursor.peek()) || cursor.sees(FIRST_WORDS);

const always = (text: string, jug: number, form: JugName["form"]): JugName => ({ text, jugs: [jug, jug, jug], form });

export const letterName = (jug: number): JugName => always(jugName(jug), jug, "letter");

function byCapacity({ capacities }: Scene, capacity: bigint): number {
  const jug = capacities.indexOf(capacity);
  return jug < 0 ? NO_JUG : capacities.lastIndexOf(capacity) === jug ? jug : SEVERAL_JUGS;
}

const byPlace = ({ capacities }: Scene, jug: number): number =>
  Number.isInteger(jug) && jug >= 0 && jug < capacities.length ? jug : NO_JUG;

function numberName(scene: Scene, { text, units, hasUnit }: StatedAmount, form: JugName["form"]): JugName {
  if (hasUnit) return always(text, byCapacity(scene, units), form === "number" ? "amount" : form);
  const jugs = [byCapacity(scene, units), byPlace(scene, Number(text) - 1), byPlace(scene, Number(text))];
  return scene.numbers ? always(text, jugs[NUMBERINGS.indexOf(scene.numbers)], form) : { text, jugs, form };
}

const readLetter = (cursor: Cursor): JugName | undefined =>
  /^[a-z]$/.test(cursor.peek()) ? letterName(jugIndex(cursor.next())) : undefined;

/** Such as `second jug` and `big one`. */
function readDescribed(cursor: Cursor, scene: Scene): JugName | undefined {
  const word = cursor.peek();
  let jug: number;
  if (cursor.take(LARGE)) jug = byCapacity(scene, scene.capacities.reduce(max));
  else if (cursor.take(SMALL)) jug = byCapacity(scene, scene.capacities.reduce(min));
  else if (ORDINALS.includes(word)) jug = byPlace(scene, ORDINALS.indexOf(cursor.next()));
  else return undefined;
  if (!cursor.take(NOUN)) cursor.take("one");
  return always(word, jug, "phrase");
}

/** Such as `a 5-litre jug`, in which `a` is no jug's letter. */
function readIndefinite(cursor: Cursor, scene: Scene): JugName | undefined {
  const amount = cursor.take("a|an") ? readAmount(cursor, scene) : undefined;
  return amount?.hasUnit && cursor.take(NOUN) ? numberName(scene, amount, "phrase") : undefined;
}

function readPlainName(cursor: Cursor, scene: Scene): JugName | undefined {
  const indefinite = cursor.attempt(() => readIndefinite(cursor, scene));
  if (indefinite) return indefinite;
  const hasArticle = cursor.take("the");
  if (hasArticle) cursor.take("full|empty");
  const noun = cursor.peek();
  const hasNoun = cursor.take(NOUN) || (/^j \d+$/.test(`${noun} ${cursor.peek(1)}`) && cursor.take("j"));
  cursor.take("#|number|no .");
  const letter = readLetter(cursor);
  if (letter) {
    if (hasArticle && !hasNoun) cursor.take(NOUN);
    return letter;
  }
  const amount = readAmount(cursor, scene);
  if (amount) {
    const endsInNoun = !hasNoun && (cursor.take(NOUN) || (amount.hasUnit && cursor.take("one")));
    return numberName(scene, amount, hasArticle || hasNoun || endsInNoun ? "phrase" : "number");
  }
  if (!hasNoun) return readDescribed(cursor, scene);
  const tanks = scene.capacities.filter(isTank);
  return noun === "tank" && tanks.length > 0 ? always(noun, byCapacity(scene, tanks[0]), "phrase") : undefined;
}

/** Whether a name that fits one jug or several fits this one. */
function fits(name: JugName, jug: number, scene: Scene): boolean {
  const isTwin = name.jugs[0] === SEVERAL_JUGS && isNumber(name.text);
  return name.jugs.includes(jug) || (isTwin && scene.capacities[jug] === unitsOf(name.text, scene));
}

/** A second name that agrees with the first, as in `A (3 L)` and `the 3-litre jug (A)`. */
function readSecondName(cursor: Cursor, scene: Scene, name: JugName): JugName | undefined {
  const opens = cursor.take("(");
  if (name.form !== "letter" && (opens || name.form === "phrase")) {
    if (opens) cursor.take(NOUN);
    const letter = readLetter(cursor);
    if (letter) return fits(name, letter.jugs[0], scene) && (!opens || cursor.take(")")) ? letter : undefined;
  }
  if (!opens) return undefined;
  cursor.take("capacity :|capacity");
  const capacity = readAmount(cursor, scene)?.units;
  cursor.take(NOUN);
  const jugs = name.jugs.map((jug) => (scene.capacities[jug] === capacity ? jug : NO_JUG));
  return capacity !== undefined && cursor.take(")") && jugs.some((jug) => jug >= 0) ? { ...name, jugs } : undefined;
}

export function readName(cursor: Cursor, scene: Scene): JugName | undefined {
  const name = mayBeName(cursor) ? cursor.attempt(() => readPlainName(cursor, scene)) : undefined;
  return name && (cursor.attempt(() => readSecondName(cursor, scene, name)) ?? name);
}
