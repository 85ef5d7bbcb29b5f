import type { Fraction } from "../formats/numbers.js";
import { TimeUp } from "./deadline.js";
import { hardestRows } from "./hardest.js";
import { PuzzleSet } from "./puzzle-set.js";
import { Random } from "./random.js";
import type { Request } from "./request.js";
import { makeRow, NO_KEY, type Row, solveForKey } from "./row.js";
import { ranDry, type Shortfall, timedOut } from "./shortfall.js";
import { SetTally } from "./summary.js";
import { Supply } from "./supply.js";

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
  const supplies = [false, true].map((impossible) => requests.map((one) => new Supply(one, impossible)));
  // The counts of jugs take turns, until one runs out.
  const queues = supplies.map((all) => [...all]);
  // A forbidden state does not scale with the jugs, so it can make one puzzle solvable and its double impossible. And
  // two states are one puzzle if they differ by swapping like jugs.
  const made = request.rules.forbiddenStates.length > 0 || request.goal === "state" ? new PuzzleSet() : undefined;

  let rows = 0;
  function nextRow(supply: Supply): Row | undefined {
    for (let next = supply.puzzles.next(); !next.done; next = supply.puzzles.next()) {
      if (made && !made.add(next.value)) continue;
      const key = supply.impossible ? NO_KEY : solveForKey(next.value);
      if (key) return makeRow(next.value, key, rows + 1, supply.request);
    }
    return undefined;
  }

  try {
    for (let kind = Number(kinds.next().value); rows < request.size; ) {
      const supply = queues[kind].shift();
      if (!supply) return ranDry(rows, supplies[kind]);
      const row = nextRow(supply);
      if (!row) continue;
      queues[kind].push(supply);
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

/** The rows of a set, and then why it ended early, if it did. The size only says when to stop. */
export function* generateRows(requests: readonly Request[]): Generator<Row, Shortfall | undefined> {
  const [request] = requests;
  const rows = request.hardest ? hardestRows(request) : drawnRows(requests);
  if (!request.onSummary) return yield* rows;
  const tally = new SetTally();
  let next = rows.next();
  for (; !next.done; next = rows.next()) {
    tally.add(next.value);
    yield next.value;
  }
  request.onSummary(tally.summary(requests));
  return next.value;
}
