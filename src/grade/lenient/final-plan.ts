// The plan that a reply states last. No plan is graded to choose among them, and a later plan that cannot be read
// never gives way to an earlier one: a model in training would learn to exploit either.
import { findTags, lineAt, readAnswer, readBody } from "../answer/read.js";
import { type Reading, type Scene, unreadable } from "../answer/reading.js";
import { type Candidate, lastBlock } from "./blocks.js";
import { withoutThinking, withPlainArrows } from "./markup.js";
import { breaksOff, movesMentioned, retells, takesBack } from "./prose.js";
import { lastRun } from "./runs.js";

/** What comes before it does not count. */
const ANSWER_LABEL =
  /\b(?:final answer\b[* ]{0,4}(?:is\b[* ]{0,4}:?|:|(?=\n))|answer[*"]{0,2}(?<!")(?: is)?:)\*{0,2}/gi;

/** The most characters that are searched for a plan. */
const MAX_PROSE = 2 ** 20;

const NO_PLAN = "The reply states no plan; end it with a list of moves, or with the word impossible.";

/** A plan with the text after it, which must leave it standing. */
function settle({ end, read }: Candidate, text: string, scene: Scene): Reading {
  const reading = read();
  if (reading.kind === "unreadable") return reading;
  const rest = text.slice(end);
  const refuse = (what: string): Reading =>
    unreadable(`After the plan that ends on line ${lineAt(text, end)}, the reply ${what}.`);
  if (breaksOff(rest, scene)) return refuse("breaks off, so it may be cut short");
  if (takesBack(rest)) return refuse("takes it back and gives no other");
  const isOther = reading.kind === "plan" && !retells(movesMentioned(rest, scene), reading.moves);
  return isOther ? refuse("speaks of other moves, which cannot be read as a plan") : reading;
}

/** Whether the steps after a block only explain it: they give its moves again, with or without remarks. */
function isExplained(block: Candidate, text: string, scene: Scene): boolean {
  const plan = block.read();
  if (plan.kind !== "plan") return false;
  const moves = movesMentioned(text.slice(block.end), scene);
  return moves.length === plan.moves.length && moves.length > 0 && retells(moves, plan.moves);
}

/** The last plan after `from`; undefined if there is none. */
function lastPlan(text: string, from: number, scene: Scene): Reading | undefined {
  if (text.length - from > MAX_PROSE)
    return unreadable(`The reply has over ${MAX_PROSE} characters, which is the limit.`);
  const label = [...text.slice(from).matchAll(ANSWER_LABEL)].at(-1);
  const begin = label ? from + label.index + label[0].length : from;
  // A label inside a fence leaves the fence's end after it.
  const isFenced = label && text.slice(from, begin).split("```").length % 2 === 0;
  const open = isFenced ? text.slice(0, begin) + text.slice(begin).replace("```", "   ") : text;
  const block = lastBlock(open, begin, scene);
  if (block && "kind" in block) return block;
  const run = lastRun(open, block?.end ?? begin, scene);
  const last = run && !(block && isExplained(block, open, scene)) ? run : block;
  if (last) return settle(last, open, scene);
  if (!label) return undefined;
  const rest = open.slice(begin);
  return /\w/.test(rest)
    ? readBody(rest, lineAt(open, begin), scene)
    : unreadable(`Nothing follows "${label[0]}", so the reply may be cut short.`);
}

/** Reads the final plan of a reply that may also hold reasoning, drafts and prose. */
export function readFinalPlan(reply: string, scene: Scene): Reading {
  const spoken = withoutThinking(reply.replace(/\r\n?/g, "\n"));
  if (spoken === undefined) return unreadable("The thinking is never closed, so the reply may be cut short.");
  const whole = readAnswer(spoken, scene);
  const text = withPlainArrows(spoken);
  const tags = findTags(text);
  if (tags === undefined) {
    if (whole.kind !== "unreadable") return whole;
    return lastPlan(text, 0, scene) ?? unreadable(/\S/.test(reply) ? NO_PLAN : whole.message);
  }
  if (!Array.isArray(tags)) return tags;
  const later = lastPlan(text, tags[1] + "</answer>".length, scene);
  if (later && (later.kind !== "unreadable" || later.message.includes("cut short"))) return later;
  return whole.kind === "unreadable" ? (lastPlan(text.slice(0, tags[1]), tags[0], scene) ?? whole) : whole;
}
