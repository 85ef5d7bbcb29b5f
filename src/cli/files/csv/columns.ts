import { FLAG_KEYS, foldKey, knownKey, mayListCapacities, PUZZLE_KEYS, RULE_FLAGS } from "../../../formats/keys.js";
import { jugIndex } from "../../../formats/moves.js";
import { parseIfJson } from "../../../formats/parse-json.js";
import { fromCell } from "../../../formats/row.js";
import { narrowDigits } from "../../../formats/unit-names.js";
import { offerTank } from "../../../formats/units.js";
import { quote } from "../../../formats/values.js";
import { InputError } from "../../../puzzle/input-error.js";
import type { FileRecord } from "../records.js";
import { unguard } from "./guard.js";
import { respellList, respellNumber } from "./numbers.js";
import type { CsvRow } from "./rows.js";

type OnDoubt = (doubt: string) => void;

interface Column {
  /** As the user wrote it, and so as messages give it. */
  readonly label: string;
  /** What it means, or else its label. */
  readonly key: string;
  /** The record's key: the label of the first column that means the same. */
  readonly name: string;
  readonly read: (text: string) => unknown;
  /** Whether an empty cell leaves the default, as a rule's does. An empty answer is an answer. */
  readonly isOptional: boolean;
  /** Whether the column says something of the puzzle. */
  readonly isRule: boolean;
  /** Which jug's capacity it holds, or -1. */
  readonly jug: number;
}

/** How R, pandas and databases write an empty cell. */
const MISSING = /^(?:NA|N\/A|NaN|NULL|\\N)$/i;

/** A spreadsheet saves TRUE and FALSE in its own language, and pandas may save them as decimals. */
const TRUE = /^(?:wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|sant|истина|1[.,]0+)$/i;
const FALSE = /^(?:falsch|faux|falso|onwaar|fałsz|falskt|ложь|0[.,]0+)$/i;

const readSwitch = (text: string): unknown => TRUE.test(text) || (FALSE.test(text) ? false : text);

/** Reads a cell as a JSON list or object if it is one, and otherwise with `read`. */
function jsonOr(read: (text: string) => unknown): (text: string) => unknown {
  return (text) => (text[0] === "[" || text[0] === "{" ? parseIfJson(text) : undefined) ?? read(text);
}

function cellReader(key: string, separator: string, onDoubt: OnDoubt): (text: string) => unknown {
  const single = (text: string): string => respellNumber(narrowDigits(text), separator);
  const list = (text: string): string => respellList(narrowDigits(text), separator, onDoubt);
  if (["target", "total", "count"].includes(key)) return single;
  if (["capacities", "start", "state", "amounts"].includes(key)) return jsonOr(list);
  if (key === "prices") return jsonOr((text) => text.replace(/(?<=[=:] *)\d[\d.,]*\d/g, single));
  if (["closed", "tap", "drain"].includes(key)) return readSwitch;
  const states = (text: string): string => text.replace(/[^;|\n]+/g, (state) => list(state.trim()));
  if (key === "forbiddenStates") return jsonOr((text) => (Array.isArray(fromCell(text)) ? text : states(text)));
  return ["goal", "in", "forbiddenMoves", "meta", "metadata"].includes(key) ? jsonOr(String) : String;
}

/** For each column, the jug that it is for, or -1. Jugs run from A without a gap, and may be "jug A" or "capacity A". */
export function jugsOfColumns(names: readonly string[]): number[] {
  const jugs = names.map((name) => {
    const letter = /^(?:jug|capacity)?([a-z])$/.exec(foldKey(name))?.[1];
    return letter ? jugIndex(letter) : -1;
  });
  let count = 0;
  while (jugs.includes(count)) count++;
  return jugs.map((jug) => (jug < count ? jug : -1));
}

function makeColumns(header: readonly string[], separator: string, onDoubt: OnDoubt): Column[] {
  const labels = header.map((cell, index) => unguard(cell) || `column ${index + 1}`);
  const jugs = jugsOfColumns(labels);
  const names = new Map<string, string>();
  const hasList = labels.some((label) => knownKey(label) === "capacities");
  return labels.map((label, index) => {
    const jug = jugs[index];
    const key = knownKey(label) ?? (!hasList && mayListCapacities(label) ? "capacities" : label);
    if (!names.has(key)) names.set(key, label);
    const isRule = jug >= 0 || PUZZLE_KEYS.includes(key) || FLAG_KEYS.includes(key);
    const isOptional = isRule || key === "id" || key === "meta" || header[index].trim() === "";
    const read = cellReader(jug >= 0 ? "target" : key, separator, onDoubt);
    return { label, key, name: names.get(key) as string, read, isOptional, isRule, jug };
  });
}

