import { findJudge, listFormats } from "../../src/judges/formats.js";
import { answerInput, checkOutput } from "../../src/judges/run.js";
import { defaultSize, makeTests } from "../../src/judges/tests/test-set.js";

export const FORMAT_NAMES = listFormats().map((line) => line.split(" ")[0]);

export const answer = (format, input, options) => [...answerInput(findJudge(format), input, options)].join("");
export const check = (format, input, output) => checkOutput(findJudge(format), input, output);

/** The tests that `--tests` writes, each with its input. */
export function testsOf(format, seed = 1n, size = defaultSize(findJudge(format))) {
  const judge = findJudge(format);
  const tests = makeTests(judge, size, seed);
  return tests.map((test) => ({ ...test, input: judge.input.write(test.cases) }));
}
