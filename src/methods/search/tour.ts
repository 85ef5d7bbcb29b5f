import type { Budget } from "../../puzzle/budget.js";
import type { Stop } from "../../puzzle/finding.js";
import type { Setup } from "../../puzzle/puzzle.js";
import { BreadthFirst, type OnShortest } from "./engines/breadth-first.js";
import { jugMask, movesCommute } from "./engines/sequels.js";
import { END } from "./engines/walk.js";
import { walkOfAll } from "./reach.js";
import { type Model, makeModel } from "./states/model.js";
import { Space } from "./states/space.js";
import { Storage } from "./states/storage.js";

/** A state and its best plan. One object serves a whole tour, so keep its values and not it. */
export interface Sight {
  /** A small whole number for each jug. Equal amounts have equal codes. */
  readonly codes: ArrayLike<number>;
  readonly moves: number;
  /** Whether it has just one shortest plan; false for any cost but moves. */
  readonly sole: boolean;
  cost(): bigint;
  amountOf(code: number): bigint;
}

/** Returning true ends the tour; for the cost `moves`, after the other states that are as far away. */
export type Viewer = (sight: Sight) => boolean;

export interface TourEnd {
  readonly stoppedBy: Stop | undefined;
  /** Whether states lie beyond the last level that was asked for. */
  readonly goesOn: boolean;
  /** How many were stored. */
  readonly states: number;
}

/**
 * A level is shown once it is whole. A state has a second shortest plan if its parent has, if it is found twice, or if its
 * last two moves share no jug and so can swap. Skipping moves hides no other: swapping the last two moves of a plan that was
 * not tried leads, in the end, to one that was.
 */
function byMoves(model: Model, storage: Storage, lastLevel: number, view: Viewer): TourEnd {
  const space = new Space(model, storage);
  const [masks, sole] = [model.moves.map(jugMask), [true]];
  const onShortest: OnShortest = (parent, child, move) => {
    const swaps = parent > 0 && movesCommute(model) && (masks[move] & masks[space.moveNumberTo(parent)]) === 0;
    sole[child] = child === sole.length && sole[parent] && !swaps;
  };
  const walk = new BreadthFirst(space, onShortest, true);
  const sight = {
    codes: space.here,
    moves: 0,
    sole: false,
    cost: (): bigint => BigInt(sight.moves),
    amountOf: (code: number): bigint => space.coding.amountOf(code),
  };
  for (let shown = 0; ; sight.moves++) {
    let next = walk.next();
    while (next !== END && walk.moves === sight.moves) next = walk.next();
    let isDone = false;
    const end = next === END ? space.size : next;
    for (; shown < end && walk.moves > sight.moves; shown++) {
      space.enter(shown);
      sight.sole = sole[shown];
      isDone = view(sight) || isDone;
    }
    if (isDone) return { stoppedBy: undefined, goesOn: false, states: end };
    if (next === END || sight.moves === lastLevel)
      return { stoppedBy: walk.stoppedBy, goesOn: next !== END, states: space.size };
    space.enter(walk.parent);
  }
}

function byCost(model: Model, storage: Storage, view: Viewer): TourEnd {
  const walk = walkOfAll(model, storage);
  const sight = {
    codes: walk.coded,
    moves: 0,
    sole: false,
    cost: (): bigint => walk.cost(),
    amountOf: (code: number): bigint => walk.coding.amountOf(code),
  };
  while (walk.next() !== END) {
    sight.moves = walk.moves;
    if (view(sight)) break;
  }
  return { stoppedBy: walk.stoppedBy, goesOn: false, states: walk.size };
}

/**
 * Shows the reachable states, cheapest first, without making an object for each. With the cost `moves` it shows only
 * whole levels, up to `lastLevel`. A best plan for another cost may have any length, so no level ends that tour.
 */
export function tour(setup: Setup, budget: Budget, lastLevel: number, view: Viewer): TourEnd {
  const model = makeModel(setup);
  const storage = new Storage(budget);
  return model.minimize === "moves" ? byMoves(model, storage, lastLevel, view) : byCost(model, storage, view);
}
