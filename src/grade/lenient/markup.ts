// What models put around their words: thinking, LaTeX, and the marks of a plan. Lines keep their numbers throughout.
import { parseData } from "../answer/data.js";
import { FENCE } from "../answer/read.js";
import type { Scene } from "../answer/reading.js";
import { headerOf } from "../answer/table.js";
import { Cursor } from "../grammar/cursor.js";
import { VERBS } from "../grammar/moves.js";
import { readStatements } from "../grammar/statements.js";

const THINKING = /<(\/?)(?:think|thinking|thought|reasoning|scratchpad)>|\[(\/?)THINK\]/gi;
const END_TOKEN = /<\|\w{1,20}\|>|<\/s>|<end_of_turn>|<eos>/g;

const onlyBreaks = (text: string): string => text.replace(/[^\r\n]+/g, "");

/** Undefined if the thinking is never closed. A closing tag alone ends thinking that the prompt had opened. */
export function withoutThinking(reply: string): string | undefined {
  let [blanked, kept, end, isOpen] = ["", "", 0, false];
  for (const { 0: tag, index } of reply.matchAll(THINKING)) {
    const closes = tag[1] === "/";
    if (closes && !isOpen) [blanked, kept] = [blanked + onlyBreaks(kept), ""];
    const between = reply.slice(end, index);
    kept += closes || isOpen ? onlyBreaks(between) : between;
    [isOpen, end] = [!closes, index + tag.length];
  }
  return isOpen ? undefined : (blanked + kept + reply.slice(end)).replace(END_TOKEN, "");
}

/** A text with LaTeX's arrows as `->`, and without its marks of mathematics. It keeps its length. */
export const withPlainArrows = (text: string): string =>
  text
    .replace(/\\(?:to|(?:long)?rightarrow|Rightarrow)\b/g, (arrow) => "->".padEnd(arrow.length))
    .replace(/(?<!\\)\\[()[\]]/g, "  ");

/** What a `\boxed{}` holds, without LaTeX's commands and braces. */
export function withoutLatex(text: string): string {
  const plain = text
    .replace(/\\(?:begin|end)\{\w{1,20}\*?\}(?:\{[lcr|]{1,30}\})?/g, " ")
    .replace(/\\\\/g, "\n")
    .replace(/\\[a-z]+|\\[,;:! ]|[&~]/gi, " ")
    .replace(/``|''/g, '"');
  if (/\{\s*"\w+"\s*:/.test(plain)) return plain.replace(/\\([{}])/g, "$1");
  return plain.replace(/\\\{/g, "[").replace(/\\\}/g, "]").replace(/[{}]/g, "");
}

/** A marked plan, which may prove unreadable. The text after it runs from `end`. It has no `body` if it is never closed. */
export interface MarkedPlan {
  readonly begin: number;
  readonly end: number;
  readonly body?: string;
  readonly isFenced?: boolean;
}

/** How much of a block shows whether it is a plan. */
const HEAD = 300;

/** Whether a text begins with a move, with two states, or by saying that there is no plan. */
function beginsPlan(text: string, scene: Scene): boolean {
  const head = text.slice(0, HEAD);
  if (new Cursor(head.slice(0, 40), scene).sees(VERBS)) return true;
  const kinds = readStatements(head.replaceAll("\n", ";"), scene).statements.map(({ kind }) => kind);
  return /state.*state|move|impossible/.test(kinds.join());
}

/** Whether a bracket opens an object, or a list of texts, states or moves. `[]` counts only where an answer is due. */
function opensPlan(text: string, index: number, scene: Scene): boolean {
  const head = text.slice(index, index + HEAD);
  if (head[0] === "{") return /^\{\s*["']?(?!jug)[a-z][\w ]+["']?\s*:/i.test(head);
  if (/^\[\s*\]/.test(head)) return /(?:^|\n|:|\bis) ?$/.test(text.slice(Math.max(0, index - 4), index));
  return /^\[\s*(?:["'“{]|[[(]\s*["'\d]|\/\/)/.test(head) || beginsPlan(head.slice(1).split(/[[\]]/, 1)[0], scene);
}

/** The last block of a text, after `from`, that looks like a plan. Each character is passed once. */
export function lastBlock(text: string, from: number, scene: Scene): MarkedPlan | undefined {
  const opener = /\\(?:boxed|fbox)\s?\{|`{3,}|~{3,}|[[{]/g;
  let last: MarkedPlan | undefined;
  /** The end of the last fence. One that holds a program, and no plan, may still hold a list that is one. */
  let fenceEnd = 0;
  opener.lastIndex = from;
  for (let found = opener.exec(text); found; found = opener.exec(text)) {
    const { 0: mark, index } = found;
    let end = opener.lastIndex;
    if (mark[0] === "\\") {
      let depth = 1;
      while (depth > 0 && end < text.length) depth += Number(text[end] === "{") - Number(text[end++] === "}");
      if (depth > 0) return { begin: index, end };
      const body = withoutLatex(text.slice(opener.lastIndex, end - 1)).trim();
      // Anything else in a box, such as a count of moves, is a claim of the prose.
      if (/^[[{]/.test(body) || beginsPlan(body, scene)) last = { begin: index, end, body };
    } else if (mark.length >= 3 && index >= fenceEnd) {
      const begin = index + (FENCE.exec(text.slice(index, end + 40))?.[0] ?? mark).length;
      const close = text.indexOf(mark, begin);
      if (close < 0) return { begin, end };
      const [body, head] = [text.slice(begin, close), text.slice(begin, close).trimStart()];
      fenceEnd = close + mark.length;
      if (/^[[{]/.test(head) || !(beginsPlan(head, scene) || headerOf(head.split("\n", 1)[0], false, scene))) continue;
      [last, end] = [{ begin, end: fenceEnd, body, isFenced: true }, fenceEnd];
    } else if (mark.length === 1 && opensPlan(text, index, scene)) {
      end = Math.max(parseData(text, index).end, end);
      last = { begin: index, end, body: text.slice(index, end) };
    }
    opener.lastIndex = end;
  }
  return last;
}
