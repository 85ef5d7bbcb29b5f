// line      = statement*, parted by punctuation, "and" or "then"
// statement = [step's number] (move | state | opening | closing | "impossible")
// Each rule reads a bounded number of tokens before it gives up, so the time is linear in the line's length.

import type { Move, State } from "../../puzzle/puzzle.js";
import type { Scene } from "../answer/reading.js";
import { Cursor } from "./cursor.js";
import { readMove, type StatedMove } from "./moves.js";
import { isNumber, readAmount } from "./names.js";
import { type Holding, readState } from "./states.js";

/** A plan as far as it has been followed, under one of the `NAMINGS`. Its states begin with the start. */
export interface PlanSoFar {
  readonly states: State[];
  readonly moves: Move[];
  readonly naming: number;
}

export type Statement =
  /** `isGloss` if it stands where the move before it might be told again, as in brackets. */
  | { readonly kind: "move"; readonly move: StatedMove; readonly isGloss?: boolean }
  /** What a clause of prose says of the jugs. */
  | { readonly kind: "claim"; holds(plan: PlanSoFar): boolean }
  /** How many moves the plan is said to have. */
  | { readonly kind: "count"; readonly number: number }
  /** `opensChain` if it is the first of a line and an arrow follows, where it may repeat the end of the line above. */
  | { readonly kind: "state"; readonly holdings: readonly Holding[]; readonly opensChain: boolean }
  /** `isBare` if nothing but a space parts it from the numbers after it. */
  | { readonly kind: "step"; readonly number: number; readonly isBare: boolean }
  /** A `title` is such as `Plan:`. An opening or a closing may have the start or the last state after it. */
  | { readonly kind: "title" | "opening" | "closing" | "impossible" };

const SEPARATOR = ",|;|.|!|:|-|–|—|=|+|•|·|#|¦|->|✓|✔|✅|🎉";
const FILLER = "and|then|next|now|finally|lastly|after that|so|we|you|first|just|simply|step|move";

const IMPOSSIBLE =
  "impossible|unsolvable|not possible|not solvable|there is no solution|no solution exists|no solution|" +
  "it cannot be done|cannot be done";
const TITLE = "solution|plan|steps|moves|actions|sequence|path|states|trace";
const OPENING = "start|starting|begin|beginning|initial|initially|init";
const CLOSING =
  "done|end|finish|finished|stop|solved|success|complete|completed|qed|goal|target|final|reached|achieved|that's it";
const AFTER_CLOSING = `${CLOSING}|state|result|is|met`;

/** Such as `in 2 moves` and `Total steps: 2`. */
export function readCount(cursor: Cursor): { kind: "count"; number: number } | undefined {
  if (cursor.take("after step|end of step")) return { kind: "count", number: Number(cursor.next()) };
  cursor.skip("in|total|:|number of|minimum|just|only|exactly", 4);
  const isLabelled = cursor.take("moves :|steps :|moves =|steps =");
  const amount = readAmount(cursor);
  const isCount =
    cursor.take("moves|steps|operations|actions|pours") || (amount?.text === "1" && cursor.take("move|step"));
  const isLast = cursor.atEnd || (cursor.sees(".|(") && !/^[a-z]/.test(cursor.peek(1)));
  return amount && (isCount || (isLabelled && isLast)) ? { kind: "count", number: Number(amount.text) } : undefined;
}

function readWords(cursor: Cursor): Statement | undefined {
  cursor.take("it is|it's|this is|this puzzle is|the puzzle is|we are|puzzle|all|let's");
  if (cursor.take(IMPOSSIBLE)) return { kind: "impossible" };
  cursor.take("here is|here are|here's");
  cursor.skip("the|a|my|optimal|shortest|best", 2);
  if (cursor.take(TITLE) || cursor.take("final plan|final solution")) return { kind: "title" };
  if (cursor.take(OPENING)) return cursor.skip("state|position|at|from|with|is") && { kind: "opening" };
  return cursor.take(CLOSING) ? cursor.skip(AFTER_CLOSING) && { kind: "closing" } : undefined;
}

/** Such as `1.`, `(2)` and `Step 3:`. */
function readStep(cursor: Cursor): Statement | undefined {
  const hasWord = cursor.take("step|move|state");
  cursor.take("(|#");
  if (!/^\d+$/.test(cursor.peek())) return undefined;
  const number = Number(cursor.next());
  const hasMark = cursor.take(". )|.|)|:|-|–|—|¦");
  if (!hasMark && (cursor.sees("from|,|;|->|=") || (cursor.atEnd && !hasWord))) return undefined;
  return { kind: "step", number, isBare: !hasMark && !hasWord && isNumber(cursor.peek()) };
}

function readStatement(cursor: Cursor, last?: Statement): Statement | undefined {
  // `A -> B -> C -> A` is not two pours.
  const mayBeBare = !(last?.kind === "move" && cursor.peek(-1) === "->");
  const isGloss = last !== undefined && last.kind !== "step" && cursor.peek(-1) === ":";
  const move = readMove(cursor, mayBeBare);
  if (move) return { kind: "move", move, isGloss };
  const holdings = readState(cursor);
  if (holdings) return { kind: "state", holdings, opensChain: (!last || last.kind === "step") && cursor.sees("->") };
  const isAside = last?.kind === "move" && !/[,;)]/.test(cursor.peek(-1));
  const readAside = (): Statement | undefined =>
    cursor.attempt(() => readCount(cursor)) ?? cursor.attempt(() => readWords(cursor));
  const readInBrackets = (): Statement | undefined | false => {
    const move = readMove(cursor, mayBeBare);
    const inner = move ? ({ kind: "move", move, isGloss: isAside } as const) : readAside();
    return cursor.take(")") && inner;
  };
  const aside = readAside() ?? cursor.attempt(() => cursor.take("(") && readInBrackets());
  return aside ?? (last?.kind === "step" ? undefined : cursor.attempt(() => readStep(cursor)));
}

interface ReadLine {
  /** As far as the line can be read. */
  readonly statements: Statement[];
  readonly isWhole: boolean;
  /** How many of its moves are complete. One with unread words straight after it is not. */
  readonly wholeMoves: number;
}

/** Adds the line's moves to `earlier`. */
export function readStatements(line: string, scene: Scene, earlier: StatedMove[] = []): ReadLine {
  const cursor = new Cursor(line, scene, earlier);
  const [statements, before] = [[] as Statement[], earlier.length];
  let [moves, wholeMoves] = [0, 0];
  // A line that ends with `then` was cut short.
  let isOpen = false;
  while (!cursor.atEnd) {
    if (cursor.take(SEPARATOR)) {
      if (cursor.peek(-1) !== "-") wholeMoves = moves;
      continue;
    }
    const statement = readStatement(cursor, statements.at(-1));
    if (!statement && !cursor.take(FILLER)) return { statements, isWhole: false, wholeMoves };
    if (statement) statements.push(statement);
    if (statement?.kind === "move") moves = earlier.push(statement.move) - before;
    isOpen = !statement;
  }
  return { statements, isWhole: !isOpen, wholeMoves: moves };
}
