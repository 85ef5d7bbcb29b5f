import { compare, gcdOf, max } from "../../math/integers.js";
import type { Budget } from "../../puzzle/budget.js";
import type { Stop } from "../../puzzle/finding.js";
import { divisorOf, forbidsNothing, isOpen, type Setup } from "../../puzzle/puzzle.js";
import { hasTank, measuresOf } from "../../puzzle/tanks.js";
import { BreadthFirst } from "./engines/breadth-first.js";
import { PlanCounter } from "./engines/plan-counter.js";
import { END, type Walk } from "./engines/walk.js";
import { walkOfAll } from "./reach.js";
import { type Model, makeModel } from "./states/model.js";
import { MAX_RANKS, makeRanking } from "./states/ranking.js";
import { Space } from "./states/space.js";
import { goalTest } from "./states/state-tests.js";
import { Storage } from "./states/storage.js";
import { arrangements, findTwins, type Twins } from "./states/symmetry.js";
import { bytesOf } from "./states/whole.js";

/** The fewest moves until some jug holds an amount. */
export interface Measure {
  readonly amount: bigint;
  readonly moves: number;
}

/** What one breadth-first search of a whole setup finds, in whole units. */
export interface Survey {
  readonly stoppedBy: Stop | undefined;
  /** Every state within this many moves was seen. Unless a budget ran out, none lies farther. */
  readonly depth: number;
  /** The states seen, symmetric ones apart. */
  readonly stateCount: bigint;
  /** The amounts within `depth` moves, ascending. */
  readonly amounts: readonly Measure[];
  /** The fewest moves to the goal and the number of such plans, if it lies within `depth` moves. */
  readonly goal: { readonly moves: number; readonly plans: bigint } | undefined;
}

/** An amount's record here and in the public result. */
const AMOUNT_BYTES = 256;

/** Unless the user sets a limit, a survey that can never be complete ends after this many states. */
const GLIMPSE = 2 ** 22;

/** With every move allowed, most ranks are states, so it may be plain that they are far too many to see. */
function storageFor(setup: Setup, model: Model, twins: Twins, budget: Budget): Storage {
  const cannotFit =
    isOpen(setup) &&
    forbidsNothing(setup) &&
    setup.capacities.length > 1 &&
    (twins.length === 0 || hasTank(setup.capacities)) &&
    makeRanking(model).size > MAX_RANKS &&
    gcdOf(measuresOf(setup.capacities)) === divisorOf(setup);
  return new Storage(budget, cannotFit && budget.maxStates === undefined ? GLIMPSE : undefined);
}

/** Hears of each state, and says whether to go on. */
type Visitor = (index: number) => boolean;

/** What a walk finds, but for the goal. */
function explore(setup: Setup, walk: Walk, storage: Storage, visit?: Visitor): Survey {
  const { coded, coding, twins } = walk;
  const held: boolean[] = [];
  const amounts: Measure[] = [];
  const amountBytes = AMOUNT_BYTES + bytesOf(measuresOf(setup.capacities).reduce(max));
  let arranged = 0n;

  for (let index = walk.next(); index !== END && (!visit || visit(index)); index = walk.next()) {
    if (twins.length > 0) arranged += arrangements(twins, coded);
    for (let jug = 0; jug < coded.length; jug++) {
      if (held[coded[jug]]) continue;
      held[coded[jug]] = true;
      amounts.push({ amount: coding.amountOf(coded[jug]), moves: walk.moves });
      storage.heapBytes += amountBytes;
    }
  }

  // The walk ends while it looks for states one move beyond the last complete level.
  const depth = walk.moves - 1;
  return {
    stoppedBy: walk.stoppedBy,
    depth,
    stateCount: twins.length > 0 ? arranged : BigInt(walk.size),
    amounts: amounts.filter(({ moves }) => moves <= depth).sort((a, b) => compare(a.amount, b.amount)),
    goal: undefined,
  };
}

/** A survey that counts the goal's plans, and goes no deeper than `lastLevel`. */
function surveyGoal(setup: Setup, model: Model, budget: Budget, twins: Twins, lastLevel: number): Survey {
  const storage = storageFor(setup, model, twins, budget);
  const counter = new PlanCounter();
  const walk = new BreadthFirst(new Space(model, storage, twins), counter.extend);
  const isGoal = goalTest(model, walk.coding);
  let moves = Number.POSITIVE_INFINITY;
  const found = explore(setup, walk, storage, (index) => {
    if (walk.moves > moves) counter.close();
    else if (isGoal(walk.coded)) {
      moves = walk.moves;
      counter.credit(index);
    }
    return walk.moves <= lastLevel;
  });
  counter.close();
  return moves <= found.depth ? { ...found, goal: { moves, plans: BigInt(counter.plans) } } : found;
}

/** Everything that a setup can reach, counted in moves whatever its cost. */
export function survey(setup: Setup, budget: Budget): Survey {
  const model = makeModel({ ...setup, minimize: "moves" });
  // Twins that start alike are equally far in all their arrangements, so one state can be counted for them all.
  const twins = findTwins(model, model.start);
  const storage = storageFor(setup, model, twins, budget);
  const walk = walkOfAll(model, storage, twins);
  if (!model.goal) return explore(setup, walk, storage);
  if (!walk.isSweep) return surveyGoal(setup, model, budget, twins, Number.POSITIVE_INFINITY);

  // A sweep cannot count plans. When it meets the goal, a second walk counts them as far as that level.
  const isGoal = goalTest(model, walk.coding);
  let counted: Survey | undefined;
  const found = explore(setup, walk, storage, () => {
    if (!counted && isGoal(walk.coded)) counted = surveyGoal(setup, model, budget, twins, walk.moves);
    return !counted?.stoppedBy;
  });
  if (counted?.stoppedBy) return counted;
  return counted?.goal && counted.goal.moves <= found.depth ? { ...found, goal: counted.goal } : found;
}
