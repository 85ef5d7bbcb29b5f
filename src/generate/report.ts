// What is said after a set's last row: why it ended early, and how varied it is.

import { hashOf } from "../math/random.js";
import type { Stop } from "../puzzle/finding.js";
import { forbidsNothing } from "../puzzle/puzzle.js";
import { counted, listed } from "../words/phrases.js";
import type { Row, SetSummary } from "./options.js";
import type { Request } from "./request.js";
import type { Supply } from "./supply.js";

/** Spells an option as the user would. */
type Namer = (option: string) => string;

/** Why a set ended early, or is not what was asked for. */
export interface Shortfall {
  /** Whether it is proven that no more puzzles exist. */
  readonly isFinal?: boolean;
  /** The budget that ended it, if one did. */
  readonly stoppedBy?: Stop;
  show(name: Namer): string;
}

const showMade = ({ size }: Request, rows: number): string => `made ${rows} of ${counted(size, "puzzle")}`;

function showRange({ jugs, maxCapacity, excluded, split, everyJug }: Request): string {
  const limits = [
    `${counted(jugs, "jug")} of at most ${maxCapacity}`,
    everyJug && "every jug needed",
    split && `only the ${split} split`,
    excluded.size > 0 && "without the excluded ones",
  ];
  return `With ${listed(limits.filter((limit) => typeof limit === "string"))}`;
}

const isTooDeep = ({ impossible, deepest, request }: Supply): boolean => !impossible && deepest < request.leastMoves;

/** Forbidden moves and states tell jugs apart, and only one order of them is tried. */
const isProven = ({ exhaustive, impossible, request }: Supply): boolean =>
  exhaustive && !impossible && forbidsNothing(request.rules);

function remedies(supply: Supply, rows: number, name: Namer): string[] {
  const { request, impossible, cutShort } = supply;
  if (request.jugs < (request.rules.tap ? 2 : 3)) return [`raise ${name("jugs")}`];
  const candidates = [
    `raise ${name(cutShort ? "maxStates" : "maxCapacity")}`,
    impossible && `lower ${name("impossible")}`,
    !impossible && (isTooDeep(supply) ? `lower ${name("moves")}` : `give ${name("moves")} a wider range`),
    !impossible && request.unique && !isTooDeep(supply) && `drop ${name("unique")}`,
    request.jugs > 3 && `lower ${name("jugs")}`,
    !impossible && !forbidsNothing(request.rules) && "forbid less",
    request.excluded.size > 0 && "exclude less",
    rows > 0 && `lower ${name("size")}`,
  ];
  return candidates.filter((remedy) => typeof remedy === "string");
}

function showSupply(supply: Supply): string {
  const { request, found } = supply;
  const { leastMoves, mostMoves } = request;
  const length = leastMoves === mostMoves ? counted(leastMoves, "move") : `${leastMoves} to ${mostMoves} moves`;
  const puzzles = supply.impossible
    ? counted(found, "impossible puzzle")
    : `${counted(found, "puzzle")} of ${length}${request.unique ? " and one shortest plan" : ""}`;
  const proven = isProven(supply);
  const count = proven ? `there ${found === 1 ? "is" : "are"} exactly ${puzzles}` : `the search found ${puzzles}`;
  const longest = isTooDeep(supply) ? `, and the hardest ${proven ? "takes" : "seen took"} ${supply.deepest}` : "";
  return `${showRange(request)}, ${count}${longest}.`;
}

/** The supply of each count of jugs ran out: how many puzzles exist or were found, and what to loosen. */
export function ranDry(rows: number, supplies: readonly Supply[]): Shortfall {
  const last = supplies[supplies.length - 1];
  const said = `${showMade(last.request, rows)}. ${supplies.map(showSupply).join(" ")}`;
  return {
    isFinal: supplies.every(isProven),
    show: (name) => `${said} To get more, ${listed(remedies(last, rows, name), "or")}.`,
  };
}

export const timedOut = (request: Request, rows: number): Shortfall => ({
  stoppedBy: "timeout",
  show: (name) => `${showMade(request, rows)} before the time ran out. To get more, raise ${name("timeout")}.`,
});

/** Why the hardest puzzles are not proven so, or are too few; undefined if neither. */
export function hardestShortfall(request: Request, rows: number, stoppedBy: Stop | undefined): Shortfall | undefined {
  if (!stoppedBy) {
    if (rows >= request.size) return undefined;
    const said = `${showMade(request, rows)}. ${showRange(request)}, no more have capacities that all differ.`;
    return { isFinal: true, show: (name) => `${said} To get more, raise ${name("maxCapacity")}.` };
  }
  const [cause, option] =
    stoppedBy === "timeout" ? ["the time ran out", "timeout"] : ["some jugs have too many states", "maxStates"];
  const found = rows === 0 ? "no puzzle was found" : "these are only the hardest that were found";
  const said = `not proven: ${cause}, and ${found}.`;
  return { stoppedBy, show: (name) => `${said} Raise ${name(option)}, or lower ${name("maxCapacity")}.` };
}

/** The numbers of a range that were passed over. A whole set in which none came twice was only too small for the rest. */
function missing(seen: readonly number[], least: number, most: number, isWhole: boolean): number[] {
  const present = new Set(seen);
  if (seen.length === 0 || (isWhole && present.size === seen.length)) return [];
  return Array.from({ length: most - least + 1 }, (_, offset) => least + offset).filter((one) => !present.has(one));
}

/** Passes the rows on, and after the last tells `onSummary` how varied they were. */
export function* summarized<End>(rows: Generator<Row, End>, requests: readonly Request[]): Generator<Row, End> {
  const [{ jugs, leastMoves, mostMoves, hardest, size, onSummary }] = requests;
  const bySolution = new Map<number, number>();
  const [lengths, counts]: number[][] = [[], []];
  let next = rows.next();
  for (; !next.done; next = rows.next()) {
    const { solution, capacities } = next.value;
    const hash = hashOf(String(solution));
    bySolution.set(hash, (bySolution.get(hash) ?? 0) + 1);
    counts.push(capacities.length);
    if (solution !== "impossible") lengths.push(solution.length);
    yield next.value;
  }
  const puzzles = counts.length;
  onSummary?.({
    puzzles,
    solutions: bySolution.size,
    commonest: [...bySolution.values()].reduce((most, count) => Math.max(most, count), 0) / (puzzles || 1),
    missingMoves: hardest ? [] : missing(lengths, leastMoves, mostMoves, puzzles >= size),
    missingJugs: missing(counts, jugs, jugs + requests.length - 1, puzzles >= size),
  });
  return next.value;
}

/** Ascending numbers, such as `5, 7 or 9-12`. A long list is cut short. */
function showRuns(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const lasts = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  const runs = firsts.map((first, run) => (first === lasts[run] ? `${first}` : `${first}-${lasts[run]}`));
  return listed(runs.length > 8 ? [...runs.slice(0, 6), "…", ...runs.slice(-1)] : runs, "or");
}

export function* showGaps({ missingMoves, missingJugs }: SetSummary): Generator<string> {
  const mend = "other jugs, looser rules or a larger set may give some";
  if (missingMoves.length > 0) yield `no puzzle of the set takes ${showRuns(missingMoves)} moves; ${mend}`;
  if (missingJugs.length > 0) yield `no puzzle of the set has ${showRuns(missingJugs)} jugs; ${mend}`;
}
