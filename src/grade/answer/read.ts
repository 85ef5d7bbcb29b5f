import { parseMove } from "../../formats/moves.js";
import { isGiven, isRecord, quote } from "../../formats/values.js";
import type { Move } from "../../puzzle/puzzle.js";
import { movesOfSteps } from "./items.js";
import { resolvePlan } from "./naming.js";
import { isList, linesOf, piecesOfLines, piecesOfList, piecesOfValue } from "./pieces.js";
import {
  LINE_BREAK,
  quoteLine,
  type Reading,
  type Scene,
  type TextPiece,
  type Unreadable,
  unreadable,
} from "./reading.js";
import { FORMS, readScript } from "./script.js";

/** The opening of a code fence, with its language. */
export const FENCE: RegExp = /^(`{3,}|~{3,})(?:(?!impossible|unsolvable)[\w+-]{1,20}(?=[ \t]*[\r\n[{]))?/i;

const LIST_TITLE = /^(?:solution|plan|steps|moves|actions|path|states) ?[:=]\s*(?=\[)/i;

const MAX_PLAIN = 20;

const EMPTY = "The answer is empty; a plan of no moves is written [].";

/** Most answers are plain moves and nothing else, which one pattern reads several times faster than the grammar. */
function readPlain(items: readonly unknown[]): Reading | undefined {
  const moves: Move[] = [];
  for (const item of items) {
    const move = typeof item === "string" && item.length <= MAX_PLAIN ? parseMove(item) : undefined;
    if (!move) return undefined;
    moves.push(move);
  }
  return { kind: "plan", moves, length: moves.length };
}

export function readPieces(pieces: readonly TextPiece[], scene: Scene): Reading {
  const script = readScript(pieces, scene);
  return Array.isArray(script) ? resolvePlan(script, scene) : script;
}

/** Where the answer is inside its last `<answer>` tags; undefined if it has none. */
export function findTags(text: string): [number, number] | Unreadable | undefined {
  if (!text.includes("<")) return undefined;
  const tags = [...text.matchAll(/<(\/?)answer>/gi)].slice(-2);
  if (tags.length === 0) return undefined;
  if (tags.map((tag) => tag[1]).join() !== ",/") return unreadable("The last tags must be <answer>, then </answer>.");
  return [(tags[0].index as number) + tags[0][0].length, tags[1].index as number];
}

/** Where the answer proper begins and ends: inside its tags, and inside a fence that is all there is. */
function findBody(text: string): [number, number] | Unreadable {
  const tags = findTags(text) ?? [0, text.length];
  if (!Array.isArray(tags)) return tags;
  const inner = text.slice(...tags);
  const body = inner.trim();
  const begin = tags[0] + inner.length - inner.trimStart().length;
  const fence = FENCE.exec(body);
  if (!fence) return [begin, begin + body.length];
  const close = body.indexOf(fence[1], fence[0].length);
  if (close < 0) return unreadable("The code fence is never closed, so the answer may be cut short.");
  const rest = body.slice(close + fence[1].length).trim();
  if (rest !== "") return unreadable(`After the code fence: ${quoteLine(rest)}; give one plan and nothing else.`);
  return [begin + fence[0].length, begin + close];
}

/** The line that a place in a text is on. */
export const lineAt = (text: string, index: number): number => text.slice(0, index).split(LINE_BREAK).length;

/** A text that is a plan and nothing else, and begins on `firstLine` of the answer. */
export function readBody(body: string, firstLine: number, scene: Scene): Reading {
  const trimmed = body
    .trim()
    .replace(LIST_TITLE, "")
    .replace(/^`([[{].*[\]}])`$/s, "$1");
  const items = /^\[\s*"(.*)"\s*\]$/s.exec(trimmed)?.[1].split(/",\s*"/) ?? trimmed.split(/[,;\n]/);
  const plain = readPlain(items);
  if (plain) return plain;
  if (isList(trimmed, scene)) return readPieces(piecesOfList(trimmed, scene), scene);
  const pieces = piecesOfLines(linesOf(body, firstLine), scene);
  return pieces.length === 0 ? unreadable(EMPTY) : readPieces(pieces, scene);
}

/** Reads a plan as people and language models write one: all of it, or none. */
export function readAnswer(answer: unknown, scene: Scene): Reading {
  if (typeof answer === "string") {
    const span = findBody(answer);
    return Array.isArray(span) ? readBody(answer.slice(...span), lineAt(answer, span[0]), scene) : span;
  }
  if (Array.isArray(answer))
    return readPlain(answer) ?? readPieces(piecesOfValue(movesOfSteps(answer) ?? answer, scene), scene);
  if (isRecord(answer)) return readPieces(piecesOfValue(answer, scene), scene);
  return unreadable(isGiven(answer) ? `The answer is ${quote(answer)}, not a plan; ${FORMS}.` : EMPTY);
}
