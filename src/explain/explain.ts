import { makeCost } from "../formats/numbers.js";
import { type Solution, solvePuzzle } from "../methods/solve.js";
import type { Budget } from "../puzzle/budget.js";
import { planOf, restsOnStates, type Stopped } from "../puzzle/finding.js";
import { jugName, type Puzzle } from "../puzzle/puzzle.js";
import type { Costed } from "../puzzle/route.js";
import { hasTank } from "../puzzle/tanks.js";
import { abridge, briefAmounts, briefInteger, briefSetup, briefState, keepEnds, planRows } from "../words/brief.js";
import { COST_WORDS, showCost } from "../words/costs.js";
import { summarize } from "../words/findings.js";
import { showGoal } from "../words/goals.js";
import { bezoutSection } from "./bezout.js";
import { type Explanation, type GcdWay, paragraph, type Section, type TraceOrder, table } from "./explanation.js";
import { gcdSection } from "./gcd.js";
import { impossibleSection } from "./impossible.js";
import { shortestSection } from "./shortest.js";
import { traceSection } from "./trace.js";
import { twoJugsSection } from "./two-jugs.js";

export interface ExplainChoices {
  /** How the gcd is worked out. Default `"euclid"`. */
  readonly gcd?: GcdWay | undefined;
  /** Adds a section with this search, step by step: breadth-first, depth-first, uniform-cost or A*. */
  readonly trace?: TraceOrder | undefined;
}

function puzzleSection(puzzle: Puzzle): Section {
  const statement = paragraph(
    `${briefSetup(puzzle)}.`,
    hasTank(puzzle.capacities) && "A tank has no limit: it takes all of any pour, and cannot be filled from the tap.",
    `A state lists what each jug holds, and the start is ${briefState(puzzle, puzzle.start)}.`,
    `The goal is that ${abridge(showGoal(puzzle, puzzle.goal))}.`,
    puzzle.minimize !== "moves" && `The best plan does it ${COST_WORDS[puzzle.minimize].aim}.`,
  );
  return { kind: "puzzle", title: "The puzzle", blocks: [statement], facts: {} };
}

const SHOWN = { whole: 24, eachEnd: 4 };

/** The moves as a table; a long plan shows its two ends. */
function planSection(puzzle: Puzzle, { route, cost }: Costed, title: string): Section {
  const costColumn = puzzle.minimize === "moves" ? [] : [COST_WORDS[puzzle.minimize].label.toLowerCase()];
  const columns = ["#", "move", ...puzzle.capacities.map((_, jug) => jugName(jug)), ...costColumn];
  const start = ["0", "start", ...briefAmounts(puzzle, route.start), ...costColumn.map(() => "")];
  const facts = { moves: route.length, cost: makeCost(puzzle, cost) };
  const rows = keepEnds(route.length, SHOWN, planRows.bind(null, puzzle, route), () => columns.map(() => "…"));
  const note = `These are the first and last ${SHOWN.eachEnd} of its ${briefInteger(route.length)} moves.`;
  const blocks = [paragraph(route.length > SHOWN.whole && note), table(columns, [start, ...rows])];
  return { kind: "plan", title, blocks, facts };
}

function unknownSection(puzzle: Puzzle, { stoppedBy, atLeast, best, exists }: Stopped): Section {
  const cost = (units: bigint): string => abridge(showCost(puzzle, units));
  const noPlan = exists ? "A plan exists, but none was found." : "Whether there is a plan at all is not settled.";
  const text = paragraph(
    `The work stopped at its limit on ${stoppedBy === "timeout" ? "time" : "states"}.`,
    atLeast > 0n && `By then it had proved that any plan takes at least ${cost(atLeast)}.`,
    best ? `The plan above takes ${cost(best.cost)}; it is valid, but not proven best.` : noPlan,
  );
  const facts = { atLeast: makeCost(puzzle, atLeast), ...(best && { atMost: makeCost(puzzle, best.cost) }) };
  return { kind: "unknown", title: "What is known", blocks: [text], facts };
}

/** The argument behind a solution, with the puzzle's own numbers. */
export function explainSolution(puzzle: Puzzle, solution: Solution, choices: ExplainChoices = {}): Explanation {
  const plan = planOf(solution);
  const isSolved = solution.status === "solved";
  // A goal that passes the gcd test looks possible, so show its identity before the states that rule it out.
  const hasIdentity = solution.status === "impossible" ? restsOnStates(solution.reason) : plan?.route.length !== 0n;
  const sections = [
    puzzleSection(puzzle),
    gcdSection(puzzle, choices.gcd ?? "euclid"),
    hasIdentity && bezoutSection(puzzle, isSolved && "shares" in solution.proof ? solution.proof : undefined),
    solution.status === "impossible" && impossibleSection(puzzle, solution.reason),
    plan && planSection(puzzle, plan, isSolved ? "The best plan" : "The best plan found"),
    isSolved && shortestSection(puzzle, solution),
    solution.status === "unknown" && unknownSection(puzzle, solution),
    twoJugsSection(puzzle),
  ]
    .filter((section) => !!section)
    .map((section) => ({ ...section, blocks: section.blocks.filter((block) => !("text" in block) || block.text) }));
  return { status: solution.status, summary: summarize(puzzle, solution), sections };
}

/** Solves a puzzle and explains it. `limit` is how many steps of a trace are shown. */
export function explainPuzzle(puzzle: Puzzle, budget: Budget, choices: ExplainChoices, limit?: number): Explanation {
  const explanation = explainSolution(puzzle, solvePuzzle(puzzle, budget), choices);
  if (!choices.trace) return explanation;
  return { ...explanation, sections: [...explanation.sections, traceSection(puzzle, choices.trace, budget, limit)] };
}
