import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../puzzle/input-error.js";
import { addGenerate } from "./commands/generate.js";
import { addGrade } from "./commands/grade.js";
import { addJudge } from "./commands/judge.js";
import { addPlayground } from "./commands/playground.js";
import { addSolving } from "./commands/solving.js";
import { addWorksheet } from "./commands/worksheet.js";
import { EXIT, warn, watchStreams } from "./output.js";
import { warnOfRepeats } from "./repeated-flags.js";

/** One of commander's errors, in this command's manner. */
function reword(text: string): string {
  if (/unknown command '\d/.test(text)) return "name a command before the jugs, as in jugs solve 3 5 --target 4";
  return text.replace(/^error: /, "").trim();
}

const program = new Command("jugs")
  .description("The exact solver for water-pouring puzzles.")
  .version(manifest.version)
  .exitOverride()
  .hook("preSubcommand", (_, command) => warnOfRepeats(command))
  .configureOutput({ outputError: (text) => warn(reword(text)) })
  .addHelpText(
    "after",
    `
Examples:
  jugs solve 3 5 --target 4
  jugs solve 8 5 3 --closed --target 4
  jugs solve --help

Exit codes: 0 done, 1 impossible or a wrong answer, 2 bad input, 3 a budget ran out.`,
  );

addSolving(program);
addWorksheet(program);
addPlayground(program);
addGenerate(program);
addGrade(program);
addJudge(program);
// The Python package's way in. It ships with the command, so their protocol is no promise to anyone else.
program.command("serve", { hidden: true }).action(async () => (await import("./serve.js")).serve());

/** Reports why a command stopped, and gives the exit code. */
function reportError(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 1 ? EXIT.badInput : error.exitCode;
  if (error instanceof InputError) {
    warn(error.message);
    return EXIT.badInput;
  }
  // Left uncaught, it would exit with 1, which means "impossible".
  console.error("jugs: this is a bug, and there is no answer:", error);
  return EXIT.bug;
}

watchStreams();
program.parseAsync().catch((error: unknown) => {
  process.exitCode = reportError(error);
});
