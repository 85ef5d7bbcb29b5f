import { type Command, Option } from "commander";
import { parseCountOrAll, parseWhole } from "../../formats/numbers.js";
import { addPuzzleFlags, type PuzzleFlags } from "../flags.js";
import { DEFAULT_LIMIT, type Window } from "../plan-table.js";
import { runJob } from "../run.js";
import { reportSolution } from "../solve-report.js";

interface SolveFlags extends PuzzleFlags {
  readonly from?: string;
  readonly limit?: string;
  readonly method?: "auto" | "search";
}

const COLUMNS = ["status", "moves", "cost", "method", "reason", "atLeast", "atMost", "from", "plan"];

function parseWindow({ from, limit }: SolveFlags): Window {
  return {
    from: from === undefined ? undefined : parseWhole(from, ["--from"]),
    limit: limit === undefined ? undefined : parseCountOrAll(limit, "--limit"),
  };
}

export function addSolve(program: Command): void {
  addPuzzleFlags(program.command("solve").description("find the best plan, or the reason there is none"))
    .option("--from <moves>", "show the plan after this many moves")
    .option("--limit <moves>", `show at most this many: 0, a number or all (default: ${DEFAULT_LIMIT})`)
    .addOption(new Option("--method <method>", "search forces plain search").choices(["auto", "search"]))
    .addHelpText(
      "after",
      `
Examples:
  jugs solve 3 5 --target 4
  jugs solve 8 5 3 --closed --state 4,4,0
  jugs solve 5 3 --target 4 --in A --minimize volume
  jugs solve 1000000000000000003 999999999999999989 --target 5e17 --from 1e15 --limit 5
  jugs solve --file puzzles.jsonl --json --limit 0`,
    )
    .action((capacities: string[], flags: SolveFlags) => {
      const window = parseWindow(flags);
      return runJob(capacities, flags, {
        columns: COLUMNS,
        answer: (input) => reportSolution(input, window, flags.method),
      });
    });
}
