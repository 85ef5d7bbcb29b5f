// Which states of the tree are drawn in the room that there is, and where.
import { levelsOf, type Near, type NearState } from "../methods/search/near.js";
import { meetsGoal } from "../puzzle/goals.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Route } from "../puzzle/route.js";
import type { Point } from "./svg.js";
import { layOut, type TreeNode } from "./tree-layout.js";
import { linksOf, type Marks, markDescent, markRoute } from "./tree-marks.js";
import { type NodeSize, nodeSize } from "./tree-shapes.js";

/** In less room than this, the counts beside the levels lose their words. */
export const WORDY = 520;
/** The room for the levels of a tree that ends or meets the goal, and of one that is cut anyway. */
const TALL = 900;
const SHORT = 530;
export const GAP = { across: 8, down: 20 };
export const EDGE = 4;

/** The tree as it will be drawn. */
export interface Plot extends Marks {
  readonly levels: readonly NearState[][];
  readonly branches: ReadonlyMap<NearState, TreeNode>;
  readonly size: NodeSize;
  /** The room on the left, for the names of the levels. */
  readonly gutter: number;
}

/** The levels to draw. A broad tree stops at the goal, where a search would. */
function chooseLevels(puzzle: Puzzle, near: Near, room: number): NearState[][] {
  const all = levelsOf(near);
  const sample = all.slice(0, TALL / GAP.down).map((level) => level[level.length - 1].state);
  const { width, height } = nodeSize(puzzle, sample);
  const rowsIn = (space: number): number => Math.floor(space / (height + GAP.down));
  const narrow = all.every((level) => level.length * (width + GAP.across) <= room);
  if (near.complete && narrow && all.length <= rowsIn(TALL)) return all;
  const goal = all.findIndex((level) => level.some(({ state }) => meetsGoal(puzzle.goal, state)));
  const wanted = goal >= 0 && goal < rowsIn(TALL) ? Math.max(goal, 2) + 1 : rowsIn(SHORT);
  return all.slice(0, Math.min(wanted, near.complete ? all.length : Math.max(all.length - 1, 2)));
}

function makePlot(puzzle: Puzzle, levels: readonly NearState[][], marks: Marks, gutter: number, room: number): Plot {
  const marked = marks.inside.map(({ visit }) => visit);
  const sizeOf = (visits: readonly NearState[]): NodeSize =>
    nodeSize(
      puzzle,
      visits.map(({ state }) => state),
    );
  const plotFor = (guess: NodeSize): Plot => {
    const branches = layOut(levels, linksOf(marks), marked, (room + GAP.across) / (guess.width + GAP.across));
    const size = sizeOf(branches.map(({ visit }) => visit));
    if (size.width > guess.width) return plotFor(size);
    return { ...marks, levels, branches: new Map(branches.map((branch) => [branch.visit, branch])), size, gutter };
  };
  return plotFor(sizeOf([...marked, ...levels.flatMap((level) => level.slice(0, 2))]));
}

export const rightOf = (plot: Plot): number =>
  Math.max(...[...plot.branches.keys()].map((visit) => placeOf(plot, visit).x)) + plot.size.width / 2 + EDGE;

/** The plot that fits in `room`. It gives up space for the counts on the right only if it leaves states out. */
export function fitPlot(
  puzzle: Puzzle,
  near: Near,
  route: Route | undefined,
  current: bigint | undefined,
  room: number,
): Plot {
  const { left, right } = guttersIn(room);
  const levels = chooseLevels(puzzle, near, room - left);
  const plotOf = (marks: Marks): Plot => {
    const whole = makePlot(puzzle, levels, marks, left, room - left - EDGE);
    return omissions(whole, near).some(Boolean)
      ? makePlot(puzzle, levels, marks, left, room - left - EDGE - right)
      : whole;
  };
  const plot = plotOf(markRoute(levels.flat(), route, current));
  const width = rightOf(plot) + (omissions(plot, near).some(Boolean) ? right : 0);
  return route && width > room ? plotOf(markDescent(levels.flat(), route, current)) : plot;
}

export const guttersIn = (room: number): { left: number; right: number } =>
  room < WORDY ? { left: 22, right: 36 } : { left: 72, right: 76 };

export const rowY = ({ size }: Plot, row: number): number => EDGE + size.height / 2 + row * (size.height + GAP.down);

export function placeOf(plot: Plot, visit: NearState): Point {
  const { column } = plot.branches.get(visit) as TreeNode;
  return { x: plot.gutter + plot.size.width / 2 + column * (plot.size.width + GAP.across), y: rowY(plot, visit.moves) };
}

/** For each level, how many of its states are not drawn; `…` where that is not known. */
export function omissions({ levels, branches }: Plot, { visits, complete }: Near): string[] {
  return levels.map((level) => {
    if (!complete && level.at(-1) === visits.at(-1)) return "…";
    const count = level.filter((visit) => !branches.has(visit)).length;
    return count === 0 ? "" : `${count}`;
  });
}
