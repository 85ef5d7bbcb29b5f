import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { generate, grade, InputError, solve, worksheet } from "../src/index.js";
import { jugs, toJsonLines } from "./support/command.js";
import { anyPuzzle, forAll } from "./support/puzzles.js";

const DIE_HARD = { capacities: [3, 5], goal: { amount: 4 } };
const TARTAGLIA = { capacities: [8, 5, 3], tap: false, drain: false, goal: { state: [4, 4, 0] } };
const IMPOSSIBLE = { capacities: [3, 6], goal: { amount: 4 } };

const sections = (page, style) => page.match(new RegExp(`<section class="${style}.*?</section>`, "gs"));
const words = (html) =>
  html
    .replace(/<title>.*?<\/title>/g, "")
    .replace(/(<[^>]*>)+/g, " ")
    .trim();
const rows = (html) =>
  [...html.matchAll(/<tr>(<td.*?)<\/tr>/g)].map(([, row]) =>
    [...row.matchAll(/<td[^>]*>(.*?)<\/td>/g)].map(([, cell]) => cell),
  );

test("a puzzle has its goal, its jugs, and a table that is blank after the start", () => {
  const [puzzle] = sections(worksheet([DIE_HARD, DIE_HARD]), "puzzle");
  expect(words(puzzle)).toBe(
    "Puzzle 1 Get 4 into any jug. Impossible? A: 3 empty B: 5 empty # Move A B start 0 0 1 2 3 4 5 6 7 8",
  );
});

test("the key's plan is a best one, with its states and costs, under any rules", () => {
  const check = (puzzle) => {
    const [answer] = sections(worksheet([puzzle]), "answer");
    const outcome = solve(puzzle);
    expect(words(answer).includes("Impossible")).toBe(outcome.status === "impossible");
    if (outcome.status === "impossible") return;
    const steps = rows(answer).slice(1);
    const { verdict } = grade(
      puzzle,
      steps.map((cells) => cells[1]),
    );
    expect(verdict).toBe("optimal");
    const jugCount = puzzle.capacities.length;
    expect(steps.map((cells) => cells.slice(2, 2 + jugCount))).toEqual(
      [...outcome.plan].map(({ state }) => state.map(String)),
    );
    expect(steps.reduce((total, cells) => total + Number(cells[2 + jugCount] ?? 1), 0)).toBe(Number(outcome.cost));
  };
  forAll(anyPuzzle({}), check, 150);
});

test("a rule that all share is stated once, and any other beside its puzzle", () => {
  const forbiddenMoves = ["pour B->_"];
  const page = worksheet([
    { ...DIE_HARD, forbiddenMoves, prices: { "fill _": 2 } },
    { ...TARTAGLIA, forbiddenMoves, forbiddenStates: [[0, null, 3]] },
  ]);
  const [[rules], [first, second]] = ["rules", "puzzle"].map((style) => sections(page, style));
  expect(page.split("You may not pour from B into any jug.").length).toBe(2);
  expect(rules).toContain("You may not pour from B into any jug. Use as few moves as you can, unless");
  expect(first).toContain(">Filling any jug costs 2, and any other move costs 1. Try to do it at the least price.<");
  expect(second).toContain(
    ">There is no tap and no drain. You can only pour. You may not make a move after which A holds 0 and C holds 3.<",
  );
  expect(sections(worksheet([TARTAGLIA]), "rules")[0]).not.toMatch(/fill A|empty A/);
});

test("neither its lines nor its box tell that a puzzle is impossible, or how long its plan is", () => {
  const puzzles = sections(worksheet([IMPOSSIBLE, DIE_HARD, TARTAGLIA]), "puzzle");
  expect(puzzles.map((puzzle) => [rows(puzzle).length, puzzle.includes("Impossible?")])).toEqual(
    Array(3).fill([10, true]),
  );
});

