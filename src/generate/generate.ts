import { makeMove } from "../formats/moves.js";
import type { Fraction } from "../formats/numbers.js";
import { makeInput } from "../formats/puzzle-input.js";
import { Random } from "../math/random.js";
import { stablePlan } from "../methods/solve.js";
import { goalAmounts } from "../puzzle/goals.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { hardestPuzzles } from "./hardest.js";
import type { Row } from "./options.js";
import { PuzzleSet } from "./puzzle-set.js";
import { Quota } from "./quota.js";
import { hardestShortfall, ranDry, type Shortfall, summarized, timedOut } from "./report.js";
import { type Request, TimeUp } from "./request.js";
import { Supply } from "./supply.js";

/** Raise it whenever the same options and seed would give other puzzles. */
const GENERATOR_VERSION = 1;

/** Undefined if the puzzle has a plan, but the solver cannot prove one best. */
function makeRow(puzzle: Puzzle, id: number, request: Request, impossible = false): Row | undefined {
  const best = impossible ? undefined : stablePlan(puzzle);
  if (best && best.status !== "solved") return undefined;
  const optimum = best?.cost ?? null;
  return {
    id,
    ...(makeInput(puzzle) as Omit<Row, "id">),
    // The state of a lone jug would otherwise be written as a target in it.
    ...(puzzle.goal.kind === "state" && { goal: { state: [...goalAmounts(puzzle.goal)] } }),
    question: request.template(puzzle, optimum),
    solution: best ? Array.from(best.route.steps(0n), ({ move }) => makeMove(move)) : "impossible",
    optimum,
    meta: { generator: "water-jugs", version: GENERATOR_VERSION, seed: request.seed },
  };
}

/**
 * Whether each row in turn is impossible. Rows come in runs of about 1/share, with one at a random place in each, so
 * that the share holds at every size and a row's number tells nothing.
 */
function* impossibleRows({ numerator, denominator }: Fraction, random: Random): Generator<boolean, never> {
  const runStart = (run: bigint): bigint => (run * denominator + numerator - 1n) / numerator;
  while (numerator === 0n) yield false;
  for (let run = 0n; ; run++) {
    const end = runStart(run + 1n);
    const chosen = random.between(runStart(run), end - 1n);
    for (let row = runStart(run); row < end; row++) yield row === chosen;
  }
}

function* drawnRows(requests: readonly Request[]): Generator<Row, Shortfall | undefined> {
  const [request] = requests;
  const kinds = impossibleRows(request.impossible, new Random(request.seed, "order"));
  const lengths = new Quota(request.leastMoves, request.mostMoves);
  const supplies = [false, true].map((impossible) => requests.map((one) => new Supply(one, impossible, lengths)));
  // The counts of jugs take turns, until one runs out.
  const queues = supplies.map((all) => [...all]);
  // A forbidden state does not scale with the jugs, so it can make one puzzle solvable and its double impossible. And
  // two states are one puzzle if they differ by swapping like jugs.
  const made = request.rules.forbiddenStates.length > 0 || request.goal === "state" ? new PuzzleSet() : undefined;
  let rows = 0;
  try {
    for (let kind = Number(kinds.next().value); rows < request.size; ) {
      const [supply] = queues[kind];
      if (!supply) return ranDry(rows, supplies[kind]);
      const { done, value: puzzle } = supply.puzzles.next();
      if (done) queues[kind].shift();
      if (done || made?.add(puzzle) === false) continue;
      const row = makeRow(puzzle, rows + 1, supply.request, supply.impossible);
      if (!row) continue;
      queues[kind] = [...queues[kind].slice(1), supply];
      rows++;
      supply.found++;
      yield row;
      kind = Number(kinds.next().value);
    }
  } catch (error) {
    if (error instanceof TimeUp) return timedOut(request, rows);
    throw error;
  }
  return undefined;
}

function* hardestRows(request: Request): Generator<Row, Shortfall | undefined> {
  if (request.size === 0n) return undefined;
  let { puzzles, stoppedBy } = hardestPuzzles(request);
  let rows = 0;
  for (const puzzle of puzzles) {
    const row = makeRow(puzzle, rows + 1, request);
    if (row) yield { ...row, meta: { ...row.meta, proven: stoppedBy === undefined } };
    else stoppedBy ??= "states";
    rows = row?.id ?? rows;
  }
  return hardestShortfall(request, rows, stoppedBy);
}

/** The rows of a set, and then why it ended early, if it did. The size only says when to stop. */
export function generateRows(requests: readonly Request[]): Generator<Row, Shortfall | undefined> {
  const [request] = requests;
  const rows = request.hardest ? hardestRows(request) : drawnRows(requests);
  return request.onSummary ? summarized(rows, requests) : rows;
}
