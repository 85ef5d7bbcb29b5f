import { makeMove } from "../formats/moves.js";
import { makeCost } from "../formats/numbers.js";
import { costOf } from "../puzzle/costs.js";
import { jugName, type Puzzle } from "../puzzle/puzzle.js";
import { type Route, stateAfter, stepWindow } from "../puzzle/route.js";
import { abridge, briefAmounts, briefInteger } from "../words/brief.js";
import { COST_WORDS, showCostFigure } from "../words/costs.js";
import { paragraph, type Section, table } from "./explanation.js";

const WHOLE_PLAN = 24n;
const EACH_END = 4;

function planRows(puzzle: Puzzle, route: Route, from: bigint, limit: number): string[][] {
  let before = stateAfter(route, from);
  return [...stepWindow(route, from, limit)].map(({ move, state }, index) => {
    const cost = puzzle.minimize === "moves" ? [] : [abridge(showCostFigure(puzzle, costOf(puzzle, before, move)))];
    before = state;
    return [briefInteger(from + BigInt(index + 1)), makeMove(move), ...briefAmounts(puzzle, state), ...cost];
  });
}

/** The moves as a table; a long plan shows its two ends. */
export function planSection(puzzle: Puzzle, route: Route, cost: bigint, title: string): Section {
  const costColumn = puzzle.minimize === "moves" ? [] : [COST_WORDS[puzzle.minimize].label.toLowerCase()];
  const columns = ["#", "move", ...puzzle.capacities.map((_, jug) => jugName(jug)), ...costColumn];
  const start = ["0", "start", ...briefAmounts(puzzle, route.start), ...costColumn.map(() => "")];
  const facts = { moves: route.length, cost: makeCost(puzzle, cost) };
  const isWhole = route.length <= WHOLE_PLAN;
  const rows = [start, ...planRows(puzzle, route, 0n, isWhole ? Number(route.length) : EACH_END)];
  if (isWhole) return { kind: "plan", title, blocks: [table(columns, rows)], facts };
  const last = planRows(puzzle, route, route.length - BigInt(EACH_END), EACH_END);
  const note = paragraph(`These are the first and last ${EACH_END} of its ${briefInteger(route.length)} moves.`);
  return { kind: "plan", title, blocks: [note, table(columns, [...rows, columns.map(() => "…"), ...last])], facts };
}
