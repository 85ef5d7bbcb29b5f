// The three forms of output.
import { jsonLine, makeJson } from "../formats/json.js";
import { isRecord } from "../formats/values.js";
import type { FormatFlags } from "./flags.js";
import type { Job, Report } from "./job.js";
import { printable, withLineBreaks } from "./output.js";

/** Which puzzle a result is for. `line` is undefined for a puzzle from the flags. */
export type Origin = Readonly<{ line?: number | undefined; id?: unknown; meta?: unknown }>;

/** A row's report or else its error, in pieces of text. */
export type Writer = (origin: Origin, report: Report | string, isFirst: boolean) => Iterable<string>;

const jsonWriter: Writer = ({ id, line, meta }, report) => {
  const result = typeof report === "string" ? { status: "error", line, message: report } : report.json();
  return jsonLine(id === undefined && meta === undefined ? result : { id, ...result, meta });
};

/** Markdown reads any punctuation after a backslash as text. */
const plainMarkdown = (text: string): string => printable(text).replace(/[!-/:-@[-`{-~]/g, "\\$&");

/** `plain` makes users' text safe. */
const textWriter = (plain: (text: string) => string, comment = ""): Writer =>
  function* ({ line, id, meta }, report, isFirst) {
    if (line !== undefined) {
      const name = id === undefined ? `line ${line}` : typeof id === "string" ? id : makeJson(id);
      yield `${isFirst ? "" : "\n"}# ${plain(meta === undefined ? name : `${name} ${makeJson(meta)}`)}\n`;
    }
    if (typeof report === "string") yield `${comment}Error on line ${line}: ${plain(report)}\n`;
    else yield* withLineBreaks(report.text());
  };

async function csvWriter(job: Job): Promise<Writer> {
  const { csvHeader, csvRow } = await import("./files/csv/writer.js");
  const columns = [...new Set(["id", "line", "status", ...job.columns, "message", "meta"])];
  return function* (origin, report, isFirst) {
    if (isFirst) yield csvHeader(columns);
    if (typeof report === "string") return yield* csvRow(columns, { ...origin, status: "error", message: report });
    for (const row of report.table?.() ?? [report.json()]) {
      // The kind alone can be sorted and filtered, and the message says the rest.
      const reason = isRecord(row.reason) ? row.reason.kind : row.reason;
      yield* csvRow(columns, { ...origin, ...row, reason });
    }
  };
}

export async function chooseWriter(flags: FormatFlags, job: Job): Promise<Writer> {
  if (flags.csv) return csvWriter(job);
  return flags.json ? jsonWriter : textWriter(flags.markdown ? plainMarkdown : printable, job.comment);
}
