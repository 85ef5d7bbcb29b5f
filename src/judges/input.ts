// How a judge's input is written: the numbers of a case, the form of one case, and the layout of many.
import { makeJson } from "../formats/json.js";
import { parseJson } from "../formats/parse-json.js";
import { quote } from "../formats/values.js";
import { InputError } from "../index.js";
import { jugName, MAX_JUGS } from "../puzzle/puzzle.js";
import { counted, listed } from "../words/phrases.js";
import { parseAmount, type Tokens } from "./tokens.js";

/** One case of an input: its numbers, in the order in which they are written. */
export type Case = readonly bigint[];

/** `held` is water in a jug, at the start or in the goal: the first such number is for the first jug, and so on. */
export type Role = "capacity" | "target" | "held" | "jugs" | "other";

/** A number of a case. Its limits and role are all that validating, generating and shrinking need to know. */
export interface CaseField {
  /** As in the statement. */
  readonly name: string;
  readonly role: Role;
  readonly least: bigint;
  readonly most: bigint;
  /** The statement sets no upper limit, so `most` only bounds our tests. */
  readonly isUnlimited?: boolean;
  /** For a choice among words. The case holds the word's place in this list. */
  readonly words?: readonly string[];
  /** What earlier versions of the statement called it. */
  readonly oldNames?: readonly string[];
}

/** Fields of one role, each from `least` to `most`. */
export const fields = (role: Role, least: number, most: number, ...names: string[]): CaseField[] =>
  names.map((name) => ({ name, role, least: BigInt(least), most: BigInt(most) }));

/** Two capacities and a target, all from 1 to `most`. */
export const twoJugs = (most: number, first: string, second: string, target: string): CaseField[] => [
  ...fields("capacity", 1, most, first, second),
  ...fields("target", 1, most, target),
];

export const withRole = (role: Role, all: readonly CaseField[], item: Case): bigint[] =>
  item.filter((_, index) => all[index].role === role);

export const showValue = ({ words }: CaseField, value: bigint): string => words?.[Number(value)] ?? `${value}`;

/** How one case is written. */
interface Form {
  /** In a few words, for `--list`. */
  readonly summary: string;
  /** The numbers of jugs that a case may have. */
  readonly jugCounts: readonly number[];
  /** A function's arguments, whose spelling is free, and not a text that a solver's program must read. */
  readonly isCall?: boolean;
  fields(jugs: number): readonly CaseField[];
  fieldsOf(item: Case): readonly CaseField[];
  read(input: Tokens): Case;
  /** As the statement lays it out, with the last line break. */
  write(item: Case): string;
}

/** The numbers on each line. */
type Lines = readonly (readonly CaseField[])[];

const readAll = (all: readonly CaseField[], input: Tokens): bigint[] => all.map(({ name }) => input.number(name));

function writeLines(lines: Lines, item: Case): string {
  let next = 0;
  return lines.map((line) => `${line.map(() => item[next++]).join(" ")}\n`).join("");
}

/** The same numbers in every case, on these lines. */
export function onLines(...lines: Lines): Form {
  const all = lines.flat();
  return {
    summary: all.map(({ name }) => name).join(" "),
    jugCounts: [all.filter(({ role }) => role === "capacity").length],
    fields: () => all,
    fieldsOf: () => all,
    read: (input) => readAll(all, input),
    write: (item) => writeLines(lines, item),
  };
}

export const oneToALine = (all: readonly CaseField[]): Lines => all.map((field) => [field]);

/** A case that states its number of jugs. `linesFor` gives the lines for jugs of these names. */
export function withJugCount(summary: string, linesFor: (jugs: string[]) => Lines): Form {
  const lines = (jugs: number): Lines => linesFor(Array.from({ length: jugs }, (_, jug) => jugName(jug)));
  const head = lines(0).flat();
  const countAt = head.findIndex(({ role }) => role === "jugs");
  const { least, most } = head[countAt];
  const linesOf = (item: Case): Lines => lines(Number(item[countAt]));
  return {
    summary,
    jugCounts: Array.from({ length: Number(most - least) + 1 }, (_, index) => Number(least) + index),
    fields: (jugs) => lines(jugs).flat(),
    fieldsOf: (item) => linesOf(item).flat(),
    read(input) {
      const first = readAll(head, input);
      const jugs = first[countAt];
      if (jugs < 1n || jugs > MAX_JUGS) {
        throw new InputError([`line ${input.line}`], `there must be 1 to ${MAX_JUGS} jugs, and there are ${jugs}`);
      }
      return [...first, ...readAll(linesOf(first).flat().slice(head.length), input)];
    },
    write: (item) => writeLines(linesOf(item), item),
  };
}

