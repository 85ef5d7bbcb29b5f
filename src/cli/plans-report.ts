import { Streamed } from "../formats/json.js";
import { makeMove } from "../formats/moves.js";
import { makeCost } from "../formats/numbers.js";
import { requireGoal } from "../formats/parse-puzzle.js";
import { type Solution, solvePuzzle } from "../methods/solve.js";
import { type Ending, Listing } from "../plans/listing.js";
import { checkExtra, listPlans } from "../plans/plans.js";
import type { Budget } from "../puzzle/budget.js";
import { InputError } from "../puzzle/input-error.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Route, type RouteStep, stepWindow } from "../puzzle/route.js";
import { showState } from "../words/amounts.js";
import { briefCount } from "../words/brief.js";
import { showCost } from "../words/costs.js";
import { showRefutation, showStop } from "../words/findings.js";
import { counted } from "../words/phrases.js";
import { showPuzzle } from "../words/rules.js";
import { type PuzzleFlags, showRemedy } from "./flags.js";
import type { JobInput, Report, Result } from "./job.js";

export interface PlansRequest {
  readonly extra: number;
  readonly limit: number;
  readonly flags: PuzzleFlags;
}

/** JSON and CSV spell a plan out, which they refuse to do beyond this length. */
const LONGEST_PLAN = 1_000_000n;

/** Text shows a plan of up to this many moves whole, and the two ends of a longer one. */
const WHOLE_PLAN = 40n;
const EACH_END = 10;

const movesOf = (route: Route): string[] => Array.from(route.steps(0n), ({ move }) => makeMove(move));

function showSteps(route: Route, show: (step: RouteStep) => string): string[] {
  if (route.length <= WHOLE_PLAN) return Array.from(route.steps(0n), show);
  const end = (from: bigint): string[] => Array.from(stepWindow(route, from, EACH_END), show);
  return [...end(0n), "…", ...end(route.length - BigInt(EACH_END))];
}

/** The plans of one puzzle. A long list is found as it is written, so how it ends is said last. */
class PlansReport implements Report {
  private readonly budget: Budget;
  private readonly puzzle: Puzzle;
  private readonly solution: Solution;
  private readonly listing: Listing;
  private readonly request: PlansRequest;

  constructor(puzzle: Puzzle, solution: Solution, listing: Listing, request: PlansRequest, budget: Budget) {
    this.puzzle = puzzle;
    this.solution = solution;
    this.listing = listing;
    this.request = request;
    this.budget = budget;
  }

  get exit(): Report["exit"] {
    return this.listing.ending?.status === "unknown" ? "unknown" : "done";
  }

  json(): Result {
    const { listing } = this;
    function* lists(): Generator<string[]> {
      for (const route of listing) yield movesOf(route);
    }
    const plans = new Streamed(lists());
    if (listing.ending) return { ...this.finish(), plans };
    const late = (key: string) => (): unknown => this.finish()[key];
    return { plans, status: late("status"), stoppedBy: late("stoppedBy"), message: late("message") };
  }

  *text(): Generator<string> {
    const { puzzle } = this;
    yield showPuzzle(puzzle);
    let number = 0;
    for (const route of this.listing) {
      const moves = showSteps(route, ({ move }) => makeMove(move)).join(", ");
      const states = [showState(puzzle, route.start), ...showSteps(route, ({ state }) => showState(puzzle, state))];
      yield* [
        "",
        `Plan ${++number}, ${counted(route.length, "move")}${moves && `: ${moves}`}`,
        `  ${states.join(" → ")}`,
      ];
    }
    const { message } = this.finish();
    const ending = this.listing.ending as Ending;
    if (number > 0) yield "";
    if (ending.status === "unknown") yield `Unknown. ${message} ${showRemedy(ending.stoppedBy, this.budget)}`;
    else if (ending.status === "partial") yield `${message} For more, raise --limit, or give --limit all.`;
    else yield number === 0 ? `Impossible. ${message}` : `${message}`;
  }

  /** A row for each plan. The last has the status, and stands alone if there is no plan. */
  *table(): Generator<Result> {
    const { puzzle, solution } = this;
    const best = solution.status === "solved" && puzzle.minimize !== "moves" ? solution.cost : undefined;
    let row: Result | undefined;
    let number = 0;
    for (const route of this.listing) {
      if (row) yield row;
      row = {
        number: ++number,
        moves: route.length,
        cost: makeCost(puzzle, best ?? route.length),
        plan: movesOf(route),
      };
    }
    yield { ...row, ...this.finish() };
  }

  /** The keys that say how the list ended, once it has. */
  private finish(): Result {
    const ending = this.listing.ending as Ending;
    return { ...ending, message: this.message(ending) };
  }

  private message(ending: Ending): string {
    const { puzzle, solution } = this;
    const { extra } = this.request;
    const { count } = this.listing;
    if (solution.status === "impossible") return showRefutation(puzzle, solution.reason);
    if (ending.status === "unknown") {
      const when =
        count === 0 ? "before a best plan was found" : `after ${counted(count, "plan")}, and there may be more`;
      return `${showStop(ending.stoppedBy)} ${when}.`;
    }
    const { cost, route } = solution as Extract<Solution, { status: "solved" }>;
    if (count === 0) return "There is a plan, and the limit is 0.";
    const tie = puzzle.minimize === "moves" ? "" : ` in ${counted(route.length, "move")}`;
    const most = Number.isFinite(extra)
      ? `of at most ${counted(route.length + BigInt(extra), "move")}`
      : "of any length";
    const plans =
      extra === 0
        ? `${counted(count, "best plan")}, with ${showCost(puzzle, cost)}${tie}`
        : `${counted(count, "plan")} ${most}`;
    if (ending.status === "partial") return `The limit cut the list after ${plans}.`;
    return `There ${count === 1 ? "is" : "are"} ${plans}.`;
  }
}

export function reportPlans({ setup, budget }: JobInput, request: PlansRequest): Report {
  const { extra, limit, flags } = request;
  const puzzle = requireGoal(setup);
  checkExtra(puzzle, extra, "--extra");
  const solution = solvePuzzle(puzzle, budget);
  if ((flags.json || flags.csv) && solution.status === "solved" && solution.route.length > LONGEST_PLAN) {
    const problem = `a plan has ${briefCount(solution.route.length, "move")}, and a list holds at most ${LONGEST_PLAN}`;
    throw new InputError(
      [flags.json ? "--json" : "--csv"],
      `${problem}; text shows each plan's two ends, and jugs solve --from any part of one`,
    );
  }
  const listing = new Listing(listPlans(puzzle, solution, budget, extra), limit);
  budget.silence();
  return new PlansReport(puzzle, solution, listing, request, budget);
}
