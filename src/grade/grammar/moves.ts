// move = (fill jug ["from" end] | (empty | pour) [water] end [link end] | end link end | verb "(" ends ")") detail*
// end  = jug | tap | drain

import { OUTSIDE } from "../../puzzle/moves.js";
import type { Move } from "../../puzzle/puzzle.js";
import type { Cursor } from "./cursor.js";
import { type JugName, letterName, NAMINGS, NO_JUG, readAmount, readName } from "./names.js";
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
  /** After `leaving`: what the source then holds, or if that is empty, the other jug. */
  left?: bigint;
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
const LINK = "->|back into|back to|over to|over into|out into|out onto|out on|out to|into|in to|to|onto|on|down|in";
const WATER = "the|of|off|water|contents|content|exactly|as much water as possible|as much as possible";
const REST =
  "remaining|remainder|rest|last|leftover|left|what is left|what's left|what remains|that|these|those|another";
const BRIM =
  "all the way|to its maximum capacity|to the top|to the brim|to capacity|to its capacity|to its full capacity|to full capacity|to full|to fill it up|to fill it|to top it up|( full )";
const ALL = /\b(?:all|everything|entire)/;
const IDLE = "completely|fully|again|entirely|once more|once again|one more time|a second time|a third time|with water";
const MOVED = "moved|poured|transferred|added|emptied|drained|dumped";

export function statedMove(move: Move): StatedMove {
  const [from, to] = [move.from, move.to].map((jug) => (jug === OUTSIDE ? undefined : letterName(jug)));
  return { from, to, volumes: [], after: [] };
}

/** Whether two moves are the same, under some way of numbering the jugs. */
export const isSameStated = (a: StatedMove, b: StatedMove): boolean =>
  NAMINGS.some((_, way) =>
    (["from", "to"] as const).every((end) => a[end]?.jugs[way] === b[end]?.jugs[way] && a[end]?.jugs[way] !== NO_JUG),
  );

/** What `it` means as the second end of a move. */
const emptied = (last?: StatedMove): JugName | undefined => (last?.to ? undefined : last?.from);

function readEnd(cursor: Cursor, it?: JugName): End | undefined {
  if (it && cursor.take("it")) return it;
  const readOutside = (): End | false => (cursor.take(TAP) ? "tap" : cursor.take(DRAIN) && "drain");
  return cursor.attempt(() => cursor.skip("the", 1) && readOutside()) ?? readName(cursor);
}

function between(from: End | undefined, to: End | undefined): StatedMove | undefined {
  if (!from || !to || from === "drain" || to === "tap" || (from === "tap" && to === "drain")) return undefined;
  return { from: from === "tap" ? undefined : from, to: to === "drain" ? undefined : to, volumes: [], after: [] };
}

/** Such as `3 litres of water` and `all the rest`, up to a jug's name. Gives its words. */
function readWater(cursor: Cursor): { words: string; volumes: bigint[] } {
  const [{ index }, volumes] = [cursor, [] as bigint[]];
  const isJug = (): boolean => /letter|phrase/.test(readName(cursor)?.form ?? "");
  while (cursor.index < index + 12 && !(cursor.peek(-1) === "of" && cursor.wouldRead(isJug))) {
    if (cursor.take(WATER) || cursor.take(REST) || cursor.take("all|everything|entire")) continue;
    const amount = volumes.length === 0 && readAmount(cursor);
    if (!amount) break;
    volumes.push(amount.units);
  }
  return { words: cursor.since(index), volumes };
}

function readFill(cursor: Cursor, last?: StatedMove, source?: End): StatedMove | undefined {
  const to = last?.from && cursor.take("it") ? last.from : readName(cursor);
  cursor.skip("up|back up|completely|fully|again|with water|with the water|with the remaining water");
  const amount = cursor.attempt(() => cursor.take("with") && readAmount(cursor));
  cursor.take("of water");
  const it = last?.from ?? (cursor.sees("from") ? last?.to : undefined);
  const from = source ?? cursor.attempt(() => cursor.take("from|using|at|with|in") && readEnd(cursor, it));
  const move = between(from ?? "tap", to);
  if (amount) move?.volumes.push(amount.units);
  if (move?.from && to) move.after.push({ jug: to, amount: "full" });
  return move;
}

/** After a verb: `the rest into A`. Water with no jug named is in the last that was filled or poured from. */
function readPourInto(cursor: Cursor): StatedMove | undefined {
  const { words, volumes } = readWater(cursor);
  const to = cursor.take("into|to|back into") ? readEnd(cursor, emptied(cursor.earlier.at(-1))) : undefined;
  // `5 L into A` may name a jug, unless the same jug is named next.
  const jug = cursor.scene.capacities.indexOf(volumes[0]);
  const isOwn = typeof to === "object" && to.form === "phrase" && to.jugs[0] === jug;
  const isBare = volumes.length > 0 && /^(?:the )?\w+(?: \w+)?$/.test(words);
  if (isBare && !(/\w [a-z]+$/.test(words.replace("the ", "")) && (jug < 0 || isOwn))) return undefined;
  const source = cursor.earlier.slice(-3).findLast((move) => move.to);
  const move = between(cursor.take("from") ? readEnd(cursor) : (source?.from ?? source?.to), to);
  return move && { ...move, volumes, isAll: ALL.test(words) };
}

