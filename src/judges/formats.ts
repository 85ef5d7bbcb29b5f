import { quote } from "../formats/values.js";
import { InputError } from "../index.js";
import { listed } from "../words/phrases.js";
import { GOAL_JUDGES } from "./goal-judges.js";
import type { Judge } from "./judge.js";
import { PLAN_JUDGES } from "./plan-judges.js";
import { SURVEY_JUDGES } from "./survey-judges.js";
import { exercismTwoBucket } from "./two-bucket.js";

const JUDGES = new Map<string, Judge>(
  Object.entries({ ...GOAL_JUDGES, ...PLAN_JUDGES, ...SURVEY_JUDGES, "exercism-two-bucket": exercismTwoBucket }),
);

/** In the order that a person expects: `uva-571` comes before `uva-10603`. */
const sortedNames = (): string[] => [...JUDGES.keys()].sort(new Intl.Collator("en", { numeric: true }).compare);

/** The judge of a format's name, in any letter case. */
export function findJudge(name: string): Judge {
  const judge = JUDGES.get(name.toLowerCase());
  if (judge) return judge;
  const parts: string[] = name.toLowerCase().match(/[a-z]{3,}|\d{3,}/g) ?? [];
  const near = sortedNames().filter((known) => parts.every((part) => known.includes(part)));
  const mend =
    parts.length > 0 && near.length > 0 ? `did you mean ${listed(near, "or")}?` : "jugs judge --list shows them all";
  throw new InputError([], `there is no format ${quote(name)}; ${mend}`);
}

/** A line for each format: its name, its input and what it asks. */
export function listFormats(): string[] {
  const nameWidth = Math.max(...[...JUDGES.keys()].map((name) => name.length));
  const inputWidth = Math.max(...[...JUDGES.values()].map(({ input }) => input.summary.length));
  return sortedNames().map((name) => {
    const { input, asks } = findJudge(name);
    return `${name.padEnd(nameWidth)}  ${input.summary.padEnd(inputWidth)}  ${asks}`;
  });
}
