// The plan that a reply states last, by the rule under "Lenient" in docs/grading.md. No plan is graded to choose among
// them, and a later plan that cannot be read never gives way to an earlier one: a model in training would exploit either.
import { applyMove, sameMove } from "../../puzzle/moves.js";
import type { Move } from "../../puzzle/puzzle.js";
import { findTags, lineAt, readAnswer } from "../answer/read.js";
import { type Reading, type Scene, type Unreadable, unreadable } from "../answer/reading.js";
import { isSameStated, statedMove } from "../grammar/moves.js";
import { NAMINGS } from "../grammar/names.js";
import type { PlanMoment, Statement } from "../grammar/statements.js";
import { lastBlock } from "./blocks.js";
import { withoutThinking, withPlainArrows } from "./markup.js";
import {
  ANSWER_LABEL,
  asRemark,
  EXPLAINS,
  GOES_ON,
  HEADING,
  type Passage,
  passagesOf,
  readPassage,
  refuse,
  says,
  takesBack,
} from "./passages.js";
import { NARROWING, type Sentence, sentencesOf } from "./sentences.js";

/** The most characters that are searched for a plan. */
const MAX_PROSE = 2 ** 20;
/** How many of a marked plan's last moves the sentences after it may speak of. */
const MAX_RECALLED = 32;

const NO_PLAN = "The reply states no plan; end it with a list of moves, or with the word impossible.";

