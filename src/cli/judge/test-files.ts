import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseWhole } from "../../formats/numbers.js";
import { Random } from "../../generate/random.js";
import type { Judge } from "../../judges/judge.js";
import { answerText } from "../../judges/run.js";
import { defaultSize, makeTests, type Test } from "../../judges/tests/test-set.js";
import { InputError } from "../../puzzle/input-error.js";
import { briefList } from "../../words/brief.js";
import { counted } from "../../words/phrases.js";
import { fileError } from "../files/read.js";
import { print, printable, warn, withLineBreaks, writeFile } from "../output.js";

export interface TestFlags {
  readonly size?: string;
  readonly seed?: string;
  readonly force?: true;
}

const MOST_TESTS = 9999n;

export function testsOfFlags(judge: Judge, { size, seed = "1" }: TestFlags, usualSize: number): Test[] {
  const count = size === undefined ? usualSize : parseWhole(size, ["--size"], 1n);
  if (count > MOST_TESTS) throw new InputError(["--size"], `the limit is ${MOST_TESTS} tests; for more, change --seed`);
  const random = new Random(parseWhole(seed, ["--seed"], 0n), "tests");
  return makeTests(judge, Number(count), new Random(0n, "edges"), random);
}

function testFilesIn(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder).filter((name) => /^\d+\.(?:in|ans)$/.test(name)) : [];
  } catch (error) {
    throw fileError(error, "write", folder);
  }
}

/** Writes `01.in`, `01.ans` and so on, and says what each test is for. */
export async function writeTests(judge: Judge, folder: string, flags: TestFlags): Promise<void> {
  if (folder === "" || folder === "-") throw new InputError(["--tests"], "name a folder for the files");
  const tests = testsOfFlags(judge, flags, defaultSize(judge));
  const names = tests.map((_, index) => `${index + 1}`.padStart(Math.max(2, `${tests.length}`.length), "0"));
  const ours = new Set(names.flatMap((name) => [`${name}.in`, `${name}.ans`]));
  const old = testFilesIn(folder);
  const taken = old.find((name) => ours.has(name));
  if (taken && !flags.force) {
    const problem = `${JSON.stringify(join(folder, taken))} exists; name another folder, or add --force to replace its tests`;
    throw new InputError(["--tests"], problem);
  }
  for (const [index, { cases }] of tests.entries()) {
    const input = judge.input.write(cases);
    const answer = answerText(judge, input);
    writeFile(join(folder, `${names[index]}.in`), input);
    writeFile(join(folder, `${names[index]}.ans`), answer);
  }
  const left = old.filter((name) => !ours.has(name));
  if (left.length > 0) warn(`the folder also has older tests, which were left alone: ${briefList(left)}`);
  const lines = tests.map(({ cases, purpose }, index) => {
    return `${names[index]}  ${purpose}${cases.length > 1 ? ` (${cases.length} cases)` : ""}`;
  });
  await print(withLineBreaks([...lines, printable(`Wrote ${counted(tests.length, "test")} to ${folder}.`)]));
}
