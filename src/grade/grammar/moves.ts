// move = (fill jug ["from" end] | (empty | pour) [water] end [link end] | end link end | verb "(" ends ")") detail*
// end  = jug | tap | drain

import { OUTSIDE } from "../../puzzle/moves.js";
import type { Move } from "../../puzzle/puzzle.js";
import type { Scene } from "../answer/reading.js";
import { readAmount, type StatedAmount } from "./amounts.js";
import type { Cursor } from "./cursor.js";
import { type JugName, letterName, NAMINGS, NO_JUG, readName } from "./names.js";
import { type Holding, heldIn, readHolding, readLevel, readState } from "./states.js";

/** A move as an answer states it. An end with no jug is the tap or the drain. */
export interface StatedMove {
  from: JugName | undefined;
  to: JugName | undefined;
  /** The water that it is said to shift. */
  volumes: bigint[];
  /** Set by `until`, after which a volume may also be all that the source held. */
  isLimited?: boolean;
  /** Whether it is said to shift all that the source held. */
  isAll?: boolean;
  /** An amount with no word of what it is: the water shifted, or what one of the two jugs then holds. */
  remark?: bigint;
  /** What its words say that jugs hold afterwards. */
  after: Holding[];
}

type End = JugName | "tap" | "drain";

/** The moves so far, which give a meaning to `it` and `the rest`. */
export type Earlier = readonly StatedMove[];

export const FILL = "fill up|fill|refill|top up|top off";
const EMPTY = "empty out|empty";
const DISCARD = "dump out|dump|drain|discard|pour out|pour away|throw away|throw out|tip out|spill|clear";
const POUR = "pour|transfer|move|decant|tip";
export const VERBS: string = `${FILL}|${EMPTY}|${DISCARD}|${POUR}`;

const TAP = "tap|faucet|source|pump|well|fountain|river|lake|hose|supply|water source";
const DRAIN = "drain|sink|ground|floor|waste";
const LINK = "->|back into|back to|over to|over into|out into|out onto|out on|out to|into|in to|to|onto|on|down|in";
const WATER =
  "all|the|of|water|contents|content|everything|exactly|entire|as much water as possible|as much as possible";
const REST =
  "remaining|remainder|rest|leftover|left over|left|what is left|what's left|what remains|this|that|these|those";
const BRIM =
  "all the way up|all the way|to its maximum capacity|to maximum capacity|to the top|to the brim|to capacity|to its capacity|to its full capacity|to full capacity|to full|to fill it up|to fill it|to top it up|to top it off|( full )";
const MOVED = "moved|poured|transferred|added|emptied|drained|dumped";

const nameOf = (jug: number): JugName | undefined => (jug === OUTSIDE ? undefined : letterName(jug));

export const statedMove = ({ from, to }: Move): StatedMove => ({
  from: nameOf(from),
  to: nameOf(to),
  volumes: [],
  after: [],
});

/** Whether two moves are the same, under some way of numbering the jugs. */
export const isSameStated = (a: StatedMove, b: StatedMove): boolean =>
  NAMINGS.some((_, way) =>
    (["from", "to"] as const).every((end) => a[end]?.jugs[way] === b[end]?.jugs[way] && a[end]?.jugs[way] !== NO_JUG),
  );

function readEnd(cursor: Cursor, scene: Scene, it?: JugName): End | undefined {
  const readOutside = (): End | undefined => {
    cursor.take("the");
    return cursor.take(TAP) ? "tap" : cursor.take(DRAIN) ? "drain" : undefined;
  };
  return it && cursor.take("it") ? it : (cursor.attempt(readOutside) ?? readName(cursor, scene));
}

function between(from: End | undefined, to: End | undefined): StatedMove | undefined {
  if (!from || !to || from === "drain" || to === "tap" || (from === "tap" && to === "drain")) return undefined;
  return { from: from === "tap" ? undefined : from, to: to === "drain" ? undefined : to, volumes: [], after: [] };
}

/** Such as `3 litres of water` and `all the rest`. */
function readWater(
  cursor: Cursor,
  scene: Scene,
): { amount: StatedAmount | undefined; isAll: boolean; isRest: boolean } {
  const water = { amount: undefined as StatedAmount | undefined, isAll: false, isRest: false };
  for (let words = 0; words < 8; words++) {
    water.isAll ||= cursor.sees("all|everything|entire");
    if (cursor.take(REST)) water.isRest = true;
    else if (
      cursor.take(WATER) &&
      cursor.peek(-1) === "of" &&
      cursor.wouldRead(() => readName(cursor, scene)?.form === "letter" || cursor.peek(-1) === "jug")
    )
      break;
    else if (!water.amount) water.amount = readAmount(cursor, scene);
  }
  return water;
}

