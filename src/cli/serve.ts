// Answers the Python package: a line of JSON for each line of JSON, until standard input ends.

import { createInterface } from "node:readline";
import { makeJson } from "../formats/json.js";
import { parseWhole } from "../formats/numbers.js";
import { parseJson } from "../formats/parse-json.js";
import { parsePuzzle } from "../formats/parse-puzzle.js";
import { makePuzzleInput, parseFields } from "../formats/row.js";
import { gradeAnswer } from "../grade/grade.js";
import { makeGrade, scoreOf } from "../grade/report.js";
import { makeBudget } from "../library/options.js";
import type { Budget } from "../puzzle/budget.js";
import { InputError } from "../puzzle/input-error.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { budgetOfFlags, placeError } from "./flags.js";
import type { Result } from "./job.js";
import { reportSolution } from "./solve-report.js";

/** Its numbers are text, as those of flags are. */
interface ServeRequest {
  readonly job: "solve" | "grade" | "score";
  /** In JSON, for the reader that keeps numbers exact. */
  readonly row: string;
  readonly maxStates?: string;
  readonly timeout?: string;
  readonly from?: string;
  readonly limit?: string;
  /** An answer that is not a text comes as JSON inside one, so that nothing in it can spoil the request. */
  readonly answer?: string;
  readonly isJson?: boolean;
  readonly lenient?: boolean;
}

function answerOf({ answer = "", isJson }: ServeRequest): unknown {
  try {
    return isJson ? parseJson(answer) : answer;
  } catch (error) {
    if (error instanceof InputError) return answer;
    throw error;
  }
}

/** The keys of `solve --json`. */
function solveResult(puzzle: Puzzle, budget: Budget, request: ServeRequest): Result {
  const from = parseWhole(request.from ?? "0", ["skip"]);
  const limit = request.limit === undefined ? Number.POSITIVE_INFINITY : Number(parseWhole(request.limit, ["limit"]));
  return reportSolution({ setup: puzzle, budget }, { from, limit }).json();
}

function resultOf(puzzle: Puzzle, budget: Budget, request: ServeRequest): Result {
  const { job, lenient } = request;
  if (job === "solve") return solveResult(puzzle, budget, request);
  const mark = gradeAnswer(puzzle, answerOf(request), budget, { lenient, scoreOnly: job === "score" });
  return job === "score" ? { score: scoreOf(mark) } : { ...makeGrade(puzzle, mark) };
}

/** A `result`, with the row's keys that were `ignored`. */
function reply(request: ServeRequest): Result {
  const ignored: string[] = [];
  const fields = parseFields(parseJson(request.row) as Record<string, unknown>, (name) => ignored.push(name));
  try {
    const puzzle = parsePuzzle(makePuzzleInput(fields));
    const result = resultOf(puzzle, makeBudget(puzzle, budgetOfFlags(request)), request);
    return { result, ignored };
  } catch (error) {
    throw error instanceof InputError ? placeError(error, fields, {}) : error;
  }
}

function replyTo(line: string): Result {
  try {
    return reply(JSON.parse(line));
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}

export function serve(): void {
  process.stdout.write('{"ready":true}\n');
  createInterface({ input: process.stdin }).on("line", (line) => process.stdout.write(`${makeJson(replyTo(line))}\n`));
}
