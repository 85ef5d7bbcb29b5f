import { afterEach, expect, test, vi } from "vitest";
import { searchProgress } from "../src/cli/progress.js";
import { parseSetup } from "../src/formats/parse-puzzle.js";

afterEach(() => {
  vi.restoreAllMocks();
});

/** The line after two seconds of a search whose bounds are 3 and 5 whole units. */
function lineFor(puzzle) {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const now = vi.spyOn(Date, "now");
  const progress = searchProgress();
  for (const time of [0, 2000]) {
    now.mockReturnValue(time);
    progress.update(parseSetup(puzzle), 1000, 3n, 5n);
  }
  return write.mock.calls.join("").replace("\r\u001b[K", "");
}

test.each([
  [{ capacities: ["1.5", 4], minimize: "volume" }, "1.5 to 2.5"],
  [{ capacities: ["3/2", 4], minimize: "volume" }, "3/2 to 5/2"],
  [{ capacities: ["3/2", 4], prices: { fill: "0.25" } }, "0.75 to 1.25"],
  [{ capacities: ["1.5", 4] }, "3 to 5"],
])("the progress of %j has its costs as the user wrote them", (puzzle, bounds) => {
  expect(lineFor({ ...puzzle, goal: { amount: 1 } })).toBe(`Searching: 2 s, 1,000 states, the best costs ${bounds}`);
});

test("with no goal, progress speaks of no best plan", () => {
  expect(lineFor({ capacities: [3, 5] })).toBe("Searching: 2 s, 1,000 states");
});
