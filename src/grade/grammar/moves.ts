// move = (fill jug ["from" end] | (empty | pour) [water] end [link end] | end link end | verb "(" ends ")") detail*
// end  = jug | tap | drain

import { OUTSIDE } from "../../puzzle/moves.js";
import type { Move } from "../../puzzle/puzzle.js";
import type { Scene } from "../answer/reading.js";
import { readAmount } from "./amounts.js";
import type { Cursor } from "./cursor.js";
import { type JugName, letterName, readName } from "./names.js";
import { type Holding, heldIn, readHolding, readLevel, readState } from "./states.js";

/** A move as an answer states it. An end with no jug is the tap or the drain. */
export interface StatedMove {
  from: JugName | undefined;
  to: JugName | undefined;
  /** The water that it is said to shift. */
  volumes: bigint[];
  /** An amount with no word of what it is: the water shifted, or what one of the two jugs then holds. */
  remark?: bigint;
  /** What its words say that jugs hold afterwards. */
  after: Holding[];
}

type End = JugName | "tap" | "drain";

export const FILL = "fill up|fill|refill|top up|top off";
const EMPTY = "empty out|empty";
const DISCARD = "dump out|dump|drain|discard|pour out|pour away|throw away|throw out|tip out|spill|clear";
const POUR = "pour|transfer|move|decant|tip";
export const VERBS: string = `${FILL}|${EMPTY}|${DISCARD}|${POUR}`;

const TAP = "tap|faucet|source|pump|well|fountain|river|lake|hose|supply|water source";
const DRAIN = "drain|sink|ground|floor|waste";
const LINK = "->|back into|back to|over to|out into|out onto|out on|into|in to|to|onto|on|down|in";
const WATER = "all|the|of|water|contents|content|remaining|remainder|rest|leftover|everything|exactly|entire";
const MOVED = "moved|poured|transferred|added|emptied|drained|dumped";

const nameOf = (jug: number): JugName | undefined => (jug === OUTSIDE ? undefined : letterName(jug));

export const statedMove = ({ from, to }: Move): StatedMove => ({
  from: nameOf(from),
  to: nameOf(to),
  volumes: [],
  after: [],
});

function readEnd(cursor: Cursor, scene: Scene): End | undefined {
  const readOutside = (): End | undefined => {
    cursor.take("the");
    return cursor.take(TAP) ? "tap" : cursor.take(DRAIN) ? "drain" : undefined;
  };
  return cursor.attempt(readOutside) ?? readName(cursor, scene);
}

function between(from: End | undefined, to: End | undefined): StatedMove | undefined {
  if (!from || !to || from === "drain" || to === "tap" || (from === "tap" && to === "drain")) return undefined;
  return { from: from === "tap" ? undefined : from, to: to === "drain" ? undefined : to, volumes: [], after: [] };
}

/** Such as `3 litres of water from`, `the contents of` or nothing. Gives the amounts in it. */
function readWater(cursor: Cursor, scene: Scene): bigint[] {
  const readSome = (): bigint[] | undefined => {
    cursor.skip(WATER);
    const amount = readAmount(cursor, scene);
    cursor.skip("of water|of the water|remaining|left");
    const isAll = !amount && cursor.peek(-1) === "of";
    return isAll || cursor.take("from|out of|of|in") ? (amount ? [amount.units] : []) : undefined;
  };
  return cursor.attempt(readSome) ?? [];
}

function readFill(cursor: Cursor, scene: Scene): StatedMove | undefined {
  const to = readName(cursor, scene);
  cursor.skip("up|completely|fully|again|with water");
  const amount = cursor.attempt(() => cursor.take("with") && readAmount(cursor, scene));
  cursor.take("of water");
  const from = cursor.attempt(() => cursor.take("from|using|at|with") && readEnd(cursor, scene));
  const move = between(from ?? "tap", to);
  if (amount) move?.volumes.push(amount.units);
  if (move?.from && to) move.after.push({ jug: to, amount: "full" });
  return move;
}

/** In `pour 3 litres into C`, the 3 litres are more likely water than a jug. */
function looksLikeWater(from: End, to: End | undefined): boolean {
  const isBare = typeof from !== "string" && (from.form === "number" || from.form === "amount");
  return isBare && typeof to === "object" && to.form === "letter";
}

/** After a verb. `it` is the jug that was just filled, if one was. */
function readPour(cursor: Cursor, scene: Scene, discards: boolean, it?: JugName): StatedMove | undefined {
  const verb = cursor.peek(-1);
  const start = cursor.index;
  const volumes = readWater(cursor, scene);
  const saysFrom = cursor.index > start;
  const from = it && (cursor.take("it") || cursor.sees("into|to")) ? it : readEnd(cursor, scene);
  if (!from) return undefined;
  const readTo = (): End | undefined => {
    const hasLink = cursor.take(LINK) || (typeof from === "object" && from.form === "letter" && cursor.take("-"));
    if (discards ? !hasLink || cursor.wouldRead(() => readState(cursor, scene)) : !hasLink && verb === "move") return;
    return readEnd(cursor, scene);
  };
  cursor.take("completely|again|entirely");
  const to = cursor.attempt(readTo) ?? (cursor.take("out|away") || discards ? "drain" : undefined);
  if (!saysFrom && looksLikeWater(from, to)) return undefined;
  const move = between(from, to);
  return move && { ...move, volumes };
}

