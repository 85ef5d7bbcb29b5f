import { jsonLine, makeJson } from "../formats/json.js";
import { isRecord } from "../formats/values.js";
import type { FormatFlags } from "./flags.js";
import type { Job, Report } from "./job.js";
import { printable, withLineBreaks } from "./output.js";

/** Which puzzle a result is for. `line` is undefined for a puzzle from the flags. */
export interface Origin {
  readonly line?: number | undefined;
  readonly id?: unknown;
  readonly meta?: unknown;
}

/** One form of output. */
export interface Writer {
  begin(): Iterable<string>;
  report(origin: Origin, report: Report): Iterable<string>;
  error(origin: Origin, message: string): Iterable<string>;
}

const jsonWriter: Writer = {
  begin: () => [],
  report: ({ id, meta }, report) =>
    jsonLine(id === undefined && meta === undefined ? report.json() : { id, ...report.json(), meta }),
  error: ({ id, line, meta }, message) => jsonLine({ id, status: "error", line, message, meta }),
};

/** Markdown reads any punctuation after a backslash as text. */
const plainMarkdown = (text: string): string => printable(text).replace(/[!-/:-@[-`{-~]/g, "\\$&");

/** `plain` makes users' text safe. */
function textWriter(plain: (text: string) => string, comment = ""): Writer {
  let first = true;
  function* block({ line, id, meta }: Origin, lines: Iterable<string>): Generator<string> {
    if (line !== undefined) {
      const name = id === undefined ? `line ${line}` : typeof id === "string" ? id : makeJson(id);
      yield `${first ? "" : "\n"}# ${plain(meta === undefined ? name : `${name} ${makeJson(meta)}`)}\n`;
    }
    first = false;
    yield* withLineBreaks(lines);
  }
  return {
    begin: () => [],
    report: (origin, report) => block(origin, report.text()),
    error: (origin, message) => block(origin, [`${comment}Error on line ${origin.line}: ${plain(message)}`]),
  };
}

async function csvWriter(job: Job): Promise<Writer> {
  const { csvHeader, csvRow } = await import("./files/csv/writer.js");
  const columns = [...new Set(["id", "line", "status", ...job.columns, "message", "meta"])];
  return {
    begin: () => [csvHeader(columns)],
    *report(origin, report) {
      for (const row of report.table?.() ?? [report.json()]) {
        // The kind alone can be sorted and filtered, and the message says the rest.
        const reason = isRecord(row.reason) ? row.reason.kind : row.reason;
        yield* csvRow(columns, { ...origin, ...row, reason });
      }
    },
    error: (origin, message) => csvRow(columns, { ...origin, status: "error", message }),
  };
}

export async function chooseWriter(flags: FormatFlags, job: Job): Promise<Writer> {
  if (flags.csv) return csvWriter(job);
  return flags.json ? jsonWriter : textWriter(flags.markdown ? plainMarkdown : printable, job.comment);
}
