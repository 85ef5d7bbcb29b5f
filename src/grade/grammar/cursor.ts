import type { Scene } from "../answer/reading.js";
import type { StatedMove } from "./moves.js";

/** A number, a word, an arrow, an ellipsis, or any other mark. `Step` needs no space after it. */
const TOKEN = /\d+(?:\.\d+)?(?:\/\d+)?|(?:step|move)(?=[a-z]{2})|[a-z]+(?:'s\b)?|[-–—=]{0,3}>|\.{2,}|[^\s"'“”‘’_$]/gu;
const isArrow = (token: string): boolean => token.endsWith(">") || "→⟶⇒⟹➔➜➝➞➡↦⇨".includes(token);

/** Phrases parted by `|`, with a space between the tokens of each. The first that fits is taken. */
type Phrases = string;

/** The phrases of each text that has been asked for, by their first token. */
const indexes = new Map<Phrases, Map<string, string[][]>>();

function indexOf(phrases: Phrases): Map<string, string[][]> {
  const index = new Map<string, string[][]>();
  for (const tokens of phrases.split("|").map((phrase) => phrase.split(" ")))
    index.set(tokens[0], [...(index.get(tokens[0]) ?? []), tokens]);
  indexes.set(phrases, index);
  return index;
}

/** A place among the tokens of a line. Letter case, quotes and Markdown's emphasis are gone, and every arrow is `->`. */
export class Cursor {
  index = 0;
  readonly #tokens: readonly string[];
  readonly scene: Scene;
  /** The moves so far, which give a meaning to `it` and `the rest`. */
  readonly earlier: readonly StatedMove[];

  constructor(line: string, scene: Scene, earlier: readonly StatedMove[] = []) {
    this.scene = scene;
    this.earlier = earlier;
    const plain = line.toLowerCase().replace(/[*`]|\uFE0F/g, "");
    const tokens = plain.replaceAll("’", "'").match(TOKEN) ?? [];
    this.#tokens = tokens.map((token) => (token === "|" ? "¦" : isArrow(token) ? "->" : token));
  }

  get atEnd(): boolean {
    return this.index >= this.#tokens.length;
  }

  /** The next token, or one further on; empty past the end. A table's bar is `¦`. */
  peek(ahead = 0): string {
    return this.#tokens[this.index + ahead] ?? "";
  }

  next(): string {
    return this.#tokens[this.index++] ?? "";
  }

  /** The tokens that have been passed since an `index`. */
  since(index: number): string {
    return this.#tokens.slice(index, this.index).join(" ");
  }

  /** Passes one of the phrases, if one is next. */
  take(phrases: Phrases): boolean {
    for (const phrase of (indexes.get(phrases) ?? indexOf(phrases)).get(this.peek()) ?? []) {
      let length = 1;
      while (phrase[length] === this.peek(length)) length++;
      if (length < phrase.length) continue;
      this.index += length;
      return true;
    }
    return false;
  }

  sees(phrases: Phrases): boolean {
    return this.wouldRead(() => this.take(phrases));
  }

  /** Passes up to `most` of the phrases. */
  skip(phrases: Phrases, most = 8): true {
    for (let count = 0; count < most && this.take(phrases); count++);
    return true;
  }

  /** What a rule reads here. If it reads nothing, the cursor stays where it was. */
  attempt<Result>(rule: () => Result | undefined | false): Result | undefined {
    const { index } = this;
    const result = rule();
    if (result !== undefined && result !== false) return result;
    this.index = index;
    return undefined;
  }

  /** Whether a rule would read something here. */
  wouldRead(rule: () => unknown): boolean {
    const [index, result] = [this.index, rule()];
    this.index = index;
    return Boolean(result);
  }
}
