import { type NearState, nearStates } from "../methods/search/near.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Route } from "../puzzle/route.js";
import { briefCount, briefInteger } from "../words/brief.js";
import { counted } from "../words/phrases.js";
import type { Figure } from "./frame.js";
import { stateLines } from "./labels.js";
import { moveLabel } from "./stretch.js";
import { type Point, path, text, through } from "./svg.js";
import { EDGE, fitPlot, GAP, guttersIn, omissions, type Plot, placeOf, rightOf, rowY, WORDY } from "./tree-plot.js";
import { descent, drawDetour, drawNode, nodeSize } from "./tree-shapes.js";

const WIDTH = 940;

function drawBranches(puzzle: Puzzle, plot: Plot, current: bigint | undefined): string[] {
  const { branches, inside, size } = plot;
  const place = (visit: NearState): Point => placeOf(plot, visit);
  const edges = [...branches.values()].map(({ visit, parent }) =>
    parent ? descent(place(parent), place(visit), size) : "",
  );
  const taken = inside.slice(1).map(({ visit }, index) => {
    const before = inside[index].visit;
    if (branches.get(visit)?.parent === before) return path("route", descent(place(before), place(visit), size));
    return visit === before ? "" : drawDetour(place(before), place(visit), size);
  });
  const nodes = [...branches.values()].map((branch) => {
    const { visit } = branch;
    const stops = inside.filter((stop) => stop.visit === visit);
    const now = stops.find(({ number }) => number === current);
    // A route need not come to a state by the tree's own branch.
    const caption = moveLabel((now ?? stops[0] ?? branch).move);
    return drawNode(puzzle, place(visit), size, {
      caption,
      state: visit.state,
      onRoute: stops.length > 0,
      isCurrent: !!now,
    });
  });
  return [path("thin", edges.join("")), ...taken, ...nodes];
}

/** The moves from the last stop in the tree to the first that hangs below it. */
const leap = ({ inside, tail }: Plot): bigint =>
  tail.length === 0 ? 0n : tail[0].number - inside[inside.length - 1].number;

/** The stops below the tree, each with its number. They hang under the last stop in it, as far as `width` allows. */
function drawTail(
  puzzle: Puzzle,
  plot: Plot,
  current: bigint | undefined,
  width: number,
): Omit<Figure, "notes" | "description"> {
  const { inside, tail, levels } = plot;
  const top = rowY(plot, levels.length - 1) + plot.size.height / 2;
  if (tail.length === 0) return { width, height: top + EDGE, parts: [] };
  const captions = tail.map(({ number, move }) => `${briefInteger(number)}: ${moveLabel(move)}`);
  const longest = captions.reduce((a, b) => (a.length > b.length ? a : b));
  const size = nodeSize(
    puzzle,
    tail.map(({ state }) => state),
    longest,
  );
  const hook = placeOf(plot, inside[inside.length - 1].visit);
  const half = size.width / 2 + EDGE;
  const x = Math.max(half, Math.min(hook.x, width - half));
  const places = tail.map((_, index) => ({
    x,
    y: top + GAP.down + (index + 1) * (size.height + GAP.down) - size.height / 2,
  }));
  const parts = [
    path(leap(plot) > 1n ? "route dashed" : "route", through([hook, { x: hook.x, y: top + GAP.down }, places[0]])),
    path("route", through(places)),
    ...tail.map(({ state, number }, index) =>
      drawNode(puzzle, places[index], size, {
        state,
        caption: captions[index],
        onRoute: true,
        isCurrent: number === current,
      }),
    ),
  ];
  return { width: x + half, height: places[places.length - 1].y + size.height / 2 + EDGE, parts };
}

function describe(puzzle: Puzzle, { levels, branches }: Plot): string {
  const sentences = levels.map((level, moves) => {
    const states = level.filter((visit) => branches.has(visit)).map(({ state }) => stateLines(puzzle, state).join(" "));
    return `After ${counted(moves, "move")}: ${states.join("; ")}.`;
  });
  return `The breadth-first tree. ${sentences.join(" ")}`;
}

/** The breadth-first tree by level, with the route marked. What lies too deep of the route hangs below it. */
export function drawTree(puzzle: Puzzle, route: Route | undefined, current: bigint | undefined, room = WIDTH): Figure {
  const near = nearStates(puzzle);
  const plot = fitPlot(puzzle, near, route, current, room);
  const { levels, branches, inside } = plot;
  const omitted = omissions(plot, near);
  const isCut = omitted.some(Boolean);
  const wordy = room >= WORDY;
  const right = rightOf(plot) + (isCut ? guttersIn(room).right : 0);
  const tail = drawTail(puzzle, plot, current, right);
  return {
    width: Math.max(right, tail.width),
    height: tail.height,
    parts: [
      ...levels.map((_, row) => text("faint", 0, rowY(plot, row) + 4, wordy ? `level ${row}` : `${row}`)),
      ...omitted.map(
        (more, row) => more && text("faint end", right, rowY(plot, row) + 4, wordy ? `+ ${more} more` : `+${more}`),
      ),
      ...tail.parts,
      ...drawBranches(puzzle, plot, current),
    ],
    notes: [
      wordy
        ? "Level n has the states that take n moves to reach."
        : "The number on the left is the moves that a state takes to reach.",
      !wordy && isCut && "That on the right counts the states left out.",
      near.complete && branches.size === near.visits.length
        ? `This is every reachable state: ${branches.size} in all.`
        : `The tree shows ${branches.size} of the${near.complete ? ` ${near.visits.length}` : ""} reachable states; the rest are left out.`,
      inside.length > 1 && "The plan is blue, with its own moves as labels, and goal states are green.",
      leap(plot) > 1n && `The dashes stand for ${briefCount(leap(plot), "move")}.`,
    ],
    description: describe(puzzle, plot),
  };
}
