import { makeJson } from "../formats/json.js";
import { isGiven } from "../formats/values.js";
import { styleSheet } from "./style.js";
import { BOLD, box, breakWord, escapeText, group, tag, text, wrap } from "./svg.js";

/** What a view draws, from (0, 0) to (width, height). */
export interface Figure {
  readonly width: number;
  readonly height: number;
  readonly parts: readonly string[];
  /** Sentences that say how to read it and what is left out. */
  readonly notes: readonly (string | false)[];
  /** What it shows, for a reader who cannot see it. */
  readonly description: string;
}

export interface Heading {
  readonly title: string;
  /** Sentences under the title, each on a line of its own. */
  readonly lead: readonly string[];
  /** Whether the two are drawn as well as given in `<title>` and `<desc>`. */
  readonly drawn: boolean;
}

const LEAST_WIDTH = 440;
const GAP = 14;
/** A heading or a note is cut where it would pass this length, in px. */
const LONGEST_TEXT = 5000;

const marginOf = (width = Infinity): number => (width < 600 ? 8 : 20);

/** The width that is left for the figure in a picture of this width. */
export const roomIn = (width: number): number => width - 2 * marginOf(width);

/** A figure as a standalone SVG, with its heading above and its notes below. It is `asked` wide, if the figure fits. */
export function frame(figure: Figure, { title, lead, drawn }: Heading, asked: number | undefined): string {
  const margin = marginOf(asked);
  const width = Math.ceil(Math.max(figure.width, asked === undefined ? LEAST_WIDTH : roomIn(asked)));
  const notes = figure.notes.filter(Boolean).join(" ");
  const parts: string[] = [];
  let y = margin;
  const write = (words: string, style: string, size: number, weight = 1): void => {
    const pieces = (words.match(/\S+/gu) ?? []).flatMap((word) => breakWord(word, size * weight, width));
    for (const line of wrap(pieces, size * weight, width, Math.ceil(LONGEST_TEXT / width))) {
      parts.push(text(style, margin, y + size, line));
      y += size * 1.45;
    }
  };
  if (drawn) {
    write(title, "title", 16, BOLD);
    for (const sentence of lead) write(sentence, "lead faint", 13);
    y += GAP;
  }
  parts.push(group(margin + (width - figure.width) / 2, y, figure.parts));
  y += figure.height + (notes === "" ? 0 : GAP);
  write(notes, "faint", 12);

  const size = { width: width + 2 * margin, height: Math.ceil(y + margin) };
  const content = [
    tag("title", "", {}, escapeText(title)),
    tag("desc", "", {}, escapeText([...lead, figure.description, notes].filter(Boolean).join(" "))),
    tag("style", "", {}, styleSheet()),
    box("paper", 0, 0, size.width, size.height, 12),
    ...parts,
  ];
  const viewBox = `0 0 ${size.width} ${size.height}`;
  const attributes = { xmlns: "http://www.w3.org/2000/svg", ...size, viewBox, role: "img" };
  return `${tag("svg", "picture", attributes, `\n${content.join("\n")}\n`)}\n`;
}

const LONGEST_NAME = 120;

/** A user's `id` as a short text, if there is one. */
export function nameOf(id: unknown): string | undefined {
  if (!isGiven(id)) return undefined;
  const name = typeof id === "string" ? id : makeJson(id);
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
}
