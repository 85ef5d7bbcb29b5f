// What sentences that are not themselves a plan have to say about one.

import { OUTSIDE, sameMove } from "../../puzzle/moves.js";
import type { Move } from "../../puzzle/puzzle.js";
import type { Scene } from "../answer/reading.js";
import { Cursor } from "../grammar/cursor.js";
import { readMove } from "../grammar/moves.js";
import { readStatements } from "../grammar/statements.js";

const NO_PLAN =
  /\b(?:impossible|unsolvable|not (?:possible|solvable|achievable)|no (?:valid |possible )?(?:solution|plan)|can(?:not|'t) be (?:done|solved|measured|reached|achieved))\b/i;
const HEDGE =
  /\b(?:if|unless|whether|or|otherwise|maybe|perhaps|might|may|seems?|i thought)\b|(?:not|n't|never) (?:\w+ )?(?:impossible|unsolvable)|\?/i;
/** What is said to be impossible is then some plans, and not the puzzle. */
const NARROWING =
  /\b(?:fewer|shorter|less|better|faster|directly|alone|without|(?:in|with) (?:just |only )?\w+ (?:move|step)s?)\b/i;
const RETRACTION =
  /\b(?:wait|hmm+|oops|wrong|incorrect|mistake|scratch that|try again)\b|(?:not|n't) (?:work|right|correct)\b/i;
const FULL_STOP = /(?:(?<!\.)\.|[!?✓✔∎]|\p{Extended_Pictographic}\uFE0F?)\)?$/u;
const GOING_ON = /\b(?:let me(?! know)|let's|let us|i need to|i will|i'll)\b/i;

/** Whether a whole sentence says, with no hedge, that the puzzle has no plan. */
export function claimsImpossible(sentence: string): boolean {
  const claim = NO_PLAN.exec(sentence);
  if (!claim || HEDGE.test(sentence) || NARROWING.test(sentence)) return false;
  return /^\W*$|[.!]\W{0,4}$/.test(sentence.slice(claim.index + claim[0].length));
}

export const takesBack = (text: string): boolean => RETRACTION.test(text);

/** Whether the text after a plan stops in the middle of a sentence, or with the promise of more. */
export function breaksOff(text: string, scene: Scene): boolean {
  const last = text.split("\n").findLast((line) => /[\p{L}\d,:[{]/u.test(line));
  if (last === undefined) return false;
  const line = last.replace(/[*_`~$"”]|<\/\w+>/g, "").trim();
  if (line === "") return false;
  const { statements, isWhole } = readStatements(line, scene);
  const kind = isWhole && !/[,:;]$/.test(line) ? statements.at(-1)?.kind : undefined;
  if (kind) return kind !== "state" && kind !== "closing" && kind !== "move";
  const isEnded = FULL_STOP.test(line) || (line.startsWith("(") && line.endsWith(")"));
  return !isEnded || GOING_ON.test(line.split(/[.!?] /).at(-1) ?? "");
}

/** The moves that a text speaks of, anywhere in it. The `a` of `fill a jug` is no letter. */
export function movesMentioned(text: string, scene: Scene): Move[] {
  const cursor = new Cursor(
    text.replace(/\ba (?=[a-z]{2})(?!to|into|and|then|from|again)/g, "some ").replaceAll("\n", " ? "),
  );
  const moves: Move[] = [];
  while (!cursor.atEnd) {
    const move = readMove(cursor, scene, false);
    if (!move) cursor.next();
    else if ([move.from, move.to].every((name) => !name || name.jugs[0] >= 0)) {
      moves.push({ from: move.from?.jugs[0] ?? OUTSIDE, to: move.to?.jugs[0] ?? OUTSIDE });
    }
  }
  return moves;
}

/** Whether the moves are some of the plan's, in its order. */
export function retells(moves: readonly Move[], plan: readonly Move[]): boolean {
  let place = 0;
  for (const move of moves) {
    while (place < plan.length && !sameMove(plan[place], move)) place++;
    if (place === plan.length) return false;
  }
  return true;
}