/** After a verb: `into A from B`. */
function readBackwards(cursor: Cursor, scene: Scene): StatedMove | undefined {
  const to = cursor.take("into|to") ? readEnd(cursor, scene) : undefined;
  return to && cursor.take("from") ? between(readEnd(cursor, scene), to) : undefined;
}

/** Such as `pour(1, 0)`. */
function readCall(cursor: Cursor, scene: Scene, kind: "fill" | "empty" | "pour"): StatedMove | undefined {
  const first = cursor.take("(") ? readEnd(cursor, scene) : undefined;
  const second = kind === "pour" && cursor.take(",|->|to") ? readEnd(cursor, scene) : undefined;
  const amount = cursor.attempt(() => cursor.take(",") && readAmount(cursor, scene));
  const move = kind === "fill" ? between("tap", first) : between(first, kind === "empty" ? "drain" : second);
  if (amount) move?.volumes.push(amount.units);
  return cursor.take(")") ? move : undefined;
}

function readWithVerb(cursor: Cursor, scene: Scene, it?: JugName): StatedMove | undefined {
  const empties = cursor.sees(EMPTY);
  const kind = cursor.take(FILL) ? "fill" : cursor.take(EMPTY) || cursor.take(DISCARD) ? "empty" : "pour";
  if (kind === "pour" && !cursor.take(POUR)) return undefined;
  const call = cursor.attempt(() => readCall(cursor, scene, kind));
  if (call) return call;
  if (cursor.peek(-1) !== "move") cursor.take(":");
  if (kind === "fill") return readFill(cursor, scene);
  const move = cursor.attempt(() => readBackwards(cursor, scene)) ?? readPour(cursor, scene, kind === "empty", it);
  if (empties && move?.from && move.to) move.after.push({ jug: move.from, amount: 0n });
  return move;
}

function readArrow(cursor: Cursor, scene: Scene): StatedMove | undefined {
  cursor.take("from");
  const from = readEnd(cursor, scene);
  return from && cursor.take("->|into|to|pours into|pours to") ? between(from, readEnd(cursor, scene)) : undefined;
}

/** `until A is full`. With `or`, it only restates the rule of a pour. */
function readUntil(cursor: Cursor, scene: Scene, move: StatedMove): boolean {
  const readOne = (): Holding | undefined =>
    readHolding(cursor, scene) ??
    cursor.attempt(() => {
      cursor.take("it is|it's");
      const amount = readLevel(cursor, scene);
      const jug = amount === "full" ? move.to : move.from;
      return amount !== undefined && jug && { jug, amount };
    });
  const holding = readOne();
  if (!holding) return false;
  if (!cursor.take("or")) return move.after.push(holding) > 0;
  const either = [holding, readOne()];
  const says = (end: JugName | undefined, amount: Holding["amount"]): boolean =>
    either.some((one) => one?.jug.text === end?.text && one?.amount === amount);
  return says(move.from, 0n) && says(move.to, "full");
}

/** Such as `(3 L)`, `(3 moved)`, `leaving 2`, or an amount that ends the line. */
function readRemark(cursor: Cursor, scene: Scene, move: StatedMove): boolean {
  if (move.remark !== undefined || cursor.wouldRead(() => readState(cursor, scene))) return false;
  const opens = cursor.take("(|[");
  if (!opens) cursor.take(":|-|–|—|, leaving|leaving");
  const hasLabel = cursor.take("amount :|amount|moves|pours|transfers") || cursor.take(MOVED);
  const amount = readAmount(cursor, scene);
  const isVolume = cursor.take(MOVED) || hasLabel;
  if (
    !amount ||
    !(opens
      ? cursor.take(")|]")
      : isVolume || cursor.atEnd || cursor.sees("(|,|;") || (cursor.sees(".") && cursor.peek(1) === ""))
  )
    return false;
  if (isVolume) move.volumes.push(amount.units);
  else move.remark = move.to ? heldIn(move.to, amount, scene).amount : amount.units;
  return true;
}

function readDetail(cursor: Cursor, scene: Scene, move: StatedMove): boolean {
  if (cursor.take("completely|fully|again|entirely|once more")) return true;
  if (cursor.take("until|till")) return readUntil(cursor, scene, move);
  const jug = move.to;
  if (
    jug &&
    cursor.take("to the top|to the brim|to capacity|to its capacity|to full capacity|to full|to fill it|( full )")
  ) {
    return move.after.push({ jug, amount: "full" }) > 0;
  }
  const level = jug && !move.from && cursor.attempt(() => cursor.take("to") && readAmount(cursor, scene));
  return level ? move.after.push({ jug, amount: level.units }) > 0 : readRemark(cursor, scene, move);
}

/** `it` is the jug that was just filled, if one was. A move with no verb is read only if `mayBeBare`. */
export function readMove(cursor: Cursor, scene: Scene, mayBeBare: boolean, it?: JugName): StatedMove | undefined {
  const move =
    cursor.attempt(() => readWithVerb(cursor, scene, it)) ??
    cursor.attempt(() => mayBeBare && readArrow(cursor, scene));
  while (move && !cursor.atEnd && cursor.attempt(() => readDetail(cursor, scene, move)));
  return move;
}
