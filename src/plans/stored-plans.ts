import FlatQueue from "flatqueue";
import type { PlanEdges } from "../methods/search/plan-edges.js";
import type { Budget } from "../puzzle/budget.js";
import type { Stop } from "../puzzle/finding.js";
import type { Move, Puzzle } from "../puzzle/puzzle.js";
import { listRoute, type Route } from "../puzzle/route.js";

/** Plans, found as they are read. It returns the budget that ran out, if one did, and `for…of` does not see that. */
export type Routes = Generator<Route, Stop | undefined>;

/** Edges tried between two looks at the clock. */
const CLOCK_GAP = 2 ** 13;

/** The distance of a state that cannot reach a goal. */
const FAR: number = 2 ** 30 - 1;

const NONE = -1;

/** The fewest moves from each state to a goal, by a breadth-first search against the edges. */
function goalDistances({ first, targets, goals }: PlanEdges): Int32Array {
  const size = first.length - 1;
  // The edges into a state are a linked list.
  const lastInto = new Int32Array(size).fill(NONE);
  const earlier = new Int32Array(targets.length);
  const sources = new Int32Array(targets.length);
  for (let state = 0; state < size; state++) {
    for (let edge = first[state]; edge < first[state + 1]; edge++) {
      sources[edge] = state;
      earlier[edge] = lastInto[targets[edge]];
      lastInto[targets[edge]] = edge;
    }
  }
  const distances = new Int32Array(size).fill(FAR);
  const queue = [...goals];
  for (const goal of goals) distances[goal] = 0;
  for (const state of queue) {
    for (let edge = lastInto[state]; edge !== NONE; edge = earlier[edge]) {
      if (distances[sources[edge]] !== FAR) continue;
      distances[sources[edge]] = distances[state] + 1;
      queue.push(sources[edge]);
    }
  }
  return distances;
}

/** A shortest way from `state` to a goal that avoids a plan's earlier states. It is spelt out until they are behind it. */
interface Detour {
  readonly state: number;
  readonly moves: number;
  readonly rest: Detour | undefined;
}

/** A state of the plan that is being built. */
interface Frame {
  readonly state: number;
  /** The next edge to try from it. */
  edge: number;
  /** The least distance to a goal of this state and those before it. */
  readonly nearest: number;
  /** What follows it on its detour, if it needed one. */
  readonly ahead: Detour | undefined;
}

/**
 * The plans along stored edges, of `shortest` to `longest` moves, shortest first and then in the order of the moves.
 * Each length is one depth-first search, which enters a state only if a goal can still be reached in time without a repeat.
 */
export function* storedPlans(
  puzzle: Puzzle,
  budget: Budget,
  edges: PlanEdges,
  shortest: number,
  longest: number,
): Routes {
  const { first, targets } = edges;
  const distances = goalDistances(edges);
  const used = new Uint8Array(distances.length);
  const tooLong = Math.min(longest + 1, FAR);
  let tried = 0;
  let nextCheck = CLOCK_GAP;

  /** By A*, with the plain distances as its estimate. No used state is nearer to a goal than `nearest`. */
  function findDetour(from: number, nearest: number, tooMany: number): Detour | undefined {
    const reached = new Map([[from, { moves: 0, parent: NONE }]]);
    const queue = new FlatQueue<number>();
    for (let state: number | undefined = from; state !== undefined; state = queue.pop()) {
      const { moves } = reached.get(state) as { moves: number };
      // From here a shortest way only gets nearer, so it meets no used state.
      if (distances[state] <= nearest) {
        let detour: Detour | undefined;
        for (let at = reached.get(state), left = distances[state]; at; at = reached.get(state)) {
          detour = { state, moves: left++, rest: detour };
          state = at.parent;
        }
        return detour;
      }
      tried += first[state + 1] - first[state];
      for (let edge = first[state]; edge < first[state + 1]; edge++) {
        const to = targets[edge];
        const total = moves + 1 + distances[to];
        if (used[to] || total >= tooMany || (reached.get(to)?.moves ?? FAR) <= moves + 1) continue;
        reached.set(to, { moves: moves + 1, parent: state });
        // Among equal totals, the state that is nearest to a goal goes first.
        queue.push(to, total + distances[to] / 2 ** 26);
      }
    }
    return undefined;
  }

  for (let length = shortest, nextLength = tooLong; length < tooLong; length = nextLength, nextLength = tooLong) {
    const frames: Frame[] = [{ state: 0, edge: first[0], nearest: distances[0], ahead: undefined }];
    const moves: Move[] = [];
    used[0] = 1;
    while (frames.length > 0) {
      if (++tried >= nextCheck) {
        nextCheck = tried + CLOCK_GAP;
        if (budget.shouldStop(distances.length, 0n)) return "timeout";
      }
      const made = frames.length;
      const frame = frames[made - 1];
      if (frame.edge === first[frame.state + 1]) {
        used[frame.state] = 0;
        frames.pop();
        moves.pop();
        continue;
      }
      const edge = frame.edge++;
      const state = targets[edge];
      if (used[state] || made + distances[state] >= nextLength) continue;

      let detour: Detour | undefined;
      if (distances[state] > frame.nearest) {
        detour = frame.ahead?.state === state ? frame.ahead : findDetour(state, frame.nearest, nextLength - made);
        if (!detour) continue;
      }
      const total = made + (detour?.moves ?? distances[state]);
      if (total > length) nextLength = Math.min(nextLength, total);
      else if (distances[state] > 0) {
        used[state] = 1;
        moves.push(edges.moves[edge]);
        const nearest = Math.min(frame.nearest, distances[state]);
        frames.push({ state, edge: first[state], nearest, ahead: detour?.rest });
      } else if (made === length) yield listRoute(puzzle.capacities, puzzle.start, [...moves, edges.moves[edge]]);
    }
  }
  return undefined;
}
