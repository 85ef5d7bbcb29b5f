// Why closed jugs cannot meet a goal, by the totals that groups of them can hold. See "Facts" in docs/closed.md.

import { compare, min, sum } from "../math/integers.js";
import { endingsOf } from "../methods/closed/verdict.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { briefAmount } from "../words/brief.js";
import { listed } from "../words/phrases.js";
import { type Block, paragraph } from "./explanation.js";

const MOST_LISTED = 100;
const MOST_STARTS = 2 ** 12;

/** A list from the start is easier to follow than one back from the goal, unless it is longer by over so many. */
const PLAINER_BY = 24;

export const GROUP_IDEA: readonly string[] = [
  "Watch what a group of jugs holds together. A pour inside the group, or outside it, does not change that.",
  "A pour into or out of the group leaves one of its two jugs empty or full. Move that jug across, into the group or out of it, and the pour changes nothing for the new group.",
  "So any total after a pour was already there before it, in the same group or in one with a jug more or fewer, give or take that jug's capacity.",
];

const NO_LIST =
  "Here no short list shows where that can lead. The orbit algorithm of Agol, Hass and Thurston follows whole ranges of totals at once, much as Euclid's algorithm takes many subtractions at once, and finds that none leads to the goal.";

/** One list of totals for all the groups, forward from the start or back from the goal, if a short one parts the two. */
function byList(puzzle: Puzzle): string[] | undefined {
  const { capacities, start } = puzzle;
  const most = min(sum(start), sum(capacities) - sum(start));
  const isAir = most < sum(start);
  const measure = (jug: number, held: bigint): bigint => (isAir ? capacities[jug] - held : held);
  const wanted = new Set(endingsOf(puzzle).map(({ pattern, partial: [jug] }) => measure(jug, pattern[jug] as bigint)));
  const starts = new Set([0n]);
  for (const [jug, held] of start.entries()) {
    for (const rest of [...starts]) starts.add(rest + measure(jug, held));
    if (starts.size > MOST_STARTS) return undefined;
  }
  const spread = (seeds: Set<bigint>, avoided: Set<bigint>): Set<bigint> | undefined => {
    const totals = new Set(seeds);
    for (const total of totals) {
      if (totals.size > MOST_LISTED || avoided.has(total)) return undefined;
      for (const next of capacities.flatMap((capacity) => [total + capacity, total - capacity])) {
        if (next >= 0n && next <= most) totals.add(next);
      }
    }
    return totals;
  };
  const any = (totals: Set<bigint>): string =>
    listed(
      [...totals].sort(compare).map((total) => briefAmount(puzzle, total)),
      "or",
    ) + (isAir ? " of air" : "");
  const air = isAir
    ? "All that goes for air too, the room that is left in a jug, and there is less air than water."
    : "";
  const needs = `The goal needs a jug to hold ${any(wanted)}.`;
  const check = `Check it: add any capacity to one of these, or subtract it, and you get another of them, or less than 0, or more than the ${briefAmount(puzzle, most)} that there is.`;
  const [forward, back] = [spread(starts, wanted), spread(wanted, starts)];
  if (forward && forward.size <= PLAINER_BY + (back?.size ?? MOST_LISTED)) {
    return [air, `From the start, a group can therefore only ever hold ${any(forward)}.`, check, needs];
  }
  const before = back && `Working back, some group must therefore hold ${any(back)} at every moment before.`;
  return before ? [air, needs, before, check, "At the start, no group does."] : undefined;
}

/** For a closed puzzle that its facts rule out. */
export const groupTotals = (puzzle: Puzzle): Block[] => [
  paragraph(...GROUP_IDEA),
  paragraph(...(byList(puzzle) ?? [NO_LIST])),
];
