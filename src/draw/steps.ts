import { max } from "../math/integers.js";
import { remember } from "../math/remember.js";
import { helpsMeet, meetsGoal, wantedIn } from "../puzzle/goals.js";
import { OUTSIDE } from "../puzzle/moves.js";
import { jugName, type Move, type Puzzle } from "../puzzle/puzzle.js";
import { listRoute, type Route } from "../puzzle/route.js";
import { briefAmount, briefInteger, briefState } from "../words/brief.js";
import { moveLabel, pageOfStops, pageStart, stopsFrom, stretchNote, type Waypoint } from "./stretch.js";
import { SMALL_TEXT } from "./style.js";
import { arrow, at, BOLD, box, evenRows, type Figure, group, type Point, path, round, text, textWidth } from "./svg.js";
import { drawVessel, JUG_WIDTH, levelOf, makeVessels, TALLEST } from "./vessels.js";

const WIDTH = 880;
const HEIGHT = 760;
const MOST_CARDS = 24;
const LEAST_CARDS = 4;
const PADDING = 10;
const HEADER = 28;
const GAP = 10;
/** Above the tallest jug, for the arrow of a move. */
const HEADROOM = 20;
const LABELS = 34;
const FEW_JUGS = 6;
const ROW_HEIGHT = HEADROOM + TALLEST + LABELS;

/** Of many jugs, only those that take part in these moves. */
function jugsInUse({ capacities }: Puzzle, stops: readonly Waypoint[]): number[] {
  const all = capacities.map((_, jug) => jug);
  const takesPart = (jug: number): boolean =>
    stops.some(({ move, state }) => move?.from === jug || move?.to === jug || state[jug] !== stops[0].state[jug]);
  return all.length > FEW_JUGS && all.some(takesPart) ? all.filter(takesPart) : all;
}

type Shelf = Omit<Figure, "parts" | "description"> & { readonly draw: (stop: Waypoint) => string[] };

const above = ({ x, y }: Point, by: number): Point => ({ x, y: y - by });

/** The jugs of some stops in rows, each in a slot wide enough for its labels. `draw` shows them at one of the stops. */
function makeShelf(puzzle: Puzzle, stops: readonly Waypoint[], widest: number): Shelf {
  const jugs = jugsInUse(puzzle, stops);
  const states = stops.map(({ state }) => state);
  const { vessels, notes } = makeVessels(puzzle, jugs, states);
  const largest = jugs.map((jug) => vessels[jug].brim).reduce(max);
  const names = puzzle.capacities.map((capacity, jug) => `${jugName(jug)} (${briefAmount(puzzle, capacity)})`);
  // Only a fraction or a decimal can be longer than its jug's capacity.
  const amounts = puzzle.scale === 1n ? [largest] : [...new Set(states.flat())];
  const slot = Math.max(
    JUG_WIDTH + 10,
    ...jugs.map((jug) => textWidth(names[jug], SMALL_TEXT) + 8),
    ...amounts.map((amount) => textWidth(briefAmount(puzzle, amount), 12 * BOLD) + 12),
  );
  const { rows, perRow } = evenRows(jugs.length, widest / slot);
  const footOf = (jug: number): Point => ({
    x: ((jugs.indexOf(jug) % perRow) + 0.5) * slot,
    y: Math.floor(jugs.indexOf(jug) / perRow) * ROW_HEIGHT + HEADROOM + TALLEST,
  });
  const mouthOf = (jug: number): Point => above(footOf(jug), vessels[jug].height + 3);

  const drawJug = ({ state }: Waypoint, jug: number): string => {
    const targets = wantedIn(puzzle.goal, jug).filter((amount) => amount <= vessels[jug].brim);
    const levels = targets.map((amount) => levelOf(vessels[jug], amount)).filter((level) => level >= 2);
    return group(footOf(jug).x, footOf(jug).y, [
      ...drawVessel(vessels[jug], state[jug]),
      ...levels.map((level) => path("target dashed", `M${-JUG_WIDTH / 2 - 3} ${round(-level)}h${JUG_WIDTH + 6}`)),
      text(`bold middle${helpsMeet(puzzle.goal, state, jug) ? " goal" : ""}`, 0, 16, briefAmount(puzzle, state[jug])),
      text("small faint middle", 0, 29, names[jug]),
    ]);
  };
  /** An arch from jug to jug, or an arrow straight in or out where the other end is outside or in another row. */
  const drawMove = ({ from, to }: Move): string => {
    if (from === OUTSIDE || to === OUTSIDE || footOf(from).y !== footOf(to).y) {
      const out = from === OUTSIDE ? "" : arrow(mouthOf(from), above(mouthOf(from), 16));
      return out + (to === OUTSIDE ? "" : arrow(above(mouthOf(to), 16), mouthOf(to)));
    }
    const [source, sink] = [from, to].map(mouthOf);
    const passed = jugs.filter((jug) => jug >= Math.min(from, to) && jug <= Math.max(from, to));
    const top = Math.min(...passed.map((jug) => mouthOf(jug).y)) - 16;
    const bend = Math.sign(sink.x - source.x) * 9;
    const arch = `V${round(top + 9)}q0 -9 ${bend} -9H${round(sink.x - bend)}q${bend} 0 ${bend} 9V${round(sink.y - 5)}`;
    return arrow(above(sink, 1), sink, `M${at(source)}${arch}`);
  };
  return {
    width: perRow * slot,
    height: rows * ROW_HEIGHT,
    notes: [jugs.length < vessels.length && "Jugs that these moves do not touch are left out.", ...notes],
    draw: (stop) => [...jugs.map((jug) => drawJug(stop, jug)), stop.move ? drawMove(stop.move) : ""],
  };
}

