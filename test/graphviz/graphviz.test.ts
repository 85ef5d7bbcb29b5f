// Graphviz itself reads and lays out what `jugs graph` writes.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { jugs, toJsonLines } from "../support/command.js";
import { isGoal, naiveReachable, naiveSolve, replay, startOf } from "../support/naive.js";
import { changes } from "../support/naive-plans.js";

const CLOSED = { tap: false, drain: false };

function dot(format, input) {
  const run = spawnSync("dot", [`-T${format}`], { input, encoding: "utf8", maxBuffer: 2 ** 28 });
  expect([run.error, run.status, run.stderr]).toEqual([undefined, 0, ""]);
  return run.stdout;
}

const dotOf = (...puzzles) => jugs("graph --file -", toJsonLines(puzzles)).out;

test.each([
  { capacities: [3, 5], goal: { amount: 4 } },
  { capacities: [3, 5], goal: { amount: 0 } },
  { capacities: [3, 5], goal: { amount: 4 }, prices: { "fill B": 9, "pour _->_": 0 } },
  { capacities: [12, 9, 7], ...CLOSED, goal: { amount: 6 } },
  { capacities: [7, 3, "inf"], ...CLOSED, goal: { amount: 4, jug: "C" }, forbiddenStates: [[7, null, null]] },
  { capacities: [24, 13, 11, 5], ...CLOSED, goal: { state: [8, 8, 8, 0] } },
])("it finds the states, moves and marks of %j", (puzzle) => {
  const { objects: nodes, edges } = JSON.parse(dot("json0", dotOf(puzzle)));
  const stateOf = ({ label }) => label.match(/\d+/g).map(Number);
  const moveOf = ({ label }) => label.replace(/ \(.*/, "");
  const marked = (items, name) => items.filter((item) => item.class?.includes(name));
  const states = naiveReachable(puzzle).map(({ state }) => state);
  const sorted = (items) => items.map(String).sort();

  expect(sorted(nodes.map(stateOf))).toEqual(sorted(states));
  expect(sorted(edges.map((edge) => [stateOf(nodes[edge.tail]), moveOf(edge), stateOf(nodes[edge.head])]))).toEqual(
    sorted(states.flatMap((state) => changes(puzzle, state).map((step) => [state, step.move, step.state]))),
  );
  expect(marked(nodes, "start").map(stateOf)).toEqual([startOf(puzzle)]);
  expect(sorted(marked(nodes, "goal").map(stateOf))).toEqual(sorted(states.filter((state) => isGoal(puzzle, state))));

  const bold = marked(edges, "best");
  const best = naiveSolve(puzzle);
  expect(bold).toHaveLength(best?.moves ?? 0);
  function* steps() {
    for (let edge = { head: 0 }, left = bold.length; left > 0; left--) {
      edge = bold.find(({ tail }) => tail === edge.head);
      yield { move: moveOf(edge), state: stateOf(nodes[edge.head]) };
    }
  }
  if (best) expect(replay(puzzle, { length: BigInt(bold.length), [Symbol.iterator]: steps })).toBe(best.cost);
});

test("a file gives one picture for each puzzle, whatever its id or unit", () => {
  const svg = dot("svg", dotOf({ id: '"} x -> y {\n/*\\', capacities: ["1/2 L", "1 L"] }, { id: 7, capacities: [0] }));
  expect(svg.match(/<svg/g)).toHaveLength(2);
  expect(svg.match(/class="node/g)).toHaveLength(6 + 1);
});

test("a bad row is a comment, and the rows around it are drawn", () => {
  const text = dotOf({ capacities: [1] }, { capacities: ["*/ x\n{"] }, { capacities: [2] });
  expect(text).toContain("// Error on line 2: ");
  expect(dot("svg", text).match(/<svg/g)).toHaveLength(2);
});
