// An answer's moves and states, checked against what the rules give. Numbers name jugs only if every naming that fits
// the whole answer gives the same plan.
import { makeMove } from "../../formats/moves.js";
import { costOf } from "../../puzzle/costs.js";
import { allowedMoves } from "../../puzzle/legality.js";
import { applyMove, OUTSIDE, sameMove, volumeOf } from "../../puzzle/moves.js";
import type { Move, State } from "../../puzzle/puzzle.js";
import { showQuantity, showState } from "../../words/amounts.js";
import { type JugName, NAMINGS, NO_JUG, SEVERAL_JUGS } from "../grammar/names.js";
import type { PlanSoFar, Statement } from "../grammar/statements.js";
import type { Holding } from "../grammar/states.js";
import { type PlanReading, quotePiece, type Reading, type Scene, type TextPiece, unreadable } from "./reading.js";

/** A move, a state or a claim, and where the answer has it. `under` is the opening or closing that it comes after. */
export type ScriptEntry = Extract<Statement, { kind: "move" | "state" | "claim" }> & {
  readonly piece: TextPiece;
  readonly under?: "opening" | "closing" | undefined;
};

export function holdsIn(state: State, holdings: readonly Holding[], naming: number, { capacities }: Scene): boolean {
  const holds = (jug: number, amount: Holding["amount"]): boolean =>
    jug in state && state[jug] === (amount === "full" ? capacities[jug] : amount);
  return holdings.every(({ jug, amount }) => holds(jug.jugs[naming], amount));
}

/** Whether all that an entry says is true after the last move of a plan. */
function isTrue(entry: ScriptEntry, plan: PlanSoFar, scene: Scene): boolean {
  const { states, moves, naming } = plan;
  const [state, before, move] = [states[moves.length], states[moves.length - 1], moves[moves.length - 1]];
  if (entry.kind !== "move")
    return entry.kind === "claim" ? entry.holds(plan) : holdsIn(state, entry.holdings, naming, scene);
  const { volumes, remark, left, after, isAll, isLimited } = entry.move;
  const volume = volumeOf(scene.capacities, before, move);
  return (
    volumes.every((stated) => stated === volume || (isLimited && stated === before[move.from])) &&
    (!isAll || isLimited === true || state[move.from] === 0n) &&
    (remark === undefined || [volume, state[move.from], state[move.to]].includes(remark)) &&
    (left === undefined || left === (state[move.from] || state[move.to]) || left === state[move.from]) &&
    holdsIn(state, after, naming, scene)
  );
}

/** The move from one state to another, whatever the rules say of it; or the cheapest legal one that changes nothing. */
function moveBetween(before: State, after: State | undefined, scene: Scene): Move | undefined {
  if (!after) return undefined;
  const from = before.findIndex((amount, jug) => amount > after[jug]);
  const to = before.findIndex((amount, jug) => amount < after[jug]);
  const move = { from: from < 0 ? OUTSIDE : from, to: to < 0 ? OUTSIDE : to };
  if (from !== to) return `${applyMove(scene.capacities, before, move)}` === `${after}` ? move : undefined;
  const idle = allowedMoves(scene).filter((one) => volumeOf(scene.capacities, before, one) === 0n);
  const cost = (one: Move): bigint => costOf(scene, before, one);
  return idle.reduce<Move | undefined>((best, one) => (best && cost(best) <= cost(one) ? best : one), undefined);
}

/** Undefined unless the holdings name every jug once. */
function wholeState(holdings: readonly Holding[], naming: number, { capacities }: Scene): State | undefined {
  const state = capacities.map((capacity, jug) => {
    const amount = holdings.find((holding) => holding.jug.jugs[naming] === jug)?.amount;
    return amount === "full" ? capacity : amount;
  });
  return state.every((amount) => amount !== undefined) ? state : undefined;
}

/** In an answer that has moves, states are what it claims that they give. In one that has none, they are its steps. */
function follow(entries: readonly ScriptEntry[], naming: number, scene: Scene): PlanReading {
  const plan: PlanSoFar = { states: [scene.start], moves: [], naming };
  const { states, moves } = plan;
  const show = (state: State): string => showState(scene, state);
  const endOf = (name?: JugName): number => name?.jugs[naming] ?? OUTSIDE;
  const own = entries.flatMap((one) => (one.kind === "move" && !one.isGloss ? one.move : []));
  const stated = own.map(({ from, to }): Move => ({ from: endOf(from), to: endOf(to) }));
  const told = stated.length > 0 ? stated : moves;
  for (const [index, entry] of entries.entries()) {
    const [{ piece, under }, done, state] = [entry, moves.length, states[moves.length]];
    const stop = (at: number, problem: string): PlanReading => {
      const message = `${problem} ${piece.place.toLowerCase()} says ${quotePiece(piece)}.`;
      const length = stated.length || done + entries.length - index - Number(under === "opening");
      return { kind: "plan", moves: told, length, contradiction: { at, state: states[at - 1], piece, message } };
    };
    let move = entry.kind === "move" && !entry.isGloss ? stated[done] : undefined;
    if (stated.length === 0 && entry.kind === "state" && !piece.isUnsure && under !== "opening") {
      if ((index === 0 || entry.opensChain || under) && isTrue(entry, plan, scene)) continue;
      move = moveBetween(state, wholeState(entry.holdings, naming, scene), scene);
      if (!move) return stop(done + 1, `Move ${done + 1} is illegal: no move leads there from ${show(state)}, and`);
    }
    // Nothing can be checked after a move of a jug that does not exist.
    if (move && Math.max(move.from, move.to) >= state.length) break;
    if (move) states[moves.push(move)] = applyMove(scene.capacities, state, move);
    if (isTrue(entry, plan, scene)) continue;
    const [at, last] = [moves.length, moves.at(-1)];
    if (!last) return stop(1, `The start is ${show(state)}, and`);
    const volume = showQuantity(scene, volumeOf(scene.capacities, states[at - 1], last));
    return stop(at, `Move ${at} (${makeMove(last)}) shifts ${volume} and gives ${show(states[at])}, but`);
  }
  return { kind: "plan", moves: told, length: told.length };
}