const endOf = remember((route: Route): Waypoint => stopsFrom(route, route.length, 1)[0]);

/** The jugs to scale after each move, as cards in reading order. A long route keeps one page of them, and its end. */
export function drawSteps(puzzle: Puzzle, plan: Route | undefined, current: bigint | undefined, room = WIDTH): Figure {
  const route = plan ?? listRoute(puzzle.capacities, puzzle.start, []);
  const sample = pageOfStops(route, current, MOST_CARDS);
  const end = endOf(route);
  const shelf = makeShelf(puzzle, [...sample, end], room - 2 * PADDING);
  const header = textWidth(`pour A→B  ${briefInteger(route.length)}`, 12 * BOLD);
  const width = Math.max(shelf.width, header) + 2 * PADDING;
  const height = HEADER + shelf.height + PADDING / 2;
  const across = Math.max(1, Math.floor((room + GAP) / (width + GAP)));
  const most = Math.min(MOST_CARDS, Math.max(LEAST_CARDS, across * Math.floor(HEIGHT / (height + GAP))));

  // The shelf has the jugs of `sample`, so a shorter page is cut from that.
  const first = Number(pageStart(BigInt(sample.length - 1), current && current - sample[0].number, most - 1));
  const page = route.length < most ? sample : sample.slice(first, first + most - 1);
  const cards = page.at(-1)?.number === route.length ? page : [...page, end];
  const { rows, perRow } = evenRows(cards.length, across);
  const drawCard = (stop: Waypoint, index: number): string =>
    group((index % perRow) * (width + GAP), Math.floor(index / perRow) * (height + GAP), [
      box(meetsGoal(puzzle.goal, stop.state) ? "met" : "card", 0, 0, width, height, 10),
      stop.number === current ? box("current", -2, -2, width + 4, height + 4, 12) : "",
      text("bold", PADDING, 19, moveLabel(stop.move)),
      stop.move ? text("faint end", width - PADDING, 19, briefInteger(stop.number)) : "",
      group((width - shelf.width) / 2, HEADER, shelf.draw(stop)),
    ]);
  return {
    width: perRow * (width + GAP) - GAP,
    height: rows * (height + GAP) - GAP,
    parts: cards.map(drawCard),
    notes: [stretchNote(route, page), cards !== page && "The last card is the end.", ...shelf.notes],
    description: `The jugs after each move: ${cards.map(({ move, state }) => `${moveLabel(move)} ${briefState(puzzle, state)}`).join("; ")}.`,
  };
}
