import { hasTable } from "../methods/billiard/table.js";
import { FewPartials } from "../methods/closed/depth.js";
import { TermDepth } from "../methods/lattice/depth.js";
import { forbidsNothing, isClosed, isOpen } from "../puzzle/puzzle.js";
import type { Request } from "./request.js";

/** Bounds on the moves of a set's hardest puzzle, which cost far less than finding it. Capacities are descending. */
export interface Ceiling {
  /** For these jugs; it does not rise as the last one shrinks. */
  bySize(capacities: readonly number[]): number;
  /** For these jugs, which have no common factor. If they are too few, it holds with any smaller ones added. */
  byWalk(capacities: readonly number[]): number;
}

const none = (): number => Number.POSITIVE_INFINITY;

/** A table's rim has at most twice as many points as its two smaller jugs hold, and a path can be run from either end. */
const halfRim = (capacities: readonly number[]): number =>
  capacities[capacities.length - 1] + capacities[capacities.length - 2] + 2;

export function chooseCeiling({ rules, goal, jugs: count, hardest }: Request, largest: number): Ceiling {
  if (!forbidsNothing(rules) || rules.minimize !== "moves") return { bySize: none, byWalk: none };
  const bySize = hasTable(rules) ? halfRim : none;
  if (goal !== "amount") return { bySize, byWalk: none };
  if (isOpen(rules)) {
    // Each term of a sum of capacities takes at most two moves, and a further jug only adds plans.
    const terms = new TermDepth(largest);
    return { bySize, byWalk: (jugs) => (jugs.length === 2 ? halfRim(jugs) : 2 * terms.mostTerms(jugs)) };
  }
  // A drawn set ends by its counted work, so a ceiling for more jugs would change where released sets end.
  if (!isClosed(rules) || !(hardest || hasTable(rules))) return { bySize, byWalk: none };
  const depth = new FewPartials(count, largest);
  return { bySize, byWalk: (jugs) => (jugs.length < 3 ? none() : depth.hardestAmount(jugs, jugs.length < count)) };
}
