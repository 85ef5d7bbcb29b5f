import { fixedJugs, type Wish } from "../../../puzzle/goals.js";
import type { Pattern } from "../../../puzzle/puzzle.js";
import type { Coding } from "./coding.js";
import type { Model } from "./model.js";
import { matchTest } from "./pattern-set.js";
import type { Coded } from "./state-set.js";

export type StateTest = (coded: Coded) => boolean;

const never: StateTest = () => false;

function wishTest({ amount, count }: Wish, coding: Coding): StateTest {
  const code = coding.encode(amount);
  return (coded) => {
    let holding = 0;
    for (let jug = 0; jug < coded.length; jug++) if (coded[jug] === code) holding++;
    return holding >= count;
  };
}

function patternTest(pattern: Pattern, coding: Coding): StateTest {
  const jugs = fixedJugs(pattern);
  const codes = jugs.map((jug) => coding.encode(pattern[jug] as bigint));
  return (coded) => {
    for (let at = 0; at < jugs.length; at++) if (coded[jugs[at]] !== codes[at]) return false;
    return true;
  };
}

/** `meetsGoal` for coded states. With no goal, none meets it. */
export function goalTest(model: Model, coding: Coding): StateTest {
  const { goal } = model;
  switch (goal?.kind) {
    case undefined:
      return never;
    case "amounts": {
      const tests = goal.wishes.map((wish) => wishTest(wish, coding));
      return tests.length === 1 ? tests[0] : (coded) => tests.every((test) => test(coded));
    }
    case "state":
      return patternTest(goal.state, coding);
    case "total":
      return coding.totalTest(goal.total);
    case "any": {
      const patterns = goal.choices.flatMap((choice) => (choice.kind === "state" ? [choice.state] : []));
      const others = goal.choices.filter((choice) => choice.kind !== "state");
      const tests = [
        anyPatternTest(patterns, model, coding),
        ...others.map((choice) => goalTest({ ...model, goal: choice }, coding)),
      ];
      return (coded) => tests.some((test) => test(coded));
    }
  }
}

/** Whether a state matches any pattern. */
function anyPatternTest(patterns: readonly Pattern[], { capacities }: Model, coding: Coding): StateTest {
  const fitting = patterns.filter((pattern) =>
    pattern.every((amount, jug) => amount === null || (amount >= 0n && amount <= capacities[jug])),
  );
  return matchTest(
    fitting.map((pattern) => pattern.map((amount) => (amount === null ? null : coding.encode(amount)))),
    coding.widths,
  );
}

/** Whether a state is forbidden, or holds more than `mostTotal`; undefined if none can be. */
export function forbiddenTest(model: Model, coding: Coding): StateTest | undefined {
  const { forbiddenStates, mostTotal, unit } = model;
  const isForbidden = forbiddenStates.length === 0 ? undefined : anyPatternTest(forbiddenStates, model, coding);
  if (mostTotal === undefined) return isForbidden;
  const most = mostTotal * unit;
  return (coded) =>
    coded.reduce((total, code) => total + coding.amountOf(code), 0n) > most || isForbidden?.(coded) === true;
}
