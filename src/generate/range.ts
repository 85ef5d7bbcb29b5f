// How long a set's puzzles are, and how large their jugs.

import { parseNumber, parseWhole } from "../formats/numbers.js";
import { isGiven, quote } from "../formats/values.js";
import { max } from "../math/integers.js";
import { InputError } from "../puzzle/input-error.js";
import { isClosed } from "../puzzle/puzzle.js";
import type { Request } from "./request.js";
import { followsBezout } from "./targets.js";

type Extent = Pick<Request, "leastMoves" | "mostMoves" | "maxCapacity">;
type Choices = Omit<Request, keyof Extent>;

/** A row holds its whole solution, and must stay within the limit on a row once it has an answer too. */
const MAX_MOVES = 100_000;

/** The largest jug for `hardest`, whose plans have about twice as many moves; and the most rows that it keeps. */
const MAX_HARDEST_CAPACITY = 50_000;
const MAX_HARDEST_SIZE = 100_000;

function parseAtMost(value: unknown, key: string, most: number): number {
  const number = parseWhole(value, [key], 1n);
  if (number <= most) return Number(number);
  throw new InputError([key], `${quote(value)} is more than ${most.toLocaleString("en-US")}, which is the limit`);
}

/** The two ends of a range such as `3-5`, or a lone number twice. */
export function parseRange(value: unknown, key: string, limit: number, example: string): [number, number] {
  const range = typeof value === "string" ? /^(\d+) ?(?:[-–]|\.\.|to) ?(\d+)$/.exec(value.trim()) : null;
  if (!range && typeof value === "string" && /\d\s*[-–,:+]/.test(value)) {
    throw new InputError([key], `expected a number or a range such as ${example}, and found ${quote(value)}`);
  }
  const [least, most] = (range?.slice(1) ?? [value, value]).map((end) => parseAtMost(end, key, limit));
  if (least > most) throw new InputError([key], `the range ${quote(value)} runs backwards; write ${most}-${least}`);
  return [least, most];
}

/**
 * The amounts within m moves of n jugs grow like the binomial (m+n−2 over n−1), and a jug must have room for more
 * than those if any is to need m. This is the first of 20, 50, 100, 200… that reaches half of it.
 */
function defaultCapacity({ rules, impossible, goal }: Choices, moves: number): bigint {
  const jugs = rules.capacities.length - (rules.tap ? 0 : 1);
  let amounts = 1n;
  for (let jug = 1n; jug < jugs; jug++) amounts = (amounts * (BigInt(moves) + jug - 1n)) / jug;
  // Among many closed jugs, one may have to be a reservoir for the rest. Impossible open ones need a common factor.
  const room = !rules.tap && jugs > 3 ? jugs : followsBezout(rules) && impossible.numerator > 0n ? 5 : 1;
  const wanted = max(amounts / 2n, BigInt(Math.max(2 * moves, 16) * (goal === "split" ? 3 : 1))) * BigInt(room);
  for (let power = 10n; ; power *= 10n) {
    const round = [2n * power, 5n * power, 10n * power].find((capacity) => capacity >= wanted);
    if (round) return round;
  }
}

/** Refuses the lengths that no capacities could give. */
function checkLengths({ rules, jugs, goal, everyJug }: Choices, least: number, most: number): void {
  if (least > 1 && jugs <= (isClosed(rules) ? 2 : 1)) {
    const few = jugs === 1 ? "one jug takes" : "two closed jugs take";
    throw new InputError(["moves"], `no puzzle exists, as ${few} at most 1 move; ask for more jugs`);
  }
  // A useful move takes water from the tap or from a jug that has some, so it brings in at most one new jug.
  const fewest = rules.tap ? jugs : jugs - 1;
  if (everyJug && most < fewest) {
    throw new InputError(["moves"], `no puzzle exists, as using ${jugs} jugs takes ${fewest} moves; ask for more`);
  }
  // A new amount comes only from a pour, and a best plan for two open jugs pours at every second move.
  const isEven = goal === "amount" && jugs === 2 && followsBezout(rules) && rules.minimize === "moves";
  if (isEven && least === most && least > 1 && least % 2) {
    const mend = `ask for ${least - 1} or ${least + 1} moves, or for more jugs`;
    throw new InputError(["moves"], `no puzzle exists, as two open jugs take 1 move or an even number; ${mend}`);
  }
}

function parseHardest({ moves, maxCapacity }: Record<string, unknown>, { jugs, impossible, size }: Choices): Extent {
  if (isGiven(moves)) {
    throw new InputError(["moves"], "the hardest puzzles take as many moves as they can; drop one of the two");
  }
  if (impossible.numerator > 0n) {
    throw new InputError(["impossible"], "the hardest puzzles all have a plan; drop one of the two");
  }
  if (size > 0n) parseAtMost(size, "size", MAX_HARDEST_SIZE);
  const most = parseAtMost(maxCapacity ?? Math.max(20, jugs), "maxCapacity", MAX_HARDEST_CAPACITY);
  return { leastMoves: 1, mostMoves: Number.POSITIVE_INFINITY, maxCapacity: BigInt(most) };
}

export function parseExtent(options: Record<string, unknown>, choices: Choices): Extent {
  if (choices.hardest) return parseHardest(options, choices);
  const [leastMoves, mostMoves] = parseRange(options.moves ?? "5-8", "moves", MAX_MOVES, "8-12");
  if (choices.impossible.numerator < choices.impossible.denominator) checkLengths(choices, leastMoves, mostMoves);
  const capacity = options.maxCapacity ?? defaultCapacity(choices, mostMoves);
  // Unlike a count, a capacity has the limit on digits.
  parseNumber(capacity, ["maxCapacity"]);
  return { leastMoves, mostMoves, maxCapacity: parseWhole(capacity, ["maxCapacity"], 1n) };
}
