import { type BigIntStats, createReadStream, fstatSync, openSync } from "node:fs";
import { InputError } from "../../puzzle/input-error.js";
import { JsonReader } from "./json-reader.js";
import type { FileRecord, RecordReader } from "./records.js";
import { decodeUtf8 } from "./utf8.js";

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of its path is a file, and not a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
  EFBIG: "it would pass the system's limit on the size of a file",
};

/** A failure of the file system as bad input. */
export function fileError(error: unknown, verb: "read" | "write", path: string): InputError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const file = path === "-" ? `standard ${verb === "read" ? "input" : "output"}` : JSON.stringify(path);
  return new InputError([], `cannot ${verb} ${file}: ${FILE_PROBLEMS[code] ?? message}`);
}

/** Does some work on a file, with any failure as bad input. */
export function onFile<Value>(verb: "read" | "write", path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw fileError(error, verb, path);
  }
}

/** The files that this run has read, so that no command writes over one, under whatever name or link. */
const inputs: BigIntStats[] = [];

const isSameFile = (one: BigIntStats, other: BigIntStats): boolean =>
  one.isFile() && one.dev === other.dev && one.ino === other.ino;

export const isInput = (file: BigIntStats): boolean => inputs.some((input) => isSameFile(input, file));

/** Notes an open file as an input. Throws if standard output goes to it, as with `>>`. */
function noteInput(descriptor: number): void {
  const file = fstatSync(descriptor, { bigint: true });
  if (isSameFile(file, fstatSync(1, { bigint: true }))) {
    throw new Error("the output is sent to it too; send that to another file");
  }
  inputs.push(file);
}

/** The text of a UTF-8 file as it arrives; `-` is standard input. `asWritten` is as in `decodeUtf8`. */
export async function* readText(path: string, asWritten = false): AsyncGenerator<string> {
  try {
    const fd = path === "-" ? 0 : openSync(path, "r");
    noteInput(fd);
    yield* decodeUtf8(path === "-" ? process.stdin : createReadStream(path, { fd }), asWritten);
  } catch (error) {
    throw fileError(error, "read", path);
  }
}

/** In characters. A judge's largest input has about three million. */
const MAX_TEXT = 2 ** 27;

/** As `readText`, all at once. */
export async function readWhole(path: string, asWritten = false): Promise<string> {
  let whole = "";
  for await (const text of readText(path, asWritten)) {
    whole += text;
    if (whole.length <= MAX_TEXT) continue;
    const name = path === "-" ? "the input" : JSON.stringify(path);
    throw new InputError([], `${name} is longer than 128 MiB, which is the limit`);
  }
  return whole;
}

/** How far down a header or a first row of JSON is looked for. */
const HEAD_LINES = 100;
const HEAD_LENGTH = 2 ** 20;

/** An object's first key. In a cell of CSV its quotation mark would be doubled. */
const OPENS_ROW = /^[\s[]*\{\s*"[^"]/;
const EMPTY_ROW = /^\s*\{\s*\}\s*\n$/;
const LONE_BRACE = /^[\s[]*\{\s*$/;

const NO_FORMAT =
  'found neither JSON nor a CSV header; begin with a line such as capacities,target or {"capacities": [3, 5], "target": 4}';

/** The reader for a file that begins with `head`, or undefined if more of it must be seen. */
async function chooseReader(head: string, isWhole: boolean): Promise<RecordReader | undefined> {
  if (OPENS_ROW.test(head) || EMPTY_ROW.test(head)) return new JsonReader();
  const { csvReader, findHeader } = await import("./csv/reader.js");
  const lines = head.split("\n", HEAD_LINES + 1);
  const isEnough = isWhole || lines.length > HEAD_LINES || head.length > HEAD_LENGTH;
  if (!isWhole) lines.pop();
  const firstJson = lines.findIndex((line) => OPENS_ROW.test(line) || LONE_BRACE.test(line));
  const header = findHeader(firstJson < 0 ? lines : lines.slice(0, firstJson));
  if (header?.isSure) return csvReader(header);
  if (firstJson >= 0) return new JsonReader();
  if (!isEnough) return undefined;
  if (header) return csvReader(header);
  if (/^\s*(?:[[{]|$)/.test(head)) return new JsonReader();
  throw new InputError([], NO_FORMAT);
}

/** The rows of JSON or CSV, told apart by their content, a batch at a time. */
export async function* recordsOf(texts: AsyncIterable<string> | Iterable<string>): AsyncGenerator<FileRecord[]> {
  let reader: RecordReader | undefined;
  let unread = "";
  async function take(text: string, isWhole: boolean): Promise<FileRecord[]> {
    unread += text;
    reader ??= await chooseReader(unread, isWhole);
    const records = reader?.push(unread) ?? [];
    if (reader) unread = "";
    return records;
  }
  try {
    for await (const text of texts) yield take(text, false);
  } catch (error) {
    // The text broke off. The whole rows before that are still given.
    yield take("", true).catch(() => []);
    throw error;
  }
  yield [...(await take("", true)), ...(reader as RecordReader).end()];
}

export const readRecords = (path: string): AsyncGenerator<FileRecord[]> => recordsOf(readText(path));
