import { listed } from "../words/phrases.js";
import type { SetSummary } from "./options.js";
import { hashOf } from "./random.js";
import type { Request } from "./request.js";
import type { Row } from "./row.js";

/** The numbers of a range that were passed over: none if each that was `seen` came once, as the rest may yet come. */
function missing(seen: readonly number[], least: number, most: number, isWhole: boolean): number[] {
  const present = new Set(seen);
  if (seen.length === 0 || (isWhole && present.size === seen.length)) return [];
  return Array.from({ length: most - least + 1 }, (_, offset) => least + offset).filter((one) => !present.has(one));
}

/** What the rows of a set have in common, and what they lack. */
export class SetTally {
  readonly #bySolution = new Map<number, number>();
  readonly #lengths: number[] = [];
  readonly #jugs: number[] = [];
  #commonest = 0;

  add({ solution, capacities }: Row): void {
    const hash = hashOf(String(solution));
    const count = (this.#bySolution.get(hash) ?? 0) + 1;
    this.#bySolution.set(hash, count);
    this.#commonest = Math.max(this.#commonest, count);
    this.#jugs.push(capacities.length);
    if (solution !== "impossible") this.#lengths.push(solution.length);
  }

  summary(requests: readonly Request[]): SetSummary {
    const [{ jugs, leastMoves, mostMoves, hardest, size }] = requests;
    const puzzles = this.#jugs.length;
    const isWhole = puzzles >= size;
    return {
      puzzles,
      solutions: this.#bySolution.size,
      commonest: this.#commonest / (puzzles || 1),
      missingMoves: hardest ? [] : missing(this.#lengths, leastMoves, mostMoves, isWhole),
      missingJugs: missing(this.#jugs, jugs, jugs + requests.length - 1, isWhole),
    };
  }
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
