import { InputError } from "../../puzzle/input-error.js";
import { JsonReader } from "./json-reader.js";
import type { FileRecord, RecordReader } from "./records.js";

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