/** After a verb. `it` is the jug that was just filled, or that is emptied after taking water. */
function readPour(cursor: Cursor, discards: boolean, last?: StatedMove): StatedMove | undefined {
  const verb = cursor.peek(-1);
  const leadsToJug = (): boolean => cursor.take("from|out of|in") || cursor.peek(-1) === "of";
  const water = cursor.attempt(() => [readWater(cursor)].find(leadsToJug));
  const from = readEnd(cursor, discards || !last?.from ? last?.to : undefined);
  if (from && cursor.take("to fill up|to fill|to top up|to top off")) return readFill(cursor, undefined, from);
  cursor.take("completely|again|entirely");
  const form = typeof from === "object" ? from.form : "";
  const readTo = (): End | undefined => {
    const hasLink = cursor.take(LINK) || (form === "letter" && cursor.take("-"));
    if (discards ? !hasLink || cursor.wouldRead(() => readState(cursor)) : !hasLink && verb === "move") return;
    return readEnd(cursor, emptied(last));
  };
  const move = between(from, cursor.attempt(readTo) ?? (cursor.take("out|away") || discards ? "drain" : undefined));
  // In `pour 3 litres into C`, the 3 litres may be water or a jug.
  if (!move || (!water && /number|amount/.test(form) && move.to?.form === "letter")) return undefined;
  return { ...move, volumes: water?.volumes ?? [], isAll: ALL.test(water?.words ?? "") };
}

/** Such as `pour(1, 0)`. */
function readCall(cursor: Cursor, kind: "fill" | "empty" | "pour"): StatedMove | undefined {
  const first = cursor.take("(") ? readEnd(cursor) : undefined;
  const second = kind === "pour" && cursor.take(",|->|to") ? readEnd(cursor) : undefined;
  const amount = cursor.attempt(() => cursor.take(",") && readAmount(cursor));
  const move = kind === "fill" ? between("tap", first) : between(first, kind === "empty" ? "drain" : second);
  if (amount) move?.volumes.push(amount.units);
  return cursor.take(")") ? move : undefined;
}

function readWithVerb(cursor: Cursor): StatedMove | undefined {
  const last = cursor.earlier.at(-1);
  if (cursor.take("use|using|from")) {
    const jug = readEnd(cursor, last?.from ? undefined : last?.to);
    return jug && cursor.take("to|,") && cursor.take(FILL) ? readFill(cursor, undefined, jug) : undefined;
  }
  const empties = cursor.sees(EMPTY);
  const kind = cursor.take(FILL) ? "fill" : cursor.take(EMPTY) || cursor.take(DISCARD) ? "empty" : "pour";
  if (kind === "pour" && !cursor.take(POUR)) return undefined;
  const call = cursor.attempt(() => readCall(cursor, kind));
  if (call) return call;
  if (cursor.peek(-1) !== "move") cursor.take(":");
  if (kind === "fill") return readFill(cursor, last);
  const move =
    cursor.attempt(() => kind === "pour" && readPourInto(cursor)) ?? readPour(cursor, kind === "empty", last);
  return move && empties ? { ...move, isAll: true } : move;
}

function readArrow(cursor: Cursor): StatedMove | undefined {
  cursor.take("from");
  const from = readEnd(cursor);
  return from && cursor.take("->|into|to|pours into|pours to") ? between(from, readEnd(cursor)) : undefined;
}

/** `until A is full`. With `or`, it only restates the rule of a pour. */
function readUntil(cursor: Cursor, move: StatedMove): boolean {
  const readOne = (): Holding | undefined => {
    const named = readHolding(cursor);
    if (named) return named;
    const amount = cursor.skip("it is|it's|that is|that's|the latter is", 1) && readLevel(cursor);
    const jug = amount === "full" ? move.to : move.from;
    return jug && amount !== undefined ? { jug, amount } : undefined;
  };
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
function readRemark(cursor: Cursor, move: StatedMove): boolean {
  if (move.remark !== undefined || cursor.wouldRead(() => readState(cursor))) return false;
  const opens = cursor.take("(|[");
  const leaves = !opens && cursor.take(", leaving|leaving");
  if (!opens && !leaves) cursor.take(":|-|–|—");
  const hasLabel = cursor.take("amount :|amount|moves|pours|transfers") || cursor.take(MOVED);
  const amount = readAmount(cursor);
  const isVolume = cursor.take(MOVED) || hasLabel;
  const isEnded = isVolume || cursor.atEnd || cursor.sees("(|,|;") || (cursor.sees(".") && cursor.peek(1) === "");
  if (!amount || !(opens ? cursor.take(")|]") : isEnded)) return false;
  if (isVolume) move.volumes.push(amount.units);
  else if (leaves && move.from && move.to) move.left = amount.units;
  else move.remark = move.to ? heldIn(move.to, amount, cursor.scene).amount : amount.units;
  return true;
}

function readDetail(cursor: Cursor, move: StatedMove): boolean {
  if (cursor.take(IDLE)) return true;
  if (cursor.take("until|till|, until|, stopping when")) return readUntil(cursor, move);
  const jug = move.to;
  if (jug && cursor.take(BRIM)) return move.after.push({ jug, amount: "full" }) > 0;
  const level = jug && !move.from && cursor.attempt(() => cursor.take("to") && readAmount(cursor));
  return level ? move.after.push({ jug, amount: level.units }) > 0 : readRemark(cursor, move);
}

/** A move with no verb is read only if `mayBeBare`. */
export function readMove(cursor: Cursor, mayBeBare: boolean): StatedMove | undefined {
  const move = cursor.attempt(() => readWithVerb(cursor)) ?? cursor.attempt(() => mayBeBare && readArrow(cursor));
  while (move && !cursor.atEnd && cursor.attempt(() => readDetail(cursor, move)));
  return move;
}
