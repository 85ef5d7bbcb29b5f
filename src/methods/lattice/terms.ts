import type { Proceed } from "../../math/vectors.js";

/** In a table, an amount that the capacities cannot make. Twice this, plus a move for each jug, fits in 31 bits. */
export const UNREACHABLE: number = 2 ** 29;

const ALWAYS: Proceed = () => true;

const BLOCK = 2 ** 14;

let pool = new Int32Array(0);

/** A small typed array takes longer to allocate than to fill, so those are cut from a larger one. */
function allocate(length: number): Int32Array {
  if (length > pool.length) pool = new Int32Array(Math.max(length, BLOCK));
  const part = pool.subarray(0, length);
  pool = length < BLOCK ? pool.subarray(length) : new Int32Array(0);
  return part;
}

const total = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Breadth-first from 0. Taking a positive term from r leaves |r − c|, so no sum need pass the largest capacity. */
function searchTerms(capacities: readonly number[], terms: Int32Array, largest: number, proceed: Proceed): void {
  const queue = allocate(largest + 1);
  let end = 1;
  terms[0] = 0;
  for (let head = 0; head < end; head++) {
    if (head % BLOCK === BLOCK - 1 && !proceed(4 * BLOCK * capacities.length)) return;
    const amount = queue[head];
    const next = terms[amount] + 1;
    for (let jug = 0; jug < capacities.length; jug++) {
      const more = capacities[jug] + amount;
      if (more <= largest && terms[more] === UNREACHABLE) {
        terms[more] = next;
        queue[end++] = more;
      }
      const rest = capacities[jug] - amount;
      if (rest > 0 && terms[rest] === UNREACHABLE) {
        terms[rest] = next;
        queue[end++] = rest;
      }
    }
  }
}

/**
 * D(r) for r = 0…`last`: the fewest terms ±capacity that add up to r, or `UNREACHABLE`. D(−r) = D(r).
 * It takes O(jugs × last) time. `last` is at least the largest capacity, and by default the sum of them all.
 * If `proceed` asks for a stop, the table is unfinished.
 */
export function termTable(
  capacities: readonly number[],
  last: number = total(capacities),
  proceed: Proceed = ALWAYS,
): Int32Array {
  // `| 0` makes each a small integer, which a converted bigint is not.
  const sizes = capacities.filter((size, jug) => size > 0 && capacities.indexOf(size) === jug).map((size) => size | 0);
  const largest = Math.max(0, ...sizes);
  const terms = allocate(last + 1).fill(UNREACHABLE);
  searchTerms(sizes, terms, largest, proceed);
  const most = UNREACHABLE - 1;
  for (let amount = largest + 1; amount <= last; amount++) {
    if ((amount & (BLOCK - 1)) === 0 && !proceed(BLOCK * sizes.length)) break;
    let fewest = most;
    for (let jug = 0; jug < sizes.length; jug++) fewest = Math.min(fewest, terms[amount - sizes[jug]]);
    terms[amount] = fewest + 1;
  }
  return terms;
}

/** The fewest moves to each amount 0…capacity in `holder`; `UNREACHABLE` or more where there is no plan. */
function movesInto(capacities: readonly number[], terms: Int32Array, holder: number): Int32Array {
  const own = capacities[holder];
  // Cell i is the amount i − own, since the holder's last fill takes its capacity off the target.
  const moves = new Int32Array(own + terms.length);
  for (let cell = 0; cell < moves.length; cell++) moves[cell] = 2 * terms[Math.abs(cell - own)];
  let end = moves.length;
  for (const [jug, capacity] of capacities.entries()) {
    if (jug === holder) continue;
    end -= capacity;
    for (let cell = 0; cell < end; cell++) moves[cell] = Math.min(moves[cell], 1 + moves[cell + capacity]);
  }
  return moves.subarray(0, own + 1).map((filled, amount) => Math.min(1 + filled, moves[own + amount]));
}

/**
 * For open jugs from empty, the fewest moves until some jug (or `jug`) holds each amount from 0 to the largest
 * capacity, or −1 where none can. It takes O(jugs² × sum of capacities) time, and is unfinished if `proceed` asks for a stop.
 */
export function movesByTarget(capacities: readonly number[], jug?: number, proceed: Proceed = ALWAYS): Int32Array {
  const terms = termTable(capacities, total(capacities), proceed);
  const best = new Int32Array(Math.max(...capacities) + 1).fill(UNREACHABLE);
  for (const [holder, capacity] of capacities.entries()) {
    if (holder !== (jug ?? capacities.indexOf(capacity)) || !proceed(terms.length)) continue;
    const moves = movesInto(capacities, terms, holder);
    for (let amount = 0; amount <= capacity; amount++) best[amount] = Math.min(best[amount], moves[amount]);
  }
  return best.map((moves) => (moves < UNREACHABLE ? moves : -1));
}
