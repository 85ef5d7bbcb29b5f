import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** The unit tests that make only some of their comparisons. The sweeps run them again with all. */
const thinnedFiles = readdirSync("test")
  .map((name) => `test/${name}`)
  .filter((file) => file.endsWith(".test.ts") && /\b(?:forAll|thinned)\(/.test(readFileSync(file, "utf8")));

// The limit only catches hangs: speed is measured in bench/, never in a test.
const timeouts = { testTimeout: 300_000, hookTimeout: 300_000 };

// Where this is set, every start of Node reads the certificates, which takes longer than most runs of the command.
const offline = { NODE_EXTRA_CA_CERTS: "" };

const setupFiles = ["test/support/strict.ts"];

export default defineConfig({
  test: {
    // The default leaves a core idle.
    maxWorkers: "100%",
    projects: [
      { test: { name: "unit", include: ["test/*.test.ts"], isolate: false, env: offline, setupFiles, ...timeouts } },
      {
        test: {
          name: "sweeps",
          include: ["test/sweeps/*.test.ts", ...thinnedFiles],
          env: { ...offline, SWEEP: "1" },
          setupFiles,
          ...timeouts,
        },
      },
      { test: { name: "browser", include: ["test/browser/*.test.ts"], ...timeouts } },
      { test: { name: "graphviz", include: ["test/graphviz/*.test.ts"], ...timeouts } },
      { test: { name: "install", include: ["test/install/*.test.ts"], ...timeouts } },
    ],
  },
});
