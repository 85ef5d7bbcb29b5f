import { useLayoutEffect, useState } from "preact/hooks";
import { InputError } from "../../src/puzzle/input-error.js";
import { firstUnsolved } from "../practice/progress.js";
import { CLASSICS } from "./classics.js";
import { type Address, formAddress, makeLink, parseLink } from "./link.js";

/** Browsers refuse to change the address at the rate of a dragged slider. */
const SEEK_DELAY_MS = 150;

const HOME = formAddress(CLASSICS[0].form);

interface Landing {
  readonly place: Address;
  /** Why the address could not be opened. */
  readonly damage?: string;
}

/** A link has only the puzzle. Its entry in the history also has all that was typed, such as prices that are not in use. */
const record = (place: Address, isNewEntry = false): void =>
  history[isNewEntry ? "pushState" : "replaceState"]({ form: place.form }, "", makeLink(place));

function arrive(): Landing {
  try {
    const place = location.hash === "" ? HOME : parseLink(location.hash, firstUnsolved);
    // A class link names no puzzle, and would open another once this one is solved.
    if (place.exercise) record(place);
    return { place: { ...place, form: { ...place.form, ...history.state?.form } } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { place: HOME, damage: error.problem };
  }
}

const puzzleLink = (place: Address): string => makeLink({ ...place, mode: "play" });

/** The place, kept in step with the browser's history, which has one entry for each puzzle that was opened or typed. */
export class BackTrail {
  visit = arrive();
  /** If the present entry was typed, the puzzle of the entry before it. */
  #typedOver: string | undefined;
  /** Whether the present entry is a draft, which the next keystroke replaces. */
  #isDraft = false;
  #timer: number | undefined;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Goes to another puzzle, from which Back returns. */
  open(place: Address): void {
    const here = puzzleLink(this.visit.place);
    this.#write(place, here !== puzzleLink(place) && here !== this.#typedOver);
    this.#typedOver = undefined;
    this.settle();
  }

  /** Changes the puzzle by a keystroke. A run of these makes one entry. */
  edit(place: Address): void {
    const here = puzzleLink(this.visit.place);
    const differs = here !== puzzleLink(place);
    const begins = differs && !this.#isDraft && here !== this.#typedOver;
    if (begins) this.#typedOver = here;
    this.#isDraft ||= differs;
    this.#write(place, begins);
  }

  /** The puzzle has been put to use, so Back must return to it from whatever is typed next. */
  settle(): void {
    this.#isDraft = false;
  }

  setMode(mode: Address["mode"]): void {
    this.settle();
    this.#write({ ...this.visit.place, mode }, false);
  }

  seek(move: bigint, plan: number = this.visit.place.plan): void {
    this.settle();
    this.#show({ place: { ...this.visit.place, plan, move } });
    const { hash } = location;
    this.#timer = setTimeout(() => location.hash === hash && this.#write(this.visit.place, false), SEEK_DELAY_MS);
  }

  /** Follows the browser to the address that it now has. */
  follow(): void {
    const next = arrive();
    // Typing that ended where it began left the same puzzle in two entries, and Back should pass both.
    const { place } = this.visit;
    const isTwin = this.#typedOver === puzzleLink(place) && makeLink(next.place) === makeLink(place);
    if (isTwin && !next.damage) history.back();
    this.#typedOver = undefined;
    this.settle();
    this.#show(next);
  }

  #write(place: Address, isNewEntry: boolean): void {
    if (isNewEntry && this.#timer) record(this.visit.place);
    this.#show({ place });
    record(place, isNewEntry);
  }

  #show(visit: Landing): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.visit = visit;
    this.#onChange();
  }
}

export function useTrail(): BackTrail {
  const [, redraw] = useState({});
  const [trail] = useState(() => new BackTrail(() => redraw({})));
  useLayoutEffect(() => {
    const follow = (): void => trail.follow();
    // Any button puts the puzzle to use, be it to print, share or enlarge, save one that only unfolds more fields.
    const use = ({ target }: Event): void => {
      if ((target as Element).closest("button:not(.editor .fold)")) trail.settle();
    };
    addEventListener("popstate", follow);
    addEventListener("click", use, true);
    return () => {
      removeEventListener("popstate", follow);
      removeEventListener("click", use, true);
    };
  }, []);
  return trail;
}
