// Answers the Python package: a line of JSON for each line of JSON, until standard input ends.

import { createInterface } from "node:readline";
import { jsonLine, makeJson } from "../formats/json.js";
import { CARRIED_KEYS, foldKey } from "../formats/keys.js";
import { parseCountOrAll, parseWhole } from "../formats/numbers.js";
import { parseIfJson, parseJson } from "../formats/parse-json.js";
import { parsePuzzle, parseState } from "../formats/parse-puzzle.js";
import type { PuzzleInput } from "../formats/puzzle-input.js";
import { type Fields, makePuzzleInput, parseFields } from "../formats/row.js";
import { NUMBERINGS } from "../grade/answer/reading.js";
import { analyze, type ExplainOptions, explain, type GradeOptions, grade } from "../index.js";
import { makeBudget, parseChoice } from "../library/options.js";
import { Hints } from "../play/hints.js";
import { InputError } from "../puzzle/input-error.js";
import { act, introduce, observe, scoreWith } from "./episode.js";
import { type BudgetFlags, budgetOfFlags, placeError } from "./flags.js";
import type { Result } from "./job.js";
import { reportPlans } from "./plans-report.js";
import { reportSolution } from "./solve-report.js";

/** Its numbers are text, as those of flags are. */
interface ServeRequest
  extends BudgetFlags,
    Pick<GradeOptions, "lenient" | "numbers" | "steps">,
    Pick<ExplainOptions, "gcd" | "trace"> {
  readonly job: "solve" | "analyze" | "plans" | "explain" | "grade" | "score" | "reset" | "step" | "column";
  /** In JSON, for the reader that keeps numbers exact. For `column`, the name of one. */
  readonly row: string;
  readonly from?: string;
  readonly limit?: string;
  readonly extra?: string;
  /** An answer that is not a text comes as JSON inside one, so that nothing in it can spoil the request. */
  readonly answer?: string;
  readonly isJson?: boolean;
  readonly state?: string[];
  readonly refused?: number;
}

/** What is known of the puzzles of the latest episodes, by their rows. */
const hintsByRow = new Map<string, Hints>();
const KEPT_EPISODES = 256;

function answerOf({ answer = "", isJson }: ServeRequest): unknown {
  const value = isJson ? parseIfJson(answer) : undefined;
  return value === undefined ? answer : value;
}

function resultOf(input: PuzzleInput, request: ServeRequest): Result {
  const { job, row, lenient, numbers, steps, gcd, trace, limit, extra } = request;
  const limits = budgetOfFlags(request);
  if (job === "analyze") return { ...analyze(input, limits) };
  if (job === "explain")
    return { ...explain(input, { ...limits, gcd, trace, limit: limit as ExplainOptions["limit"] }) };
  if (job === "grade") return { ...grade(input, answerOf(request), { ...limits, lenient, numbers, steps }) };
  const setup = parsePuzzle(input);
  const budget = makeBudget(setup, limits);
  const reading = { lenient, numbers: parseChoice(numbers, NUMBERINGS, "numbers") };
  if (job === "score") return { score: scoreWith(setup, answerOf(request), request.refused ?? 0, reading, budget) };
  const task = { setup, budget };
  const most = parseCountOrAll(limit ?? "all", "limit");
  if (job === "solve") return reportSolution(task, { from: parseWhole(request.from, ["skip"]), limit: most }).json();
  if (job === "plans")
    return reportPlans(task, { extra: parseCountOrAll(extra, "extra"), limit: most, flags: { json: true } }).json();
  const hints = hintsByRow.get(row) ?? new Hints(setup);
  if (hintsByRow.set(row, hints).size > KEPT_EPISODES) hintsByRow.clear();
  if (job === "reset") return observe(setup, introduce(setup), hints, budget);
  return act({ ...setup, start: parseState(request.state, setup) }, answerOf(request), reading, hints, budget);
}

/** Whether a column of this name can change a puzzle. Throws if it looks like a misspelt rule. */
const isRule = (name: string): boolean =>
  name === "metadata" ||
  // Names such as `jugs` and `price` are rules only with a list or with prices under them, and this value is both.
  Object.keys(parseFields({ [name]: ["fill _=1"] }, () => {})).some((key) => !CARRIED_KEYS.includes(key));

/** The job's result, with the row's keys that were `ignored`; or the `error` in its input. */
function replyTo(request: ServeRequest): string {
  let fields: Fields = {};
  try {
    if (request.job === "column") return `${makeJson({ isRule: isRule(request.row) })}\n`;
    const ignored: string[] = [];
    const record = parseJson(request.row) as Record<string, unknown>;
    fields = parseFields(record, (name) => ignored.push(name));
    // A file may have a column of its own by this name, and gets a warning. Nobody reads the warnings of a reward.
    if (ignored.some((name) => foldKey(name) === "prices")) {
      throw new InputError(["prices"], 'expected moves and prices such as {"fill _": 2}; if it is your own, rename it');
    }
    return [...jsonLine({ ...resultOf(makePuzzleInput(fields) as unknown as PuzzleInput, request), ignored })].join("");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${makeJson({ error: placeError(error, fields, {}).message })}\n`;
  }
}

export function serve(): void {
  process.stdout.write('{"ready":true}\n');
  createInterface({ input: process.stdin }).on("line", (line) => process.stdout.write(replyTo(JSON.parse(line))));
}
