import { makeCost } from "../formats/numbers.js";
import { type Solution, solvePuzzle } from "../methods/solve.js";
import type { Budget } from "../puzzle/budget.js";
import { restsOnStates, type Stopped } from "../puzzle/finding.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { hasTank } from "../puzzle/tanks.js";
import { abridge, briefSetup, briefState } from "../words/brief.js";
import { COST_WORDS, showCost } from "../words/costs.js";
import { summarize } from "../words/findings.js";
import { showGoal } from "../words/goals.js";
import { bezoutSection } from "./bezout.js";
import { type Explanation, type GcdWay, paragraph, type Section, type TraceOrder } from "./explanation.js";
import { gcdSection } from "./gcd.js";
import { impossibleSection } from "./impossible.js";
import { planSection } from "./plan.js";
import { shortestSection } from "./shortest.js";
import { traceSection } from "./trace.js";
import { twoJugsSection } from "./two-jugs.js";

export type { Block, Explanation, GcdWay, Section } from "./explanation.js";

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

function answerSections(puzzle: Puzzle, solution: Solution, passes: boolean): (Section | undefined)[] {
  if (solution.status === "impossible") return [impossibleSection(puzzle, solution.reason, passes)];
  if (solution.status === "unknown") {
    const { best } = solution;
    const plan = best && planSection(puzzle, best.route, best.cost, "The best plan found");
    return [bezoutSection(puzzle, undefined), plan, unknownSection(puzzle, solution)];
  }
  const { route, cost, proof } = solution;
  return [
    route.length > 0n ? bezoutSection(puzzle, "shares" in proof ? proof : undefined) : undefined,
    planSection(puzzle, route, cost, "The best plan"),
    shortestSection(puzzle, solution),
  ];
}

/** The argument behind a solution, with the puzzle's own numbers. */
export function explainSolution(puzzle: Puzzle, solution: Solution, choices: ExplainChoices = {}): Explanation {
  const gcd = gcdSection(puzzle, choices.gcd ?? "euclid");
  // A goal that passes the gcd test looks possible, so show its identity before the states that rule it out.
  const searched = solution.status === "impossible" && restsOnStates(solution.reason);
  const sections = [
    puzzleSection(puzzle),
    gcd,
    searched ? bezoutSection(puzzle, undefined) : undefined,
    ...answerSections(puzzle, solution, gcd.facts.passes),
    twoJugsSection(puzzle),
  ];
  const summary = summarize(puzzle, solution);
  return { status: solution.status, summary, sections: sections.filter((section) => section !== undefined) };
}

/** Solves a puzzle and explains it. `limit` is how many steps of a trace are shown. */
export function explainPuzzle(puzzle: Puzzle, budget: Budget, choices: ExplainChoices, limit?: number): Explanation {
  const explanation = explainSolution(puzzle, solvePuzzle(puzzle, budget), choices);
  if (!choices.trace) return explanation;
  return { ...explanation, sections: [...explanation.sections, traceSection(puzzle, choices.trace, budget, limit)] };
}
