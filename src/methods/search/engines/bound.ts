// The estimate for A*: a state is at least as far from the goal as its nearest true fact is. See docs/search.md.

import { sum } from "../../../math/integers.js";
import { fixedJugs, type Goal } from "../../../puzzle/goals.js";
import { isClosed } from "../../../puzzle/puzzle.js";
import { type FactList, Facts, groupSums } from "../../facts.js";
import type { Model } from "../states/model.js";
import { CLOCK_GAP } from "../states/storage.js";
import type { Heuristic } from "./best-first.js";

/** The most entries that one estimate reads: one for each set of jugs, in each table. */
const MAX_READS = 2 ** 12;

/** The most entries in all the tables, at four bytes each. */
const MAX_ENTRIES = 2 ** 24;

/** With more jugs, a state goal has tables for each jug and for their total, but not for the sums between. */
const EVERY_SUM_JUGS = 5;

/** Above every distance. */
const UNREACHED = MAX_ENTRIES;

/** Lists of facts. In every goal state, some fact of each list is true. */
export function goalFacts(model: Model, goal: Goal): FactList[] {
  const sizes = groupSums(model.capacities.map(() => 1));
  const masks = [...sizes.keys()];
  const all = masks.length - 1;
  switch (goal.kind) {
    case "total":
      return [[all, Number(goal.total)]];
    case "any": {
      const lasts = goal.choices.map((choice) => goalFacts(model, choice).at(-1));
      return lasts.every((list) => list !== undefined) ? [lasts.flat()] : [];
    }
    case "amounts": {
      const holding = (count: number, held: bigint): FactList =>
        masks.filter((mask) => sizes[mask] === count).flatMap((mask) => [mask, Number(held)]);
      const jugs = goal.wishes.reduce((total, { count }) => total + count, 0);
      const together = holding(jugs, sum(goal.wishes.map(({ amount, count }) => amount * BigInt(count))));
      return [...goal.wishes.map(({ amount }) => holding(1, amount)), ...(jugs > 1 ? [together] : [])];
    }
    case "state": {
      const held = groupSums(goal.state.map(Number));
      const fixed = fixedJugs(goal.state).reduce((mask, jug) => mask | (1 << jug), 0);
      const useful = (mask: number): boolean => {
        if (sizes[all] > EVERY_SUM_JUGS) return sizes[mask] === 1 || mask === fixed;
        // In a closed puzzle, a fact about some jugs is one about the others too.
        return !(isClosed(model) && fixed === all && mask > all - mask);
      };
      return masks
        .filter((mask) => mask > 0 && (mask & fixed) === mask && useful(mask))
        .map((mask) => [mask, held[mask]]);
    }
  }
}

/** The lattice bound on the moves to a goal, as tables of every fact's distance. */
export class Bound {
  /** How many facts the tables will cover. In a closed puzzle, two share an entry. */
  readonly entries: number;
  private readonly facts: Facts;
  private readonly lists: readonly FactList[];

  /** Undefined where the tables would be too large, or too many to read. */
  static of(model: Model): Bound | undefined {
    const groups = 2 ** model.capacities.length;
    if (!model.goal || !model.narrow || groups > MAX_READS) return undefined;
    const bound = new Bound(model, model.goal);
    return bound.entries <= MAX_ENTRIES && bound.lists.length * groups <= MAX_READS ? bound : undefined;
  }

  private constructor(model: Model, goal: Goal) {
    this.facts = new Facts(model);
    this.lists = goalFacts(model, goal);
    this.entries = (isClosed(model) ? 2 : 1) * this.facts.size * this.lists.length;
  }

  /** Builds the tables. Undefined if time runs out first. */
  estimate(shouldStop: () => boolean): Heuristic | undefined {
    const { facts } = this;
    const tables: Int32Array[] = [];
    for (const list of this.lists) {
      const table = this.distances(list, shouldStop);
      if (!table) return undefined;
      tables.push(table);
    }
    const held = new Int32Array(facts.groups);
    const places = new Int32Array(facts.groups).fill(facts.place(0, 0));
    return (coded) => {
      for (let group = 1; group < held.length; group++) {
        const rest = group & (group - 1);
        held[group] = held[rest] + coded[31 - Math.clz32(group ^ rest)];
        places[group] = facts.place(group, held[group]);
      }
      let best = 0;
      for (const table of tables) {
        let nearest = UNREACHED;
        for (let group = 0; group < places.length && nearest > best; group++) {
          nearest = Math.min(nearest, table[places[group]]);
        }
        best = Math.max(best, nearest);
      }
      return best === UNREACHED ? Number.POSITIVE_INFINITY : best;
    };
  }

  /** A breadth-first search over facts. */
  private distances(sources: FactList, shouldStop: () => boolean): Int32Array | undefined {
    const table = new Int32Array(this.facts.size).fill(UNREACHED);
    let [distance, found, isStopped] = [0, 0, false];
    const admit = (place: number): boolean => {
      if (table[place] !== UNREACHED || isStopped) return false;
      table[place] = distance;
      if (++found % CLOCK_GAP === 0) isStopped = shouldStop();
      return true;
    };
    let layer = this.facts.sift(sources, admit);
    for (distance = 1; layer.length > 0; distance++) layer = this.facts.spread(layer, admit);
    return isStopped ? undefined : table;
  }
}
