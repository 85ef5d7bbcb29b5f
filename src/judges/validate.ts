// Whether an input is one that the judge could have.

import { quote } from "../formats/values.js";
import { InputError } from "../index.js";
import { briefInteger } from "../words/brief.js";
import { type Case, withRole } from "./input.js";
import type { Judge } from "./judge.js";
import { Tokens } from "./tokens.js";

/** The first limit or promise that a case breaks, if any. */
function breachOf(judge: Judge, item: Case): string | undefined {
  const all = judge.input.form.fieldsOf(item);
  let jug = 0;
  for (const [index, { name, role, least, most, isUnlimited }] of all.entries()) {
    const value = item[index];
    if (value < least) return `${name} is ${value}, and the judge's least is ${least}`;
    if (value > most && !isUnlimited) return `${name} is ${briefInteger(value)}, and the judge's most is ${most}`;
    if (role !== "held") continue;
    const capacity = withRole("capacity", all, item)[jug++];
    if (value > capacity) return `${name} is ${value}, and its jug holds only ${capacity}`;
  }
  for (const promise in judge.promises) {
    if (!judge.promises[promise](item)) return `the judge promises that ${promise}, and this case is ${item.join(" ")}`;
  }
  return undefined;
}

/** Whether a case may go into a test. */
export const isFair = (judge: Judge, item: Case): boolean => !breachOf(judge, item) && !judge.isAmbiguous?.(item);

/** We read `1e3`, and forgive a missing end mark. A solver's program does neither. */
function expectSpelling(text: string, proper: string): void {
  const [input, right] = [new Tokens(text), new Tokens(proper)];
  for (;;) {
    const [found, expected] = [input.next(), right.next()];
    if (found === undefined && expected === undefined) return;
    if (found === expected) continue;
    const problem =
      found === undefined
        ? `the input ends where ${quote(`${expected}${right.rest()}`.trim())} is due`
        : `expected ${expected === undefined ? "the end" : quote(expected)}, as the judge writes it, and found ${quote(found)}`;
    throw new InputError([`line ${input.line}`], problem);
  }
}

const SPACES: Readonly<Record<string, string>> = {
  " ": "a space",
  "\n": "a line break",
  "\r": "a carriage return, as Windows ends a line",
  "\t": "a tab",
  "\u00a0": "a no-break space",
};

const showChar = (char: string | undefined): string => (char === undefined ? "the end" : (SPACES[char] ?? quote(char)));

/** Where a text first differs from the judge's own layout of its cases, if it does. */
function flawOf(text: string, proper: string): string | undefined {
  if (text === proper) return undefined;
  let same = 0;
  while (text[same] === proper[same]) same++;
  const line = proper.slice(0, same).split("\n").length;
  return `line ${line}: expected ${showChar(proper[same])}, and found ${showChar(text[same])}`;
}

const MARKED = "the input begins with a byte-order mark, at which scanf and cin read nothing; save it without one";

/**
 * Throws `InputError` at the first place that is outside the judge's limits. `flaws` are what a strict validator would
 * refuse, though the numbers are right.
 */
export function validateInput(judge: Judge, marked: string): { cases: Case[]; flaws: string[] } {
  const { mostCases = Number.POSITIVE_INFINITY, form } = judge.input;
  const text = marked.replace(/^\uFEFF/, "");
  const input = new Tokens(text);
  const cases: Case[] = [];
  for (const item of judge.input.read(input)) {
    const problem = cases.push(item) > mostCases ? `the judge has at most ${mostCases} cases` : breachOf(judge, item);
    if (problem === undefined) continue;
    throw new InputError([mostCases === 1 ? "" : `case ${cases.length}, line ${input.line}`], problem);
  }
  if (cases.length === 0) throw new InputError([], "the input has no case, and the judge has at least one");
  const proper = judge.input.write(cases);
  const flaw = form.isCall ? undefined : flawOf(text, proper);
  if (flaw) expectSpelling(text, proper);
  return { cases, flaws: [text === marked ? [] : MARKED, flaw ?? []].flat() };
}
