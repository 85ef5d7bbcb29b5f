// Plans that a reply does not mark off: steps in a row, among sentences of prose.
import { piecesOfLines } from "../answer/pieces.js";
import { readPieces } from "../answer/read.js";
import { type Reading, type Scene, unreadable } from "../answer/reading.js";
import type { Candidate } from "./blocks.js";
import { type Sentence, sentencesOf } from "./sentences.js";

const SPEAKS_OF_MOVES = /\b(?:fill|empt|pour|transfer|dump|repeat)/i;
const HEADING = /:\W{0,4}$|^\s*(?:#|\*\*)/;
const BULLET = /^\s*[-*•] /;
const FULL_STOP = /[.!?]\W{0,3}$/;

const isStep = ({ kind }: Sentence): boolean => kind === "move" || kind === "state" || kind === "states";

/** Whether prose just above a step looks like one more item of the same list, which the plan cannot be read without. */
function isAmongSteps(sentences: readonly Sentence[], index: number): boolean {
  const { text, afterGap } = sentences[index];
  if (sentences[index + 1].afterGap || HEADING.test(text)) return false;
  const followsStep = !afterGap && index > 0 && isStep(sentences[index - 1]);
  return (BULLET.test(text) || !FULL_STOP.test(text)) && (followsStep || SPEAKS_OF_MOVES.test(text));
}

/** The steps that end at `last`. Numbered ones go back to the first, past remarks that speak of no move. */
function runEndingAt(sentences: readonly Sentence[], last: number): Sentence[] {
  const run: Sentence[] = [];
  let earliest: number | undefined;
  for (let index = last; index >= 0; index--) {
    const sentence = sentences[index];
    const { kind, number, text } = sentence;
    const lacksSteps = earliest !== undefined && earliest > 1;
    const hasFirstStep = earliest !== undefined && !lacksSteps;
    if (hasFirstStep && (kind === "move" || (number ?? 0) > 0)) break;
    if (kind === "prose" || kind === "impossible" || kind === "closing") {
      if (lacksSteps && number === undefined && !SPEAKS_OF_MOVES.test(text)) continue;
      if (hasFirstStep || (!lacksSteps && !isAmongSteps(sentences, index))) break;
    }
    run.push(sentence);
    earliest = number ?? earliest;
    if (kind === "opening" && !lacksSteps) break;
  }
  return run.reverse();
}

function readRun(run: readonly Sentence[], scene: Scene): Reading {
  const first = run.find(({ number }) => number !== undefined);
  if (first && first === run.find(isStep) && Number(first.number) > 1) {
    return unreadable(`${first.place}: the last plan begins at step ${first.number}; give all of it in one place.`);
  }
  return readPieces(piecesOfLines(run, scene), scene);
}

/** The last steps in a row after `from`, or the last claim that there is no plan. */
export function lastRun(text: string, from: number, scene: Scene): Candidate | undefined {
  const sentences = sentencesOf(text, from, scene);
  const last = sentences.findLastIndex((sentence, index) => {
    if (sentence.kind !== "state") return isStep(sentence) || sentence.kind === "impossible";
    // One state by itself is a remark, and no plan.
    return index > 0 && (isStep(sentences[index - 1]) || sentences[index - 1].kind === "opening");
  });
  if (last < 0) return undefined;
  const { kind, end } = sentences[last];
  if (kind === "impossible") return { end, read: () => ({ kind: "impossible" }) };
  const run = runEndingAt(sentences, last);
  const next = sentences[last + 1];
  // `3. Repeat the steps.` is one of them.
  const goesOn = next?.kind === "prose" && (next.number !== undefined || /^\W*repeat/i.test(next.text));
  if (goesOn && SPEAKS_OF_MOVES.test(next.text)) run.push(next);
  return { end, read: () => readRun(run, scene) };
}
