import { max } from "../math/integers.js";
import { helpsMeet, wantedIn } from "../puzzle/goals.js";
import { OUTSIDE } from "../puzzle/moves.js";
import { jugName, type Move, type Puzzle, type State } from "../puzzle/puzzle.js";
import { briefAmount } from "../words/brief.js";
import type { Figure } from "./frame.js";
import type { Waypoint } from "./stretch.js";
import { SMALL_TEXT } from "./style.js";
import { arrowhead, at, BOLD, group, type Point, path, round, text, textWidth, through, toward } from "./svg.js";
import { type DrawnJug, drawVessel, JUG_WIDTH, levelOf, makeVessels, TALLEST } from "./vessel.js";

/** Above the tallest jug, for the arrow of a move. */
const HEADROOM = 20;
const LABELS = 34;
const FEW_JUGS = 6;

/** Where the jugs of one state stand: `perRow` to a row, each in a slot wide enough for its labels. */
export interface Shelf {
  readonly puzzle: Puzzle;
  /** The jugs that are drawn. */
  readonly jugs: readonly number[];
  readonly vessels: readonly DrawnJug[];
  readonly names: readonly string[];
  readonly slot: number;
  readonly perRow: number;
  readonly width: number;
  readonly height: number;
  readonly notes: Figure["notes"];
}

const ROW_HEIGHT = HEADROOM + TALLEST + LABELS;

/** Of many jugs, only those that take part in these moves. */
function jugsInUse({ capacities }: Puzzle, stops: readonly Waypoint[]): number[] {
  const all = capacities.map((_, jug) => jug);
  const takesPart = (jug: number): boolean =>
    stops.some(({ move, state }) => move?.from === jug || move?.to === jug || state[jug] !== stops[0].state[jug]);
  return all.length > FEW_JUGS && all.some(takesPart) ? all.filter(takesPart) : all;
}

export function makeShelf(puzzle: Puzzle, stops: readonly Waypoint[], widest: number): Shelf {
  const jugs = jugsInUse(puzzle, stops);
  const held = (jug: number): bigint[] => [...wantedIn(puzzle.goal, jug), ...stops.map(({ state }) => state[jug])];
  const { vessels, notes } = makeVessels(puzzle.capacities, jugs, held);
  const largest = jugs.map((jug) => vessels[jug].brim).reduce(max);
  const names = puzzle.capacities.map((capacity, jug) => `${jugName(jug)} (${briefAmount(puzzle, capacity)})`);
  // Only a fraction or a decimal can be longer than its jug's capacity.
  const amounts = puzzle.scale === 1n ? [largest] : [...new Set(stops.flatMap(({ state }) => state))];
  const slot = Math.max(
    JUG_WIDTH + 10,
    ...jugs.map((jug) => textWidth(names[jug], SMALL_TEXT) + 8),
    ...amounts.map((amount) => textWidth(briefAmount(puzzle, amount), 12 * BOLD) + 12),
  );
  const rows = Math.ceil(jugs.length / Math.max(1, Math.floor(widest / slot)));
  const perRow = Math.ceil(jugs.length / rows);
  return {
    puzzle,
    jugs,
    vessels,
    names,
    slot,
    perRow,
    width: perRow * slot,
    height: rows * ROW_HEIGHT,
    notes: [jugs.length < vessels.length && "Jugs that these moves do not touch are left out.", ...notes],
  };
}

/** The middle of a jug's base. */
function footOf({ jugs, slot, perRow }: Shelf, jug: number): Point {
  const place = jugs.indexOf(jug);
  return { x: ((place % perRow) + 0.5) * slot, y: Math.floor(place / perRow) * ROW_HEIGHT + HEADROOM + TALLEST };
}

function drawJug(shelf: Shelf, state: State, jug: number): string {
  const { puzzle } = shelf;
  const [amount, vessel] = [state[jug], shelf.vessels[jug]];
  const parts = drawVessel(vessel, amount);
  for (const target of wantedIn(puzzle.goal, jug)) {
    if (target > vessel.brim || levelOf(vessel, target) < 2) continue;
    parts.push(path("target dashed", `M${-JUG_WIDTH / 2 - 3} ${round(-levelOf(vessel, target))}h${JUG_WIDTH + 6}`));
  }
  const holds = helpsMeet(puzzle.goal, state, jug);
  parts.push(text(`bold middle${holds ? " goal" : ""}`, 0, 16, briefAmount(puzzle, amount)));
  parts.push(text("small faint middle", 0, 29, shelf.names[jug]));
  const { x, y } = footOf(shelf, jug);
  return group(x, y, parts);
}

const above = ({ x, y }: Point, by: number): Point => ({ x, y: y - by });

const straightArrow = (from: Point, tip: Point): string =>
  path("route", through([from, toward(tip, from, 5)])) + arrowhead("plan", from, tip);

/** An arch from jug to jug, or an arrow straight in or out where the other end is outside or in another row. */
function drawMove(shelf: Shelf, { from, to }: Move): string {
  const mouthOf = (jug: number): Point => above(footOf(shelf, jug), shelf.vessels[jug].height + 3);
  if (from === OUTSIDE || to === OUTSIDE || footOf(shelf, from).y !== footOf(shelf, to).y) {
    const out = from === OUTSIDE ? "" : straightArrow(mouthOf(from), above(mouthOf(from), 16));
    return out + (to === OUTSIDE ? "" : straightArrow(above(mouthOf(to), 16), mouthOf(to)));
  }
  const [source, sink] = [from, to].map(mouthOf);
  const passed = shelf.jugs.filter((jug) => jug >= Math.min(from, to) && jug <= Math.max(from, to));
  const top = Math.min(...passed.map((jug) => mouthOf(jug).y)) - 16;
  const bend = Math.sign(sink.x - source.x) * 9;
  const arch = `V${round(top + 9)}q0 -9 ${bend} -9H${round(sink.x - bend)}q${bend} 0 ${bend} 9V${round(sink.y - 5)}`;
  return path("route", `M${at(source)}${arch}`) + arrowhead("plan", above(sink, 1), sink);
}

/** The jugs in a state, and the move that led to it. */
export function drawJugs(shelf: Shelf, state: State, move: Move | undefined): string[] {
  return [...shelf.jugs.map((jug) => drawJug(shelf, state, jug)), move ? drawMove(shelf, move) : ""];
}
