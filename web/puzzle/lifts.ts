import { isEmpty, type Puzzle } from "../../src/puzzle/puzzle.js";
import { showAmount } from "../../src/words/amounts.js";
import { listed } from "../../src/words/phrases.js";
import { BLANK_FORM, type PuzzleForm, tidy } from "./form.js";
import { readForm } from "./reading.js";

/** The rules that can stand in the way of a plan, each by what it takes away. */
const LACKS = { tap: "a tap", drain: "a drain", forbiddenMoves: "move", forbiddenStates: "state" };

type Rule = keyof typeof LACKS;

const isSwitch = (rule: Rule): rule is "tap" | "drain" => rule === "tap" || rule === "drain";

/** The same puzzle, from the same start, without some of its rules. */
export interface Lift {
  readonly form: PuzzleForm;
  readonly puzzle: Puzzle;
  /** Such as `with a tap, if no move is forbidden`. */
  readonly condition: string;
  /** The words of the button that lifts them. */
  readonly offer: string;
}

function lift(form: PuzzleForm, before: Puzzle, rules: readonly Rule[]): Lift {
  let lifted: PuzzleForm = { ...form, ...Object.fromEntries(rules.map((rule) => [rule, BLANK_FORM[rule]])) };
  const read = (): Puzzle => readForm(lifted).puzzle as Puzzle;
  // A tap changes the start that a blank field stands for.
  if (tidy(form.start) === "" && isEmpty(read().start) && !isEmpty(before.start)) {
    lifted = { ...lifted, start: before.start.map((amount) => showAmount(before, amount)).join(", ") };
  }
  const [fittings, bans] = [true, false].map((wanted) =>
    rules.filter((rule) => isSwitch(rule) === wanted).map((rule) => LACKS[rule]),
  );
  const clauses = [
    fittings.length > 0 && `with ${listed(fittings)}`,
    bans.length > 0 && `if no ${listed(bans, "or")} is forbidden`,
  ];
  const offer = rules.length === 1 && isSwitch(rules[0]) ? "Allow it" : "Allow them";
  return { form: lifted, puzzle: read(), condition: clauses.filter(Boolean).join(", "), offer };
}

/** Every way to lift rules of a valid form, the fewest first. */
export function liftsOf(form: PuzzleForm): Lift[] {
  const before = readForm(form).puzzle as Puzzle;
  const isInForce = (rule: Rule): boolean => (isSwitch(rule) ? !form[rule] : tidy(form[rule]) !== "");
  const sets: Rule[][] = [[]];
  for (const rule of (Object.keys(LACKS) as Rule[]).filter(isInForce)) sets.push(...sets.map((set) => [...set, rule]));
  return sets
    .slice(1)
    .sort((a, b) => a.length - b.length)
    .map((rules) => lift(form, before, rules));
}
