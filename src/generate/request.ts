import { type Fraction, parseNumber, parseWhole } from "../formats/numbers.js";
import { parsePuzzle, parseSetup, parseSwitch } from "../formats/parse-puzzle.js";
import { isGiven, isRecord, quote } from "../formats/values.js";
import { max } from "../math/integers.js";
import { Budget } from "../puzzle/budget.js";
import { InputError } from "../puzzle/input-error.js";
import { isClosed, MAX_JUGS, type Setup } from "../puzzle/puzzle.js";
import { listed } from "../words/phrases.js";
import type { GenerateOptions, GoalKind } from "./options.js";
import { PuzzleSet } from "./puzzle-set.js";
import { parseTemplate, type Template } from "./question.js";
import { followsBezout } from "./targets.js";

/** Valid options, for one count of jugs. */
export interface Request
  extends Pick<GenerateOptions, "unique" | "everyJug" | "split" | "hardest" | "onProgress" | "onSummary"> {
  readonly jugs: number;
  readonly leastMoves: number;
  readonly mostMoves: number;
  readonly maxCapacity: bigint;
  readonly size: bigint;
  readonly seed: bigint;
  readonly impossible: Fraction;
  readonly goal: GoalKind;
  readonly excluded: PuzzleSet;
  readonly template: Template;
  /** The time for the whole set, and the states for one search. Call `checkTime` before using what it has limited. */
  readonly budget: Budget;
  /** Only its rules count; its jugs are placeholders. */
  readonly rules: Setup;
}

/** Thrown from wherever the time for a set runs out, so that no half-done work can change its rows. */
export class TimeUp extends Error {}

export function checkTime({ budget }: Request): void {
  if (budget.shouldStop(0, 0n)) throw new TimeUp();
}

/** The options that the command passes on as they were typed. */
export const SET_KEYS = "jugs moves maxCapacity size seed impossible unique everyJug split goal hardest".split(" ");
const RULE_KEYS = ["tap", "drain", "closed", "minimize", "prices", "forbiddenMoves", "forbiddenStates"];
const KEYS = [...SET_KEYS, "exclude", "template", "maxStates", "timeout", "onProgress", "onSummary", ...RULE_KEYS];

/** A row holds its whole solution, and must stay within the limit on a row once it has an answer too. */
const MAX_MOVES = 100_000;

/** The largest jug for `hardest`, whose plans have about twice as many moves; and the most rows that it keeps. */
const MAX_HARDEST_CAPACITY = 50_000;
const MAX_HARDEST_SIZE = 100_000;

function parseShare(value: unknown): Fraction {
  const isPercentage = typeof value === "string" && value.trim().endsWith("%");
  const number = parseNumber(isPercentage ? value.trim().slice(0, -1) : value, ["impossible"]);
  const { numerator, denominator } = typeof number === "bigint" ? { numerator: number, denominator: 1n } : number;
  const share = { numerator, denominator: isPercentage ? 100n * denominator : denominator };
  if (share.numerator <= share.denominator) return share;
  throw new InputError(["impossible"], `expected a share from 0 to 1, such as 0.25 or 25%, and found ${quote(value)}`);
}

function parseWord<Name extends string>(value: unknown, key: string, names: readonly Name[]): Name {
  const chosen = names.find((name) => typeof value === "string" && name === value.trim().toLowerCase());
  if (chosen) return chosen;
  throw new InputError([key], `expected ${listed(names, "or")}, and found ${quote(value)}`);
}

function parseRules(options: Record<string, unknown>, jugs: number, goal: GoalKind): Setup {
  const given = Object.fromEntries(RULE_KEYS.map((key) => [key, options[key]]));
  if (goal === "split") {
    if (given.tap === true) throw new InputError(["goal"], "a split halves the water of the start, so it has no tap");
    if (jugs < 2) throw new InputError(["goal"], "a split needs two jugs or more");
    if (!isGiven(given.tap)) Object.assign(given, { tap: false, drain: given.drain ?? false });
  }
  const rules = parseSetup({ ...given, capacities: new Array(jugs).fill(1) });
  const { minimize, drain, prices, scale } = rules;
  if (minimize === "drain" && !drain) {
    throw new InputError(["minimize"], "with no drain every plan costs 0; choose another cost, or allow the drain");
  }
  if (prices.scale > 1n) {
    throw new InputError(["prices"], `a set's optimum is a whole number; multiply every price by ${prices.scale}`);
  }
  if (options.unique && minimize !== "moves") {
    throw new InputError(["unique"], `this is about the fewest moves, so it cannot go with minimizing ${minimize}`);
  }
  if (scale === 1n) return { ...rules, unitName: undefined };
  throw new InputError(["forbiddenStates"], "generated jugs hold whole amounts, so use whole amounts here");
}

function parseExcluded(value: unknown): PuzzleSet {
  if (typeof value !== "object" || value === null || !(Symbol.iterator in value)) {
    throw new InputError(["exclude"], `expected a list of puzzles, and found ${quote(value)}`);
  }
  const excluded = new PuzzleSet();
  let index = 0;
  for (const input of value as Iterable<unknown>) {
    try {
      excluded.add(parsePuzzle(input));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(["exclude", index], `puzzle ${index + 1}: ${error.message}`);
    }
    index++;
  }
  return excluded;
}