const USE_LETTERS = "name the jugs by letter";

function namesIn(entry: ScriptEntry): JugName[] {
  if (entry.kind !== "move") return entry.kind === "state" ? entry.holdings.map(({ jug }) => jug) : [];
  const { from, to, after } = entry.move;
  return [from, to, ...after.map(({ jug }) => jug)].filter((name) => name !== undefined);
}

function refuse(entries: readonly ScriptEntry[], entry: ScriptEntry, problem: string): Reading {
  const moves = entries.slice(0, entries.indexOf(entry)).filter(({ kind }) => kind === "move").length;
  return unreadable(`${entry.piece.place}: in ${quotePiece(entry.piece)}, ${problem}.`, moves + 1);
}

/** The namings under which every name is a jug's; only one, if they all agree. */
function fittingNamings(entries: readonly ScriptEntry[]): number[] | Reading {
  let [namings, differ] = [[...NAMINGS.keys()], false];
  let twin: Reading | undefined;
  for (const entry of entries) {
    for (const { text, jugs } of namesIn(entry)) {
      const isFixed = jugs[0] === jugs[1] && jugs[1] === jugs[2];
      if (isFixed && jugs[0] >= 0) continue;
      differ = true;
      namings = namings.filter((naming) => jugs[naming] !== NO_JUG);
      const problem = isFixed ? `no jug fits "${text}"` : `no way to number the jugs fits both ${text} and the rest`;
      if (namings.length === 0) return refuse(entries, entry, `${problem}; ${USE_LETTERS}`);
      if (jugs[0] !== SEVERAL_JUGS) continue;
      twin ??= refuse(entries, entry, `several jugs fit "${text}"; ${USE_LETTERS}`);
      if (isFixed) return twin;
    }
  }
  if (twin && namings.includes(0)) return twin;
  return differ ? namings : [0];
}

const reachOf = ({ contradiction }: PlanReading): number => contradiction?.at ?? Number.POSITIVE_INFINITY;
const furthest = (a: PlanReading, b: PlanReading): PlanReading => (reachOf(b) > reachOf(a) ? b : a);

/** In a line such as `(0, 5) fill B`, the state may be the one before the move or the one after it. */
function followEitherOrder(entries: readonly ScriptEntry[], naming: number, scene: Scene): PlanReading {
  const plan = follow(entries, naming, scene);
  if (!plan.contradiction) return plan;
  const isPair = (state?: ScriptEntry, move?: ScriptEntry): boolean =>
    state?.kind === "state" && move?.kind === "move" && state.piece === move.piece && !state.under;
  const opensPair = (index: number): number => Number(isPair(entries[index], entries[index + 1]));
  const swapped = entries.map((_, index) => entries[index + opensPair(index) - opensPair(index - 1)]);
  return furthest(plan, follow(swapped, naming, scene));
}

/** Lines that give the capacities, above the first move or above the start, are a header and no state. */
function withoutHeader(entries: readonly ScriptEntry[], scene: Scene): readonly ScriptEntry[] {
  const gives = (entry: ScriptEntry, state: State): boolean =>
    entry.kind === "state" && NAMINGS.some((_, naming) => holdsIn(state, entry.holdings, naming, scene));
  const first = entries.findIndex((entry) => entry.under || !gives(entry, scene.capacities));
  if (first < 1 || entries[first].piece === entries[first - 1].piece) return entries;
  return entries[first].kind === "move" || gives(entries[first], scene.start) ? entries.slice(first) : entries;
}

/** The one plan that an answer's moves and states stand for. */
export function resolvePlan(script: readonly ScriptEntry[], scene: Scene): Reading {
  const entries = withoutHeader(script, scene);
  const namings = fittingNamings(entries);
  if (!Array.isArray(namings)) return namings;
  const hasMoves = entries.some(({ kind }) => kind === "move");
  // A state under an opening or a closing may leave jugs out, unless it is all there is.
  const steps = hasMoves ? [] : entries.filter(({ piece, under }) => !piece.isUnsure && (!under || entries.length < 2));
  const part = steps.find((entry) => entry.kind === "state" && !wholeState(entry.holdings, namings[0], scene));
  if (part) return refuse(entries, part, "a state with no move must give the amount in every jug");
  const plans = namings.map((naming) => followEitherOrder(entries, naming, scene));
  const [first, ...others] = plans.filter(({ contradiction }) => !contradiction);
  if (!first) {
    const plan = plans.reduce(furthest);
    const { piece, at } = plan.contradiction ?? {};
    return piece?.isUnsure ? unreadable(`${piece.place}: ${quotePiece(piece)} does not fit the moves.`, at) : plan;
  }
  for (const other of others) {
    const index = first.moves.findIndex((move, place) => !other.moves[place] || !sameMove(move, other.moves[place]));
    if (index < 0 && first.length === other.length) continue;
    const show = (plan: PlanReading): string => {
      const move = plan.moves.at(index);
      return `${move ? makeMove(move) : "none"} ${NAMINGS[namings[plans.indexOf(plan)]]}`;
    };
    const entry = (hasMoves && entries.filter(({ kind }) => kind === "move")[index]) || entries[0];
    return refuse(entries, entry, `the numbers may mean ${show(first)}, or ${show(other)}; ${USE_LETTERS}`);
  }
  return first;
}
