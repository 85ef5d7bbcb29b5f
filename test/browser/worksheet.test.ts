import { expect, test } from "vitest";
import { generate, worksheet } from "../../src/index.js";
import { open } from "./page.js";

const PX_IN_MM = 96 / 25.4;
/** Within the margins: A4 is the narrower paper, and Letter the shorter. */
const PAPER = { width: Math.floor(182 * PX_IN_MM), height: Math.floor(255 * PX_IN_MM) };

const openSheet = (puzzles) =>
  open("", { address: `data:text/html,${encodeURIComponent(worksheet(puzzles))}`, viewport: PAPER });

test("ten puzzles print on three pages and the key on a fourth, on A4 and Letter", async () => {
  const page = await openSheet(generate({ jugs: 2, moves: "4-8", impossible: "1/5" }));
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, format).toBe(4);
  }
});

test("even the largest puzzles and answers fit on a page, so none is split", async () => {
  const page = await openSheet([
    { capacities: ["618033988749894847", "999999999999999989"], goal: { amount: "271828182845904523" } },
    { capacities: ["10^1000", "3^2001"], goal: { amount: "2^3000" } },
    { capacities: Array.from({ length: 26 }, (_, jug) => 3 + 4 * jug), goal: { amount: 8 } },
    { capacities: [22, 23], goal: { amount: 11 }, minimize: "volume" },
  ]);
  await page.emulateMedia({ media: "print" });
  const fits = await page
    .locator(".puzzle, .answer")
    .evaluateAll(
      (parts, { height }) => parts.map((part) => part.offsetHeight <= height && part.scrollWidth <= part.clientWidth),
      PAPER,
    );
  expect(fits).toEqual(Array(8).fill(true));
});
