import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importRule, importsOf } from "../scripts/layers.mjs";

const faultOf = importRule(readFileSync(new URL("../docs/architecture.md", import.meta.url), "utf8"));

test.each([
  ["src/analyze/analysis.ts", "src/library/options.ts", /not above/],
  ["src/draw/tree.ts", "src/explain/explain.ts", /not above/],
  ["src/formats/row.ts", "src/words/phrases.ts", /not above/],
  ["src/generate/supply.ts", "src/methods/search/states/space.ts", /internal/],
  ["src/judges/judge.ts", "src/methods/solve.ts", /may not import/],
  ["web/app.tsx", "src/cli/flags.ts", /not above/],
  ["src/new/thing.ts", "src/math/integers.ts", /no layer/],
])("the linter refuses %s → %s", (file, imported, why) => expect(faultOf(file, imported)).toMatch(why));

test("the linter allows entry files, and a folder's own internals", () => {
  expect(faultOf("src/analyze/analysis.ts", "src/methods/search/survey.ts")).toBeUndefined();
  expect(faultOf("src/methods/search/survey.ts", "src/methods/search/states/space.ts")).toBeUndefined();
});

test("the linter sees imports of types, lazy imports and exports", () => {
  const text = 'import type { A } from "../a.js";\nawait import("./b.js");\nexport { c } from "./c.js";';
  expect(importsOf("src/x/y.ts", text)).toEqual(["src/a.ts", "src/x/b.ts", "src/x/c.ts"]);
});
