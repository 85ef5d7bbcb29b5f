import type { Block, TraceOrder } from "../../src/explain/explanation.js";
import { traceSection } from "../../src/explain/trace.js";
import { traceSearch } from "../../src/explain/trace-search.js";
import { Budget } from "../../src/puzzle/budget.js";
import type { Puzzle } from "../../src/puzzle/puzzle.js";
import { showState } from "../../src/words/amounts.js";

/** Some steps of a trace, each of them whole. Steps count from 1. */
export interface TracePage {
  /** The words round the table of steps, and the counts of all the searches. */
  readonly before: readonly Block[];
  readonly after: readonly Block[];
  readonly columns: readonly string[];
  /** For each step and column, the list in that cell. */
  readonly steps: readonly (readonly (readonly string[])[])[];
  readonly first: number;
  /** The steps of a full page, and of the whole trace. */
  readonly size: number;
  readonly total: number;
}

const MOST_SECONDS = 5;

/** Every step lists the frontier again, so a page has fewer steps where that is long. */
const MOST_STEPS = 250;
const MOST_CHARACTERS = 300_000;

/** The page that begins at a given step. */
export function tracePage(asked: {
  readonly puzzle: Puzzle;
  readonly order: TraceOrder;
  readonly step: number;
}): TracePage {
  const { puzzle, order } = asked;
  const budget = (): Budget => new Budget(undefined, MOST_SECONDS);
  const { taken, counts } = traceSearch(puzzle, order, budget());
  const total = taken.length;
  const longest = counts.largestFrontier * showState(puzzle, puzzle.capacities).length;
  const size = Math.min(Math.ceil(MOST_CHARACTERS / longest), MOST_STEPS);
  const skipped = Math.max(Math.min(asked.step, total) - 1, 0);
  const { blocks } = traceSection(puzzle, order, budget(), size, skipped);
  const place = blocks.findIndex((block) => block.kind === "table" && block.columns[0] === "step");
  const table = blocks[place];
  const counted = { first: skipped + 1, size, total };
  if (table?.kind !== "table") return { before: blocks, after: [], columns: [], steps: [], ...counted };

  // In the library's table, a step's lists run down through the rows that have no number.
  const steps: string[][][] = [];
  for (const row of table.rows) {
    if (row[0] !== "") steps.push(row.map(() => []));
    for (const [column, cell] of row.entries()) if (cell !== "") steps[steps.length - 1][column].push(cell);
  }
  // A first page comes with a note of its length, which the page's own controls replace.
  const before = blocks.slice(0, skipped === 0 && total > size ? place - 1 : place);
  return { before, after: blocks.slice(place + 1), columns: table.columns, steps, ...counted };
}
