// The checker as testlib's callers invoke one: files as arguments, a verdict on standard error, and its exit codes.

import { escapeText } from "../../draw/svg.js";
import { BudgetError, InputError } from "../../index.js";
import { findJudge } from "../../judges/formats.js";
import { checkOutput, expectAnswerable } from "../../judges/run.js";
import { readWhole } from "../files/read.js";
import { type BudgetFlags, budgetOfFlags } from "../flags.js";
import { printable, writeFile } from "../output.js";
import { showBudget } from "./answer.js";

/** Under each verdict's first words. `FAIL` blames the problem's own files, and not the contestant. */
const VERDICTS = {
  ok: { code: 0, outcome: "accepted" },
  "wrong answer": { code: 1, outcome: "wrong-answer" },
  FAIL: { code: 3, outcome: "fail" },
} as const;

type CheckerRuling = [verdict: keyof typeof VERDICTS, ...lines: string[]];

export interface CheckerFlags extends BudgetFlags {
  readonly appes?: true;
}

async function rule(format: string, files: readonly string[], flags: BudgetFlags): Promise<CheckerRuling> {
  const [inputPath, outputPath, answerPath] = files;
  const [judge, options] = [findJudge(format), budgetOfFlags(flags)];
  const input = await readWhole(inputPath);
  // A fault of the problem's files comes first, even where the output goes wrong before it.
  if (answerPath === undefined) expectAnswerable(judge, input, options);
  else {
    const answer = checkOutput(judge, input, await readWhole(answerPath), options);
    if (!answer.accepted) return ["FAIL", `the answer file is wrong. ${answer.message}`, ...answer.why()];
  }
  const output = await readWhole(outputPath).catch((error: InputError) => error);
  if (typeof output !== "string") return ["wrong answer", output.message];
  const { accepted, message, why } = checkOutput(judge, input, output, options);
  return [accepted ? "ok" : "wrong answer", message.replace(/^(?:Accepted:|Wrong answer) /, ""), ...why()];
}

function failure(error: unknown): CheckerRuling {
  if (error instanceof InputError) return ["FAIL", error.message];
  if (error instanceof BudgetError) return ["FAIL", showBudget(error)];
  throw error;
}

/** testlib's XML. It is all ASCII, which suits the encoding that testlib's callers expect. */
function asXml([verdict, ...lines]: CheckerRuling): string {
  const text = lines
    .map(escapeText)
    .join("\n")
    .replace(/[^\n -~]/gu, (char) => `&#${char.codePointAt(0)};`);
  return `<?xml version="1.0" encoding="windows-1251"?><result outcome = "${VERDICTS[verdict].outcome}">${text}</result>\n`;
}

async function ruleAndReport(format: string, files: readonly string[], flags: CheckerFlags): Promise<CheckerRuling> {
  const report = files.at(3);
  if (files.length > 4) return ["FAIL", `expected INPUT OUTPUT [ANSWER [REPORT]], and found ${files.length} files`];
  // The shell's `tests/*` must not cost a test.
  if (report?.match(/\.(?:in|ans)$/))
    return ["FAIL", `the fourth file is for the report, and ${report} seems to be a test`];
  const ruling = await rule(format, files, flags).catch(failure);
  if (report) writeFile(report, flags.appes ? asXml(ruling) : ruling.slice(1).map(printable).join("\n"));
  return ruling;
}

export async function checkFiles(format: string, files: readonly string[], flags: CheckerFlags): Promise<void> {
  const [verdict, ...lines] = await ruleAndReport(format, files, flags).catch(failure);
  process.exitCode = VERDICTS[verdict].code;
  process.stderr.write(`${verdict} ${lines.map(printable).join("\n")}\n`);
}
