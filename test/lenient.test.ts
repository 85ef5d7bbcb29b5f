// The samples are written for these tests, and model-labelled.
import fc from "fast-check";
import { expect, test } from "vitest";
import { grade } from "../src/index.js";
import { forAll } from "./support/puzzles.js";
import { readReplies } from "./support/replies.js";

const TWO = { capacities: [3, 5], goal: { amount: 2 } };
const GOOD = '["fill B", "pour B->A"]';
const lenient = (reply) => grade(TWO, reply, { lenient: true });
const each = (replies) => test.each(replies.map((reply) => [reply]));

each([
  `<think>Perhaps ["fill A"]? No.</think>\n${GOOD}`,
  `Perhaps <answer>fill A</answer>, or\n</think>\n\nfill B\npour B->A<|im_end|>`,
  `So the plan is \\boxed{${GOOD}}.`,
  "Thus\n\\[\n\\boxed{\\text{fill B},\\ \\text{pour B} \\rightarrow \\text{A}}\n\\]",
  'The final answer is: $\\boxed{[\\text{"fill B"}, \\text{"pour B->A"}]}$',
  "We get $\\boxed{(0,0) \\to (0,5) \\to (3,2)}$",
  `The plan is ${GOOD}, which takes \\boxed{2} moves.`,
  "B holds 2 at the end.\nANSWER: fill B, pour B->A",
  "Try fill A first.\n**Final Answer:** Fill B, then pour B into A. This leaves two in the big jug.",
  "I tried things.\n\n### Final Answer\n\n1. Fill B\n2. Pour B into A\n\nLet me know if you need more.",
  "The answer is fill B, pour B->A.",
  "Since 5 - 3 = 2, the shortest way is: fill B, then pour B into A.",
  "You should fill B and pour it into A.",
  "Here you go:\n```\nfill B\npour B->A\n```\nThat is all!",
  "Thinking it over.\n```text\nAnswer: fill B, pour B->A\n```",
  `In Python:\n\`\`\`python\nmoves = ${GOOD}\nprint(moves)\n\`\`\``,
  `${GOOD}\n\nCheck:\n\`\`\`\n5 - 3 = 2\n\`\`\`\nIt holds.`,
  `Sure! Here it is: {"moves": ${GOOD}, "count": 2}`,
  `First try: ["fill A"]\nOn second thoughts, my final answer is ${GOOD}`,
  `A draft: ["fill A", ...]\nNo.\n\n${GOOD}`,
  `At first it seems impossible, but it is not.\n${GOOD}\nIt is impossible to do it in fewer moves.`,
  `${GOOD}\n\nExplanation:\n1. Fill B: this gives us plenty.\n2. Pour B into A, which takes all that it can.\n\nSo B ends with 2.`,
  `${GOOD}\nFinal state: (3, 2)`,
  `${GOOD}\nB has 2 litres`,
  `**${GOOD}**\n\nGood luck 🙂`,
  "Attempt 1:\n1. Fill A\n2. Pour A into B\nThat leads nowhere.\n\nAttempt 2:\n1. Fill B\n2. Pour B into A\n\nNow B has 2 litres.",
  "1. fill A\n2. empty A\n1. fill B\n2. pour B->A",
  "fill A\nNo, that leads nowhere.\nfill B\npour B->A",
  "Let us think.\n1. Fill B. That gives us five.\n\n2. Pour B into A. Two are left over.",
  "We track (A, B).\n\n**Step 1:** Fill the 5-litre jug.\n- State: (0, 5)\n\n**Step 2:** Pour it all over.\n\nNo, again:\n\n- Fill B → (0, 5)\n- Pour B → A → (3, 2)\n\nSo we are done.",
  "The states are:\n(0,0) -> (0,5) -> (3,2)\nThat takes two moves.",
  "The states are:\n0 0\n0 5\n3 2",
  "Here is a table.\n\n| Step | Action | A | B |\n|---|---|---|---|\n| 1 | Fill B | 0 | 5 |\n| 2 | Pour B into A | 3 | 2 |\n\nB now holds the target.",
  `<answer>The moves are ${GOOD}</answer>`,
  `<answer>${GOOD}</answer>\nI hope that helps`,
  `<answer>["fill A"]</answer>\nSorry, I meant ${GOOD}`,
])("%j ends with the best plan", (reply) => {
  expect(lenient(reply)).toMatchObject({ verdict: "optimal", moves: 2n });
});

each([
  `First try: ${GOOD}\nOn second thoughts, my final answer is ["fill A"]`,
  `${GOOD}\nOr rather:\nfill A`,
  `\\boxed{${GOOD}}\nANSWER: fill A`,
  `<think>${GOOD}</think>fill A`,
  `${GOOD}\nThe answer is []`,
  "fill B\npour B->A\n\nA second way:\nfill A",
])("%j is graded by its last plan, though an earlier one is better", (reply) => {
  expect(lenient(reply).verdict).toBe("misses-goal");
});

each([
  "The gcd does not divide the target, so it is impossible.",
  "After some thought, there is no solution.\nThe amounts never come out even.",
  `I tried ${GOOD}.\nFinal answer: impossible`,
  `I tried ${GOOD}.\n\nThe puzzle is **unsolvable**.`,
  "\\boxed{\\text{impossible}}",
  'So the answer is "impossible"',
])("%j says that there is no plan", (reply) => expect(lenient(reply).verdict).toBe("wrongly-impossible"));

