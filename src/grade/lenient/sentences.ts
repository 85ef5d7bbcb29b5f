// A reply's prose, cut into sentences, each with what it says.
import { goalAmounts } from "../../puzzle/goals.js";
import { linesOf, piecesOfLines } from "../answer/pieces.js";
import type { Scene, TextPiece } from "../answer/reading.js";
import { unitsOf } from "../grammar/amounts.js";
import type { StatedMove } from "../grammar/moves.js";
import { type ReadLine, readStatements, type Statement } from "../grammar/statements.js";
import { Clauses } from "./clauses.js";
import { plainProse } from "./markup.js";

export interface Sentence extends TextPiece {
  readonly read: ReadLine;
  /** `states` has several whole states, or one as an item of a list or a table. */
  readonly kind: "moves" | "states" | "impossible" | "other";
  readonly doubt: Clauses["doubt"];
  /** The number of the step that it begins. */
  readonly number: number | undefined;
  readonly opensTable: boolean;
}

/** The space after a sentence, but not after an ellipsis or the number of a step. */
const SENTENCE_END = /(?<=[.!?]\*{0,2})(?<!\.\.|(?:^|step|move)[\s#*>-]{0,9}\d{1,9}\.\*{0,2})(?=\s)/i;
const NUMBERED = /^[\s#*>-]{0,20}(?:(?:step|move) ?(\d{1,9})\b[.):]?|\(?(\d{1,9})[.):](?!\d))/i;

const TASK = String.raw`(?:it|this(?: one)?|th(?:e|is) (?:\w+ )?(?:puzzle|problem|task|goal|target|answer)(?: state| amount| of \d+ ?\w*)?|(?:measuring|getting|reaching|obtaining) (?:exactly )?(?:\d|the)[^,;:]{0,80}?|(?:exactly )?\d+ ?\w*)`;
const SURELY = String.raw`(?:(?:therefore|thus|indeed|\w+ly) )?`;
const REACH =
  "(?:measure|get|reach|obtain|achieve|solve|make|produce|have|leave|isolate|split|do|end up with|results? in)";
/** The ways to say that there is no plan. */
const DENIALS = [
  `(?:${TASK}(?: is|'s) ${SURELY})?(?:impossible|unsolvable|un(?:reach|achiev|attain)able|not (?:possible|solvable|achievable|reachable))`,
  `(?:${TASK} has |there(?: is|'s| exists| can be) )?no (?:valid |possible |such )?(?:solution|plan|way|sequence(?: of [a-z]+)?)(?: exists| is possible)?`,
  `${TASK} ${SURELY}can(?: ?not| never) be (?:done|solved|measured|reached|achieved|obtained)`,
  `(?:you|we) can(?: ?not| never)(?= ${REACH} (?:exactly )?[0-9])`,
];
/** All that may follow one in its clause: what the plan was for, and with which jugs. */
const AIM = `(?: (?:to|that|can|will|ever)){0,3} ${REACH}s?(?: it| this| out)?(?: (?:exactly )?(?:[0-9]|th(?:e|is) (?:goal|target|puzzle|problem|required|desired))[^,;:]{0,120}?)?| (?:to|for) th(?:e|is) (?:puzzle|problem)| here| exactly`;
const MEANS =
  " (?:with|using|under|given) [^,;:]{0,60}?(?:jugs|buckets|capacities|sizes|rules|moves|operations|constraints| and [^,;:]{1,40}?)";
const CLAUSE_START =
  "^|[;:—–]|,(?! ?impossible,)|\\b(?:so|and|but|therefore|thus|hence|means|conclude|follows|shows|proves|afraid)(?: that)?";
const CLAUSE_END = " ?(?:[,;:(—–.!]|- |$)| because| since| as ";
const NO_PLAN = new RegExp(
  `(?:${CLAUSE_START}) ?((?:${DENIALS.join("|")})(?:${AIM})?(?:${MEANS})?)(?=${CLAUSE_END})`,
  "i",
);
export const HEDGE: RegExp =
  /\b(?:if|unless|whether|either|otherwise|maybe|perhaps|probabl\w|likely|might|may|seem\w*|appears?|think|i thought|guess|doubt|suppose|assum\w+|say|said|claims?|false|not (?:sure|certain|true)|unsure|kidding)\b|, or\b|\?/i;
/** What is said to be impossible is then some plans, and not the puzzle. */
export const NARROWING: RegExp =
  /\b(?:fewer|shorter|less|better|faster|more|directly|alone|without|me|this way|that|approach|from here|(?:in|with|within) (?:just |only )?\w+ (?:move|step)s?|only (?:one|jug|the \S+ jug))\b/i;

/** Whether a sentence says of the puzzle itself, with no hedge, that it has no plan. */
function claimsImpossible(sentence: string, scene: Scene): boolean {
  const plain = sentence.replace(/[*_`"“”#]|\p{Extended_Pictographic}/gu, "").trim();
  const claim = /possible|able\b|\bno |not\b|never/i.test(plain) ? NO_PLAN.exec(plain)?.[1] : undefined;
  if (
    claim === undefined ||
    HEDGE.test(plain.replace(/\bif and only if|\bonly if|in either/g, "")) ||
    NARROWING.test(claim.replace(/that (?:can|will|\w+s)/, ""))
  )
    return false;
  const wanted = scene.goal ? goalAmounts(scene.goal) : [];
  const amounts = (claim.match(/\d[\d./]*\b/g) ?? []).map((text) => unitsOf(text, scene));
  const isOfGoal =
    (amounts.length !== 1 || wanted.includes(amounts[0])) &&
    amounts.every((amount) => wanted.includes(amount) || scene.capacities.includes(amount));
  return isOfGoal && !/\b(?:but|however|yet|although|though)\b/i.test(plain.slice(plain.indexOf(claim)));
}

function readSentence(piece: TextPiece, opensTable: boolean, scene: Scene, earlier: StatedMove[]): Sentence {
  const [label = "", named, plain = named] = NUMBERED.exec(piece.text) ?? [];
  const number = plain === undefined ? undefined : Number(plain);
  const text = piece.text.slice(label.length);
  const known = earlier.length;
  const strict = readStatements(text, scene, earlier);
  const isState = (one: Statement): boolean => one.kind === "state" && one.holdings.length === scene.capacities.length;
  const states = strict.statements.filter(isState).length;
  // `Goal: 4 in B` is no claim, and the `5 -` of `5 - 3` no step.
  const isWhole =
    strict.isWhole && !/(?:goal|target)\W{0,3}:/i.test(text) && strict.statements.every(({ kind }) => kind !== "step");
  if (!isWhole) earlier.length = known;
  const { statements, doubt } = isWhole
    ? { statements: [...strict.statements], doubt: undefined }
    : new Clauses(text, scene, earlier);
  const hasMove = earlier.length > known;
  const isItem = isWhole && states === 1 && strict.statements.length === 1 && !/[a-z]{4}/i.test(text);
  const kind = claimsImpossible(text, scene)
    ? "impossible"
    : hasMove
      ? "moves"
      : (isWhole && states > 1) || isItem
        ? "states"
        : "other";
  if (number !== undefined) statements.unshift({ kind: "step", number, isBare: false });
  const read = { statements, isWhole: true, wholeMoves: 0 };
  const isUnsure = !isWhole || (!hasMove && kind !== "states") || piece.text.includes("|");
  return { text, place: piece.place, written: piece.written, read, isUnsure, kind, doubt, number, opensTable };
}

/** The sentences of a text that begins on `firstLine`. A table's row is one. */
export function sentencesOf(text: string, firstLine: number, scene: Scene): Sentence[] {
  const sentences: Sentence[] = [];
  const earlier: StatedMove[] = [];
  let table: TextPiece[] = [];
  for (const { text: written, place } of [...linesOf(text, firstLine), { text: "", place: "" }]) {
    const line = plainProse(written);
    if (/^\s*[|│]/.test(line)) {
      table.push({ text: line, place, written });
      continue;
    }
    for (const [index, row] of piecesOfLines(table, scene).entries())
      sentences.push(readSentence(row, index === 0, scene, earlier));
    table = [];
    for (const part of line.split(SENTENCE_END)) {
      if (/[\p{L}\d[{…]|\.\.\./u.test(part))
        sentences.push(readSentence({ text: part, place, written }, false, scene, earlier));
    }
  }
  return sentences;
}
