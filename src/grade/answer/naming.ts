// Numbers name jugs only if every naming that fits the whole answer gives the same plan.
import { makeMove } from "../../formats/moves.js";
import { sameMove } from "../../puzzle/moves.js";
import type { State } from "../../puzzle/puzzle.js";
import { type JugName, NAMINGS, NO_JUG, SEVERAL_JUGS } from "../grammar/names.js";
import { followMoves, followStates, holdsIn, wholeState } from "./follow.js";
import {
  type Contradiction,
  type PlanReading,
  quotePiece,
  type Reading,
  type Scene,
  type Unreadable,
  unreadable,
} from "./reading.js";
import type { ScriptEntry } from "./script.js";

const USE_LETTERS = "name the jugs by letter";

function namesIn(entry: ScriptEntry): JugName[] {
  if (entry.kind !== "move") return entry.kind === "state" ? entry.holdings.map(({ jug }) => jug) : [];
  const { from, to, after } = entry.move;
  return [from, to, ...after.map(({ jug }) => jug)].filter((name) => name !== undefined);
}

function refuse(entries: readonly ScriptEntry[], entry: ScriptEntry, problem: string): Unreadable {
  const moves = entries.slice(0, entries.indexOf(entry)).filter(({ kind }) => kind === "move").length;
  return unreadable(`${entry.piece.place}: in ${quotePiece(entry.piece)}, ${problem}.`, moves + 1);
}

/** The namings under which every name is a jug's; only one, if they all agree. */
function fittingNamings(entries: readonly ScriptEntry[]): number[] | Unreadable {
  let namings = [...NAMINGS.keys()];
  let differ = false;
  let twin: Unreadable | undefined;
  for (const entry of entries) {
    for (const { text, jugs } of namesIn(entry)) {
      const isFixed = jugs[0] === jugs[1] && jugs[1] === jugs[2];
      if (isFixed && jugs[0] >= 0) continue;
      differ = true;
      namings = namings.filter((naming) => jugs[naming] !== NO_JUG);
      if (namings.length === 0) {
        const problem = isFixed ? `no jug fits "${text}"` : `no way to number the jugs fits both ${text} and the rest`;
        return refuse(entries, entry, `${problem}; ${USE_LETTERS}`);
      }
      if (jugs[0] !== SEVERAL_JUGS) continue;
      twin ??= refuse(entries, entry, `several jugs fit "${text}"; ${USE_LETTERS}`);
      if (isFixed) return twin;
    }
  }
  if (twin && namings.includes(0)) return twin;
  return differ ? namings : [0];
}

/** Where a line gives a state and then a move, as `(0, 5) fill B` does, the same with the move first. */
function withMovesFirst(entries: readonly ScriptEntry[]): ScriptEntry[] {
  const swapped = [...entries];
  for (let index = 1; index < entries.length; index++) {
    const [state, move] = [entries[index - 1], entries[index]];
    if (state.kind !== "state" || move.kind !== "move" || state.piece !== move.piece || state.under) continue;
    [swapped[index - 1], swapped[index]] = [move, state];
  }
  return swapped;
}

const reachOf = ({ contradiction }: PlanReading): number => contradiction?.at ?? Number.POSITIVE_INFINITY;
const furthest = (a: PlanReading, b: PlanReading): PlanReading => (reachOf(b) > reachOf(a) ? b : a);

function followEitherOrder(entries: readonly ScriptEntry[], naming: number, scene: Scene): PlanReading {
  const plan = followMoves(entries, naming, scene);
  return plan.contradiction ? furthest(plan, followMoves(withMovesFirst(entries), naming, scene)) : plan;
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
  const isPart = (entry: ScriptEntry, index: number): boolean =>
    entry.kind === "state" &&
    (entry.under === undefined || (entries.length === index + 1 && index === 0)) &&
    !wholeState(entry.holdings, namings[0], scene);
  const part = hasMoves ? undefined : entries.find(isPart);
  if (part) return refuse(entries, part, "a state with no move must give the amount in every jug");

  const plans = namings.map((naming) => (hasMoves ? followEitherOrder : followStates)(entries, naming, scene));
  const [first, ...others] = plans.filter(({ contradiction }) => !contradiction);
  if (!first) {
    const plan = plans.reduce(furthest);
    const { piece, at } = plan.contradiction as Contradiction;
    return piece.isUnsure
      ? unreadable(`${piece.place}: ${quotePiece(piece)} does not fit the moves so far.`, at)
      : plan;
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
