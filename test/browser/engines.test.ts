// What browsers do differently: pointers, storage, the clipboard, history and printing.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { firefox, webkit } from "./engines.js";
import { eventually, host, LINKS, PAGE } from "./page.js";

describe.each([
  ["Firefox", firefox],
  ["WebKit", webkit],
])("%s", (name, launch) => {
  let browser = null;
  let printout = "";
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "jugs-print-"));
    printout = join(folder, "sheet.pdf");
    browser = await launch(printout);
    return () => rmSync(folder, { recursive: true });
  });
  afterAll(() => browser?.close());

  const read = (selector, key) => () =>
    browser.run((css, name) => Array.from(document.querySelectorAll(css), (part) => part[name]), selector, key);
  const texts = (selector) => read(selector, "textContent");
  const [amounts, score, message] = [".amount", ".score dd", ".message p"].map(texts);
  const hash = () => browser.run(() => location.hash);
  const jug = (index) => `[data-jug="${index}"] .jug`;

  async function visit(address) {
    await browser.goto("about:blank");
    await browser.goto(address);
    await eventually(score).toEqual([expect.anything(), expect.stringMatching(/^\d+$/)]);
  }
  async function middleOf(selector) {
    await eventually(texts(selector)).not.toEqual([]);
    return browser.run((css) => {
      const part = document.querySelector(css);
      part.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = part.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, selector);
  }
  const click = async (selector) => browser.stroke("mouse", [await middleOf(selector)]);
  async function keys(all) {
    for (const key of all) await browser.chord([key]);
  }
  async function fill(selector, text) {
    await click(selector);
    await browser.chord(["Control", "a"]);
    await keys(text);
  }

  // WebKitGTK's driver turns a touch into a mouse.
  test.each(name === "WebKit" ? ["mouse"] : ["mouse", "touch"])(
    "a %s pours by a drag, and by two taps of which one drifts",
    async (pointer) => {
      await visit(`${PAGE}#capacities=8,5,3&closed&target=${pointer === "mouse" ? 1 : 7}`);
      await browser.run(() =>
        addEventListener("pointerdown", ({ pointerType }) => Object.assign(window, { pointerType })),
      );
      const [a, b, c] = [await middleOf(jug(0)), await middleOf(jug(1)), await middleOf(jug(2))];
      await browser.stroke(pointer, [a, { ...a, x: a.x + 40 }, b]);
      await eventually(amounts).toEqual(["3", "5", "0"]);
      await browser.stroke(pointer, [b, { ...b, x: b.x + 10 }]);
      await eventually(message).toEqual(["Now pick the jug to pour B into."]);
      await browser.stroke(pointer, [c]);
      await eventually(amounts).toEqual(["3", "2", "3"]);
      expect(await browser.run(() => window.pointerType)).toBe(pointer);
    },
  );

  test("keys play to the end, and Watch draws the plan and takes move numbers", async () => {
    await visit(PAGE + LINKS.tartaglia);
    await keys("abbccabcabbc");
    await eventually(message).toEqual(["Solved with 6 moves. No plan does better!"]);
    await click(".modes button:last-child");
    await click("#move");
    await keys(["4", "Enter", "2", "Enter"]);
    await eventually(amounts).toEqual(["3", "2", "3"]);
    await eventually(texts('[data-view="tree"] text')).toContain("(1,4,3)");
  });

  test("a star and a restarted game outlast a reload of a class link", async () => {
    await visit(`${await host()}#practice=starter&series=1`);
    await keys("a=aba=ab");
    await eventually(texts("[data-mark]")).toEqual(["1★"]);
    await click(".toolbar .button:nth-child(2)");
    await keys("b=");
    await eventually(amounts).toEqual(["0", "10"]);
    await browser.reload();
    await eventually(amounts).toEqual(["0", "10"]);
    expect(await texts("[data-mark]")()).toEqual(["1★"]);
  });

  test("Back and Forward pass through typed puzzles, and a reload keeps unused prices", async () => {
    await visit(`${PAGE}${LINKS.gallons}&minimize=tap`);
    await fill("#field-capacities", "7,11");
    await click('[aria-label="Fill A"]');
    await eventually(amounts).toEqual(["7", "0"]);
    await click(".switches .fold");
    await fill("#field-capacities", "4,9");
    await fill("#field-prices", "fill=2");
    await browser.reload();
    await click(".switches .fold");
    await eventually(read("#field-prices", "value")).toEqual(["fill=2"]);
    await browser.run(() => history.back());
    await eventually(amounts).toEqual(["7", "0"]);
    await browser.run(() => history.forward());
    await eventually(hash).toBe("#capacities=4,9&target=4&minimize=tap");
  });

  test("Copy link copies a hosted page's address, and says what to do with a file", async () => {
    const address = (await host()) + LINKS.balsam;
    await visit(address);
    await click(".masthead > .button");
    await eventually(texts(".masthead .wording")).toEqual([expect.stringMatching(/^Copied/)]);
    await fill("#field-target", "");
    await browser.chord(["Control", "v"]);
    await eventually(read("#field-target", "value")).toEqual([address]);
    await visit(PAGE + LINKS.balsam);
    await click(".masthead > .button");
    await eventually(read("dialog[open] input", "value")).toEqual([LINKS.balsam]);
    await keys(["Escape"]);
    await eventually(texts("dialog")).toEqual([]);
  });

  test("Worksheet prints the sheet, and not the page", async () => {
    await visit(`${PAGE}#practice=easy&series=1&puzzle=7`);
    // No driver can answer WebKit's print dialog, so there the call is only noted.
    await browser.run((prints) => {
      const note = ({ target: { contentWindow: frame } }) => {
        const print = frame.print.bind(frame);
        frame.print = () => {
          document.body.dataset.printed = frame.document.querySelector("h3").textContent;
          if (prints) print();
        };
      };
      document.addEventListener("load", note, true);
    }, name === "Firefox");
    await click('[aria-label="Print a worksheet"]');
    await eventually(() => browser.run(() => document.body.dataset.printed)).toBe("Puzzle 7");
    if (name === "Firefox") await eventually(() => readFileSync(printout, "latin1")).toMatch(/^%PDF.*%%EOF/s);
  });
});
