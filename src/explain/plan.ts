import { makeCost } from "../formats/numbers.js";
import { jugName, type Puzzle } from "../puzzle/puzzle.js";
import type { Route } from "../puzzle/route.js";
import { briefAmounts, briefInteger, type Ends, keepEnds, planRows } from "../words/brief.js";
import { COST_WORDS } from "../words/costs.js";
import { paragraph, type Section, table } from "./explanation.js";

const SHOWN: Ends = { whole: 24, eachEnd: 4 };

/** The moves as a table; a long plan shows its two ends. */
export function planSection(puzzle: Puzzle, route: Route, cost: bigint, title: string): Section {
  const costColumn = puzzle.minimize === "moves" ? [] : [COST_WORDS[puzzle.minimize].label.toLowerCase()];
  const columns = ["#", "move", ...puzzle.capacities.map((_, jug) => jugName(jug)), ...costColumn];
  const start = ["0", "start", ...briefAmounts(puzzle, route.start), ...costColumn.map(() => "")];
  const facts = { moves: route.length, cost: makeCost(puzzle, cost) };
  const rows = keepEnds(route.length, SHOWN, planRows.bind(null, puzzle, route), () => columns.map(() => "…"));
  const note = `These are the first and last ${SHOWN.eachEnd} of its ${briefInteger(route.length)} moves.`;
  const blocks = [...(route.length > SHOWN.whole ? [paragraph(note)] : []), table(columns, [start, ...rows])];
  return { kind: "plan", title, blocks, facts };
}