each([
  "",
  `<think>Perhaps ${GOOD} or`,
  `<think>Perhaps <answer>${GOOD}</answer>`,
  `<think>${GOOD}</think>`,
  `${GOOD}<think>but`,
  `Either ${GOOD} or ["fill A"].`,
  `<answer>${GOOD}</answer> or ["fill A"]`,
  `A draft: ${GOOD}\nFinal: ["fill A", "pour A-`,
  `A draft: ${GOOD}\nFinal: [`,
  `${GOOD}\nThe final answer is:`,
  `${GOOD}\nThe final answer is \\boxed{`,
  `${GOOD}\n\`\`\`json\n`,
  `${GOOD}\n<answer>`,
  `<answer>${GOOD}</answer> I meant ["fill A", "pour`,
  `${GOOD}\nBut there could be a shorter`,
  `${GOOD}\nLet me check that.`,
  `${GOOD}\nNo, that is wrong.`,
  `${GOOD}\nAnother way...`,
  `${GOOD}\nBetter still is to just go and fill A.`,
  `${GOOD}\nFinal: ["fill A", "shake well"]`,
  `${GOOD}\nANSWER: I give up.`,
  `${GOOD}\nANSWER: 42`,
  `${GOOD}\nOr:\n1. Fill A halfway\n2. Empty A`,
  "Plan:\n1. Fill B\n2. Pour B into A\n3. Pour",
  "Plan:\n1. Fill B\n2. Pour B into A\n3. Emp",
  "Plan:\n1. Fill B\n2. Pour B into A\n3.",
  "Plan:\n1. Fill B\n2. Pour B into A\n3. Repeat the steps.",
  "So:\n1. Fill A\n2. Shake well.\n3. Fill B\n4. Pour B into A",
  "So:\n2. Fill B\n3. Pour B into A",
  "fill A\nshake well\nfill B\npour B->A",
  "Do not fill B\nPour B into A",
  "You should not fill B, pour B->A.",
  "Fill B halfway\nPour B into A",
  "It is not impossible.",
  "Is it impossible?",
  "It may be impossible, or not.",
  "It is impossible to",
  "B ends at (3, 2).",
])("%j stays unreadable", (reply) => expect(lenient(reply)).toMatchObject({ verdict: "unreadable", score: 0 }));

test("a reply that is cut anywhere in its final plan gets nothing for its draft", () => {
  for (const last of ['["fill A", "empty A"]', "```\nfill A\n```", "\\boxed{fill A}", "<answer>fill A</answer>"]) {
    const [draft, end] = [`A draft: ${GOOD}\n`, `On reflection I choose this:\n${last}`];
    for (let cut = 1; cut <= end.length; cut++)
      expect(lenient(draft + end.slice(0, cut)).score, end.slice(0, cut)).toBe(0);
  }
});

test("no mixture of marks and words throws, and only the option finds a plan in prose", () => {
  const bits = [
    ...'[]{}()"\n ,:|.\\',
    "fill ",
    "pour ",
    "B",
    "A",
    "->",
    "5",
    "0",
    "1/0",
    "```",
    "\\boxed{",
    "</think>",
    "Answer:",
    "1. ",
    '"moves":',
    "constructor",
  ];
  forAll(fc.array(fc.constantFrom(...bits), { maxLength: 16 }), (parts) => {
    expect(lenient(parts.join("")).status).toBe("graded");
  });
  expect(grade(TWO, `So: ${GOOD}`).verdict).toBe("unreadable");
  expect(() => grade(TWO, GOOD, { lenient: "no" })).toThrow("lenient: expected true or false");
});

test.each([
  ["right", ["optimal"]],
  ["unread", ["unreadable"]],
  ["wrong", ["unreadable", "illegal-move", "misses-goal", "wrongly-impossible", "valid"]],
])("every reply in %s.txt is one of %j", (name, verdicts) => {
  const replies = readReplies(name);
  const misjudged = replies.filter(
    ({ puzzle, reply }) => !verdicts.includes(grade(puzzle, reply, { lenient: true }).verdict),
  );
  expect(misjudged).toEqual([]);
  expect(replies.length).toBeGreaterThan(2);
});

test("a plan that claims nothing of the goal is read alike whatever that is", () => {
  const movesOf = (puzzle, reply) => grade(puzzle, reply, { lenient: true, steps: true }).steps.map(({ move }) => move);
  const plans = [...readReplies("right"), ...readReplies("wrong")].filter(
    ({ puzzle, reply }) =>
      movesOf(puzzle, reply).length > 0 && !/target|goal|required|desired|answer|result is/i.test(reply),
  );
  for (const { puzzle, reply } of plans)
    expect(movesOf({ ...puzzle, goal: { amount: 1 } }, reply), reply).toEqual(movesOf(puzzle, reply));
  expect(plans.length).toBeGreaterThan(50);
});

test("a false claim in prose is unreadable, and one in a notation is illegal", () => {
  expect(lenient("Here goes.\nFill B. Pour B into A. That leaves 4 litres.").verdict).toBe("unreadable");
  expect(lenient("Here goes.\nFill B (0, 5). Pour B into A (2, 3).")).toMatchObject({
    verdict: "illegal-move",
    at: 2n,
  });
  expect(lenient("Fill A. That gives 3 litres. Fill B. Pour B into A.")).toMatchObject({
    verdict: "misses-goal",
    moves: 3n,
  });
});
