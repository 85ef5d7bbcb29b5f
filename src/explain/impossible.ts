import { makeAmounts } from "../formats/numbers.js";
import { compare, sum } from "../math/integers.js";
import { billiardPaths } from "../methods/billiard/billiard.js";
import { hasTable } from "../methods/billiard/table.js";
import { closedVerdict, suitsFacts } from "../methods/closed/verdict.js";
import { levelsOf, type Near, nearStates } from "../methods/search/near.js";
import { Budget } from "../puzzle/budget.js";
import { type Refutation, restsOnStates } from "../puzzle/finding.js";
import type { Misfit } from "../puzzle/goal-fit.js";
import { misfitOf, onlyPattern } from "../puzzle/goal-fit.js";
import { goalAmounts, indivisibleAmounts, wantedTotals } from "../puzzle/goals.js";
import type { SinglePuzzle } from "../puzzle/puzzle.js";
import { choicePuzzles, forbidsNothing, isClosed, jugName, type Puzzle } from "../puzzle/puzzle.js";
import { hasTank } from "../puzzle/tanks.js";
import { abridge, briefAmount, briefInteger, briefList, briefState } from "../words/brief.js";
import { showRefutation } from "../words/findings.js";
import { showGoal } from "../words/goals.js";
import { counted, listed } from "../words/phrases.js";
import { type Block, equations, paragraph, type Section, table } from "./explanation.js";
import { groupTotals } from "./group-totals.js";
import { billiardIdea, pathsTable, tracePaths } from "./paths.js";

const MOST_DIVISIONS = 3;
const MOST_LISTED = 64;
const LONGEST_LIST = 1500;
const ROW_WIDTH = 64;

function byDivision(puzzle: Puzzle, odd: bigint, divisor: bigint): Block[] {
  const [shown, step, rest, below, above] = [
    odd,
    divisor,
    odd % divisor,
    odd - (odd % divisor),
    odd - (odd % divisor) + divisor,
  ].map((amount) => briefAmount(puzzle, amount));
  return [
    equations([`${shown} = ${briefInteger(odd / divisor)} × ${step} + ${rest}`]),
    paragraph(
      `It falls between the multiples ${below} and ${above}, and no move can produce the ${rest} that is left over.`,
    ),
  ];
}

function byRules(puzzle: SinglePuzzle, reason: Refutation): string | false {
  const { goal, capacities, start } = puzzle;
  const free = onlyPattern(goal, capacities.length)?.filter((amount) => amount === null);
  const derived = isClosed(puzzle) && free?.length === 1;
  const fixedTotal = derived
    ? ` The total stays ${briefAmount(puzzle, sum(start))}, so the goal fixes its one free jug too.`
    : "";
  switch (reason.kind) {
    case "too-few-jugs": {
      const { amount } = misfitOf(goal, capacities) as Misfit;
      const large = capacities.flatMap((size, jug) => (size >= amount ? [jugName(jug)] : []));
      return (
        large.length < capacities.length &&
        `Only ${briefList(large)} ${large.length === 1 ? "is" : "are"} large enough.`
      );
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

const isListable = (puzzle: Puzzle, { visits, complete }: Near): boolean =>
  complete &&
  visits.length <= MOST_LISTED &&
  visits.length * briefState(puzzle, puzzle.capacities).length <= LONGEST_LIST;

/** The amounts that occur, where the goal is an amount that is not among them. */
function amountsSeen(puzzle: Puzzle, { visits }: Near): string | false {
  const amounts = [...new Set(visits.flatMap(({ state }) => state))].sort(compare);
  const missing =
    wantedTotals(puzzle.goal).length === 0 && goalAmounts(puzzle.goal).find((amount) => !amounts.includes(amount));
  if (typeof missing !== "bigint" || amounts.length > MOST_LISTED) return false;
  const seen = listed(
    amounts.map((amount) => briefAmount(puzzle, amount)),
    "or",
  );
  return `A jug only ever holds ${seen}, and never ${briefAmount(puzzle, missing)}.`;
}

function closedSet(puzzle: Puzzle, near: Near): Block[] {
  const none = `there is none in which ${abridge(showGoal(puzzle, puzzle.goal))}`;
  if (!isListable(puzzle, near)) {
    const count = near.complete ? `${near.visits.length}` : `more than ${near.visits.length}`;
    return [
      paragraph(
        `There are ${count} reachable states. Every legal move from one of them leads to another of them, and ${none}.`,
        near.complete && amountsSeen(puzzle, near),
      ),
    ];
  }
  return [
    paragraph(
      `Here is all that can be reached: ${counted(near.visits.length, "state")}. The set is closed, which anyone can check: every legal move from one of them ends on one of them.`,
    ),
    statesTable(puzzle, near),
    paragraph(`Among them ${none}.`, amountsSeen(puzzle, near)),
  ];
}

function orbits(puzzle: Puzzle): Block[] {
  const paths = hasTable(puzzle) ? billiardPaths({ ...puzzle, minimize: "moves" }) : [];
  if (paths.length === 0) return [];
  return [
    billiardIdea(puzzle),
    pathsTable(puzzle, paths),
    ...tracePaths(puzzle, paths),
    paragraph(
      "No path meets the goal, and nor does any state within 2 moves of the start.",
      !forbidsNothing(puzzle) && "That is so even with nothing forbidden.",
    ),
  ];
}

/** Why no plan exists. `passes` is whether the goal passed the gcd test. */
export function impossibleSection(puzzle: Puzzle, reason: Refutation, passes: boolean): Section {
  const still = passes && "The goal passes the gcd test, and is impossible all the same.";
  const section = (blocks: Block[], near?: Near): Section => ({
    kind: "impossible",
    title: "Why it is impossible",
    blocks,
    facts: {
      reason: reason.kind,
      ...(near && { states: near.visits.map(({ state }) => makeAmounts(state, puzzle.scale)) }),
    },
  });
  if (!restsOnStates(reason)) {
    const lead = paragraph(still, abridge(showRefutation(puzzle, reason)), byRules(choicePuzzles(puzzle)[0], reason));
    if (reason.kind !== "gcd") return section([lead]);
    const odd = (indivisibleAmounts(puzzle.goal, reason.divisor) ?? []).slice(0, MOST_DIVISIONS);
    return section([lead, ...odd.flatMap((amount) => byDivision(puzzle, amount, reason.divisor))]);
  }
  const near = nearStates(puzzle);
  const listable = isListable(puzzle, near);
  const paths = reason.kind === "orbit" ? orbits(puzzle) : [];
  const totals = suitsFacts(puzzle) && closedVerdict(puzzle, new Budget()) === false ? groupTotals(puzzle) : [];
  const argument = [...paths, ...totals];
  const tried = argument.length === 0 && "Trying every move from every state that can be reached shows it.";
  const states = tried || (totals.length > 0 ? listable : near.complete) ? closedSet(puzzle, near) : [];
  return section(
    [...(still || tried ? [paragraph(still, tried)] : []), ...argument, ...states],
    listable ? near : undefined,
  );
}