const cellError = (row: number, { label }: Column, problem: string): InputError =>
  new InputError([`row ${row}, column ${label}`], problem);

/** Makes the rows under one header into records. */
export class CsvColumns {
  private readonly columns: readonly Column[];
  /** The place of the column `capacities`, or -1. */
  private readonly listPlace: number;
  /** Of the row that is being read. */
  private doubt: string | undefined;
  private blank: string | undefined;

  constructor(
    readonly header: readonly string[],
    private readonly separator: string,
  ) {
    this.columns = makeColumns(header, separator, (doubt) => {
      this.doubt ??= doubt;
    });
    this.listPlace = this.columns.findIndex(({ key }) => key === "capacities");
  }

  /** `number` is the row's in a spreadsheet, where a cell of many lines takes one row. */
  record({ line, cells, problem }: CsvRow, number: number): FileRecord {
    const values: Record<string, unknown> = {};
    const jugs: unknown[] = [];
    this.doubt = undefined;
    this.blank = undefined;
    const rowProblem = problem ?? this.surplus(cells);
    let error = rowProblem === undefined ? undefined : new InputError([`row ${number}`], rowProblem);
    for (let index = 0; index < this.columns.length; index++) {
      const column = this.columns[index];
      try {
        this.take(column, unguard(cells[index] ?? ""), values, jugs);
      } catch (thrown) {
        const cause = column.jug >= 0 ? offerTank(thrown) : thrown;
        if (!(cause instanceof InputError)) throw cause;
        error ??= cellError(number, column, cause.problem);
      }
    }
    if (jugs.length > 0) error ??= this.takeJugs(jugs, values, number);
    return { line, values, error, doubt: this.doubt, blank: this.blank, ...(number !== line && { sheetRow: number }) };
  }

  private take(column: Column, text: string, values: Record<string, unknown>, jugs: unknown[]): void {
    const { name, jug, label } = column;
    if (text === "" || (column.isRule && MISSING.test(text))) {
      if (!column.isOptional) values[name] ??= "";
      if (text !== "")
        this.blank = `${this.blank ? `${this.blank} and` : `${quote(text)} counts as an empty cell, in`} ${label}`;
      return;
    }
    const value = column.read(text);
    const earlier = jug >= 0 ? jugs[jug] : Object.hasOwn(values, name) ? values[name] : undefined;
    if (earlier === undefined || earlier === "" || JSON.stringify(earlier) === JSON.stringify(value)) {
      if (jug >= 0) jugs[jug] = value;
      else values[name] = value;
    } else if (RULE_FLAGS.has(column.key) && typeof earlier === "string" && typeof value === "string") {
      // A second column adds to the first, as the flag may be repeated.
      values[name] = `${earlier};${value}`;
    } else {
      throw new InputError([], `two columns have this name, and ${quote(earlier)} is not ${quote(value)}; keep one`);
    }
  }

  private takeJugs(jugs: unknown[], values: Record<string, unknown>, number: number): InputError | undefined {
    const gap = jugs.findIndex((capacity) => !capacity);
    const refuse = (jug: number, problem: string): InputError =>
      cellError(number, this.columns.find((column) => column.jug === jug) as Column, problem);
    if (gap >= 0) return refuse(gap, "this jug is left out, and a later one is not; close the gap, or write 0");
    const hasList = this.listPlace >= 0 && this.columns[this.listPlace].name in values;
    if (hasList) return refuse(0, 'the row has "capacities" too; keep one of the two');
    values.capacities = jugs;
    return undefined;
  }

  /** What is wrong with a row that has more cells than the header. Empty ones are harmless, unless a list has spilt. */
  private surplus(cells: readonly string[]): string | undefined {
    const width = this.columns.length;
    if (cells.length <= width) return undefined;
    const hasSpilt = this.listPlace >= 0 && /^\s*[\d./]+\s*$/.test(cells[this.listPlace]);
    if (!hasSpilt && cells.slice(width).every((cell) => cell.trim() === "")) return undefined;
    const mark = JSON.stringify(this.separator);
    return `there are ${cells.length} cells, and the header has ${width}; put quotation marks around a cell that holds ${mark}`;
  }
}
