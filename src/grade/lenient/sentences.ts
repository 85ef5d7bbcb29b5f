// A reply's prose, cut into sentences, each with what it says.
import { sum } from "../../math/integers.js";
import type { Scene, TextPiece } from "../answer/reading.js";
import { linesOf, piecesOfLines } from "../answer/table.js";
import type { StatedMove } from "../grammar/moves.js";
import { readStatements, type Statement } from "../grammar/statements.js";
import { type ReadClauses, readClauses } from "./clauses.js";
import { saysImpossible } from "./impossible.js";
import { withoutLatex } from "./markup.js";
import { COURTESY, FOREIGN_COURTESY } from "./words.js";

export interface Sentence extends TextPiece, ReadClauses {
  readonly statements: Statement[];
  /** `states` has several whole states, or one and no words. */
  readonly kind: "moves" | "states" | "impossible" | "courtesy" | "other";
  /** Whether it is an opening, or the first row of a table. */
  readonly isStart?: boolean;
  /** The number of the step that it begins. */
  readonly number?: number | undefined;
}

/** The space after a sentence, but not after an ellipsis or the number of a step; or between a title and a move. */
const SENTENCE_END =
  /(?=\s)(?:(?<=[.!?]\*{0,2})(?<!\.\.|(?:^|step|move)[\s#*>-]{0,9}\d{1,9}\.\*{0,2})|(?<=[a-z]{2}\*{0,2}:\*{0,2})(?<!(?:fill|pour|empty) [^.]{0,60})(?=[\s*`]{1,9}(?:fill |\([\d, ]{3,40}\)[-,>→ ]{1,5}\()))/i;
const NUMBERED = /^[\s#*>-]{0,20}(?:(?:step|move) ?(\d{1,9})\b[.):]?|\(?(\d{1,9})[.):](?!\d))/i;

/** A number, a letter alone, or a word for water or for moving it. */
export const OF_JUGS: RegExp =
  /\d|\b[A-H]\b|\b(?:(?:re)?fill|[Pp]our|[Ee]mpt|transfer|dump|drain|(?:water|jugs?|bucket|container|tap)\b(?! (?:jug )?p))/;

/** The article, which is not jug A. */
const ARTICLE =
  /(?:\ba|(?<=^\W{0,9}|[.!?] )A) (?=[a-z]{2})(?!(?:(?:in)?to|and|then|from|again|until|now|can|will|had|still|already|only|full|empty|\w+ time|[a-z]+s)\b)/g;

/** A sum of whole numbers stands for its result if that is right, and is otherwise made unreadable. */
function checkSum(written: string, result: string): string {
  const terms = written.replace(/[ L=]/g, "").replace(/[-−–]/g, "+-").split("+");
  const total = sum(terms.map((term) => term.split("×").reduce((product, factor) => product * BigInt(factor), 1n)));
  return `${total}` === result ? " = " : `${written} ? `;
}

/** A line of prose in the plainer words that the grammar knows. */
const plainProse = (line: string): string =>
  (line.includes("\\") ? withoutLatex(line.replace(/\\(?:boxed|fbox)\s?\{/g, " Answer: {")) : line)
    .replace(/^\s*(?:```|~~~)\w*|<\/?[a-z]{2,12}>/g, "")
    .replace(/^\(?([a-h])\) /, (_, letter) => `${"abcdefgh".indexOf(letter) + 1}. `)
    .replace(/\uFE0F?\u20E3/g, ".")
    .replaceAll("’", "'")
    .replace(/\b(?:i\.e|e\.g)\.|'(?:ll|ve|re|d|m)\b/g, "")
    .replace(/(ca)?n't/g, (_, can) => (can ? "cannot" : " not"))
    .replace(/\b(?:a single|(?<=the remaining |the last ))(?= ?(?:lit(?:re|er)|gallon)\b)/g, "1 ")
    .replace(ARTICLE, "some ")
    .replace(/\b(?:Second|Third|Fourth|Fifth|Sixth|Seventh|Eighth|Ninth|Tenth)(?:ly)?,/g, "Then,")
    .replace(/\b(?:start|begin)(?: off)? by (fill|pour)ing\b|^\W{0,9}(?:to (?:begin|start),|go ahead and)/gi, "$1")
    .replace(/\b(fill|empty) both ((?:jug )?[A-H]) and /gi, "$1 $2, $1 ")
    .replace(/(?<=into [A-H],? (?:and )?then )into/g, "pour into")
    .replace(/\b([A-Z])(?::| =| drops from| goes from) (\d{1,9}) ?L? ?(?:->|→|to) ?(?=\d)/g, "$1 had $2, $1 has ")
    .replace(/\blit(?:ros?|ri)\b/g, "litres")
    .replace(/[，,]?(?:一?共|总共) ?(\d{1,9}) ?步。?/g, " in $1 moves.")
    .replace(/\b\d{1,9}(?: ?L? ?[-+−–×] ?\d{1,9}){1,9} ?L? ?= ?(?=(\d+))/g, checkSum);

function readSentence(piece: TextPiece, opensTable: boolean, scene: Scene, earlier: StatedMove[]): Sentence {
  const [label = "", named, plain = named] = NUMBERED.exec(piece.text) ?? [];
  const number = plain === undefined ? undefined : Number(plain);
  const text = piece.text.slice(label.length);
  if ((COURTESY.test(text) || FOREIGN_COURTESY.test(text)) && !OF_JUGS.test(text))
    return { ...piece, text, kind: "courtesy", statements: [] };
  if (saysImpossible(text, scene)) return { ...piece, text, kind: "impossible", statements: [] };
  const known = earlier.length;
  const strict = readStatements(text, scene, earlier);
  const count = (kind: Statement["kind"]): number => strict.statements.filter((one) => one.kind === kind).length;
  // The `5 -` of `5 - 3` is no step.
  const isWhole = strict.isWhole && count("step") + count("impossible") === 0;
  if (!isWhole) earlier.length = known;
  const { statements, doubt }: ReadClauses = isWhole ? strict : readClauses(text, scene, earlier);
  const states = statements.filter((one) => one.kind === "state" && one.holdings.length === scene.capacities.length);
  const isStates = states.length > 1 || (states.length === 1 && !/[a-z]{4}/i.test(text));
  const kind = earlier.length > known ? "moves" : isStates ? "states" : "other";
  const said = statements.filter(({ kind }) => !["title", "opening", "closing"].includes(kind));
  if (number !== undefined) said.unshift({ kind: "step", number, isBare: false });
  const isStart = opensTable || (isWhole && count("opening") > 0);
  const isUnsure = !isWhole || kind === "other";
  return { ...piece, text, number, kind, doubt, isStart, isUnsure, statements: said };
}

/** The sentences of a text that begins on `firstLine`. A table's row is one. */
export function sentencesOf(text: string, firstLine: number, scene: Scene): Sentence[] {
  const sentences: Sentence[] = [];
  const earlier: StatedMove[] = [];
  const table: TextPiece[] = [];
  for (const { text: written, place } of linesOf(`${text}\n`, firstLine)) {
    const line = written && plainProse(written);
    const isRow = /^\s*[|│]/.test(line);
    if (isRow) table.push({ text: line, place, written });
    const rows = isRow || table.length === 0 ? [] : piecesOfLines(table.splice(0), scene);
    const parts = isRow ? [] : line.split(SENTENCE_END).filter((part) => /[^\s*_`$#=.)>-]|\.\./.test(part));
    for (const piece of [...rows, ...parts.map((part) => ({ text: part, place, written }))])
      sentences.push(readSentence(piece, piece === rows[0], scene, earlier));
  }
  return sentences;
}
