import { makeAmounts } from "../formats/numbers.js";
import { sum } from "../math/integers.js";
import { billiardPaths } from "../methods/billiard/billiard.js";
import { hasTable } from "../methods/billiard/table.js";
import { closedVerdict, suitsFacts } from "../methods/closed/verdict.js";
import { levelsOf, type Near, nearStates } from "../methods/search/near.js";
import { Budget } from "../puzzle/budget.js";
import { type Refutation, restsOnStates } from "../puzzle/finding.js";
import { type Misfit, misfitOf, onlyPattern } from "../puzzle/goal-fit.js";
import { goalAmounts, indivisibleAmounts, wantedTotals } from "../puzzle/goals.js";
import { choicePuzzles, divisorOf, forbidsNothing, isClosed, jugName, type Puzzle } from "../puzzle/puzzle.js";
import { hasTank } from "../puzzle/tanks.js";
import { abridge, briefAmount, briefAmounts, briefInteger, briefList, briefState } from "../words/brief.js";
import { showRefutation } from "../words/findings.js";
import { showGoal } from "../words/goals.js";
import { counted } from "../words/phrases.js";
import { type Block, equations, paragraph, type Section, table } from "./explanation.js";
import { anyOfAmounts, groupTotals } from "./group-totals.js";
import { billiardIdea, pathsTable, tracePaths } from "./paths.js";

const MOST_DIVISIONS = 3;
const MOST_LISTED = 64;
const LONGEST_LIST = 1500;
const ROW_WIDTH = 64;

function byDivision(puzzle: Puzzle, odd: bigint, divisor: bigint): Block[] {
  const below = odd - (odd % divisor);
  const [shown, step, rest, low, high] = briefAmounts(puzzle, [odd, divisor, odd - below, below, below + divisor]);
  return [
    equations([`${shown} = ${briefInteger(odd / divisor)} × ${step} + ${rest}`]),
    paragraph(`It falls between the multiples ${low} and ${high}, and no move can produce the ${rest} left over.`),
  ];
}

function byRules(puzzle: Puzzle, reason: Refutation): string | false {
  // These reasons are given for single goals only.
  const [{ goal, capacities, start }] = choicePuzzles(puzzle);
  const free = onlyPattern(goal, capacities.length)?.filter((amount) => amount === null);
  const total = ` The total stays ${briefAmount(puzzle, sum(start))}, so the goal fixes its one free jug too.`;
  const fixedTotal = isClosed(puzzle) && free?.length === 1 ? total : "";
  switch (reason.kind) {
    case "too-few-jugs": {
      const { amount } = misfitOf(goal, capacities) as Misfit;
      const large = capacities.flatMap((size, jug) => (size >= amount ? [jugName(jug)] : []));
      const verb = large.length === 1 ? "is" : "are";
      return large.length < capacities.length && `Only ${briefList(large)} ${verb} large enough.`;
    }
    case "conservation":
      return "Pouring only carries water from jug to jug: the tap alone can add to the total, and the drain alone can take from it.";
    case "none-empty-or-full":
      return `A fill leaves its jug full, an empty leaves its jug empty, and a pour stops only at one or the other.${hasTank(capacities) ? " A tank is never full, so a pour into one empties its source." : ""}${fixedTotal} So no move can be the last, and the start is not a goal state.`;
    case "forbidden":
      return `No move may enter a forbidden state, and the start does not meet the goal.${fixedTotal}`;
    default:
      return false;
  }
}

/** The reachable states by level, several to a row. */
function statesTable(puzzle: Puzzle, near: Near): Block {
  const rows = levelsOf(near).flatMap((level, moves) => {
    const states = level.map(({ state }) => briefState(puzzle, state));
    const across = Math.max(1, Math.floor(ROW_WIDTH / (Math.max(...states.map(({ length }) => length)) + 1)));
    return Array.from({ length: Math.ceil(states.length / across) }, (_, row) => [
      row === 0 ? `${moves}` : "",
      states.slice(row * across, (row + 1) * across).join(" "),
    ]);
  });
  return table(["moves", "states first reached"], rows);
}

