import type { Command } from "commander";
import { addPuzzleFlags, type PuzzleFlags } from "../flags.js";
import { runJob } from "../run.js";

const COLUMNS = ["status", "from", "to", "move", "cost", "fromState", "toState"];

export function addGraph(program: Command): void {
  addPuzzleFlags(program.command("graph").description("write every reachable state and move, as Graphviz DOT"))
    .addHelpText(
      "after",
      `
A goal is optional; with one, DOT marks the goal states and a best plan. --csv has one row for each move.

Examples:
  jugs graph 3 5 --target 4 | dot -Tsvg > graph.svg
  jugs graph 8 5 3 --closed --csv > edges.csv
  jugs graph 24 13 11 5 --closed --json`,
    )
    .action(async (capacities: string[], flags: PuzzleFlags) => {
      const { reportGraph } = await import("../graph-report.js");
      const isDot = !flags.json && !flags.csv;
      await runJob(capacities, flags, {
        columns: COLUMNS,
        comment: "// ",
        answer: (input) => reportGraph(input, isDot),
      });
    });
}
