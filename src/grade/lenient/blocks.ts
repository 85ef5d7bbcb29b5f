// Plans that a reply marks off: a list or an object, a `\boxed{}`, or a code fence.
import { parseData } from "../answer/data.js";
import { FENCE, lineAt, readBody } from "../answer/read.js";
import { quoteLine, type Reading, type Scene, type Unreadable, unreadable } from "../answer/reading.js";
import { headerOf } from "../answer/table.js";
import { Cursor } from "../grammar/cursor.js";
import { VERBS } from "../grammar/moves.js";
import { readStatements } from "../grammar/statements.js";
import { withoutLatex } from "./markup.js";

/** A marked plan, which may prove unreadable. Its words run from `begin` to `inner`, and the text after it from `end`. */
export interface MarkedPlan {
  readonly begin: number;
  readonly inner: number;
  readonly end: number;
  /** Whether it is in a fence, which may hold sentences. */
  readonly isProse: boolean;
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
export function lastBlock(text: string, from: number, scene: Scene): MarkedPlan | Unreadable | undefined {
  const opener = /\\(?:boxed|fbox)\s?\{|`{3,}|~{3,}|[[{]/g;
  let last: MarkedPlan | undefined;
  /** The end of a fence that holds something else than a plan, such as a program, whose lists may still be plans. */
  let fenceEnd = 0;
  const keep = (
    begin: number,
    end: number,
    body: string,
    isProse = false,
    read = () => readBody(body, lineAt(text, begin), scene),
  ): void => {
    last = { begin, inner: begin + body.length, end: Math.max(end, fenceEnd), isProse, read };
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
      // Anything else in a box, such as a count of moves, is a claim of the prose.
      if (/^[[{]/.test(body) || beginsPlan(body, scene)) keep(begin, close + 1, body);
      else opener.lastIndex = close;
    } else if (mark.length >= 3) {
      if (index < fenceEnd) continue;
      const inside = index + (FENCE.exec(text.slice(index, begin + 40))?.[0] ?? mark).length;
      const close = text.indexOf(mark, inside);
      if (close < 0) return cutShort("The code fence");
      const body = text.slice(inside, close);
      fenceEnd = close + mark.length;
      const isTable = headerOf(body.trimStart().slice(0, HEAD).split("\n", 1)[0], false, scene) !== undefined;
      if (isTable || beginsPlan(body.trimStart(), scene)) keep(inside, fenceEnd, body, true);
    } else if (opensPlan(text, index, scene)) {
      const { value, end } = parseData(text, index);
      const refuse = (): Reading =>
        unreadable(`The last list cannot be read from ${quoteLine(text.slice(end, end + HEAD))}.`);
      keep(
        index,
        Math.max(end, begin),
        text.slice(index, end),
        false,
        value === undefined && end < text.length ? refuse : undefined,
      );
    }
  }
  return last;
}
