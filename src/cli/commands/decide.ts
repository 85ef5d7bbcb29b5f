import type { Command } from "commander";
import { requireGoal } from "../../formats/parse-puzzle.js";
import { type Decision, makeDecision } from "../../library/outcome.js";
import { decidePuzzle } from "../../methods/solve.js";
import type { Budget } from "../../puzzle/budget.js";
import { showPuzzle } from "../../words/rules.js";
import { addPuzzleFlags, type PuzzleFlags, showRemedy } from "../flags.js";
import type { JobInput, Report } from "../job.js";
import { runJob } from "../run.js";

const EXITS = { possible: "done", impossible: "no", unknown: "unknown" } as const;

function headline(decision: Decision, budget: Budget): string {
  if (decision.status === "possible") return "Possible.";
  if (decision.status === "impossible") return `Impossible. ${decision.message}`;
  return `Unknown. ${decision.message} ${showRemedy(decision.stoppedBy, budget)}`;
}

function answer({ setup, budget }: JobInput): Report {
  const puzzle = requireGoal(setup);
  const decision = makeDecision(puzzle, decidePuzzle(puzzle, budget));
  return {
    exit: EXITS[decision.status],
    json: () => ({ ...decision }),
    text: () => [showPuzzle(puzzle), headline(decision, budget)],
  };
}

export function addDecide(program: Command): void {
  addPuzzleFlags(program.command("decide").description("say only whether the goal can be met"))
    .addHelpText(
      "after",
      `
Examples:
  jugs decide 6 10 15 --target 1
  jugs decide "10^30" "6^40" "15^20" --target 7
  jugs decide 12 9 7 --closed --target 6`,
    )
    .action((capacities: string[], flags: PuzzleFlags) =>
      runJob(capacities, flags, { columns: ["status", "method", "reason"], answer }),
    );
}
