import type { Move, Setup, State } from "../../puzzle/puzzle.js";
import type { Statement } from "../grammar/statements.js";

/** The ways in which a bare number can name a jug. */
export const NUMBERINGS = ["capacity", "from-1", "from-0"] as const;
export type Numbering = (typeof NUMBERINGS)[number];

/** The jugs that an answer speaks of, and what its bare numbers name, if the user has said. */
export interface Scene extends Setup {
  readonly numbers?: Numbering | undefined;
}

/** What an answer says. Every `at` counts moves from 1. */
export type Reading = PlanReading | { readonly kind: "impossible" } | Unreadable;

export interface PlanReading {
  readonly kind: "plan";
  /** Of an answer in states, only those before the `contradiction`. */
  readonly moves: readonly Move[];
  /** How many moves the answer has. */
  readonly length: number;
  /** The first state or amount that the rules do not give. `state` is the one before move `at`. */
  readonly contradiction?: { at: number; state: State; message: string; piece: TextPiece } | undefined;
}

export type Unreadable = { readonly kind: "unreadable"; readonly at?: number | undefined; readonly message: string };

/** A line of a text, an item of a list or a row of a table, as words for the grammar. */
export interface TextPiece {
  readonly text: string;
  /** Such as `Line 3` or `Item 2`. */
  readonly place: string;
  /** As the answer has it, where that is not `text`. */
  readonly written?: string | undefined;
  /** Of a sentence of prose, which has been read already. */
  readonly statements?: readonly Statement[] | undefined;
  /** Set if its claims may have been misread, so that a false one makes the answer unreadable, and not illegal. */
  readonly isUnsure?: boolean | undefined;
  /** Set if it cannot be put into words. */
  readonly problem?: string | undefined;
}

export const unreadable = (message: string, at?: number): Unreadable => ({ kind: "unreadable", at, message });

export const LINE_BREAK: RegExp = /\r\n?|\n/;

const QUOTED_LENGTH = 200;

/** A whole line for a message, unless it is far longer than a step could be. */
export function quoteLine(line: string): string {
  const text = line.trim();
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}

export const quotePiece = ({ text, written = text }: TextPiece): string => quoteLine(written);
