import { nearStates } from "../methods/search/near.js";
import { meetsGoal } from "../puzzle/goals.js";
import { allowedMoves } from "../puzzle/legality.js";
import { applyMove } from "../puzzle/moves.js";
import type { Puzzle, State } from "../puzzle/puzzle.js";
import { briefCount, briefState } from "../words/brief.js";
import type { Board } from "./board.js";
import type { Figure } from "./frame.js";
import { overlap, type Patch, type Sheet } from "./sheet.js";
import type { Waypoint } from "./stretch.js";
import { arrowhead, at, circle, path, text, through, toward } from "./svg.js";

const MOST_REACHED = 80;
export const DISC = 10;
/** What a numbered disc keeps to itself, and the middle of a goal's ring, which no other state's disc may hide. */
export const DISC_PATCH = { width: 17, height: 17 };
const RING_PATCH = { width: 3, height: 3 };
const TWO_DIGITS = 100n;

/** What is drawn on the table: a route, or the states that can be reached. */
export interface Trajectory {
  readonly parts: readonly string[];
  /** The states to label, most wanted first. */
  readonly states: readonly State[];
  /** The states that have a numbered disc. */
  readonly discs: readonly State[];
  readonly notes: Figure["notes"];
  readonly description: string;
}

function drawArrow(board: Board, before: State, after: State, isCurrent: boolean): string {
  const [from, to] = [before, after].map(board.pointOf);
  const [line, head] = isCurrent ? ["current", "now"] : ["route", "plan"];
  if (Math.hypot(to.x - from.x, to.y - from.y) < 3 * DISC) return path(line, through([from, to]));
  return path(line, through([from, toward(to, from, DISC + 6)])) + arrowhead(head, from, toward(to, from, DISC + 1), 9);
}

/** The stops whose numbers matter most, first: the current one, and the last. */
export const byUrgency = (stops: readonly Waypoint[], current: bigint | undefined): Waypoint[] => [
  ...new Set([...stops.filter(({ number }) => number === current), ...stops.slice(-1), ...stops]),
];

export function trackRoute(
  puzzle: Puzzle,
  board: Board,
  stops: readonly Waypoint[],
  current: bigint | undefined,
  sheet: Sheet,
): Trajectory {
  const rings = board
    .goalRegions(puzzle.goal)
    .flat()
    .map((state) => ({ ...board.pointOf(state), ...RING_PATCH }));
  const discOf = ({ state }: Waypoint): Patch => ({ ...board.pointOf(state), ...DISC_PATCH });
  const nearMisses = stops.filter(
    (stop) => !meetsGoal(puzzle.goal, stop.state) && rings.some((ring) => overlap(ring, discOf(stop))),
  );
  const numbered = byUrgency(stops, current)
    .filter((stop) => stop.number === current || !nearMisses.includes(stop))
    .filter((stop) => sheet.claim(discOf(stop)));
  const drawStop = ({ number, state }: Waypoint): string => {
    const point = board.pointOf(state);
    const digits = `${number % TWO_DIGITS}`.padStart(number < TWO_DIGITS ? 1 : 2, "0");
    return (
      circle(meetsGoal(puzzle.goal, state) ? "met" : "planned", point, DISC) +
      (number === current ? circle("current", point, DISC + 2) : "") +
      text("small bold middle", point.x, point.y + 4, digits)
    );
  };
  const arrows = stops
    .slice(1)
    .map((stop, index) => drawArrow(board, stops[index].state, stop.state, stop.number === current));
  return {
    parts: [...arrows, ...numbered.toReversed().map(drawStop)],
    states: numbered.map(({ state }) => state),
    discs: numbered.map(({ state }) => state),
    notes: [
      stops[stops.length - 1].number >= TWO_DIGITS && "They are numbered by their last two digits.",
      numbered.length < stops.length && "A number is left out where it would cover another, or the goal.",
      nearMisses.length > 0 && "Some moves end very near the goal, and miss it.",
    ],
    description: `The path: ${stops.map(({ state }) => briefState(puzzle, state)).join(", ")}.`,
  };
}

export function trackReachable(puzzle: Puzzle, board: Board, sheet: Sheet): Trajectory {
  const near = nearStates(puzzle);
  const states = near.visits.slice(0, MOST_REACHED).map(({ state }) => state);
  const points = states.map(board.pointOf);
  const shown = new Set(points.map(at));
  const lines = states.flatMap((state, index) =>
    allowedMoves(puzzle, state)
      .map((move) => at(board.pointOf(applyMove(puzzle.capacities, state, move))))
      .filter((end) => shown.has(end))
      .map((end) => `M${[at(points[index]), end].sort().join("L")}`),
  );
  sheet.claim({ ...points[0], ...DISC_PATCH });
  const whole = near.complete && near.visits.length === states.length;
  return {
    parts: [
      path("route fine", [...new Set(lines)].join("")),
      ...points.map((point) => circle("plan", point, 4)),
      circle("planned", points[0], DISC) + text("small bold middle", points[0].x, points[0].y + 4, "0"),
    ],
    states,
    discs: [states[0]],
    notes: [
      whole
        ? `Blue is all that can be reached from the start, marked 0: ${briefCount(states.length, "state")} and the moves between them.`
        : `Blue is the ${states.length} states nearest the start, marked 0; the rest are left out.`,
    ],
    description: "",
  };
}
