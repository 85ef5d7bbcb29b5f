import type { Command } from "commander";
import { makePuzzleInput } from "../formats/row.js";
import type { Row, SetSummary } from "../generate/options.js";
import type { Request } from "../generate/request.js";
import { InputError } from "../puzzle/input-error.js";
import {
  addRuleFlags,
  type BudgetFlags,
  budgetOfFlags,
  fieldsOfFlags,
  flagOf,
  type RuleFlags,
  repeated,
} from "./flags.js";
import { EXIT, warn } from "./output.js";
import { hardestProgress } from "./progress.js";

/** The flags of a set. Any that are not named here go to the generator as they were typed. */
export interface SetFlags extends RuleFlags, BudgetFlags {
  readonly moves?: string;
  readonly exclude?: string[];
  readonly template?: string;
}

export interface RequestedSet {
  /** For the most jugs. */
  readonly request: Request;
  /** Each is made as it is read. A set that ends early says why, and sets the exit code. */
  readonly rows: Iterable<Row>;
  /** Filled in once the rows have been read. */
  readonly summary: SetSummary;
}

/** The flags that describe a set, with those of the rules and the budget. */
export function addSetFlags(command: Command): Command {
  command
    .optionsGroup("The set:")
    .option("--jugs <count>", "jugs in each puzzle, such as 4 or 3-5 (default: 3)")
    .option("--moves <count>", "the length of a best plan, such as 10 or 8-12 (default: 5-8)")
    .option("--max-capacity <amount>", "the largest jug allowed (default: to suit the jugs and moves)")
    .option("--size <count>", "how many puzzles; a larger size extends the set (default: 10)")
    .option("--seed <number>", "the same seed gives the same set on any machine (default: 0)")
    .option("--impossible <share>", "the share with no plan, such as 0.25 or 25% (default: 0)")
    .option("--unique", "only puzzles with just one shortest plan")
    .option("--every-jug", "only puzzles whose best plans all use every jug")
    .option("--split <part>", "train or test: two parts that share no puzzle and no solution")
    .option("--goal <kind>", "amount: in any jug (default); state: in every jug; split: halve the water")
    .option("--hardest", "the hardest puzzles up to --max-capacity, by trying every set of capacities")
    .option("--exclude <file>", "no puzzle of this set, in any order or scale; may be repeated", repeated);
  return addRuleFlags(command)
    .optionsGroup("Budget:")
    .option("--max-states <count>", "the most states to store for one set of jugs (default: 500000)");
}

function placeAtFlag(error: unknown): never {
  if (!(error instanceof InputError) || !/^[a-z]/.test(String(error.path[0] ?? ""))) throw error;
  throw new InputError([flagOf(String(error.path[0]))], error.problem);
}

async function openSet(flags: SetFlags): Promise<RequestedSet> {
  const { generateRows } = await import("../generate/generate.js");
  const { parseRequests, SET_KEYS } = await import("../generate/request.js");
  const { readExcluded, readTemplate } = await import("./set-files.js");
  const { showGaps } = await import("../generate/report.js");
  const progress = process.stderr.isTTY ? hardestProgress() : undefined;
  const summary: SetSummary = { puzzles: 0, solutions: 0, commonest: 0, missingMoves: [], missingJugs: [] };
  const requests = parseRequests({
    ...makePuzzleInput(fieldsOfFlags([], flags)),
    ...Object.fromEntries(Object.entries(flags).filter(([key]) => SET_KEYS.includes(key))),
    ...budgetOfFlags(flags),
    template: flags.template === undefined ? undefined : await readTemplate(flags.template),
    onProgress: progress?.update,
    onSummary: (made: SetSummary) => Object.assign(summary, made),
  });
  const request = requests[requests.length - 1];
  for (const path of flags.exclude ?? []) await readExcluded(path, request.excluded);
  function* rows(): Generator<Row> {
    const made = generateRows(requests);
    let next = made.next();
    progress?.clear();
    for (; !next.done; next = made.next()) yield next.value;
    for (const gap of showGaps(flags.moves ? summary : { ...summary, missingMoves: [] })) warn(`warning: ${gap}`);
    if (!next.value) return;
    warn(next.value.show(flagOf));
    process.exitCode = next.value.isFinal ? EXIT.badInput : EXIT.unknown;
  }
  return { request, rows: rows(), summary };
}

/** The set that the flags describe. Bad flags throw `InputError` before any row is made. */
export const setOfFlags = (flags: SetFlags): Promise<RequestedSet> => openSet(flags).catch(placeAtFlag);
