import { InputError } from "../../index.js";
import { jugName, MAX_JUGS } from "../../puzzle/puzzle.js";
import type { Case, CaseField } from "./fields.js";
import type { Tokens } from "./tokens.js";

/** How one case is written. */
export interface Form {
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
