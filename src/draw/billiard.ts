import { meetsGoal } from "../puzzle/goals.js";
import { jugName, type Puzzle, type State } from "../puzzle/puzzle.js";
import type { Route } from "../puzzle/route.js";
import { briefAmount, briefState } from "../words/brief.js";
import { listed } from "../words/phrases.js";
import { Board } from "./board.js";
import type { Figure } from "./frame.js";
import { linesWidth, narrowLines, stateLines } from "./labels.js";
import { CLEARANCE, drawRim, type Label } from "./rim.js";
import { boundsOf, overlap, Sheet } from "./sheet.js";
import { pageOfStops, stretchNote } from "./stretch.js";
import { BOLD, circle, group, path, through } from "./svg.js";
import { byUrgency, DISC, DISC_PATCH, type Trajectory, trackReachable, trackRoute } from "./track.js";

const WHOLE_PATH = 48;
const PAGE = 24;
/** Wider labels would crowd the rim, so only the corners and the goal get them. */
const SHORT_LABEL = 90;
const MOST_FORBIDDEN = 40;
/** The room for the name of a side, beyond its labels. */
const SIDE_NAME = 24;

function drawRegion(board: Board, corners: readonly State[], style: string): string {
  const points = corners.map(board.pointOf);
  const outline = points.length > 1 ? path(`${style} dashed`, through(points) + (points.length > 2 ? "Z" : "")) : "";
  return outline + points.map((point) => circle(`${style} hollow`, point, 6)).join("");
}

function gridNote(puzzle: Puzzle, { steps, along, up, stretched, lens }: Board): string | false {
  const [long, short] = [along, up].map(jugName);
  const show = (amount: bigint): string => briefAmount(puzzle, amount);
  if (lens)
    return `${short}'s axis is stretched, and ${long}'s is magnified from ${show(lens[0])} to ${show(lens[1])}.`;
  if (stretched === undefined) return steps[along] !== puzzle.scale && `Grid lines are ${show(steps[along])} apart.`;
  return `${short}'s axis is stretched: its grid lines are ${show(steps[up])} apart, and ${long}'s are ${show(steps[along])}.`;
}

/** The states to label, most wanted first. `marksOne` puts the start or the current state before all. */
function statesWanted(puzzle: Puzzle, board: Board, track: Trajectory, marksOne: boolean): State[] {
  const first = marksOne ? track.states.slice(0, 1) : [];
  const arrivals = track.states.filter((state) => meetsGoal(puzzle.goal, state));
  return [...first, ...arrivals, ...board.corners, ...board.goalRegions(puzzle.goal).flat()];
}

/** Labels for the `wanted` states, and where they are short for the rest too. */
function makeLabels(
  puzzle: Puzzle,
  board: Board,
  track: Trajectory,
  wanted: readonly State[],
  widest: number,
): Label[] {
  // A label beside a disc is read as the disc's own.
  const seenAt = (state: State): State => {
    const point = { ...board.pointOf(state), width: 0, height: 0 };
    return track.discs.find((disc) => overlap(point, { ...board.pointOf(disc), ...DISC_PATCH })) ?? state;
  };
  const styled = (states: readonly State[], style: string): Label[] =>
    states.map(seenAt).map((state) => ({
      state,
      lines: narrowLines(puzzle, state, widest),
      style: meetsGoal(puzzle.goal, state) ? "goal bold" : style,
    }));
  const short = board.corners.every(
    (corner) => linesWidth(stateLines(puzzle, corner)) <= Math.min(SHORT_LABEL, widest),
  );
  return [
    ...styled(wanted, ""),
    ...(short ? [...styled(track.states, ""), ...styled(board.grid().flat(), "faint")] : []),
  ];
}

/** Shares the room between the table and the labels on its two sides. */
function layOut(
  puzzle: Puzzle,
  path: readonly State[],
  room: number | undefined,
): { board: Board; sheet: Sheet; widest: number } {
  if (room === undefined)
    return { board: new Board(puzzle, path), sheet: new Sheet(-Infinity, Infinity), widest: Infinity };
  const widest = room / 4;
  const label = linesWidth(narrowLines(puzzle, puzzle.capacities, widest)) * BOLD;
  const board = new Board(
    puzzle,
    path,
    room - 2 * Math.min(label + CLEARANCE + SIDE_NAME, Math.max(room / 8, label * 0.6)),
  );
  const xs = board.corners.map((corner) => board.pointOf(corner).x);
  const middle = (Math.min(...xs) + Math.max(...xs)) / 2;
  return { board, sheet: new Sheet(middle - room / 2, middle + room / 2), widest };
}

/** The polygon of states on its triangular grid, with the goal and the numbered path. Without a route, what can be reached. */
export function drawBilliard(
  puzzle: Puzzle,
  route: Route | undefined,
  current: bigint | undefined,
  room?: number,
): Figure {
  const stops = route ? pageOfStops(route, current, route.length <= WHOLE_PATH ? WHOLE_PATH + 1 : PAGE + 1) : [];
  const drawn = byUrgency(stops, current).map(({ state }) => state);
  const { board, sheet, widest } = layOut(puzzle, drawn.reverse(), room);
  const track = route ? trackRoute(puzzle, board, stops, current, sheet) : trackReachable(puzzle, board, sheet);
  const goals = board.goalRegions(puzzle.goal).filter((region) => region.length > 0);
  const banned = puzzle.forbiddenStates.slice(0, MOST_FORBIDDEN).map((pattern) => board.region(pattern));
  const grid = board.grid();
  const wanted = statesWanted(puzzle, board, track, !route || current !== undefined);
  const corners = board.corners.map(board.pointOf);
  const outline = `${through(corners)}Z`;
  const parts = [
    path("table", outline),
    path("grid", grid.map((chord) => through(chord.map(board.pointOf))).join("")),
    path("glass", outline),
    ...goals.map((region) => drawRegion(board, region, "target")),
    ...banned.map((region) => drawRegion(board, region, "banned")),
    ...track.parts,
    ...drawRim(puzzle, board, makeLabels(puzzle, board, track, wanted, widest), sheet),
  ];
  const { left, top, width, height } = boundsOf([
    ...sheet.taken,
    ...corners.map((corner) => ({ ...corner, width: 3 * DISC, height: 3 * DISC })),
  ]);
  const names = puzzle.capacities.map((_, jug) => jugName(jug));
  return {
    width,
    height,
    parts: [group(-left, -top, parts)],
    notes: [
      `Each point is a state (${names.join(",")}), and a move rolls along the grid until it hits a side.`,
      goals.length > 0 ? "The goal is green." : "The goal is off the table.",
      banned.flat().length > 0 && "Forbidden states are red.",
      puzzle.forbiddenStates.length > MOST_FORBIDDEN && `Only the first ${MOST_FORBIDDEN} are drawn.`,
      gridNote(puzzle, board),
      route !== undefined && stretchNote(route, stops),
      ...track.notes,
    ],
    description: `A billiard table with corners ${listed(board.corners.map((state) => briefState(puzzle, state)))}. ${track.description}`,
  };
}
