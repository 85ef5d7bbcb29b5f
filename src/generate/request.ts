import { type Fraction, parseNumber, parseWhole } from "../formats/numbers.js";
import { parsePuzzle, parseSetup } from "../formats/parse-puzzle.js";
import { isGiven, isRecord, quote } from "../formats/values.js";
import { InputError } from "../puzzle/input-error.js";
import { MAX_JUGS, type Setup } from "../puzzle/puzzle.js";
import { listed } from "../words/phrases.js";
import { Deadline } from "./deadline.js";
import type { GoalKind } from "./goal-kinds.js";
import { GOAL_KINDS } from "./goal-kinds.js";
import type { HardestProgress } from "./options.js";
import { PuzzleSet } from "./puzzle-set.js";
import { makeQuestion } from "./question.js";
import type { Range } from "./range.js";
import { parseAtMost, parseDrawnRange, parseHardestRange } from "./range.js";
import type { Template } from "./template.js";
import { parseTemplate } from "./template.js";

/** Valid options. */
export interface Request extends Range {
  readonly jugs: number;
  readonly seed: bigint;
  readonly impossible: Fraction;
  readonly unique: boolean;
  readonly goal: GoalKind;
  readonly hardest: boolean;
  readonly excluded: PuzzleSet;
  readonly template: Template;
  readonly maxStates: number;
  readonly deadline: Deadline;
  readonly onProgress: ((progress: HardestProgress) => void) | undefined;
  /** Only its rules count; its jugs are placeholders. */
  readonly rules: Setup;
}

const RULE_KEYS = ["tap", "drain", "closed", "minimize", "prices", "forbiddenMoves", "forbiddenStates"];
const KEYS = [
  "jugs",
  "moves",
  "maxCapacity",
  "size",
  "seed",
  "impossible",
  "unique",
  "goal",
  "hardest",
  "exclude",
  "template",
  "maxStates",
  "timeout",
  "onProgress",
  ...RULE_KEYS,
];

function parseShare(value: unknown): Fraction {
  const isPercentage = typeof value === "string" && value.trim().endsWith("%");
  const number = parseNumber(isPercentage ? value.trim().slice(0, -1) : value, ["impossible"]);
  const { numerator, denominator } = typeof number === "bigint" ? { numerator: number, denominator: 1n } : number;
  const share = { numerator, denominator: isPercentage ? 100n * denominator : denominator };
  if (share.numerator <= share.denominator) return share;
  throw new InputError(["impossible"], `expected a share from 0 to 1, such as 0.25 or 25%, and found ${quote(value)}`);
}

function parseGoalKind(value: unknown): GoalKind {
  const kind = GOAL_KINDS.find((name) => typeof value === "string" && name === value.trim().toLowerCase());
  if (kind) return kind;
  throw new InputError(["goal"], `expected ${listed(GOAL_KINDS, "or")}, and found ${quote(value)}`);
}

function parseRules(options: Record<string, unknown>, jugs: number, goal: GoalKind): Setup {
  const given = Object.fromEntries(RULE_KEYS.map((key) => [key, options[key]]));
  if (goal === "split") {
    if (given.tap === true) throw new InputError(["goal"], "a split halves the water of the start, so it has no tap");
    if (jugs < 2) throw new InputError(["goal"], "a split needs two jugs or more");
    if (!isGiven(given.tap)) Object.assign(given, { tap: false, drain: given.drain ?? false });
  }
  const rules = parseSetup({ ...given, capacities: new Array(jugs).fill(1) });
  if (rules.minimize === "drain" && !rules.drain) {
    throw new InputError(
      ["minimize"],
      "with no drain every plan would cost 0; choose another cost, or allow the drain",
    );
  }
  if (rules.prices.scale > 1n) {
    throw new InputError(
      ["prices"],
      `a set's optimum is a whole number; multiply every price by ${rules.prices.scale}`,
    );
  }
  if (rules.scale === 1n) return { ...rules, unitName: undefined };
  throw new InputError(["forbiddenStates"], "generated jugs hold whole amounts, so use whole amounts here");
}

function parseSwitch(value: unknown, key: string): boolean {
  if (typeof value === "boolean") return value;
  throw new InputError([key], `expected true or false, and found ${quote(value)}`);
}

function parseUnique(value: unknown, rules: Setup): boolean {
  const unique = parseSwitch(value, "unique");
  if (!unique || rules.minimize === "moves") return unique;
  throw new InputError(["unique"], `this is about the fewest moves, so it cannot go with minimizing ${rules.minimize}`);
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

function parseClock({ timeout, onProgress }: Record<string, unknown>): Pick<Request, "deadline" | "onProgress"> {
  if (isGiven(timeout) && !(typeof timeout === "number" && timeout > 0)) {
    throw new InputError(["timeout"], `expected seconds, above 0, and found ${quote(timeout)}`);
  }
  if (isGiven(onProgress) && typeof onProgress !== "function") {
    throw new InputError(["onProgress"], `expected a function, and found ${quote(onProgress)}`);
  }
  return {
    deadline: new Deadline((timeout ?? undefined) as number | undefined),
    onProgress: (onProgress ?? undefined) as Request["onProgress"],
  };
}

export function parseRequest(options: unknown = {}): Request {
  if (!isRecord(options)) throw new InputError([], `expected an object of options, and found ${quote(options)}`);
  const unknown = Object.keys(options).find((key) => !KEYS.includes(key) && isGiven(options[key]));
  if (unknown) throw new InputError([unknown], `unknown option; the options are ${listed(KEYS)}`);
  const jugs = parseAtMost(options.jugs ?? 3, "jugs", MAX_JUGS);
  const goal = parseGoalKind(options.goal ?? "amount");
  const rules = parseRules(options, jugs, goal);
  const impossible = parseShare(options.impossible ?? 0);
  const hardest = parseSwitch(options.hardest ?? false, "hardest");
  return {
    jugs,
    ...(hardest ? parseHardestRange(options, jugs, impossible) : parseDrawnRange(options, rules, impossible, goal)),
    seed: parseWhole(options.seed ?? 0, ["seed"]),
    impossible,
    unique: parseUnique(options.unique ?? false, rules),
    goal,
    hardest,
    template: isGiven(options.template)
      ? parseTemplate(options.template, jugs, impossible.numerator > 0n)
      : makeQuestion,
    maxStates: Number(parseWhole(options.maxStates ?? 500_000, ["maxStates"], 1n)),
    ...parseClock(options),
    excluded: parseExcluded(options.exclude ?? []),
    rules,
  };
}
