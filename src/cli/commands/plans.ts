import type { Command } from "commander";
import { parseCountOrAll } from "../../formats/numbers.js";
import { addPuzzleFlags, type PuzzleFlags } from "../flags.js";
import { runJob } from "../run.js";

interface PlansFlags extends PuzzleFlags {
  readonly extra?: string;
  readonly limit?: string;
}

const DEFAULT_LIMIT = "100";
const COLUMNS = ["status", "number", "moves", "cost", "plan"];

async function run(capacities: string[], flags: PlansFlags): Promise<void> {
  const { reportPlans } = await import("../plans-report.js");
  const request = {
    extra: parseCountOrAll(flags.extra ?? "0", "--extra"),
    limit: parseCountOrAll(flags.limit ?? DEFAULT_LIMIT, "--limit"),
    flags,
  };
  await runJob(capacities, flags, { columns: COLUMNS, answer: (input) => reportPlans(input, request) });
}

export function addPlans(program: Command): void {
  addPuzzleFlags(program.command("plans").description("list every best plan, or longer ones too"))
    .option("--extra <moves>", "also plans up to this many moves longer: a number or all")
    .option("--limit <plans>", `list at most this many: a number or all (default: ${DEFAULT_LIMIT})`)
    .addHelpText(
      "after",
      `
A plan repeats no state, and ends at its first goal. The shortest come first.

Examples:
  jugs plans 24 13 11 5 --closed --state 8,8,8,0
  jugs plans 3 5 --target 4 --extra 2
  jugs plans 8 5 3 --closed --state 4,4,0 --extra all --csv > plans.csv`,
    )
    .action(run);
}