function readFill(cursor: Cursor, scene: Scene, it: JugName | undefined, source?: End): StatedMove | undefined {
  const to = it && cursor.take("it") ? it : readName(cursor, scene);
  cursor.skip("up|back up|completely|fully|again|with water|with the water|with the remaining water");
  const amount = cursor.attempt(() => cursor.take("with") && readAmount(cursor, scene));
  cursor.take("of water");
  const from = source ?? cursor.attempt(() => cursor.take("from|using|at|with|in") && readEnd(cursor, scene, it));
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

/** After a verb: `the remaining 3 litres into A`. They are in the other of two jugs, or else in the last that poured. */
function readRest(cursor: Cursor, scene: Scene, earlier: Earlier): StatedMove | undefined {
  const { amount, isAll, isRest } = readWater(cursor, scene);
  const isWater =
    isRest ||
    (amount
      ? amount.hasUnit && !scene.capacities.includes(amount.units)
      : /^(?:water|possible)$/.test(cursor.peek(-1)));
  const last = earlier.at(-1);
  const to = isWater && cursor.take(LINK) && readEnd(cursor, scene, last?.to ? undefined : last?.from);
  if (typeof to !== "object" || !last || cursor.sees("from|into|to the|->")) return undefined;
  const other = { ...to, jugs: to.jugs.map((jug) => (jug < 0 ? jug : 1 - jug)) };
  const poured = last.from ? earlier.slice(-3).findLast((move) => move.from && move.to)?.from : last.to;
  const from = scene.capacities.length === 2 && to.jugs[0] < 2 ? other : poured;
  return from && { from, to, volumes: amount ? [amount.units] : [], isAll, after: [] };
}

/** After a verb. `it` is the jug that last took water, or as the second end, the one just emptied. */
function readPour(cursor: Cursor, scene: Scene, discards: boolean, last?: StatedMove): StatedMove | undefined {
  const verb = cursor.peek(-1);
  const water = cursor.attempt(() => {
    const some = readWater(cursor, scene);
    return (cursor.take("from|out of|in") || cursor.peek(-1) === "of") && some;
  });
  const from = last && !last.from && cursor.sees("into|to") ? last.to : readEnd(cursor, scene, last?.to);
  if (!from) return undefined;
  if (cursor.take("to fill up|to fill|to top up|to top off")) return readFill(cursor, scene, undefined, from);
  const readTo = (): End | undefined => {
    const hasLink = cursor.take(LINK) || (typeof from === "object" && from.form === "letter" && cursor.take("-"));
    if (discards ? !hasLink || cursor.wouldRead(() => readState(cursor, scene)) : !hasLink && verb === "move") return;
    return readEnd(cursor, scene, last?.to ? undefined : last?.from);
  };
  cursor.take("completely|again|entirely");
  const to = cursor.attempt(readTo) ?? (cursor.take("out|away") || discards ? "drain" : undefined);
  if (!water && looksLikeWater(from, to)) return undefined;
  const move = between(from, to);
  return move && { ...move, volumes: water?.amount ? [water.amount.units] : [], isAll: water?.isAll === true };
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

function readWithVerb(cursor: Cursor, scene: Scene, earlier: Earlier): StatedMove | undefined {
  const last = earlier.at(-1);
  if (cursor.take("use|using|from|take")) {
    // As in `use B to fill A` and `take B and pour it into A`.
    const takes = cursor.peek(-1) === "take";
    cursor.take("the water in|the water from");
    const jug = readEnd(cursor, scene, last?.to);
    if (typeof jug !== "object" || !cursor.take("to|,|and") || !cursor.sees(VERBS)) return undefined;
    if (!takes && cursor.take(FILL)) return readFill(cursor, scene, undefined, jug);
    const move = readWithVerb(cursor, scene, [{ from: undefined, to: jug, volumes: [], after: [] }]);
    return (move?.from ?? move?.to)?.jugs[0] === jug.jugs[0] ? move : undefined;
  }
  const empties = cursor.sees(EMPTY);
  const kind = cursor.take(FILL) ? "fill" : cursor.take(EMPTY) || cursor.take(DISCARD) ? "empty" : "pour";
  if (kind === "pour" && !cursor.take(POUR)) return undefined;
  const call = cursor.attempt(() => readCall(cursor, scene, kind));
  if (call) return call;
  if (cursor.peek(-1) !== "move") cursor.take(":");
  if (kind === "fill") return readFill(cursor, scene, last?.from ?? last?.to);
  const move =
    cursor.attempt(() => readBackwards(cursor, scene)) ??
    cursor.attempt(() => kind === "pour" && readRest(cursor, scene, earlier)) ??
    readPour(cursor, scene, kind === "empty", last);
  return move && empties ? { ...move, isAll: true } : move;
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
      cursor.take("it is|it's|the latter is");
      const amount = readLevel(cursor, scene);
      const jug = amount === "full" ? move.to : move.from;
      return amount !== undefined && jug && { jug, amount };
    });
  const holding = readOne();
  if (!holding) return false;
  move.isLimited = true;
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
  const leaves = !opens && move.from && move.to && cursor.take(", leaving|leaving") ? move.from : undefined;
  if (!opens && !leaves) cursor.take(":|-|–|—");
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
  else if (leaves) move.after.push(heldIn(leaves, amount, scene));
  else move.remark = move.to ? heldIn(move.to, amount, scene).amount : amount.units;
  return true;
}

function readDetail(cursor: Cursor, scene: Scene, move: StatedMove): boolean {
  if (cursor.take("completely|fully|again|entirely|once more|once again|a second time|with water")) return true;
  if (cursor.take("until|till|, until|, stopping when")) return readUntil(cursor, scene, move);
  const jug = move.to;
  if (jug && cursor.take(BRIM)) {
    return move.after.push({ jug, amount: "full" }) > 0;
  }
  const level = jug && !move.from && cursor.attempt(() => cursor.take("to") && readAmount(cursor, scene));
  return level ? move.after.push({ jug, amount: level.units }) > 0 : readRemark(cursor, scene, move);
}

/** A move with no verb is read only if `mayBeBare`. */
export function readMove(cursor: Cursor, scene: Scene, mayBeBare: boolean, earlier: Earlier): StatedMove | undefined {
  const move =
    cursor.attempt(() => readWithVerb(cursor, scene, earlier)) ??
    cursor.attempt(() => mayBeBare && readArrow(cursor, scene));
  while (move && !cursor.atEnd && cursor.attempt(() => readDetail(cursor, scene, move)));
  return move;
}
