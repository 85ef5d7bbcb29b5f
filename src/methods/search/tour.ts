import type { Budget } from "../../puzzle/budget.js";
import type { Stop } from "../../puzzle/finding.js";
import { OUTSIDE } from "../../puzzle/moves.js";
import type { Move, Setup } from "../../puzzle/puzzle.js";
import { walkOfAll } from "./engines/choose.js";
import { Sequels } from "./engines/sequels.js";
import { END } from "./engines/walk.js";
import { type Model, makeModel } from "./states/model.js";
import { NO_ROOM, Space } from "./states/space.js";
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

const PARENTS_PER_CLOCK = 1024;

const shareNoJug = (a: Move, b: Move): boolean =>
  [a.from, a.to].every((jug) => jug === OUTSIDE || (jug !== b.from && jug !== b.to));

/**
 * Breadth-first, trying only `Sequels`. A state has a second shortest plan if its parent has, if it is found twice, or
 * if its last two moves share no jug and so can swap. No other is missed: swapping the last two moves of a plan that
 * was not tried leads, in the end, to one that was.
 */
function byMoves(model: Model, storage: Storage, lastLevel: number, view: Viewer): TourEnd {
  const space = new Space(model, storage);
  const { here, coding } = space;
  const { moves } = model;
  const all = [...moves.keys()];
  const sequels = new Sequels(model, all);
  const empty = coding.encode(0n);
  const maySwap = model.forbiddenStates.length === 0;
  const sight = {
    codes: here,
    moves: 0,
    sole: true,
    cost: (): bigint => BigInt(sight.moves),
    amountOf: (code: number): bigint => coding.amountOf(code),
  };
  const finish = (stoppedBy?: Stop, goesOn = false): TourEnd => ({ stoppedBy, goesOn, states: space.size });

  for (let first = 0, sole = [true]; sole.length > 0; sight.moves++) {
    const end = space.size;
    let isDone = false;
    for (let index = first; index < end; index++) {
      space.enter(index);
      sight.sole = sole[index - first];
      if (view(sight)) isDone = true;
    }
    if (isDone) break;

    const soleNext: boolean[] = [];
    for (let parent = first; parent < end; parent++) {
      const isDue = parent % PARENTS_PER_CLOCK === PARENTS_PER_CLOCK - 1;
      if (isDue && storage.budget.shouldStop(space.size, sight.cost())) return finish("timeout");
      space.enter(parent);
      const last = parent === 0 ? undefined : space.moveNumberTo(parent);
      const from = last === undefined ? OUTSIDE : moves[last].from;
      const options = last === undefined ? all : sequels.after(last, Number(from !== OUTSIDE && here[from] === empty));
      for (const move of options) {
        const child = space.step(move);
        if (child === NO_ROOM) return finish("states");
        if (child < end) continue;
        if (child - end < soleNext.length) {
          soleNext[child - end] = false;
          continue;
        }
        if (sight.moves === lastLevel) return finish(undefined, true);
        space.link(child, parent, move);
        soleNext.push(sole[parent - first] && !(maySwap && last !== undefined && shareNoJug(moves[last], moves[move])));
      }
    }
    [first, sole] = [end, soleNext];
  }
  return finish();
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
