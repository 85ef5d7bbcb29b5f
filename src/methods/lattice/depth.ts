/**
 * The greatest entry of `termTable` up to the largest capacity, for one small set after another. With that function's own
 * loop, the search for the hardest puzzle takes four times as long.
 */
export class TermDepth {
  private readonly seen: Uint8Array;
  private readonly queue: Int32Array;

  constructor(largest: number) {
    this.seen = new Uint8Array(largest + 1);
    this.queue = new Int32Array(largest + 1);
  }

  /** The terms ±capacity that the hardest amount needs, of those that any can make. The first jug is the largest. */
  mostTerms(capacities: readonly number[]): number {
    const { seen, queue } = this;
    const largest = capacities[0];
    seen.fill(0, 1, largest + 1);
    let terms = 0;
    for (let head = 0, end = 1, levelEnd = 1; head < end; head++) {
      if (head === levelEnd) {
        terms++;
        levelEnd = end;
      }
      const amount = queue[head];
      for (let jug = 0; jug < capacities.length; jug++) {
        const more = capacities[jug] + amount;
        if (more <= largest && seen[more] === 0) {
          seen[more] = 1;
          queue[end++] = more;
        }
        const rest = capacities[jug] - amount;
        if (rest > 0 && seen[rest] === 0) {
          seen[rest] = 1;
          queue[end++] = rest;
        }
      }
    }
    return terms;
  }
}
