import { counted } from "../../words/phrases.js";
import { Ask } from "../ask.js";
import type { Judge } from "../judge.js";
import { answerText, type Check } from "../run.js";
import { showWhy } from "../why.js";
import type { Counterexample } from "./stress.js";

const MOST_LINES = 20;
const MOST_COLUMNS = 200;

/** A long input is for a file, since a part of it is of no use. */
export const fitsReport = (input: string): boolean => input.split("\n").length <= 2 * MOST_LINES;

/** The start of a text, under a heading. */
function excerpt(heading: string, text: string, mostLines = MOST_LINES): string[] {
  const lines = text.trimEnd().split(/\r?\n/, mostLines + 1);
  if (lines.join("") === "") return ["", `${heading}: nothing`];
  const cut = (line: string): string => (line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS)}…` : line);
  return ["", `${heading}:`, ...lines.map((line, index) => (index < mostLines ? cut(line) : "…"))];
}

/** The verdict, the input, both outputs and why, in lines. `savedAs` is the file of an input that does not fit. */
export function showCounterexample(judge: Judge, found: Counterexample, savedAs?: string): string[] {
  const { cases, input, run, check, isShrunk } = found;
  const why = check?.why() ?? (cases.length === 1 ? showWhy(judge, cases[0], new Ask({})) : []);
  return [
    run.mishap ?? (check as Check).message,
    ...(isShrunk ? [] : ["Time ran out while the input was being shrunk, so a smaller one may fail too."]),
    ...(savedAs
      ? ["", `Input: ${counted(cases.length, "case")}, saved as ${savedAs}`]
      : excerpt("Input", input, 2 * MOST_LINES)),
    ...excerpt("Your output", run.output),
    ...(run.errors.trim() === "" ? [] : excerpt("Your standard error", run.errors)),
    ...excerpt("Our output", answerText(judge, input)),
    ...(why.length === 0 ? [] : ["", "Why:", ...why]),
  ];
}
