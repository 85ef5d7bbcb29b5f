// The statements of a whole answer, checked to be one plan.
import { counted } from "../../words/phrases.js";
import { isSameStated, type StatedMove } from "../grammar/moves.js";
import { readStatements, type Statement } from "../grammar/statements.js";
import { quotePiece, type Reading, type Scene, type TextPiece, type Unreadable, unreadable } from "./reading.js";

/** A move or a state, and where the answer has it. `under` is the opening or closing that a state comes after. */
export type ScriptEntry = Extract<Statement, { kind: "move" | "state" | "remark" }> & {
  readonly piece: TextPiece;
  readonly under?: "opening" | "closing" | undefined;
};

export const FORMS = 'write fill A, empty A or pour A->B, or answer "impossible"';

function showUnread(piece: TextPiece, { capacities }: Scene): string {
  if (/[a-z]{2}|>/i.test(piece.text) || !/\d/.test(piece.text)) return `${quotePiece(piece)} is not a move; ${FORMS}`;
  return `${quotePiece(piece)} is not a move, nor a state of ${counted(capacities.length, "jug")}; ${FORMS}`;
}

type Numbered = Extract<Statement, { kind: "step" }>;

const AGAIN = /\b(?:again|more|then)\b/i;

class Script {
  readonly entries: ScriptEntry[] = [];
  moves = 0;
  /** Where the answer says that there is no plan. */
  claim: TextPiece | undefined;
  /** A step's number that nothing has followed yet. */
  openStep: TextPiece | undefined;
  /** A count of moves that is not the last step's number. */
  count: { readonly number: number; readonly piece: TextPiece } | undefined;
  #step: Numbered | undefined;
  #under: ScriptEntry["under"];
  #last: { readonly move: StatedMove; readonly piece: TextPiece; readonly step: Numbered | undefined } | undefined;

  /** Gives what is wrong with the statement in this place, if anything. */
  add(statement: Statement, piece: TextPiece): string | undefined {
    if (this.claim) return `${quotePiece(this.claim)} must be the whole answer`;
    this.openStep = statement.kind === "step" && !piece.read ? piece : undefined;
    switch (statement.kind) {
      case "step": {
        const { number, isBare } = statement;
        const last = this.#step?.number;
        this.#step = statement;
        if (last === undefined) return isBare && number > 1 ? `${quotePiece(piece)} has too many numbers` : undefined;
        if (number < last) return `step ${number} follows step ${last}; give one plan, in order`;
        return isBare && number !== last + 1 ? `${quotePiece(piece)} has too many numbers` : undefined;
      }
      case "impossible":
        this.claim = piece;
        return this.entries.length > 0 ? `${quotePiece(piece)} must be the whole answer` : undefined;
      case "title":
      case "opening": {
        const hasBegun = this.moves > 0 || this.entries.length > this.#entriesAtStart();
        if (statement.kind === "opening" && this.entries.length === 0) this.#under = "opening";
        return hasBegun ? `${quotePiece(piece)} begins again; give one plan` : undefined;
      }
      case "count":
        this.count = statement.number === this.#step?.number ? undefined : { number: statement.number, piece };
        return undefined;
      case "closing":
        this.#under = "closing";
        return undefined;
      case "remark":
        this.entries.push({ ...statement, piece });
        return undefined;
      case "move":
        if (this.#retells(statement, piece)) return undefined;
        if (this.#under === "closing") return `${quotePiece(piece)} comes after the end; give one plan`;
        this.moves++;
        this.#under = undefined;
        this.#last = { move: statement.move, piece, step: this.#step };
        this.entries.push({ kind: "move", move: statement.move, piece });
        return undefined;
      case "state":
        this.entries.push({ ...statement, piece, under: this.#under });
        if (this.#under === "opening") this.#under = undefined;
        return undefined;
    }
  }

  /** The same move again, as a gloss or further on in the same numbered step, only adds its claims to the first. */
  #retells({ move, isGloss }: Extract<Statement, { kind: "move" }>, piece: TextPiece): boolean {
    const last = this.#last;
    const isInStep = last?.step !== undefined && last.step === this.#step && last.piece !== piece;
    if (!last || !(isGloss || isInStep) || !isSameStated(last.move, move)) return false;
    if (piece !== last.piece && AGAIN.test(piece.text) && !AGAIN.test(last.piece.text)) return false;
    last.move.volumes.push(...move.volumes);
    last.move.after.push(...move.after);
    if (move.remark !== undefined) last.move.remark ??= move.remark;
    last.move.isAll ||= move.isAll === true;
    last.move.isLimited ||= move.isLimited === true;
    return true;
  }

  /** The word `Start` may come after the start itself, as in `(0, 0) start`. */
  #entriesAtStart(): number {
    return this.entries[0]?.kind === "state" ? 1 : 0;
  }
}

/** The moves and states of an answer, or its whole reading if it is not a plan. */
export function readScript(
  pieces: readonly TextPiece[],
  scene: Scene,
): ScriptEntry[] | Exclude<Reading, { kind: "plan" }> {
  const script = new Script();
  const earlier: StatedMove[] = [];
  const fail = ({ place }: TextPiece, problem: string, moves = script.moves): Unreadable =>
    unreadable(`${place}: ${problem}.`, moves + 1);
  for (const piece of pieces) {
    if (piece.problem) return fail(piece, piece.problem);
    const before = script.moves;
    const { statements, isWhole, wholeMoves } = piece.read ?? readStatements(piece.text, scene, earlier);
    for (const statement of statements) {
      const problem = script.add(statement, piece);
      if (problem) return fail(piece, problem);
    }
    const isEmptyItem = statements.length === 0 && piece.place.startsWith("Item");
    if (!isWhole || isEmptyItem) return fail(piece, showUnread(piece, scene), before + wholeMoves);
  }
  if (script.openStep)
    return fail(script.openStep, `${quotePiece(script.openStep)} has no move, so it may be cut short`);
  const { count, moves } = script;
  if (count && moves > 0 && count.number !== moves)
    return unreadable(
      `${count.piece.place}: ${quotePiece(count.piece)} does not fit the ${counted(moves, "move")} read.`,
    );
  if (script.claim) return { kind: "impossible" };
  const isEmpty = script.entries.length === 0 && pieces.length > 0;
  return isEmpty ? fail(pieces[0], `${quotePiece(pieces[0])} is not a move; ${FORMS}`) : script.entries;
}