/** The end of the words before a plan, where they deny it or offer it as one of two. */
const DISOWNS =
  /\beither\b[^.!?\n]{0,200}\bor\b[^.!?\n]{0,40}$|(?:\bnot|n't|\bnever|\bor|\b(?:wrong|incorrect) \w+)(?: (?:is|be|would|use|do|try|answer|the)){0,3}[\s:*`]*$|\] ?(?:[,+]|and)$/i;
const FULL_STOP = /(?:(?<!\.)\.|[!?。！।✓✔∎)]|\bhelps|\bluck|\p{Extended_Pictographic}\uFE0F?)[\s*_`~$"”)]{0,9}$/u;
const DENIES = /\b(?:impossible|unsolvable|no solution)\b/i;
const PROMISE = /\b(?:let me(?! know)|let's|let us|i need to|i will)\b/i;

/** Why the sentences that end a reply do not leave its plan standing, if they do not. */
function objection(sentences: readonly Sentence[], isPlan: boolean, mayBeCut: boolean): Unreadable | undefined {
  const retraction = sentences.find(
    (one) => takesBack(one) || (isPlan && DENIES.test(one.text) && !NARROWING.test(one.text)),
  );
  if (retraction) return refuse(retraction, "takes the plan back, and no other follows");
  const isRead = (one: Sentence): boolean => one.kind !== "other" || says(one, "count", "state", "remark", "closing");
  const label = sentences.findLastIndex(({ text }) => ANSWER_LABEL.test(text));
  if (label >= 0 && !sentences.slice(label).some(isRead)) return refuse(sentences[label], "gives no plan");
  const last = sentences.at(-1);
  if (!last || !mayBeCut) return undefined;
  const isEnded = isRead(last)
    ? !/[,:;]\W{0,9}$/.test(last.text)
    : FULL_STOP.test(last.text) && !PROMISE.test(last.text);
  return isEnded ? undefined : refuse(last, "breaks off, so the reply may be cut short");
}

/** A sentence after a marked plan that gives an order, or a claim that is true neither of its end nor of a move that it recalls. */
function findUntrue(sentences: readonly Sentence[], plan: readonly Move[], scene: Scene): Sentence | undefined {
  const { start, capacities } = scene;
  if (sentences.length === 0 || plan.some(({ from, to }) => Math.max(from, to) >= capacities.length)) return undefined;
  const moments: Omit<PlanMoment, "naming">[] = [{ before: start, move: undefined, moves: 0, state: start }];
  for (const [index, move] of plan.entries()) {
    const before = moments[index].state;
    moments.push({ before, move, moves: index + 1, state: applyMove(capacities, before, move) });
  }
  return sentences.find(({ text, doubt, read, kind, number }) => {
    const recalls =
      kind !== "other" || number !== undefined || /fill|pour|empt|after|step|start|initial|first|capacit/i.test(text);
    const recalled = moments.slice(recalls ? -MAX_RECALLED : -1);
    const isTrue = (claim: Statement): boolean =>
      claim.kind === "count"
        ? claim.number === plan.length
        : claim.kind !== "remark" ||
          NAMINGS.some((_, naming) => recalled.some((moment) => claim.holds({ ...moment, naming })));
    return doubt === "move" || !read.statements.every((one) => isTrue(asRemark(one, scene)));
  });
}

/** Whether a passage that is only partly read has some of a plan's moves, in order, and room for no more than the rest. */
function abridges({ sentences }: Passage, plan: Reading): boolean {
  if (plan.kind !== "plan") return false;
  const told = sentences.flatMap(({ read }) =>
    read.statements.flatMap((one) => (one.kind === "move" && !one.isGloss ? one.move : [])),
  );
  const unread = sentences.filter(({ doubt }) => doubt === "move").length;
  let found = 0;
  for (const move of plan.moves) if (found < told.length && isSameStated(told[found], statedMove(move))) found++;
  return unread > 0 && found === told.length && found + unread <= plan.moves.length;
}

const isSameReading = (a: Reading, b: Reading): boolean =>
  a.kind === "plan" && b.kind === "plan"
    ? a.moves.length === b.moves.length && a.moves.every((move, index) => sameMove(move, b.moves[index]))
    : a.kind === b.kind;

/** The prose of a text after `from`, where `marked` is the plan that ends there. Undefined if neither has a plan. */
function readProse(text: string, from: number, scene: Scene, marked?: Reading, mayBeCut = true): Reading | undefined {
  if (!/\S/.test(text.slice(from))) return marked;
  const passages = passagesOf(sentencesOf(text.slice(from), lineAt(text, from), scene));
  const last = passages[passages.length - 1];
  // The plan is the last that replaces what came before it, and each later passage must agree with it.
  const own = passages.findLastIndex(({ replaces }) => replaces);
  const [head, ...retold] = passages.slice(own >= 0 ? own : marked ? 0 : Math.min(1, passages.length - 1));
  // Under a heading such as `Explanation` after its last step, a plan in prose has ended as surely as a marked one.
  const lastStep = head.sentences.findLastIndex(({ kind }) => kind !== "other");
  const heading = head.sentences.findIndex(
    ({ text }, index) => index > lastStep && EXPLAINS.test(text) && HEADING.test(text),
  );
  const end = head.kind === "other" ? 0 : heading < 0 || head.kind === "impossible" ? head.sentences.length : heading;
  const reading = end === 0 ? marked : readPassage({ ...head, sentences: head.sentences.slice(0, end) }, scene);
  if (!reading || reading.kind === "unreadable") return reading;
  const untrue = reading.kind === "plan" && findUntrue(head.sentences.slice(end), reading.moves, scene);
  if (untrue) return refuse(untrue, "does not fit the plan before it");
  const isExplained = head.kind === "other" && head.sentences.some(({ text }) => EXPLAINS.test(text));
  for (const passage of retold) {
    const again = readPassage(passage, scene, true);
    if (again.kind === "unreadable" && isExplained && abridges(passage, reading)) continue;
    if (again.kind === "unreadable") return again;
    if (!isSameReading(reading, again))
      return refuse(passage.sentences[0], "begins another plan than the one before it");
    if (again.kind === "plan" && again.contradiction) return unreadable(again.contradiction.message);
  }
  const first = last.sentences.findIndex(({ kind }) => kind !== "other");
  return objection(last.sentences.slice(first + 1), reading.kind === "plan", mayBeCut) ?? reading;
}

/** The last plan after `from`, where `marked` is the one in the tags that end there. */
function lastPlan(text: string, from: number, scene: Scene, marked?: Reading): Reading | undefined {
  const block = lastBlock(text, from, scene);
  // A plan after the last `Answer:` replaces all before it, which then need not be read.
  const label = block ? undefined : [...text.matchAll(new RegExp(ANSWER_LABEL, "gi"))].at(-1);
  const line = label ? text.lastIndexOf("\n", label.index) + 1 : 0;
  const labelled = line > from ? readProse(text, line, scene, undefined, !marked) : undefined;
  if (!block) return labelled ?? readProse(text, from, scene, marked, !marked);
  if ("kind" in block) return block;
  const lead = text.slice(Math.max(from, block.begin - 300), block.begin).replace(/(?:```\w*|\\boxed\{|[\s$])+$/, "");
  const isOwned = !DISOWNS.test(lead) && !GOES_ON.test(lead.split(/[.!?\]\n]/).at(-1) ?? "");
  const strict = block.read();
  const reading =
    strict.kind === "unreadable" && block.isProse
      ? (readProse(text.slice(0, block.inner), block.begin, scene) ?? strict)
      : strict;
  const disowned = unreadable(
    `Line ${lineAt(text, block.begin)}: the words before the plan deny it, or make it a part or one of two.`,
  );
  return readProse(text, block.end, scene, isOwned ? reading : disowned);
}

/** Reads the final plan of a reply that may also hold reasoning, drafts and prose. */
export function readFinalPlan(reply: string, scene: Scene): Reading {
  const spoken = withoutThinking(reply.replace(/\r\n?/g, "\n"));
  if (spoken === undefined) return unreadable("The thinking is never closed, so the reply may be cut short.");
  const whole = readAnswer(spoken, scene);
  const text = withPlainArrows(spoken);
  const tags = findTags(text);
  if (tags === undefined && (whole.kind !== "unreadable" || !/\S/.test(reply))) return whole;
  if (tags && !Array.isArray(tags)) return tags;
  if (text.length - (tags?.[0] ?? 0) > MAX_PROSE)
    return unreadable(`The reply has over ${MAX_PROSE} characters, which is the limit.`);
  if (!tags) return lastPlan(text, 0, scene) ?? unreadable(NO_PLAN);
  const marked = whole.kind === "unreadable" ? (lastPlan(text.slice(0, tags[1]), tags[0], scene) ?? whole) : whole;
  return lastPlan(text, tags[1] + "</answer>".length, scene, marked) ?? marked;
}
