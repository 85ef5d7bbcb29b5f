// Lists and objects as models write them: JSON, Python's, or with no quotes, and perhaps with comments. `JSON.parse`
// would take only the first of these, and could not say at which item it failed.

type Data = string | Data[] | { [key: string]: Data };

export const MAX_DEPTH = 8;

const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "(": ")", "{": "}", '"': '"', "'": "'", "“": "”" };
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: " ", f: " " };
const SPACE = /\s*(?:(?:\/\/|# )[^\n]*\s*)*/y;
const BARE_KEY = /[\w -]{1,40}/y;
/** Text with no quotes. It may hold a short group, as `pour(1, 0)` does. */
const BARE = /(?:[^"'“[\](){},\n]|\([^()\n]{0,200}\)){1,400}/y;

const undoEscape = (_: string, code: string): string =>
  code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code);

/**
 * The list or object that opens at `index`. Objects in a row, as in JSON Lines, are a list. Every scalar is a text. With no
 * `value`, `end` is where the text stops making sense, and `items` are those of the outer list before that.
 */
export function parseData(text: string, index: number): { value?: Data; end: number; items: Data[] } {
  const items: Data[] = [];
  const match = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = index;
    const found = pattern.exec(text)?.[0];
    index += found?.length ?? 0;
    return found;
  };
  /** Passes white space and comments, and gives the character after them. */
  const peek = (): string => {
    match(SPACE);
    return text[index] ?? "";
  };
  const readScalar = (bare: RegExp): string | undefined => {
    if (!/["'“]/.test(peek())) return match(bare)?.trim();
    const [closer, begin] = [CLOSERS[text[index]], ++index];
    while (index < text.length && text[index] !== closer && text[index] !== "\n") index += text[index] === "\\" ? 2 : 1;
    return text[index] === closer ? text.slice(begin, index++).replace(/\\(u[\da-fA-F]{4}|.)/g, undoEscape) : undefined;
  };
  const readValue = (depth: number): Data | undefined => {
    if (!/[[({]/.test(peek())) return readScalar(BARE);
    const [closer, members, keys] = [CLOSERS[text[index++]], depth === 0 ? items : [], new Set<string>()];
    while (peek() !== closer) {
      if (closer === "}") {
        const key = readScalar(BARE_KEY);
        if (key === undefined || keys.has(key) || !/[:=]/.test(peek())) return undefined;
        keys.add(key);
        index++;
      }
      // A member is kept once a comma or the closing bracket shows it to be whole.
      const member = depth < MAX_DEPTH ? readValue(depth + 1) : undefined;
      if (member === undefined || (peek() !== "," && peek() !== closer)) return undefined;
      members.push(member);
      if (peek() === ",") index++;
    }
    index++;
    return closer === "}" ? Object.fromEntries([...keys].map((key, place) => [key, members[place]])) : members;
  };
  for (const values: Data[] = []; ; ) {
    const isObject = peek() === "{";
    const value = readValue(isObject ? 1 : 0);
    const end = Math.min(index, text.length);
    if (value === undefined) return { end, items };
    values.push(value);
    if (peek() === ",") index++;
    if (!isObject || peek() !== "{") return { value: values.length > 1 ? values : value, end, items };
  }
}
