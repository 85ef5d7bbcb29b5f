import { compare, gcdOf } from "../math/integers.js";
import { type Sight, tour, type Viewer } from "../methods/search/tour.js";
import type { Setup } from "../puzzle/puzzle.js";
import type { Request } from "./request.js";
import { codeOfState, type Find, type Harvest, halfOf } from "./targets.js";

/** A goal that a search has met, and whether only one shortest plan does. */
interface Met extends Find {
  sole: boolean;
}

const metAt = (code: bigint, sight: Sight): Met => ({ code, moves: sight.moves, cost: sight.cost(), sole: sight.sole });

const isInRange = (moves: number, { leastMoves, mostMoves }: Request): boolean =>
  moves >= leastMoves && moves <= mostMoves;

function noteAmounts(found: Met[]): Viewer {
  const byCode: Met[] = [];
  const seenIn: number[] = [];
  let state = 0;
  return (sight) => {
    state++;
    for (let jug = 0; jug < sight.codes.length; jug++) {
      const code = sight.codes[jug];
      if (byCode[code] === undefined) {
        byCode[code] = metAt(sight.amountOf(code), sight);
        seenIn[code] = state;
        found.push(byCode[code]);
      } else if (byCode[code].moves === sight.moves && seenIn[code] !== state) byCode[code].sole = false;
    }
    return false;
  };
}

function noteStates(found: Met[], setup: Setup, request: Request): Viewer {
  return (sight) => {
    if (!isInRange(sight.moves, request) || (request.unique && !sight.sole)) return false;
    const state = setup.capacities.map((_, jug) => sight.amountOf(sight.codes[jug]));
    found.push(metAt(codeOfState(setup, state), sight));
    return false;
  };
}

function noteSplit(found: Met[], half: bigint): Viewer {
  const isHalf: boolean[] = [];
  return (sight) => {
    let halves = 0;
    for (let jug = 0; jug < sight.codes.length; jug++) {
      const code = sight.codes[jug];
      isHalf[code] ??= sight.amountOf(code) === half;
      if (isHalf[code]) halves++;
    }
    if (halves < 2) return false;
    if (found.length > 0) found[0].sole = false;
    else found.push(metAt(half, sight));
    return true;
  };
}

/** The work of a search that stores this many states. */
export const searchWork = (setup: Setup, states: number): number =>
  30_000 + states * (200 + 25 * setup.capacities.length ** 2);

/** One search, as deep as the request goes. */
export function searchedTargets(setup: Setup, request: Request): Harvest {
  const { goal, mostMoves, unique, budget } = request;
  const found: Met[] = [];
  let note = goal === "state" ? noteStates(found, setup, request) : noteAmounts(found);
  if (goal === "split") {
    const half = halfOf(setup);
    if (!half || half % gcdOf(setup.capacities) !== 0n) return { targets: [], complete: true, deepest: 0, work: 3000 };
    note = noteSplit(found, half);
  }
  // For a cost other than moves a best plan may be any length, so only finding every amount ends the search early.
  const isByCost = goal === "amount" && setup.minimize !== "moves";
  const amounts = Math.max(...setup.capacities.map(Number)) + 1;
  let [visits, depth] = [0, 0];
  const { stoppedBy, goesOn, states } = tour(setup, budget, mostMoves, (sight) => {
    if (isByCost && found.length === amounts) return true;
    visits++;
    depth = Math.max(depth, sight.moves);
    return note(sight);
  });
  const farthest = goal === "state" ? depth : found.reduce((most, { moves }) => Math.max(most, moves), 0);
  const suitable = found.filter(({ moves, sole }) => isInRange(moves, request) && (sole || !unique));
  return {
    // Ascending, so that the choice among them does not depend on the order of the search.
    targets: suitable.sort((a, b) => compare(a.code, b.code)),
    complete: !stoppedBy,
    deepest: goesOn ? mostMoves + 1 : farthest,
    work: isByCost ? 3 * searchWork(setup, visits) : searchWork(setup, states),
    cutShort: stoppedBy !== undefined,
  };
}
