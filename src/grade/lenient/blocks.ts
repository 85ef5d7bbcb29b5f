// Plans that a reply marks off: a list or an object, a `\boxed{}`, or a code fence.
import { parseData } from "../answer/data.js";
import { FENCE, lineAt, readBody } from "../answer/read.js";
import { quoteLine, type Reading, type Scene, type Unreadable, unreadable } from "../answer/reading.js";
import { Cursor } from "../grammar/cursor.js";
import { VERBS } from "../grammar/moves.js";
import { readStatements } from "../grammar/statements.js";
import { withoutLatex } from "./markup.js";

/** A plan in a reply, which may prove unreadable. */
export interface Candidate {
  /** Where the text after it begins. */
  readonly end: number;
  read(): Reading;
}

/** How much of a block shows whether it is a plan. */
const HEAD = 300;

const cutShort = (what: string): Unreadable => unreadable(`${what} is never closed, so the reply may be cut short.`);

/** Whether a text begins with a move, with two states, or by saying that there is no plan. */
function beginsPlan(text: string, scene: Scene): boolean {
  const head = text.slice(0, HEAD);
  const kinds = readStatements(head.replaceAll("\n", ";"), scene).statements.map(({ kind }) => kind);
  const isStates = kinds.filter((kind) => kind === "state").length > 1;
  return isStates || kinds.includes("move") || kinds.includes("impossible") || new Cursor(head).sees(VERBS);
}

/** Whether a bracket opens an object, or a list of texts, states or moves. `[]` counts only where an answer is due. */
function opensPlan(text: string, index: number, scene: Scene): boolean {
  const head = text.slice(index, index + HEAD);
  if (head[0] === "{") return /^\{\s*["']?(?!jug)[a-z][\w ]+["']?\s*:/i.test(head);
  if (/^\[\s*\]/.test(head)) return /(?:^|\n|:|\bis) ?$/.test(text.slice(Math.max(0, index - 4), index));
  if (/^\[\s*(?:["'“{]|[[(]\s*["'\d]|\/\/)/.test(head)) return true;
  return /^\[\s*[a-z\d]/i.test(head) && beginsPlan(head.slice(1).split(/[[\]]/, 1)[0], scene);
}

function endOfBraces(text: string, begin: number): number | undefined {
  for (let index = begin, depth = 1; index < text.length; index++) {
    if (text[index] === "{") depth++;
    else if (text[index] === "}" && --depth === 0) return index;
  }
  return undefined;
}

/** The last block of a text, after `from`, that looks like a plan. Each character is passed once. */
export function lastBlock(text: string, from: number, scene: Scene): Candidate | Unreadable | undefined {
  const opener = /\\(?:boxed|fbox)\s?\{|`{3,}|~{3,}|[[{]/g;
  let last: Candidate | undefined;
  /** The end of a fence that holds something else than a plan, such as a program, whose lists may still be plans. */
  let fenceEnd = 0;
  const keep = (begin: number, end: number, body: string): void => {
    last = { end: Math.max(end, fenceEnd), read: () => readBody(body, lineAt(text, begin), scene) };
    opener.lastIndex = end;
  };
  opener.lastIndex = from;
  for (let found = opener.exec(text); found; found = opener.exec(text)) {
    const { 0: mark, index } = found;
    const begin = opener.lastIndex;
    if (mark[0] === "\\") {
      const close = endOfBraces(text, begin);
      if (close === undefined) return cutShort("The \\boxed{");
      const body = withoutLatex(text.slice(begin, close)).trim();
      // A boxed number is the target or a count of moves.
      if (/^\d[\d./]*\s*[a-z]*$/i.test(body)) opener.lastIndex = close;
      else keep(begin, close + 1, body);
    } else if (mark.length >= 3) {
      if (index < fenceEnd) continue;
      const inside = index + (FENCE.exec(text.slice(index, begin + 40))?.[0] ?? mark).length;
      const close = text.indexOf(mark, inside);
      if (close < 0) return cutShort("The code fence");
      const body = text.slice(inside, close);
      fenceEnd = close + mark.length;
      if (beginsPlan(body.trimStart(), scene)) keep(inside, fenceEnd, body);
    } else if (opensPlan(text, index, scene)) {
      const { value, end } = parseData(text, index);
      keep(index, Math.max(end, begin), text.slice(index, end));
      if (value !== undefined || end === text.length) continue;
      const problem = `The last list cannot be read from ${quoteLine(text.slice(end, end + HEAD))}.`;
      last = { end, read: () => unreadable(problem) };
    }
  }
  return last;
}
