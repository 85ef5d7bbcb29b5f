// Where a plan begins among the sentences of a reply, and what those sentences make of it.
import { holdsIn } from "../answer/follow.js";
import { readPieces } from "../answer/read.js";
import { quotePiece, type Reading, type Scene, type Unreadable, unreadable } from "../answer/reading.js";
import type { Statement } from "../grammar/statements.js";
import { HEDGE, type Sentence } from "./sentences.js";

/** A plan in prose, or a claim that there is none, with all that follows it. Unless it `replaces` the one before, it retells it. */
export interface Passage {
  readonly kind: Sentence["kind"];
  readonly sentences: Sentence[];
  readonly replaces: boolean;
}

export const ANSWER_LABEL: RegExp = /\bfinal answer\b|\banswer\W{0,3}(?:is\W{0,3})?:/i;
const TAKES_BACK =
  /\b(?:wait|hmm+|oops|wrong|incorrect|mistake|sorry|kidding|rather(?! than)|correction|scratch that|ignore|disregard|never mind|th(?:is|at) (?:is|does) not(?! need| waste| require)|only an example|try again|start over|give up|fails?|nowhere|dead end|not (?:\w+ )?(?:work|right|correct|valid|it|reach|solve|sure|confident|the answer)|(?<!than )(?:method|option|approach) 1)\b|^\W{0,9}(?:no[,.!]|or\b)/i;
/** Titles of a plan, and titles of what may only be the same plan again. */
const PLAN_NOUN = "answer|solution|plan|steps|moves|sequence|list|way|attempt|approach|method|option|procedure";
const RETELLING = "states|trace|summary|short|again|so|this|how|why|check|verif\\w+|explanation|walk\\w*|breakdown";
const NEW_PLAN = new RegExp(String.raw`^\W{0,9}first\b|\b(?:${PLAN_NOUN})\b`, "i");
export const EXPLAINS: RegExp = /\b(?:how|why|check|verif\w+|explanation|walk\w*|breakdown)\b/i;
/** Words that introduce a whole plan, and words that introduce only its next part. */
const TITLE = new RegExp(
  String.raw`^\W{0,9}first\b|\b(?:${PLAN_NOUN}|${RETELLING})\b(?:[^:]{0,80}:| (?:is|are)\b)|^\s{0,9}(?:#|\*\*)[^.]{0,40}\b(?:${PLAN_NOUN}|${RETELLING})\b`,
  "i",
);
export const GOES_ON: RegExp =
  /^\W{0,9}(?:(?:and )?(?:then|after that|followed by)\W{0,9}$|continu|step [2-9]\W{0,9}$|(?:phase|part|stage|round) (?:[2-9]|two))|\b(?:next|remaining|further) (?:step|move)/i;