/** Such as `Input: x = 3, y = 5`, on one line or many. */
function parseAssignments(text: string, example: string): Map<string, unknown> {
  const sides = text.replace(/^\s*Input\s*:/i, "").split("=");
  const parts = sides.map((side) => side.trim()).join("=");
  const values = new Map<string, unknown>();
  for (const part of parts.match(/[^\s,;]+/g) ?? []) {
    const [, name, value] = /^(\w+)="?([^"=]+)"?$/.exec(part) ?? [];
    if (name === undefined) throw new InputError([], `expected ${example}, and found ${quote(part)}`);
    if (values.has(name)) throw new InputError([name], "it is given twice; give one case at a time");
    values.set(name, value);
  }
  return values;
}

function readValues(all: readonly CaseField[], input: Tokens): unknown[] {
  const names = all.map(({ name }) => name);
  const isJson = input.peek() === "{";
  if (!isJson && !input.has("=")) return names.map((name) => input.word(name));
  const given = isJson
    ? new Map(Object.entries(parseJson(input.rest()) as object))
    : parseAssignments(input.rest(), names.map((name) => `${name} = …`).join(", "));
  return all.map(({ name, oldNames = [] }) => {
    const key = [name, ...oldNames].find((known) => given.has(known));
    if (key === undefined) throw new InputError([name], `none given; the keys are ${listed(names)}`);
    return given.get(key);
  });
}

function parseValue({ name, words }: CaseField, value: unknown): bigint {
  if (!words) return parseAmount(value, name);
  if (words.includes(value as string)) return BigInt(words.indexOf(value as string));
  throw new InputError([name], `expected ${listed(words.map(quote), "or")}, and found ${quote(value)}`);
}

/** For a judge that calls a function: a JSON object. Also read as `x = 3, y = 5`, and as bare values in order. */
export function asArguments(summary: string, all: readonly CaseField[]): Form {
  return {
    ...onLines(all),
    summary,
    isCall: true,
    read: (input) => readValues(all, input).map((value, index) => parseValue(all[index], value)),
    write(item) {
      const entries = all.map(({ name, words }, index) => [name, words?.[Number(item[index])] ?? item[index]]);
      return `${makeJson(Object.fromEntries(entries))}\n`;
    },
  };
}

/** How an input is made of cases. */
export interface Layout {
  /** In a few words, for `--list`. */
  readonly summary: string;
  readonly form: Form;
  /** Undefined if the statement sets no limit. */
  readonly mostCases?: number | undefined;
  read(input: Tokens): Iterable<Case>;
  write(cases: readonly Case[]): string;
}

function expectEnd(input: Tokens, expected: string): void {
  const word = input.next();
  if (word === undefined) return;
  throw new InputError([`line ${input.line}`], `expected the end after ${expected}, and found ${quote(word)}`);
}

/** A single case, which is not answered if anything follows it. */
export function oneCase(form: Form): Layout {
  return {
    summary: form.summary,
    form,
    mostCases: 1,
    read(input) {
      const only = form.read(input);
      expectEnd(input, "one case");
      return [only];
    },
    write: ([only]) => form.write(only),
  };
}

/** The number of cases, T, and then the cases. */
export function countFirst(form: Form, mostCases?: number): Layout {
  return {
    summary: `T, then ${form.summary}`,
    form,
    mostCases,
    *read(input) {
      const count = input.number("T");
      for (let done = 0; done < count; done++) {
        if (input.peek() === undefined) {
          const problem = `T is ${count}, and the input ends after ${counted(done, "case")}`;
          throw new InputError([`line ${input.line}`], problem);
        }
        yield form.read(input);
      }
      expectEnd(input, counted(count, "case"));
    },
    write: (cases) => `${cases.length}\n${untilEnd(form).write(cases)}`,
  };
}

export function untilEnd(form: Form): Layout {
  return {
    summary: `${form.summary}, to the end`,
    form,
    *read(input) {
      while (input.peek() !== undefined) yield form.read(input);
    },
    write: (cases) => cases.map((item) => form.write(item)).join(""),
  };
}

export function untilZeros(form: Form): Layout {
  const zeros = form.fields(form.jugCounts[0]).map(() => 0n);
  return {
    summary: `${form.summary}, until ${zeros.join(" ")}`,
    form,
    *read(input) {
      for (const item of untilEnd(form).read(input)) {
        if (item.every((number) => number === 0n)) return;
        yield item;
      }
    },
    write: (cases) => untilEnd(form).write([...cases, zeros]),
  };
}
