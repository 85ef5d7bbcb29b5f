import { type Goal, targetOf, wishedAmounts } from "../puzzle/goals.js";
import { jugName, type Setup } from "../puzzle/puzzle.js";
import { showQuantity, showState } from "./amounts.js";
import { listed } from "./phrases.js";

const MOST_CHOICES = 8;

/** A goal in words, as a fact and as an order. */
function wordsOf(setup: Setup, goal: Goal): [fact: string, order: string] {
  const show = (amount: bigint): string => showQuantity(setup, amount);
  const target = targetOf(goal);
  if (target?.jugs) {
    const [jugs, amount] = [listed(target.jugs.map(jugName), "or"), show(target.amount)];
    return [`${jugs} holds ${amount}`, `get ${amount} into jug ${jugs}`];
  }
  switch (goal.kind) {
    case "amounts": {
      const several = goal.wishes.length > 1 && listed(wishedAmounts(goal.wishes).map(show));
      if (several) return [`different jugs hold ${several}`, `get ${several} into different jugs`];
      const [amount, count] = [show(goal.wishes[0].amount), goal.wishes[0].count];
      if (count === 1) return [`some jug holds ${amount}`, `get ${amount} into any jug`];
      return [`at least ${count} jugs hold ${amount}`, `get ${amount} into each of ${count} jugs`];
    }
    case "state": {
      const fixed = goal.state.flatMap((amount, jug) => (amount === null ? [] : [[jugName(jug), show(amount)]]));
      const fact = listed(fixed.map(([jug, amount]) => `${jug} holds ${amount}`)) || "the jugs hold anything";
      if (!goal.state.includes(null)) return [fact, `reach ${showState(setup, goal.state)}`];
      return [fact, `end with ${listed(fixed.map(([jug, amount]) => `${amount} in ${jug}`)) || "anything"}`];
    }
    case "total":
      return [`the jugs hold ${show(goal.total)} together`, `get ${show(goal.total)} in the jugs together`];
    case "any": {
      const choices = goal.choices.slice(0, MOST_CHOICES).map((choice) => wordsOf(setup, choice));
      const rest = goal.choices.length > MOST_CHOICES ? `, or … (${goal.choices.length - MOST_CHOICES} more)` : "";
      return [
        choices.map(([fact]) => fact).join(", or ") + rest,
        choices.map(([, order]) => order).join(", or ") + rest,
      ];
    }
  }
}

/** A clause such as `some jug holds 4`. */
export const showGoal = (setup: Setup, goal: Goal): string => wordsOf(setup, goal)[0];

/** The goal as an order to a player, such as `get 4 into any jug`. */
export const showOrder = (setup: Setup, goal: Goal): string => wordsOf(setup, goal)[1];
