import { parseMove } from "../../formats/moves.js";
import { isGiven, isRecord, quote } from "../../formats/values.js";
import { movesOfSteps, piecesOfItems, piecesOfRecord, piecesOfText } from "./items.js";
import { LINE_BREAK, quoteLine, type Reading, type Scene, type Unreadable, unreadable } from "./reading.js";
import { FORMS, readPieces } from "./script.js";

/** The opening of a code fence, with its language. */
export const FENCE: RegExp = /^(`{3,}|~{3,})(?:(?!impossible|unsolvable)[\w+-]{1,20}(?=[ \t]*[\r\n[{]))?/i;

const EMPTY = "The answer is empty; a plan of no moves is written [].";

/** Most answers are plain moves and nothing else, which one pattern reads several times faster than the grammar. */
function readPlain(items: readonly unknown[]): Reading | undefined {
  const moves = items.map((item) => (typeof item === "string" && item.length <= 20 ? parseMove(item) : undefined));
  return moves.every((move) => move !== undefined) ? { kind: "plan", moves, length: moves.length } : undefined;
}

/** Where the answer is inside its last `<answer>` tags; undefined if it has none. */
export function findTags(text: string): [number, number] | Unreadable | undefined {
  if (!text.includes("<")) return undefined;
  const tags = [...text.matchAll(/<(\/?)answer>/gi)].slice(-2);
  if (tags.length === 0) return undefined;
  if (tags.map((tag) => tag[1]).join() !== ",/") return unreadable("The last tags must be <answer>, then </answer>.");
  return [(tags[0].index as number) + tags[0][0].length, tags[1].index as number];
}

/** The line that a place in a text is on. */
export const lineAt = (text: string, index: number): number => text.slice(0, index).split(LINE_BREAK).length;

/** A line without its number, if that is its place, and with `to` for `into`. */
const plainLine = (line: string, index: number): string =>
  (line.startsWith(`${index + 1}. `) ? line.slice(line.indexOf(" ")) : line).replace(" into ", " to ");

/** A text that is a plan and nothing else, and begins on `firstLine` of the answer. */
export function readBody(body: string, firstLine: number, scene: Scene): Reading {
  const text = body.trim();
  if (/^impossible\.?$/i.test(text)) return { kind: "impossible" };
  const list = /^(?:\[\s*"(.*)"\s*\]|\{"moves": ?\["(.*)"\]\})$/s.exec(text);
  const plain = readPlain(list ? (list[1] ?? list[2]).split(/",\s*"/) : text.split(/[,;\n]/).map(plainLine));
  if (plain) return plain;
  const pieces = piecesOfText(body.trimEnd(), scene, firstLine);
  return pieces.length === 0 && !/[[{]/.test(text) ? unreadable(EMPTY) : readPieces(pieces, scene);
}

/** The plan is inside the text's tags, and inside a fence that is all there is. */
function readText(text: string, scene: Scene): Reading {
  const tags = findTags(text) ?? [0, text.length];
  if (!Array.isArray(tags)) return tags;
  const body = text.slice(...tags).trimStart();
  const [line, fence] = [lineAt(text, tags[1] - body.length), FENCE.exec(body)];
  if (!fence) return readBody(body, line, scene);
  const close = body.indexOf(fence[1], fence[0].length);
  if (close < 0) return unreadable("The code fence is never closed, so the answer may be cut short.");
  const rest = body.slice(close + fence[1].length).trim();
  if (rest !== "") return unreadable(`After the code fence: ${quoteLine(rest)}; give one plan and nothing else.`);
  return readBody(body.slice(fence[0].length, close), line, scene);
}

/** Reads a plan as people and language models write one: all of it, or none. */
export function readAnswer(answer: unknown, scene: Scene): Reading {
  if (typeof answer === "string") return readText(answer, scene);
  if (Array.isArray(answer))
    return readPlain(answer) ?? readPieces(piecesOfItems(movesOfSteps(answer) ?? answer, scene), scene);
  if (isRecord(answer)) return readPieces(piecesOfRecord(answer, scene), scene);
  return unreadable(isGiven(answer) ? `The answer is ${quote(answer)}, not a plan; ${FORMS}.` : EMPTY);
}