/** The states that can be reached, and the amounts that occur where the goal wants one that does not. */
function closedSet(puzzle: Puzzle, near: Near, isListed: boolean): Block[] {
  const { visits, complete } = near;
  const none = `there is none in which ${abridge(showGoal(puzzle, puzzle.goal))}.`;
  const amounts = new Set(visits.flatMap(({ state }) => state));
  const missing = goalAmounts(puzzle.goal).find((amount) => !amounts.has(amount));
  const seen =
    complete &&
    missing !== undefined &&
    wantedTotals(puzzle.goal).length === 0 &&
    amounts.size <= MOST_LISTED &&
    `A jug only ever holds ${anyOfAmounts(puzzle, amounts)}, and never ${briefAmount(puzzle, missing)}.`;
  if (!isListed) {
    const count = `There are ${complete ? "" : "more than "}${visits.length} reachable states.`;
    return [paragraph(count, `Every legal move from one of them leads to another of them, and ${none}`, seen)];
  }
  const all = `Here is all that can be reached: ${counted(visits.length, "state")}. The set is closed, which anyone can check: every legal move from one of them ends on one of them.`;
  return [paragraph(all), statesTable(puzzle, near), paragraph(`Among them ${none}`, seen)];
}

function orbits(puzzle: Puzzle): Block[] {
  const paths = hasTable(puzzle) ? billiardPaths({ ...puzzle, minimize: "moves" }) : [];
  if (paths.length === 0) return [];
  const verdict = paragraph(
    "No path meets the goal, and nor does any state within 2 moves of the start.",
    !forbidsNothing(puzzle) && "That is so even with nothing forbidden.",
  );
  return [billiardIdea(puzzle), pathsTable(puzzle, paths), ...tracePaths(puzzle, paths), verdict];
}

/** Why no plan exists. */
export function impossibleSection(puzzle: Puzzle, reason: Refutation): Section {
  const odd = indivisibleAmounts(puzzle.goal, divisorOf(puzzle));
  const still = !odd && "The goal passes the gcd test, and is impossible all the same.";
  const heading = { kind: "impossible", title: "Why it is impossible" } as const;
  if (!restsOnStates(reason)) {
    const lead = paragraph(still, abridge(showRefutation(puzzle, reason)), byRules(puzzle, reason));
    const shown = odd && reason.kind === "gcd" ? odd.slice(0, MOST_DIVISIONS) : [];
    const blocks = [lead, ...shown.flatMap((amount) => byDivision(puzzle, amount, divisorOf(puzzle)))];
    return { ...heading, blocks, facts: { reason: reason.kind } };
  }
  const near = nearStates(puzzle);
  const { visits, complete } = near;
  const isListed =
    complete && visits.length <= Math.min(MOST_LISTED, LONGEST_LIST / briefState(puzzle, puzzle.capacities).length);
  const totals = suitsFacts(puzzle) && closedVerdict(puzzle, new Budget()) === false ? groupTotals(puzzle) : [];
  const argument = [...(reason.kind === "orbit" ? orbits(puzzle) : []), ...totals];
  // A search may pass over states that cannot lead to the goal, and beside a tank it must, as they have no end.
  const tried =
    argument.length === 0 &&
    `Trying every move from every state that ${complete ? "can be reached" : "could lead to the goal"} shows it.`;
  const states = tried || (totals.length > 0 ? isListed : complete) ? closedSet(puzzle, near, isListed) : [];
  const listed = isListed && { states: visits.map(({ state }) => makeAmounts(state, puzzle.scale)) };
  const blocks = [paragraph(still, tried), ...argument, ...states];
  return { ...heading, blocks, facts: { reason: reason.kind, ...listed } };
}
