// The naive twins of the listing of plans, the graph and the trace. They share no code with the product.
import { isGoal, naiveSolve, startOf, successors } from "./naive.js";

/** Every plan of up to `longest` moves that repeats no state and ends at its first goal, as { moves, cost }. */
export function naivePlans(puzzle, longest) {
  const found = [];
  const extend = (state, seen, moves, cost) => {
    if (isGoal(puzzle, state)) return found.push({ moves, cost });
    if (moves.length === longest) return;
    for (const step of successors(puzzle, state)) {
      const key = step.state.join();
      if (!seen.includes(key)) extend(step.state, [...seen, key], [...moves, step.move], cost + step.cost);
    }
  };
  extend(startOf(puzzle), [startOf(puzzle).join()], [], 0);
  return found;
}

/** The plans that `plans` should list, as sorted texts. */
export function wantedPlans(puzzle, extra = 0, best = naiveSolve(puzzle)) {
  if (!best) return [];
  return naivePlans(puzzle, best.moves + extra)
    .filter(({ cost }) => cost <= best.cost + extra)
    .map(({ moves }) => moves.join())
    .sort();
}

const KINDS = ["fill", "empty", "pour"];
const rank = ({ move }) => KINDS.indexOf(move.split(" ")[0]);

/** The moves that change a state: fills, then empties, then pours. */
export const changes = (puzzle, state) =>
  successors(puzzle, state)
    .filter((step) => step.state.join() !== state.join())
    .sort((a, b) => rank(a) - rank(b));

/** Textbook graph search: each state taken with the frontier after it, and the counts. `estimate` is A*'s h. */
export function naiveTrace(puzzle, order, estimate = () => 0) {
  const node = (state, moves, g) => ({
    state,
    key: state.join(),
    moves,
    g,
    h: order === "astar" ? estimate(state) : 0,
  });
  let frontier = [node(startOf(puzzle), 0n, 0)];
  const seen = new Set([frontier[0].key]);
  const facts = { order, status: "exhausted", expanded: 0, generated: 0, repeats: 0, largestFrontier: 1 };
  const byCost = order === "ucs" || order === "astar";
  const taken = [];
  while (frontier.length > 0) {
    const here = frontier.shift();
    const { state, moves, g } = here;
    if (isGoal(puzzle, state)) {
      taken.push({ ...here, frontier });
      return { taken, facts: { ...facts, status: "found", moves, cost: BigInt(g), stored: seen.size } };
    }
    const all = changes(puzzle, state).map((step) => node(step.state, moves + 1n, g + step.cost));
    const beats = (child, other) => byCost && child.key === other.key && child.g < other.g;
    const fresh = all.filter((child) => !seen.has(child.key) || frontier.some((other) => beats(child, other)));
    for (const child of fresh) seen.add(child.key);
    frontier = frontier.filter((other) => !fresh.some((child) => beats(child, other)));
    frontier = order === "dfs" ? [...fresh, ...frontier] : [...frontier, ...fresh];
    // The sort is stable, so equals stay in the order in which they came.
    if (byCost) frontier.sort((a, b) => a.g + a.h - b.g - b.h || a.h - b.h);
    taken.push({ ...here, frontier: [...frontier] });
    facts.expanded++;
    facts.generated += all.length;
    facts.repeats += all.length - fresh.length;
    facts.largestFrontier = Math.max(facts.largestFrontier, frontier.length);
  }
  return { taken, facts: { ...facts, stored: seen.size } };
}
