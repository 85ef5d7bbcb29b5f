// The statements of a whole answer, checked to be one plan.
import { counted } from "../../words/phrases.js";
import { isSameStated, type StatedMove } from "../grammar/moves.js";
import { readStatements } from "../grammar/statements.js";
import { resolvePlan, type ScriptEntry } from "./follow.js";
import { quotePiece, type Reading, type Scene, type TextPiece, unreadable } from "./reading.js";

export const FORMS = 'write fill A, empty A or pour A->B, or answer "impossible"';

function showUnread({ text }: TextPiece, { capacities }: Scene): string {
  const isNumbers = /\d/.test(text) && !/[a-z]{2}|>/i.test(text);
  return `is not a move${isNumbers ? `, nor a state of ${counted(capacities.length, "jug")}` : ""}; ${FORMS}`;
}

export function readPieces(pieces: readonly TextPiece[], scene: Scene): Reading {
  const entries: ScriptEntry[] = [];
  const earlier: StatedMove[] = [];
  const counts: [number, TextPiece][] = [];
  let moves = 0;
  /** Where the answer says that there is no plan. */
  let denial: TextPiece | undefined;
  /** The last step's number, and the move on its line. It `isOpen` until something follows it. */
  let step: { number: number; piece: TextPiece; isOpen: boolean; move?: StatedMove } | undefined;
  let last: StatedMove | undefined;
  let under: ScriptEntry["under"];
  const fail = (piece: TextPiece, problem: string, before = moves): Reading =>
    unreadable(`${piece.place}: ${quotePiece(piece)} ${problem}.`, before + 1);
  for (const piece of pieces) {
    if (piece.problem) return unreadable(`${piece.place}: ${piece.problem}.`, moves + 1);
    const before = moves;
    const line = piece.statements ? undefined : readStatements(piece.text, scene, earlier);
    for (const statement of piece.statements ?? line?.statements ?? []) {
      const { kind } = statement;
      if (denial || (kind === "impossible" && entries.length > 0))
        return fail(denial ?? piece, "must be the whole answer");
      if (step) step.isOpen = false;
      if (kind === "step") {
        const { number, isBare } = statement;
        if (step && number < step.number) return fail(piece, `follows step ${step.number}; give one plan, in order`);
        if (isBare && (step ? number !== step.number + 1 : number > 1)) return fail(piece, "has too many numbers");
        step = { number, piece, isOpen: line !== undefined };
      } else if (kind === "move") {
        // The same move as a gloss, or under the line of its numbered step, only adds its claims.
        const isUnder = step !== undefined && step.move === last && step.piece !== piece;
        const isAgain = /\b(?:again|more|then)\b/i.test(piece.text) && !/again|more/i.test(step?.piece.text ?? "");
        const isGloss =
          last !== undefined && isSameStated(last, statement.move) && (statement.isGloss || (isUnder && !isAgain));
        if (!isGloss && under === "closing") return fail(piece, "comes after the end; give one plan");
        entries.push({ ...statement, isGloss, piece });
        if (isGloss) continue;
        [last, under, moves] = [statement.move, undefined, moves + 1];
        if (step?.piece === piece) step.move = last;
      } else if (kind === "state" || kind === "claim") {
        entries.push({ ...statement, piece, under });
        if (under === "opening") under = undefined;
      } else if (kind === "count") {
        if (statement.number !== step?.number || !line) counts.push([statement.number, piece]);
      } else if (kind === "impossible") denial = piece;
      else if (kind === "closing") under = kind;
      // The word `Start` may come after the start itself, as in `(0, 0) start`.
      else if (moves > 0 || entries.length > 1) return fail(piece, "begins again; give one plan");
      else if (kind === "opening" && entries.length === 0) under = kind;
    }
    if (line && (!line.isWhole || (line.statements.length === 0 && piece.place.startsWith("Item"))))
      return fail(piece, showUnread(piece, scene), before + line.wholeMoves);
  }
  if (step?.isOpen) return fail(step.piece, "has no move, so it may be cut short");
  if (denial) return { kind: "impossible" };
  if (entries.length === 0 && pieces.length > 0) return fail(pieces[0], `is not a move; ${FORMS}`);
  const plan = resolvePlan(entries, scene);
  const miscount = plan.kind === "plan" && !plan.contradiction && counts.find(([count]) => count !== plan.length);
  return miscount ? fail(miscount[1], `does not fit the ${counted(plan.length, "move")} read`) : plan;
}
