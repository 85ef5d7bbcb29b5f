import type { Goal, SingleGoal } from "../puzzle/goals.js";
import { targetOf, wishedAmounts } from "../puzzle/goals.js";
import type { Setup } from "../puzzle/puzzle.js";
import { jugName } from "../puzzle/puzzle.js";
import { showQuantity, showState } from "./amounts.js";
import { listed } from "./phrases.js";

const MOST_CHOICES = 8;

function showChoices(choices: readonly SingleGoal[], show: (choice: SingleGoal) => string): string {
  const more = choices.length - MOST_CHOICES;
  const rest = more > 0 ? [`… (${more} more)`] : [];
  return [...choices.slice(0, MOST_CHOICES).map(show), ...rest].join(", or ");
}

/** A clause such as `some jug holds 4`. */
export function showGoal(setup: Setup, goal: Goal): string {
  const show = (amount: bigint): string => showQuantity(setup, amount);
  const target = targetOf(goal);
  if (target?.jugs) return `${listed(target.jugs.map(jugName), "or")} holds ${show(target.amount)}`;
  switch (goal.kind) {
    case "amounts": {
      if (goal.wishes.length > 1) return `different jugs hold ${listed(wishedAmounts(goal.wishes).map(show))}`;
      const [{ amount, count }] = goal.wishes;
      return `${count === 1 ? "some jug holds" : `at least ${count} jugs hold`} ${show(amount)}`;
    }
    case "state": {
      const fixed = goal.state.flatMap((amount, jug) =>
        amount === null ? [] : `${jugName(jug)} holds ${show(amount)}`,
      );
      return fixed.length === 0 ? "the jugs hold anything" : listed(fixed);
    }
    case "total":
      return `the jugs hold ${show(goal.total)} together`;
    case "any":
      return showChoices(goal.choices, (choice) => showGoal(setup, choice));
  }
}

/** The goal as an order to a player, such as `get 4 into any jug`. */
export function showOrder(setup: Setup, goal: Goal): string {
  const show = (amount: bigint): string => showQuantity(setup, amount);
  const target = targetOf(goal);
  if (target?.jugs) return `get ${show(target.amount)} into jug ${listed(target.jugs.map(jugName), "or")}`;
  switch (goal.kind) {
    case "amounts": {
      if (goal.wishes.length > 1) return `get ${listed(wishedAmounts(goal.wishes).map(show))} into different jugs`;
      const [{ amount, count }] = goal.wishes;
      return `get ${show(amount)} into ${count === 1 ? "any jug" : `each of ${count} jugs`}`;
    }
    case "state": {
      if (!goal.state.includes(null)) return `reach ${showState(setup, goal.state)}`;
      const fixed = goal.state.flatMap((amount, jug) => (amount === null ? [] : `${show(amount)} in ${jugName(jug)}`));
      return `end with ${listed(fixed) || "anything"}`;
    }
    case "total":
      return `get ${show(goal.total)} in the jugs together`;
    case "any":
      return showChoices(goal.choices, (choice) => showOrder(setup, choice));
  }
}
