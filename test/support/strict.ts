// For users, a step whose result fails the check is passed over. In the tests it throws.
import { monitor } from "../../src/methods/pipeline.js";

monitor.onFlaw = (flaw, step, puzzle) => {
  const shown = JSON.stringify(puzzle, (_, value) => (typeof value === "bigint" ? `${value}`.slice(0, 60) : value));
  throw new Error(`${step.name}: ${flaw}, for ${shown}`);
};
