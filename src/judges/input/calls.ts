// The arguments of a function, for judges that call one and have no input of their own.
import { makeJson } from "../../formats/json.js";
import { parseJson } from "../../formats/parse-json.js";
import { quote } from "../../formats/values.js";
import { InputError } from "../../index.js";
import { listed } from "../../words/phrases.js";
import type { CaseField } from "./fields.js";
import { type Form, onLines } from "./forms.js";
import { parseAmount, type Tokens } from "./tokens.js";

/** Such as `Input: x = 3, y = 5`, on one line or many. */
function parseAssignments(text: string, example: string): Map<string, unknown> {
  const sides = text.replace(/^\s*Input\s*:/i, "").split("=");
  const parts = sides.map((side) => side.trim()).join("=");
  const values = new Map<string, unknown>();
  for (const part of parts.match(/[^\s,;]+/g) ?? []) {
    const [, name, value] = /^(\w+)="?([^"=]+)"?$/.exec(part) ?? [];
    if (name === undefined) throw new InputError([], `expected ${example}, and found ${quote(part)}`);
    if (values.has(name)) throw new InputError([name], "it is given twice; give one case at a time");
    values.set(name, value);
  }
  return values;
}

function readValues(all: readonly CaseField[], input: Tokens): unknown[] {
  const names = all.map(({ name }) => name);
  const isJson = input.peek() === "{";
  if (!isJson && !input.has("=")) return names.map((name) => input.word(name));
  const given = isJson
    ? new Map(Object.entries(parseJson(input.rest()) as object))
    : parseAssignments(input.rest(), names.map((name) => `${name} = …`).join(", "));
  return all.map(({ name, oldNames = [] }) => {
    const key = [name, ...oldNames].find((known) => given.has(known));
    if (key === undefined) throw new InputError([name], `none given; the keys are ${listed(names)}`);
    return given.get(key);
  });
}

function parseValue({ name, words }: CaseField, value: unknown): bigint {
  if (!words) return parseAmount(value, name);
  if (words.includes(value as string)) return BigInt(words.indexOf(value as string));
  throw new InputError([name], `expected ${listed(words.map(quote), "or")}, and found ${quote(value)}`);
}

/** Written as a JSON object. Also read as `x = 3, y = 5`, and as bare values in order. */
export function asArguments(summary: string, all: readonly CaseField[]): Form {
  return {
    ...onLines(all),
    summary,
    isCall: true,
    read: (input) => readValues(all, input).map((value, index) => parseValue(all[index], value)),
    write(item) {
      const entries = all.map(({ name, words }, index) => [name, words?.[Number(item[index])] ?? item[index]]);
      return `${makeJson(Object.fromEntries(entries))}\n`;
    },
  };
}
