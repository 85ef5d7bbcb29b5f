import { expect, test } from "vitest";
import { eventually, LINKS, open, PHONE } from "./page.js";

async function middleOf(page, letter) {
  const { x, y, width, height } = await page.jug(letter).boundingBox();
  return { x: x + width / 2, y: y + height / 2, top: y };
}

async function carry(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
}

test("dragging one jug onto another pours it", async () => {
  const page = await open();
  await page.jug("A").dragTo(page.jug("C"));
  await eventually(page.message).toBe("Poured 3 from A into C.");
  await page.jug("C").click();
  await page.jug("B").click();
  await eventually(page.amounts).toEqual(["5", "3", "0"]);
});

/** Puts a finger down, rests it for some ms, and slides it through the points. Gives the function that lifts it. */
async function slide(page, rest, first, ...others) {
  const session = await page.context().newCDPSession(page);
  // The events carry their own times, so a busy machine makes no swipe into a hold.
  let timestamp = Date.now() / 1000;
  const touch = (type, ms, ...points) => {
    timestamp += ms / 1000;
    return session.send("Input.dispatchTouchEvent", {
      type,
      timestamp,
      touchPoints: points.map(({ x, y }) => ({ x, y })),
    });
  };
  await touch("touchStart", 0, first);
  for (const [index, point] of others.entries()) await touch("touchMove", index === 0 ? rest : 16, point);
  return () => touch("touchEnd", 200);
}

const shifted = ({ x, y }, across, down) => ({ x: x + across, y: y + down });

test("a finger that rests and sets out upwards pours from above the mouth, and its target lights up", async () => {
  const page = await open(LINKS.tartaglia, PHONE);
  const [a, b] = [await middleOf(page, "A"), await middleOf(page, "B")];
  const lift = await slide(page, 400, a, shifted(a, 0, -20), shifted(a, 0, -80), { x: b.x, y: b.top - 30 });
  await eventually(() => page.jug("B").getAttribute("data-aimed-at")).toBe("true");
  await lift();
  await eventually(page.amounts).toEqual(["3", "5", "0"]);
});

test("a swipe across pours, and a swipe up scrolls", async () => {
  const page = await open(LINKS.tartaglia, PHONE);
  const [a, b] = [await middleOf(page, "A"), await middleOf(page, "B")];
  await (await slide(page, 16, a, shifted(a, 20, -20), shifted(a, 60, -30), b))();
  await eventually(page.amounts).toEqual(["3", "5", "0"]);
  await (await slide(page, 16, a, ...[20, 60, 100, 140].map((rise) => shifted(a, 3, -rise))))();
  await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(80);
  expect(await page.message()).toBe("Poured 5 from A into B.");
});

test.each([
  [10, 0, 16],
  [0, 10, 16],
  [0, 16, 400],
  [20, 16, 16],
])("a tap at the foot of a label that slips by %i, %i picks its jug, and pours nothing", async (across, down, rest) => {
  const page = await open(LINKS.wassail, PHONE);
  await page.settled();
  const { x, y, width, height } = await page.jug("A").boundingBox();
  expect((await page.jug("D").boundingBox()).y).toBeGreaterThan(y + height);
  const foot = { x: x + width / 2, y: y + height - 3 };
  await (await slide(page, rest, foot, shifted(foot, across, down)))();
  await eventually(page.message).toBe("Now pick the jug to pour A into.");
});

test.each([
  [18, "true"],
  [-18, "true"],
  [26, "true"],
  [60, "false"],
])(
  "a finger that drifts %i px down, which the browser takes for a scroll, leaves its jug picked: %s",
  async (down, picked) => {
    const page = await open(`${LINKS.sixJugs}&start=3,5,7,0,0,0`, PHONE);
    await page.settled();
    const a = await middleOf(page, "A");
    await page.evaluate(() => {
      window.lifted = new Promise((resolve) => addEventListener("touchend", () => setTimeout(resolve)));
    });
    await (await slide(page, 16, a, ...[1, 2, 3, 4].map((part) => shifted(a, 0, (down * part) / 4))))();
    await page.evaluate(() => window.lifted);
    await eventually(() => page.jug("A").getAttribute("aria-pressed")).toBe(picked);
  },
);

test("a jug is dragged to the row below", async () => {
  const page = await open(LINKS.wassail, PHONE);
  await page.settled();
  const [a, d] = [await middleOf(page, "A"), await middleOf(page, "D")];
  await (await slide(page, 400, a, shifted(a, 0, 20), d))();
  await eventually(page.message).toBe("Poured 12 from A into D.");
});

test("a jug that is put back, or let go after Escape, pours nothing", async () => {
  const page = await open("#capacities=8,5,3&closed&target=4&start=3,5,0");
  const [a, c] = [await middleOf(page, "A"), await middleOf(page, "C")];
  await page.jug("B").click();
  await carry(page, a, c);
  await page.mouse.move(a.x, a.y);
  await page.mouse.up();
  await carry(page, a, c);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  expect(await page.amounts()).toEqual(["3", "5", "0"]);
  await page.jug("A").click();
  await eventually(page.message).toBe("Poured 5 from B into A.");
});
