import { expect, test } from "vitest";
import { eventually, LINKS, open, PHONE } from "./page.js";

const BEST_POURS = ["AB", "BC", "CA", "BC", "AB", "BC"];
const PERFECT = "Solved with 6 moves. No plan does better!";

test("a mouse plays 8-5-3 to the end, without waiting for the pouring", async () => {
  const page = await open(LINKS.tartaglia, { reducedMotion: "no-preference" });
  for (const letter of BEST_POURS.join("")) await page.jug(letter).click();
  await eventually(page.message).toBe(PERFECT);
  expect(await page.amounts()).toEqual(["1", "4", "3"]);
  expect(await page.score()).toEqual(["6", "6"]);
  expect(await page.locator('[data-met="true"] .letter').allTextContents()).toEqual(["B"]);
});

test("a finger plays 3-5 to the end the long way, and hears of the best", async () => {
  const page = await open(LINKS.gallons, PHONE);
  for (const move of ["Fill A", "AB", "Fill A", "AB", "Empty B", "AB", "Fill A", "AB"]) {
    if (move.includes(" ")) await page.button(move).tap();
    else for (const letter of move) await page.jug(letter).tap();
  }
  await eventually(page.message).toBe("Solved with 8 moves. It can be done with 6 moves.");
});

test("letter keys play 3-5 to the end, and then only undo works", async () => {
  const page = await open(LINKS.gallons);
  await page.keys("b+baa-bab+ba");
  await eventually(page.message).toBe(PERFECT);
  await page.keys(["a", "-", "Backspace"]);
  await eventually(page.amounts).toEqual(["2", "5"]);
  await page.keys(["Control+z"]);
  await eventually(page.amounts).toEqual(["2", "0"]);
});

test("Tab, Enter and Space pour, and Escape puts a jug down", async () => {
  const page = await open();
  await page.jug("A").focus();
  await page.keys(["Enter", "Escape", "Enter", "Tab", "Space"]);
  await eventually(page.amounts).toEqual(["3", "5", "0"]);
});

test("letters typed in a field make no move", async () => {
  const page = await open();
  await page.field("Amount").pressSequentially("ab");
  expect(await page.field("Amount").inputValue()).toContain("ab");
  await page.field("Amount").fill("4");
  await eventually(page.amounts).toEqual(["8", "0", "0"]);
});

test("the keys still work after a click in a panel or on a switch", async () => {
  const page = await open();
  await page.getByRole("button", { name: /^Steps/ }).click();
  await page.keys("ab");
  await eventually(page.amounts).toEqual(["3", "5", "0"]);
  await page.field("Tap").click();
  await page.keys("c+");
  await eventually(page.amounts).toEqual(["0", "0", "3"]);
});

test("a pour is animated, unless motion is to be reduced", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await open(LINKS.tartaglia, { reducedMotion });
    await page.evaluate(() => {
      const look = () => {
        window.poured ||= document.querySelector(".stream") !== null;
      };
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    });
    await page.keys("ab");
    await eventually(page.amounts).toEqual(["3", "5", "0"]);
    await page.locator(".stream").waitFor({ state: "detached" });
    expect(await page.evaluate(() => window.poured)).toBe(reducedMotion !== "reduce");
  }
});

test("undo takes back one move and restart all", async () => {
  const page = await open();
  await page.keys("abbcca");
  await page.button("Undo").click();
  await eventually(page.amounts).toEqual(["3", "2", "3"]);
  await page.button("Restart").click();
  await eventually(page.amounts).toEqual(["8", "0", "0"]);
  await eventually(page.score).toEqual(["0", "6"]);
});

test("hints lead from the player's own state to the goal", async () => {
  const page = await open();
  await page.keys("accb");
  for (let left = 5; left > 0; left--) {
    await page.button("Hint").click();
    await eventually(page.message).toMatch(new RegExp(`^Hint: pour . → .\\. From here it takes ${left} move`));
    await page.locator('[data-suggested="true"]').click();
    await page.locator('[data-suggested="true"][aria-pressed="false"]').click();
  }
  await eventually(page.message).toBe("Solved with 7 moves. It can be done with 6 moves.");
});

