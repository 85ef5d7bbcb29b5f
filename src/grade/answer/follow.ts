// An answer's moves and states under one naming of the jugs, checked against what the rules give.
import { makeMove } from "../../formats/moves.js";
import { costOf } from "../../puzzle/costs.js";
import { allowedMoves } from "../../puzzle/legality.js";
import { applyMove, OUTSIDE, volumeOf } from "../../puzzle/moves.js";
import type { Move, State } from "../../puzzle/puzzle.js";
import { showQuantity, showState } from "../../words/amounts.js";
import type { Holding } from "../grammar/states.js";
import { type Contradiction, type PlanReading, quotePiece, type Scene, type TextPiece } from "./reading.js";
import type { ScriptEntry } from "./script.js";

const says = (piece: TextPiece): string => `${piece.place.toLowerCase()} says ${quotePiece(piece)}`;

const isSame = (a: State, b: State): boolean => a.every((amount, jug) => amount === b[jug]);

export function holdsIn(state: State, holdings: readonly Holding[], naming: number, { capacities }: Scene): boolean {
  return holdings.every(({ jug: { jugs }, amount }) => {
    const jug = jugs[naming];
    return jug < state.length && state[jug] === (amount === "full" ? capacities[jug] : amount);
  });
}

const wrongStart = (scene: Scene, piece: TextPiece): Contradiction => ({
  at: 1,
  state: scene.start,
  piece,
  message: `The start is ${showState(scene, scene.start)}, and ${says(piece)}.`,
});

/** For an answer that has moves. Its states are what it claims that they give. */
export function followMoves(entries: readonly ScriptEntry[], naming: number, scene: Scene): PlanReading {
  const { capacities } = scene;
  const moves: Move[] = [];
  let [before, state] = [scene.start, scene.start];
  let contradiction: Contradiction | undefined;
  let isChecking = true;
  const contradict = (piece: TextPiece): Contradiction => {
    const move = moves.at(-1);
    if (!move) return wrongStart(scene, piece);
    const gives = `shifts ${showQuantity(scene, volumeOf(capacities, before, move))} and gives ${showState(scene, state)}`;
    return {
      at: moves.length,
      state: before,
      piece,
      message: `Move ${moves.length} (${makeMove(move)}) ${gives}, but ${says(piece)}.`,
    };
  };
  for (const entry of entries) {
    let isTrue = true;
    if (entry.kind === "state") {
      isTrue = !isChecking || holdsIn(state, entry.holdings, naming, scene);
    } else if (entry.kind === "remark") {
      isTrue = !isChecking || entry.holds({ before, move: moves.at(-1), moves: moves.length, state, naming });
    } else {
      const { from, to, volumes, remark, after, isAll, isLimited } = entry.move;
      const move = { from: from?.jugs[naming] ?? OUTSIDE, to: to?.jugs[naming] ?? OUTSIDE };
      moves.push(move);
      isChecking &&= Math.max(move.from, move.to) < capacities.length;
      if (!isChecking) continue;
      [before, state] = [state, applyMove(capacities, state, move)];
      const volume = volumeOf(capacities, before, move);
      isTrue =
        volumes.every((stated) => stated === volume || (isLimited && stated === before[move.from])) &&
        (!isAll || isLimited === true || state[move.from] === 0n) &&
        (remark === undefined || [volume, state[move.from], state[move.to]].includes(remark)) &&
        holdsIn(state, after, naming, scene);
    }
    if (isTrue) continue;
    contradiction = contradict(entry.piece);
    isChecking = false;
  }
  return { kind: "plan", moves, length: moves.length, contradiction };
}

/** The move from one state to another, whatever the rules say of it; or the cheapest legal one that changes nothing. */
function moveBetween(before: State, after: State, scene: Scene): Move | undefined {
  const leadsThere = (move: Move): boolean => isSame(applyMove(scene.capacities, before, move), after);
  const from = before.findIndex((amount, jug) => amount > after[jug]);
  const to = before.findIndex((amount, jug) => amount < after[jug]);
  const move = { from: from < 0 ? OUTSIDE : from, to: to < 0 ? OUTSIDE : to };
  if (from !== to) return leadsThere(move) ? move : undefined;
  const idle = allowedMoves(scene).filter((one) => volumeOf(scene.capacities, before, one) === 0n);
  const cost = (one: Move): bigint => costOf(scene, before, one);
  return idle.reduce<Move | undefined>((best, one) => (best && cost(best) <= cost(one) ? best : one), undefined);
}

/** Undefined unless the holdings name every jug once. */
export function wholeState(holdings: readonly Holding[], naming: number, { capacities }: Scene): State | undefined {
  const state = capacities.map((capacity, jug) => {
    const amount = holdings.find((holding) => holding.jug.jugs[naming] === jug)?.amount;
    return amount === "full" ? capacity : amount;
  });
  return state.every((amount) => amount !== undefined) ? state : undefined;
}

/** For an answer of states alone. Only one under a closing may leave jugs out. */
export function followStates(entries: readonly ScriptEntry[], naming: number, scene: Scene): PlanReading {
  const moves: Move[] = [];
  let [before, state] = [scene.start, scene.start];
  const stop = (contradiction: Contradiction, index: number): PlanReading => {
    return { kind: "plan", moves, length: moves.length + entries.length - index, contradiction };
  };
  for (const [index, entry] of entries.entries()) {
    if (entry.kind === "remark" && !entry.holds({ before, move: moves.at(-1), moves: moves.length, state, naming }))
      return stop(wrongStart(scene, entry.piece), index);
    if (entry.kind !== "state") continue;
    const { holdings, under, opensChain, piece } = entry;
    const mayRepeat = index === 0 || opensChain || under !== undefined;
    if (mayRepeat && holdsIn(state, holdings, naming, scene)) continue;
    if (under === "opening") return stop(wrongStart(scene, piece), index + 1);
    const next = wholeState(holdings, naming, scene);
    const move = next && moveBetween(state, next, scene);
    if (!next || !move) {
      const at = moves.length + 1;
      const message = `Move ${at} is illegal: ${says(piece)}, and no move leads there from ${showState(scene, state)}.`;
      return stop({ at, state, message, piece }, index);
    }
    moves.push(move);
    [before, state] = [state, next];
  }
  return { kind: "plan", moves, length: moves.length };
}
