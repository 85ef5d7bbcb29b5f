import { type Command, Option } from "commander";
import { InputError } from "../../puzzle/input-error.js";
import { addBudgetFlags, budgetOfFlags } from "../flags.js";
import type { ValidatorFlags } from "../judge/answer.js";
import type { CheckerFlags } from "../judge/testlib.js";
import type { TestFlags } from "../judge/tests.js";
import { printLines } from "../output.js";

interface JudgeFlags extends CheckerFlags, TestFlags, ValidatorFlags {
  readonly list?: true;
  readonly check?: string;
  readonly validate?: true;
  readonly tests?: string;
  readonly stress?: string;
}

/** Each asks for a job of its own. */
const JOBS = ["check", "validate", "tests", "stress"] as const;

const JOBS_OF_FLAG = { force: ["tests"], strict: ["validate"], size: ["tests", "stress"], seed: ["tests", "stress"] };

/** A flag that its job would ignore is a slip, and so is a file that it would not read. */
function checkUse(files: readonly string[], flags: JudgeFlags): void {
  const job = JOBS.find((name) => flags[name] !== undefined);
  if (job === "stress" && files.length > 0) {
    throw new InputError(["--stress"], 'put the whole command in quotes, as in --stress "python3 solution.py"');
  }
  if (files.length > 0 && (job || files.length === 1)) {
    throw new InputError([], "judge reads standard input, as in jugs judge FORMAT < input.txt");
  }
  for (const [flag, jobs] of Object.entries(JOBS_OF_FLAG)) {
    if (!(flag in flags) || jobs.includes(job ?? "")) continue;
    throw new InputError([`--${flag}`], `this goes with --${jobs.join(" or --")}`);
  }
}

async function runJudge(format: string | undefined, files: string[], flags: JudgeFlags): Promise<void> {
  const { findJudge, listFormats } = await import("../../judges/formats.js");
  if (flags.list) return printLines(listFormats());
  if (format === undefined)
    throw new InputError([], "name a format, such as poj-3414; jugs judge --list shows them all");
  checkUse(files, flags);
  if (files.length > 0) return (await import("../judge/testlib.js")).checkFiles(format, files, flags);
  const judge = findJudge(format);
  if (flags.tests !== undefined) return (await import("../judge/tests.js")).writeTests(judge, flags.tests, flags);
  if (flags.stress !== undefined) return (await import("../judge/tests.js")).stressCommand(judge, flags.stress, flags);
  const { answerOrCheck, validate } = await import("../judge/answer.js");
  return flags.validate ? validate(judge, flags) : answerOrCheck(judge, flags.check, budgetOfFlags(flags));
}

function jobOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.conflicts(JOBS.filter((job) => job !== option.name()));
}

/** What testlib's callers pass to a checker or a validator, each with a value. */
const TESTLIB_FLAGS = [
  "testset",
  "group",
  "testOverviewLogFileName",
  "testMarkupFileName",
  "testCase",
  "testCaseFileName",
];

function takeTestlibArguments(command: Command): void {
  for (const name of TESTLIB_FLAGS) command.addOption(new Option(`--${name} <value>`).hideHelp());
  command.addOption(new Option("--appes").hideHelp());
  // Commander has no long flag with one dash.
  const parse = command.parseOptions.bind(command);
  command.parseOptions = (words) => parse(words.map((word) => word.replace(/^-appes$/i, "--appes")));
  // A bad flag must not exit with 2, which a checker's caller takes for the contestant's fault.
  command.exitOverride((error) => {
    const isChecker = command.args.filter((word) => !/^-./.test(word)).length > 2;
    throw Object.assign(error, isChecker && error.exitCode !== 0 && { exitCode: 3 });
  });
}

export function addJudge(program: Command): void {
  const command = program
    .command("judge")
    .description("for an online judge's problem: answer, check, make tests, or find a program's bug")
    .argument("[format]", "such as poj-3414; the input is read from standard input")
    .argument("[files...]", "INPUT OUTPUT [ANSWER [REPORT [-appes]]]: check as a testlib checker does")
    .option("--list", "show the formats")
    .addOption(jobOption("--check <file>", "say whether this output is right, and if not, where and why"))
    .addOption(jobOption("--validate", "say whether the input is inside the judge's limits"))
    .option("--strict", "with --validate: also refuse any other spaces or line breaks, as testlib does")
    .optionsGroup("Tests:")
    .addOption(jobOption("--tests <folder>", "write 01.in, 01.ans and so on").conflicts(["timeout", "maxStates"]))
    .addOption(
      jobOption(
        "--stress <command>",
        "run a program on tests, each within --timeout (default: 10), and shrink a failure",
      ).conflicts("maxStates"),
    )
    .option("--size <count>", "how many tests (default: 90, or 20 of many cases; twice that for --stress)")
    .option("--seed <number>", "picks the random tests (default: 1)")
    .option("--force", "with --tests: replace files that exist");
  takeTestlibArguments(command);
  addBudgetFlags(command)
    .addHelpText(
      "after",
      `
Examples:
  jugs judge --list
  echo 3 5 4 | jugs judge poj-3414
  jugs judge spoj-pour1 --stress "python3 solution.py"
  jugs judge spoj-pour1 --tests tests
  jugs judge uva-571 --check output.txt < input.txt
  jugs judge uva-571 01.in output.txt 01.ans`,
    )
    .action(runJudge);
}