test("a lost goal is told at once, with the reason and the way back", async () => {
  const page = await open("#capacities=8,5,3&no-tap&target=4");
  await page.keys("abb-");
  await eventually(page.message).toBe(
    "The goal cannot be reached from here. With no tap the total never rises above 3, and the goal needs at least 4.",
  );
  await page.button("Undo 1 move").waitFor();
  await page.keys("ac");
  await page.button("Undo 2 moves").click();
  await eventually(page.amounts).toEqual(["3", "5", "0"]);
  await eventually(page.message).toBe("Poured 5 from A into B.");
});

test("a game outlasts a reload, another puzzle and Restart", async () => {
  const page = await open();
  await page.keys("abbc");
  await page.reload();
  await eventually(page.amounts).toEqual(["3", "2", "3"]);
  await page.openClassic("3 and 5 gallons");
  await eventually(page.amounts).toEqual(["0", "0"]);
  await page.goBack();
  await eventually(page.amounts).toEqual(["3", "2", "3"]);
  await page.button("Restart").click();
  await page.reload();
  await eventually(page.amounts).toEqual(["8", "0", "0"]);
  await page.button("Undo").click();
  await eventually(page.score).toEqual(["2", "6"]);
});

test("the page plays where the browser refuses to store anything", async () => {
  const page = await open();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await page.jug("A").waitFor();
  await page.keys("ab");
  await page.openClassic("Impossible");
  await page.goBack();
  await eventually(page.amounts).toEqual(["3", "5", "0"]);
});

test("a tank takes all of a pour, cannot be filled, and prices make the score", async () => {
  const page = await open("#capacities=3L,inf&target=6&price=fill+_=2.5");
  await page.button("Fill B").click();
  await eventually(page.message).toContain("a tank is never full");
  await page.keys("a+ab");
  await eventually(page.message).toBe("Poured 3 L from A into B.");
  await eventually(page.score).toEqual(["3.5", "7"]);
  expect(await page.locator(".capacity").allTextContents()).toEqual(["of 3 L", "tank"]);
});

test("a hint tells a dead end from an impossible puzzle", async () => {
  const deadEnd = await open("#capacities=8,5,3&no-tap&target=4");
  await deadEnd.keys("a-?");
  await eventually(deadEnd.message).toContain("cannot be reached from here. With no tap");
  const impossible = await open(LINKS.impossible);
  await eventually(impossible.score).toEqual(["0", "no plan"]);
  await impossible.keys("a+?");
  await eventually(impossible.message).toContain("Every amount stays a multiple of 3");
});

test("a forbidden move is refused with its reason, and does not count", async () => {
  const page = await open("#capacities=3,5&target=4&forbid-move=fill+A&forbid-state=3,_");
  expect(await page.locator(".barred").getAttribute("aria-label")).toBe("Fill A");
  await page.button("Fill A").click();
  await eventually(page.message).toBe("You cannot fill A: the puzzle forbids it.");
  await page.keys("b+ba");
  await eventually(page.message).toBe("You cannot pour B → A: it leads to (3, 2), which is forbidden.");
  expect((await page.score())[0]).toBe("1");
});

test("the score is the puzzle's own cost, in its own unit", async () => {
  const page = await open("#capacities=1.5,2.5&target=1&minimize=volume");
  await page.keys("b+");
  await eventually(page.score).toEqual(["2.5", "4"]);
});

test("the best plan is hidden until it is asked for, and the game outlasts a look", async () => {
  const page = await open();
  await page.keys("ac");
  await eventually(page.score).toEqual(["1", "6"]);
  await page.settled();
  expect(await page.locator('[data-view="tree"] .picture, #why').count()).toBe(0);
  const playing = await page.locator('[data-view="billiard"] .jugs-route').count();
  await page.button("Watch").click();
  await page.locator('[data-view="tree"] .picture svg').waitFor();
  await eventually(() => page.locator('[data-view="billiard"] .jugs-route').count()).toBeGreaterThan(playing);
  await page.button("Play").click();
  await eventually(page.amounts).toEqual(["5", "0", "3"]);
});

test("a dead end with a tank says who has too much, and the way back keeps the focus on the stage", async () => {
  const page = await open(LINKS.wassail);
  await page.keys("abbd");
  await eventually(page.message).toContain("D has 5, which is too much, and it cannot give any back.");
  await page.button("Undo 1 move").press("Enter");
  await eventually(() => page.locator(".stage:focus").count()).toBe(1);
});
