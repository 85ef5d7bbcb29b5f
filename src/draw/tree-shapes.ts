import { meetsGoal } from "../puzzle/goals.js";
import type { Puzzle, State } from "../puzzle/puzzle.js";
import { drawLines, LINE_HEIGHT, linesWidth, stateLines } from "./labels.js";
import { SMALL_TEXT } from "./style.js";
import { arrowhead, at, BOLD, box, type Point, path, text, textWidth, toward } from "./svg.js";

const MOVE_LINE = 13;
const PADDING = 6;
const ARCH = 20;

export interface NodeSize {
  readonly width: number;
  readonly height: number;
}

interface NodeFace {
  /** The move that led to it. */
  readonly caption: string;
  readonly state: State;
  readonly onRoute: boolean;
  readonly isCurrent: boolean;
}

/** The size of a node that any of the states fits in, under a caption. */
export function nodeSize(puzzle: Puzzle, states: readonly State[], caption = "pour A→B"): NodeSize {
  const labels = states.map((state) => stateLines(puzzle, state));
  return {
    width: Math.max(textWidth(caption, SMALL_TEXT), ...labels.map((lines) => BOLD * linesWidth(lines))) + 2 * PADDING,
    height: MOVE_LINE + Math.max(...labels.map((lines) => lines.length)) * LINE_HEIGHT + PADDING,
  };
}

/** A state under the move that led to it. */
export function drawNode(puzzle: Puzzle, { x, y }: Point, { width, height }: NodeSize, node: NodeFace): string {
  const [left, top] = [x - width / 2, y - height / 2];
  const [met, unmet] = node.onRoute ? ["met", "planned"] : ["met fine", "node"];
  return [
    box(meetsGoal(puzzle.goal, node.state) ? met : unmet, left, top, width, height, 8),
    node.isCurrent ? box("current", left - 3, top - 3, width + 6, height + 6, 11) : "",
    text("small faint middle", x, top + MOVE_LINE + 0.5, node.caption),
    drawLines(node.onRoute ? "middle bold" : "middle", x, y + MOVE_LINE / 2, stateLines(puzzle, node.state)),
  ].join("");
}

/** Path data from the foot of one node to the head of another below it. */
export function descent(from: Point, to: Point, { height }: NodeSize): string {
  const [top, bottom] = [from.y + height / 2, to.y - height / 2];
  const y = (top + bottom) / 2;
  return `M${at({ x: from.x, y: top })}C${at({ x: from.x, y })} ${at({ x: to.x, y })} ${at({ x: to.x, y: bottom })}`;
}

/** A move that is no branch of the tree: it arches from the head of one node to the head of another. */
export function drawDetour(from: Point, to: Point, { width, height }: NodeSize): string {
  const [start, tip] = [from, to].map(({ x, y }) => ({ x: x + width / 4, y: y - height / 2 }));
  const bend = { x: (start.x + tip.x) / 2 + (from.x === to.x ? width : 0), y: Math.min(start.y, tip.y) - ARCH };
  return path("route dashed", `M${at(start)}Q${at(bend)} ${at(toward(tip, bend, 4))}`) + arrowhead("plan", bend, tip);
}
