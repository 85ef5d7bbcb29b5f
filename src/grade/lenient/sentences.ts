import { lineAt } from "../answer/read.js";
import type { Piece, Scene } from "../answer/reading.js";
import { Cursor } from "../grammar/cursor.js";
import { VERBS } from "../grammar/moves.js";
import { readStatements } from "../grammar/statements.js";
import { claimsImpossible } from "./prose.js";

/** A sentence of a reply, or a line that has no end of a sentence in it. */
export interface Sentence extends Piece {
  /** Where the text after it begins. */
  readonly end: number;
  /**
   * A `move` begins like one, though it may be unreadable. A `state` gives every jug or is a table's row, and `states`
   * are several. An `aside` says less, such as `B is full`, and `prose` is not in the grammar.
   */
  readonly kind: "move" | "state" | "states" | "aside" | "opening" | "closing" | "impossible" | "prose";
  /** The number of its step. */
  readonly number: number | undefined;
  /** Whether a blank line is above it. */
  readonly afterGap: boolean;
}

/** The space after a sentence, but not after an ellipsis or the number of a step. */
const SENTENCE_END = /(?<=[.!?])(?<!\.\.|(?:^|step|move)[\s#*>-]{0,9}\d{1,9}\.)(?=\s)/i;
const NUMBERED = /^[\s#*>-]{0,20}(?:(?:step|move) ?(\d+)|\(?(\d+)[.):](?!\d))/i;

/** The end of a phrase that may introduce a plan, as in `The plan is` and `So:`. */
const LEAD = /:(?=[\s*])|\b(?:is|are|be|would|should|can|will|must)(?: to)?(?= )/gi;
const NEGATION = /\bnot\b|n't|never/i;

/** How far into a sentence its verb or its lead is looked for, and how many leads are tried. */
const HEAD = 300;
const MAX_LEADS = 6;

function kindOf(text: string, scene: Scene): Sentence["kind"] {
  if (text.trimStart().startsWith("|")) return "state";
  const { statements, isWhole } = readStatements(text, scene);
  const has = (kind: string): boolean => statements.some((statement) => statement.kind === kind);
  const words = text.slice(0, HEAD).replace(NUMBERED, "").replace(/^\W+/, "");
  if (has("move") || new Cursor(words).sees(VERBS)) return "move";
  if (claimsImpossible(text)) return "impossible";
  const states = statements.filter((one) => one.kind === "state" && one.holdings.length === scene.capacities.length);
  if (states.length > 1) return "states";
  if (!isWhole || has("title")) return "prose";
  if (has("opening")) return "opening";
  if (has("closing")) return "closing";
  return states.length > 0 ? "state" : "aside";
}

/** Parts a sentence such as `The plan is fill B` into its lead and its steps. */
function splitLead(text: string, scene: Scene): Pick<Sentence, "text" | "kind">[] {
  const kind = kindOf(text, scene);
  const leads = kind === "prose" ? [...text.slice(0, HEAD).matchAll(LEAD)].slice(0, MAX_LEADS) : [];
  for (const { 0: lead, index } of leads) {
    const [before, steps] = [text.slice(0, index + lead.length), text.slice(index + lead.length)];
    const kind = kindOf(steps, scene);
    if ((kind !== "move" && kind !== "states") || NEGATION.test(before)) continue;
    // In `B is empty` and `we can pour more`, the verb begins no move.
    if (kind === "move" && !readStatements(steps, scene).statements.some((one) => one.kind === "move")) continue;
    // The colon marks the lead as one, and takes the place of its last character.
    return [
      { text: `${before.slice(0, -1)}:`, kind: "prose" },
      { text: steps, kind },
    ];
  }
  return [{ text, kind }];
}

/** The sentences of a text after `from`. */
export function sentencesOf(text: string, from: number, scene: Scene): Sentence[] {
  const sentences: Sentence[] = [];
  let [line, end, afterGap] = [lineAt(text, from), from, true];
  for (const written of text.slice(from).split("\n")) {
    const place = `Line ${line++}`;
    const lineEnd = end + written.length;
    const isBlank = /^[\s`~-]*$/.test(written);
    const parts = isBlank ? [] : written.includes("|") ? [written] : written.split(SENTENCE_END);
    for (const part of parts.flatMap((one) => splitLead(one, scene))) {
      const [, named, plain = named] = NUMBERED.exec(part.text) ?? [];
      end += part.text.length;
      sentences.push({
        text: part.text,
        kind: part.kind,
        written,
        place,
        end,
        number: plain === undefined ? plain : Number(plain),
        afterGap,
      });
      afterGap = false;
    }
    afterGap ||= isBlank;
    end = lineEnd + 1;
  }
  return sentences;
}
