import { makeJson } from "../formats/json.js";
import { findKey, foldKey } from "../formats/keys.js";
import { makeCost } from "../formats/numbers.js";
import { parseIfJson } from "../formats/parse-json.js";
import { isGiven, isRecord } from "../formats/values.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type GradeMark, VERDICTS } from "./grade.js";
import { Summary } from "./summary.js";

const NO_VALUE = "(none)";

/** A table holds an object as JSON text. */
function unpack(value: unknown): unknown {
  return typeof value === "string" && value.startsWith("{") ? (parseIfJson(value) ?? value) : value;
}

/** The value at a path such as `meta.model`, which may also be one key's whole name. */
function valueAt(container: unknown, path: string): unknown {
  const record = unpack(container);
  if (!isRecord(record)) return undefined;
  const whole = findKey(record, path);
  if (whole !== undefined) return record[whole];
  const dot = path.indexOf(".");
  return dot < 0 ? undefined : valueAt(valueAt(record, path.slice(0, dot)), path.slice(dot + 1));
}

function labelOf(value: unknown): string {
  if (!isGiven(value) || value === "") return NO_VALUE;
  return typeof value === "string" || typeof value === "bigint" ? `${value}` : makeJson(value);
}

/** Numbers by size, then texts, with the numbers in them by size too. */
function sortLabels(labels: Iterable<string>): string[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const sizeOf = (label: string): number => {
    const [top, bottom = 1] = label.split("/").map(Number);
    return Number.isNaN(top / bottom) ? Number.POSITIVE_INFINITY : top / bottom;
  };
  const isLast = (label: string): number => Number(label === NO_VALUE);
  return [...labels].sort((a, b) => isLast(a) - isLast(b) || sizeOf(a) - sizeOf(b) || compare(a, b));
}

/** A summary for each value that the rows have under one key. */
export class Breakdown {
  readonly key: string;
  /** Whether there are rows, and none has the key. */
  isMissing = false;
  readonly #groups = new Map<string, Summary>();

  constructor(key: string) {
    this.key = key;
  }

  add(record: Readonly<Record<string, unknown>>, puzzle: Puzzle, mark: GradeMark): void {
    let value = valueAt(record, this.key);
    if (value === undefined && foldKey(this.key) === "optimum") {
      value = typeof mark.optimum === "bigint" ? makeCost(puzzle, mark.optimum) : null;
    }
    this.isMissing = value === undefined && (this.isMissing || this.#groups.size === 0);
    const label = labelOf(value);
    const summary = this.#groups.get(label) ?? new Summary();
    this.#groups.set(label, summary);
    summary.add(puzzle, mark);
  }

  /** A table, without the verdicts that no answer has. */
  *lines(): Generator<string> {
    if (this.#groups.size === 0) return;
    const header = [this.key, ...Summary.COLUMNS];
    const rows = sortLabels(this.#groups.keys()).map((label) => [
      label,
      ...(this.#groups.get(label) as Summary).cells(),
    ]);
    const isUnused = (column: number): boolean =>
      column > 0 && VERDICTS.some((verdict) => verdict === header[column]) && rows.every((row) => row[column] === "0");
    const columns = [...header.keys()].filter((column) => !isUnused(column));
    const widths = header.map((title, column) =>
      rows.reduce((most, row) => Math.max(most, row[column].length), title.length),
    );
    yield `By ${this.key} (accuracy is the share that is optimal; ± is one standard error):`;
    for (const row of [header, ...rows]) {
      yield columns.map((column) => `  ${row[column][column === 0 ? "padEnd" : "padStart"](widths[column])}`).join("");
    }
  }
}