/** How long a set's puzzles are, and how large their jugs. */
type Extent = Pick<Request, "leastMoves" | "mostMoves" | "maxCapacity">;
type Choices = Omit<Request, keyof Extent>;

function parseAtMost(value: unknown, key: string, most: number): number {
  const number = parseWhole(value, [key], 1n);
  if (number <= most) return Number(number);
  throw new InputError([key], `${quote(value)} is more than ${most.toLocaleString("en-US")}, which is the limit`);
}

/** The two ends of a range such as `3-5`, or a lone number twice. */
function parseRange(value: unknown, key: string, limit: number, example: string): [number, number] {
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

/** Why no capacities could give these lengths, and what to ask for instead; undefined if some might. */
function whyNone({ rules, jugs, goal, everyJug }: Choices, least: number, most: number): string | undefined {
  if (least > 1 && jugs === 1) return "one jug takes at most 1 move; ask for more jugs";
  if (least > 1 && jugs === 2 && isClosed(rules)) return "two closed jugs take at most 1 move; ask for more jugs";
  // A useful move takes water from the tap or from a jug that has some, so it brings in at most one new jug.
  const fewest = rules.tap ? jugs : jugs - 1;
  if (everyJug && most < fewest) return `using ${jugs} jugs takes ${fewest} moves; ask for more`;
  // A new amount comes only from a pour, and a best plan for two open jugs pours at every second move.
  const isEven = goal === "amount" && jugs === 2 && followsBezout(rules) && rules.minimize === "moves";
  if (!isEven || least < most || least === 1 || least % 2 === 0) return undefined;
  return `two open jugs take 1 move or an even number; ask for ${least - 1} or ${least + 1} moves, or for more jugs`;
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

function parseExtent(options: Record<string, unknown>, choices: Choices): Extent {
  const [leastMoves, mostMoves] = parseRange(options.moves ?? "5-8", "moves", MAX_MOVES, "8-12");
  const why = choices.impossible.numerator < choices.impossible.denominator && whyNone(choices, leastMoves, mostMoves);
  if (why) throw new InputError(["moves"], `no puzzle exists, as ${why}`);
  const capacity = options.maxCapacity ?? defaultCapacity(choices, mostMoves);
  // Unlike a count, a capacity has the limit on digits.
  parseNumber(capacity, ["maxCapacity"]);
  return { leastMoves, mostMoves, maxCapacity: parseWhole(capacity, ["maxCapacity"], 1n) };
}

/** A request for each count of jugs, from the fewest. They share their clock and their exclusions. */
export function parseRequests(options: unknown = {}): Request[] {
  if (!isRecord(options)) throw new InputError([], `expected an object of options, and found ${quote(options)}`);
  const unknown = Object.keys(options).find((key) => !KEYS.includes(key) && isGiven(options[key]));
  if (unknown) throw new InputError([unknown], `unknown option; the options are ${listed(KEYS)}`);
  const bad = ["onProgress", "onSummary"].find((key) => isGiven(options[key]) && typeof options[key] !== "function");
  if (bad) throw new InputError([bad], `expected a function, and found ${quote(options[bad])}`);
  const timeout = options.timeout ?? Number.POSITIVE_INFINITY;
  if (!(typeof timeout === "number" && timeout > 0)) {
    throw new InputError(["timeout"], `expected seconds, above 0, and found ${quote(timeout)}`);
  }
  const [fewest, most] = parseRange(options.jugs ?? 3, "jugs", MAX_JUGS, "3-5");
  const shared = {
    size: parseWhole(options.size ?? 10, ["size"]),
    seed: parseWhole(options.seed ?? 0, ["seed"]),
    impossible: parseShare(options.impossible ?? 0),
    unique: parseSwitch(options.unique, "unique"),
    everyJug: parseSwitch(options.everyJug, "everyJug"),
    split: isGiven(options.split) ? parseWord(options.split, "split", ["train", "test"]) : undefined,
    goal: parseWord(options.goal ?? "amount", "goal", ["amount", "state", "split"]),
    hardest: parseSwitch(options.hardest, "hardest"),
    budget: new Budget(Number(parseWhole(options.maxStates ?? 500_000, ["maxStates"], 1n)), timeout),
    onProgress: options.onProgress as Request["onProgress"],
    onSummary: options.onSummary as Request["onSummary"],
    excluded: parseExcluded(options.exclude ?? []),
  };
  if (shared.hardest && fewest < most) {
    throw new InputError(["jugs"], "the hardest puzzles are ranked for one count of jugs; give one number");
  }
  return Array.from({ length: most - fewest + 1 }, (_, more) => {
    const jugs = fewest + more;
    const template = parseTemplate(options.template ?? "{question}", jugs, shared.impossible.numerator > 0n);
    const choices = { ...shared, jugs, rules: parseRules(options, jugs, shared.goal), template };
    return { ...choices, ...(shared.hardest ? parseHardest : parseExtent)(options, choices) };
  });
}
