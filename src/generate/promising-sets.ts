import { gcd } from "../math/integers.js";
import { hasTable } from "../methods/billiard/table.js";
import { FewPartials } from "../methods/closed/depth.js";
import { TermDepth } from "../methods/lattice/depth.js";
import { countsWater } from "../puzzle/costs.js";
import { forbidsNothing, isClosed, isOpen } from "../puzzle/puzzle.js";
import type { Request } from "./request.js";

/** A table's rim has at most twice as many points as its two smaller jugs hold, and a path can be run from either end. */
const halfRim = (capacities: readonly number[]): number =>
  capacities[capacities.length - 1] + capacities[capacities.length - 2] + 2;

/**
 * A bound on the moves of a set's hardest target, which costs far less than finding it. The capacities are descending,
 * and have no common factor. If they are too few, it holds with any smaller ones added.
 */
function chooseCeiling({ rules, jugs: count, hardest }: Request, largest: number): (jugs: number[]) => number {
  if (isOpen(rules)) {
    // Each term of a sum of capacities takes at most two moves, and a further jug only adds plans.
    const terms = new TermDepth(largest);
    return (jugs) => (jugs.length === 2 ? halfRim(jugs) : 2 * terms.mostTerms(jugs));
  }
  // A drawn set ends by its counted work, so a ceiling for more jugs would change where released sets end.
  if (!isClosed(rules) || !(hardest || hasTable(rules))) return () => Number.POSITIVE_INFINITY;
  const depth = new FewPartials(count, largest);
  return (jugs) => (jugs.length < 3 ? Number.POSITIVE_INFINITY : depth.hardestAmount(jugs, jugs.length < count));
}

/** What a listing asks of its reader as it goes. */
interface Sieve {
  /** Sets whose puzzles are all shorter than this may be passed over. It may rise. */
  readonly leastMoves: number;
  /** Hears how far the listing has come, and of its `Harvest.work` since the last call. False ends it. */
  goesOn(descending: readonly number[], work: number): boolean;
}

const WORK_PER_CALL = 2e6;

/**
 * The sets of different capacities up to `most` that may have long plans, each ascending. The largest come first, as
 * those are mostly the hardest. Jugs with a common factor are left out where they have just the smaller ones' puzzles.
 */
export function promisingSets(request: Request, most: number, sieve: Sieve): Generator<bigint[]> {
  const { jugs, rules, goal } = request;
  const isPlain = forbidsNothing(rules) && rules.minimize === "moves";
  const hasRim = isPlain && hasTable(rules);
  const ceiling = isPlain && goal === "amount" && chooseCeiling(request, most);
  const isScaleFree = rules.forbiddenStates.length === 0 && !countsWater(rules);
  const capacities: number[] = [];
  let work = 0;
  let isOver = false;

  /** Adds each jug of at most `top` in turn. `divisor` is the gcd of those before. */
  function* extend(top: number, divisor: number): Generator<bigint[]> {
    const jug = capacities.length;
    const left = jugs - jug;
    for (let capacity = top; capacity >= left && !isOver; capacity--) {
      capacities[jug] = capacity;
      if (goal === "split" && (jug === 0 ? capacity % 2 === 1 : jug === 1 && 2 * capacity < capacities[0])) continue;
      if (left === 1 && hasRim && halfRim(capacities) < sieve.leastMoves) break;
      work += 500 + 5 * jugs * capacities[0];
      if (work > WORK_PER_CALL) [isOver, work] = [!sieve.goesOn(capacities, work), 0];
      const common = divisor === 1 ? 1 : Number(gcd(BigInt(divisor), BigInt(capacity)));
      if (common === 1 && ceiling && ceiling(capacities) < sieve.leastMoves) continue;
      if (left > 1) yield* extend(capacity - 1, common);
      else if (common === 1 || !isScaleFree) yield capacities.map(BigInt).reverse();
    }
    capacities.length = jug;
  }
  return extend(most, 0);
}
