// The rules and the goal in a child's words.
import { choicesOf, targetOf } from "../../puzzle/goals.js";
import { isOpen, type Puzzle } from "../../puzzle/puzzle.js";
import { hasTank } from "../../puzzle/tanks.js";
import { COST_WORDS, showPrices } from "../../words/costs.js";
import { showGoal, showOrder } from "../../words/goals.js";
import { capitalised, doing } from "../../words/phrases.js";
import { sayProhibitions } from "../../words/rules.js";

/** The kinds of move that any of the puzzles has: how to write each, and what it does. */
export function kindsOfMove(puzzles: readonly Puzzle[]): string[][] {
  return [
    ...(puzzles.some(({ tap }) => tap) ? [["fill A", "Fill jug A from the tap, right to the top."]] : []),
    ...(puzzles.some(({ drain }) => drain) ? [["empty A", "Tip all the water in jug A down the drain."]] : []),
    ["pour A→B", "Pour from jug A into jug B. Stop only when A is empty or B is full."],
  ];
}

/** What is said once for the whole sheet, even if only some of the puzzles need it. */
export function* generalRules(puzzles: readonly Puzzle[]): Generator<string> {
  if (puzzles.some(({ capacities }) => hasTank(capacities))) {
    yield "A tank is so big that it is never full. You cannot fill it from a tap.";
  }
  const byMoves = puzzles.filter(({ minimize }) => minimize === "moves").length;
  const unless = byMoves < puzzles.length ? ", unless the puzzle asks for something else" : "";
  if (byMoves > 0) yield `Use as few moves as you can${unless}.`;
}

function sayLack({ tap, drain }: Puzzle): string {
  if (tap) return "There is no drain, so you cannot tip water away.";
  return drain ? "There is no tap, so you cannot get more water." : "There is no tap and no drain. You can only pour.";
}

/** What a puzzle adds to the kinds of move, a rule at a time. Two puzzles with the same rule have the same words. */
export function* rulesOf(puzzle: Puzzle): Generator<string> {
  if (!isOpen(puzzle)) yield sayLack(puzzle);
  yield* sayProhibitions(puzzle);
  if (puzzle.minimize === "price") yield `${capitalised(showPrices(puzzle, doing))}.`;
  if (puzzle.minimize === "moves") return;
  const counting = puzzle.minimize === "volume" ? " Count all the water that you fill, pour or tip away." : "";
  yield `Try to do it ${COST_WORDS[puzzle.minimize].aim}.${counting}`;
}

/** Such as `Get 4 L into any jug.` */
export function orderOf(puzzle: Puzzle): string {
  if (targetOf(puzzle.goal)) return `${capitalised(showOrder(puzzle, puzzle.goal))}.`;
  return `Make moves until ${choicesOf(puzzle.goal)
    .map((choice) => showGoal(puzzle, choice))
    .join(", or until ")}.`;
}
