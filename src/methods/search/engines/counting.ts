import { onlyPattern } from "../../../puzzle/goal-fit.js";
import { fixedJugs } from "../../../puzzle/goals.js";
import type { Model } from "../states/model.js";
import type { Heuristic } from "./best-first.js";

/** With fewer fixed jugs the count rules out too little to pay for a heap. */
const LEAST_FIXED = 4;

/** For a state goal: the jugs that must gain water or those that must lose some, as in `countChanges`. */
export function countingHeuristic({ goal, narrow, capacities, minimize }: Model): Heuristic | undefined {
  const pattern = goal && goal.kind !== "any" ? onlyPattern(goal, capacities.length) : undefined;
  const jugs = pattern ? fixedJugs(pattern) : [];
  if (!pattern || !narrow || minimize !== "moves" || jugs.length < LEAST_FIXED) return undefined;
  const wanted = pattern.map(Number);
  return (coded) => {
    let [gain, lose] = [0, 0];
    for (const jug of jugs) {
      if (coded[jug] < wanted[jug]) gain++;
      else if (coded[jug] > wanted[jug]) lose++;
    }
    return Math.max(gain, lose);
  };
}