export const HEADING: RegExp = /:\W{0,9}$|^\s{0,9}[#*]/;
const PAST_MOVE = /\b(?:I|we|is|was|gets) (?:\w+ )?(?:filled|poured|emptied)\b/i;

export const refuse = (sentence: Sentence, problem: string): Unreadable =>
  unreadable(`${sentence.place}: ${quotePiece(sentence)} ${problem}.`);

/** An offer, as in `Tell me if it is wrong`, takes nothing back. */
export const takesBack = ({ text }: Sentence): boolean =>
  TAKES_BACK.test(text.replace(/\b(?:if|in case)\b[^,]*/gi, ""));

export const says = ({ read }: Sentence, ...kinds: Statement["kind"][]): boolean =>
  read.statements.some(({ kind }) => kinds.includes(kind));

/** Whether a sentence between a title and the first move counts: it may be a step, or it gives the start. */
const mayBeStep = (one: Sentence): boolean =>
  one.kind === "states" ||
  one.number !== undefined ||
  PAST_MOVE.test(one.text) ||
  (one.doubt === "move" && !TITLE.test(one.text));

/**
 * A new passage needs a sign: a title, a step numbered 1, a table, a start, or words that take a plan back. The first
 * passage is whatever comes before any plan.
 */
export function passagesOf(sentences: readonly Sentence[]): Passage[] {
  const passages: Passage[] = [{ kind: "other", sentences: [], replaces: false }];
  /** Where the last sign is, among the sentences of the last passage. */
  let sign: number | undefined = 0;
  let [replaces, isRetold, goesOn, lastNumber] = [false, false, false, -1];
  for (const sentence of sentences) {
    const { kind, number, text, opensTable } = sentence;
    const current = passages[passages.length - 1];
    const lead = kind === "moves" ? text.split(/\b(?:(?:re)?fill|pour|empty|transfer)/i, 1)[0] : text;
    const isNew = takesBack(sentence) || ANSWER_LABEL.test(text);
    const isFirst =
      number !== undefined &&
      number <= 1 &&
      (number !== lastNumber || current.kind === "other" || sign !== undefined) &&
      !(number === 1 && lastNumber === 0);
    const isTitle = (number ?? 0) <= 1 && TITLE.test(lead) && (kind !== "other" || HEADING.test(text));
    goesOn ||= GOES_ON.test(lead);
    if (isNew || (!goesOn && (isFirst || isTitle || opensTable || says(sentence, "opening"))))
      sign = current.sentences.length;
    if (isTitle) isRetold = EXPLAINS.test(lead) || !NEW_PLAN.test(lead);
    goesOn &&= kind === "other";
    replaces ||= isNew;
    if (number === lastNumber + 1 && number > 1 && current.kind === "moves" && !replaces) sign = undefined;
    lastNumber = number ?? lastNumber;
    current.sentences.push(sentence);
    const isChain =
      kind === "states" && (current.kind !== "moves" || sentence.read.statements.length > 2 || opensTable);
    const isStep = kind === "moves" || isChain;
    if (kind !== "impossible" && !(isStep && (sign !== undefined || current.kind === "impossible"))) continue;
    const own = current.sentences.splice(kind === "impossible" ? -1 : (sign ?? -1));
    const isRetelling =
      isStep && (isRetold || kind === "states" || current.kind === "impossible" || current.kind === "other");
    passages.push({
      kind,
      sentences: own.filter((one) => one === sentence || mayBeStep(one)),
      replaces: replaces || !isRetelling,
    });
    [sign, replaces, isRetold] = [undefined, false, false];
  }
  return passages;
}

export const asRemark = (one: Statement, scene: Scene): Statement =>
  one.kind === "state"
    ? { kind: "remark", holds: ({ state, naming }) => holdsIn(state, one.holdings, naming, scene) }
    : one;

/** A numbered step with no move and no claim, in it or under it, holds something that was not read. */
function findBlankStep(sentences: readonly Sentence[]): Sentence | undefined {
  let [blank, number]: [Sentence | undefined, number] = [undefined, Number.NaN];
  let hasBegun = false;
  for (const one of sentences) {
    if (one.number !== undefined && blank) break;
    const isResult = /\b(?:is|are|done|result|goal|final|verif\w+|check)\b/i.test(one.text);
    if (hasBegun && one.number === number + 1 && !isResult) blank = one;
    if (says(one, "move", "state", "remark", "count", "closing")) blank = undefined;
    number = one.number ?? number;
    hasBegun ||= one.kind === "moves";
  }
  return blank;
}

/** In a retelling, words may go unchecked, as long as they hold no move that was not read. */
export function readPassage({ kind, sentences }: Passage, scene: Scene, isRetelling = false): Reading {
  if (kind === "impossible") {
    const isDoubt = ({ text }: Sentence): boolean =>
      !/\bif\b/i.test(text) &&
      (/\b(?:is (?:\w+ly )?(?:possible|solvable)|it is not|(?:there is some|some) (?:solution|plan|way)(?: does)?(?: exists?)?)\W{0,9}$/i.test(
        text,
      ) ||
        (/\bI\b/.test(text) && HEDGE.test(text)));
    const doubt = sentences.slice(1).find(isDoubt);
    return doubt ? refuse(doubt, "puts the claim before it in doubt") : { kind };
  }
  if ((sentences[0].number ?? 0) > 1 || /^\W{0,9}(?:then|after that)\b/i.test(sentences[0].text))
    return refuse(sentences[0], "is not the first step; give the whole plan in one place");
  const [first, last] = [
    sentences.findIndex((one) => one.kind === kind),
    sentences.findLastIndex((one) => one.kind === kind),
  ];
  const isUnread = ({ doubt, text }: Sentence, index: number): boolean =>
    doubt === "order"
      ? index > first && index < last && !HEADING.test(text)
      : doubt === "move" || (doubt === "words" && !isRetelling);
  const unread = sentences.find(isUnread) ?? findBlankStep(sentences);
  if (unread) return refuse(unread, "is neither a move that can be read, nor a claim that can be checked");
  // The passage has its own beginning and end, and numbers after its last step are those of some other list.
  const dropped = kind === "states" ? ["title", "impossible"] : ["title", "impossible", "opening", "closing"];
  const pieces = sentences.map((one, index) => {
    // In `5 less 3 is 2, so the plan is: fill B`, the claim comes before the plan.
    const lead =
      index === first && TITLE.test(one.text) ? one.read.statements.findIndex(({ kind }) => kind !== "remark") : 0;
    const statements = one.read.statements
      .slice(lead)
      .filter(({ kind }) => !dropped.includes(kind) && (kind !== "step" || index <= last));
    // Among states alone, one that leaves jugs out is no step.
    const isRemark = kind === "states" && one.kind !== kind;
    return {
      ...one,
      read: { ...one.read, statements: isRemark ? statements.map((two) => asRemark(two, scene)) : statements },
    };
  });
  return readPieces(pieces, scene);
}