test("a sheet of one puzzle reads the same whatever the answer is", () => {
  const pupilsPart = (amount) => {
    const page = worksheet([{ capacities: [14, 22], goal: { amount } }]);
    return page.slice(0, page.indexOf("<aside")).replace(`Get ${amount} `, "Get ");
  };
  // They take 2 moves, take 16, and cannot be done.
  expect(new Set([8, 18, 5].map(pupilsPart)).size).toBe(1);
});

test("a plan of any length gets a short table and a short key", () => {
  const page = worksheet([DIE_HARD, { capacities: [1, "1e18"], goal: { amount: "5e17" } }]);
  expect(sections(page, "puzzle").map((puzzle) => rows(puzzle).length)).toEqual([9, 21]);
  const key = rows(sections(page, "answer")[1]);
  expect([key.length, key[11], key[21][0]]).toEqual([
    22,
    ["… 999999999999999980 moves left out …"],
    "1000000000000000000",
  ]);
});

test("a title and an id stay text", () => {
  const page = worksheet([{ ...DIE_HARD, id: "<i>Tom</i> & Ann" }], { title: "</title><b>5 < 6" });
  expect(page).not.toMatch(/<[ib]>/);
  expect(page).toContain("<h1>&lt;/title&gt;&lt;b&gt;5 &lt; 6</h1>");
  expect(page).toContain("<h3>Puzzle 1: &lt;i&gt;Tom&lt;/i&gt; &amp; Ann</h3>");
});

test("bad input names its cause", () => {
  expect(() => worksheet([DIE_HARD, { capacities: [3, 5] }])).toThrow(/^goal: none given.*in puzzle 2/);
  expect(() => worksheet(Array(1001).fill(DIE_HARD))).toThrow("at most 1000");
  for (const puzzles of [[], DIE_HARD, undefined]) expect(() => worksheet(puzzles)).toThrow(InputError);
  expect(() => worksheet([DIE_HARD], { title: 5 })).toThrow(/^title:/);
});

describe("the command", () => {
  const folder = mkdtempSync(join(tmpdir(), "jugs-worksheet-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  test("makes the set that generate does", () => {
    const out = worksheet(generate({ jugs: 2, size: 3, seed: 5 }), { title: "Monday" });
    expect(jugs("worksheet --jugs 2 --size 3 --seed 5 --title Monday")).toEqual({ code: 0, out, err: "" });
  });

  test("reads a file, with the rules in the flags for what its rows lack", () => {
    const file = join(folder, "sheet.html");
    const { code } = jugs(["worksheet", "--file", "-", "--closed", "-o", file], "capacities,state\n8 5 3,4 4 0\n");
    expect([code, readFileSync(file, "utf8")]).toEqual([0, worksheet([TARTAGLIA])]);
  });

  test("keeps the old sheet after a bad row, and never writes over its input", () => {
    const file = join(folder, "set.jsonl");
    writeFileSync(file, toJsonLines([DIE_HARD]));
    const bad = jugs(["worksheet", "--file", "-", "-o", file], toJsonLines([DIE_HARD, { capacities: [3] }]));
    expect([bad.code, bad.err]).toEqual([2, expect.stringContaining("line 2: goal")]);
    for (const command of ["worksheet", "draw"]) expect(jugs([command, "--file", file, "-o", file]).code).toBe(2);
    expect(readFileSync(file, "utf8")).toBe(toJsonLines([DIE_HARD]));
  });

  test("takes a file or the flags of a set, and not both", () => {
    const { code, err } = jugs("worksheet --file - --size 3", toJsonLines([DIE_HARD]));
    expect([code, err]).toEqual([2, expect.stringContaining("--size")]);
  });

  test("exits 3 and says so in the key when a budget runs out", () => {
    const hard = { capacities: [24, 13, 11, 5], closed: true, target: 8, count: 3 };
    const { code, out, err } = jugs("worksheet --file - --max-states 5", toJsonLines([hard]));
    expect([code, out, err]).toEqual([3, expect.stringContaining("Unknown"), expect.stringContaining("--max-states")]);
  });
});
