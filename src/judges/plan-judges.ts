// Judges that ask for the plan itself, where many are right.

import { gcd } from "../math/integers.js";
import { twoJugs } from "./input/fields.js";
import { onLines } from "./input/forms.js";
import { countFirst, oneCase, untilEnd } from "./input/layouts.js";
import { fitsAJug, type GoalJudge, inA, inEither } from "./judge.js";
import { Notation } from "./notation.js";
import { PlanCheck } from "./plan-check.js";
import { twoJugWorst } from "./worst.js";
import { WrongAnswer } from "./wrong-answer.js";

const POJ = new Notation("FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)");
const UVA = new Notation("fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A");
const LUOGU = new Notation("1", "2", "3", "4", "6", "5");
const CSES = new Notation("FILL A", "FILL B", "EMPTY A", "EMPTY B", "MOVE A B", "MOVE B A");

export const poj3414: GoalJudge = {
  asks: "a shortest plan to C in either jug",
  input: oneCase(onLines(twoJugs(100, "A", "B", "C"))),
  promises: { "C ≤ max(A, B)": fitsAJug },
  puzzle: inEither,
  *answer(puzzle, ask) {
    const best = ask.best(puzzle);
    yield best ? `${best.moves}` : "impossible";
    if (best) yield* POJ.write(best.plan, "\n");
  },
  check(puzzle, output, ask) {
    const check = new PlanCheck(puzzle, POJ, output, ask);
    const length = check.length("impossible");
    if (length !== undefined) check.plan(length, "best");
  },
  worst: () => twoJugWorst(100),
};

export const uva571: GoalJudge = {
  asks: "any plan to n in B",
  input: untilEnd(onLines(twoJugs(1000, "a", "b", "n"))),
  promises: {
    "a ≤ b": ([a, b]) => a <= b,
    "n ≤ b": ([, b, n]) => n <= b,
    "a and b are coprime": ([a, b]) => gcd(a, b) === 1n,
  },
  puzzle: ([a, b, amount]) => ({ capacities: [a, b], goal: { amount, jug: "B" } }),
  *answer(puzzle, ask) {
    yield* UVA.write(ask.promised(puzzle).plan, "", "\n");
    yield "success";
  },
  // The statement's story asks for n in B, and its Output section for n in either jug.
  check(puzzle, output, ask, item) {
    ask.promised(puzzle);
    new PlanCheck(inEither(item), UVA, output, ask).plan("success", "any");
  },
  worst: () => twoJugWorst(1000, 200),
};

export const luoguP1432: GoalJudge = {
  ...uva571,
  asks: "a shortest plan to n in B",
  input: countFirst(uva571.input.form),
  *answer(puzzle, ask) {
    const { moves, plan } = ask.promised(puzzle);
    yield `${moves}`;
    yield* LUOGU.write(plan, " ");
  },
  check(puzzle, output, ask) {
    ask.promised(puzzle);
    const check = new PlanCheck(puzzle, LUOGU, output, ask);
    check.plan(check.number("the number of moves"), "best");
  },
};

export const cses3213: GoalJudge = {
  asks: "a plan of least volume to x in A",
  input: oneCase(onLines(twoJugs(1000, "a", "b", "x"))),
  puzzle: (item) => ({ ...inA(item), minimize: "volume" }),
  *answer(puzzle, ask) {
    const best = ask.best(puzzle);
    yield best ? `${best.moves} ${best.cost}` : "-1";
    if (best) yield* CSES.write(best.plan, "\n");
  },
  check(puzzle, output, ask, item) {
    const check = new PlanCheck(puzzle, CSES, output, ask);
    const length = check.length("-1");
    if (length === undefined) return;
    const [volume, line] = [check.number("the volume"), output.line];
    const { cost } = check.plan(length, "best");
    if (cost !== volume) throw new WrongAnswer(line, `the volume is given as ${volume}, and the plan moves ${cost}`);
    check.noIdleMove(item.slice(0, 2));
  },
  worst: () => twoJugWorst(1000),
};
