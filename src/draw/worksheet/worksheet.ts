import { solvePuzzle } from "../../methods/solve.js";
import type { Budget } from "../../puzzle/budget.js";
import { InputError } from "../../puzzle/input-error.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { nameOf } from "../frame.js";
import { element, STYLE, textElement } from "./html.js";
import { makeAnswer, makeQuestion, type SheetPuzzle, usualLines } from "./puzzle.js";
import { generalRules, kindsOfMove, rulesOf } from "./rules.js";

const TITLE = "Water jug puzzles";
const MOST_PUZZLES = 1000;

/** Every sheet has this, or to have it would give an answer away. */
const CLOSING =
  "Write each move in the table, and then how much water is in each jug. If you think that a puzzle cannot be done, tick its box.";

/** Solves a puzzle and adds it to a sheet. The user's `id` names it, unless that only repeats its number. */
export function addToSheet(sheet: SheetPuzzle[], puzzle: Puzzle, budget: Budget, id?: unknown): void {
  if (sheet.length === MOST_PUZZLES) {
    throw new InputError([], `a worksheet holds at most ${MOST_PUZZLES} puzzles; split the set, or make it smaller`);
  }
  const [number, name] = [`${sheet.length + 1}`, nameOf(id)];
  const heading = `Puzzle ${number}${name?.trim() && name !== number ? `: ${name}` : ""}`;
  sheet.push({ puzzle, solution: solvePuzzle(puzzle, budget), heading });
}

function makeRules(puzzles: readonly Puzzle[], shared: Iterable<string>): string {
  const moves = kindsOfMove(puzzles);
  return element(
    'section class="rules"',
    textElement("h2", "The rules"),
    textElement(
      "p",
      "The number by a jug's letter says how much water fits in it. The jugs have no marks, so you cannot stop part way. A move goes like this, with any jugs you like:",
    ),
    element("dl", ...moves.map(([move, meaning]) => textElement("dt", move) + textElement("dd", meaning))),
    textElement("p", [...shared, ...generalRules(puzzles), CLOSING].join(" ")),
  );
}

/**
 * One HTML document to print: the rules that all the puzzles share, each puzzle with room to work, and the key from a
 * new page. It has no script and makes no request.
 */
export function makeWorksheet(sheet: readonly SheetPuzzle[], title?: string): string {
  if (sheet.length === 0) throw new InputError([], "a worksheet needs at least one puzzle, and there is none");
  const heading = title?.trim() || TITLE;
  const puzzles = sheet.map(({ puzzle }) => puzzle);
  const rules = puzzles.map((puzzle) => new Set(rulesOf(puzzle)));
  const shared = new Set([...rules[0]].filter((rule) => rules.every((each) => each.has(rule))));
  const lines = usualLines(sheet);
  const ownRules = (index: number): string[] => [...rules[index]].filter((rule) => !shared.has(rule));
  return [
    "<!doctype html>",
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    textElement("title", heading),
    element("style", STYLE),
    element("header", textElement("h1", heading), textElement('p class="name"', "Name")),
    element(
      "main",
      makeRules(puzzles, shared),
      ...sheet.map((entry, index) => makeQuestion(entry, ownRules(index), lines)),
    ),
    element(
      'aside class="key"',
      textElement("h2", `Key: ${heading}`),
      textElement("p", "Another plan may be just as good as the one that is shown."),
      ...sheet.map(makeAnswer),
    ),
    "</html>\n",
  ].join("\n");
}
