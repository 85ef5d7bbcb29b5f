import { ABSENT, type Coded, StateSet } from "./state-set.js";

/** A code for each jug, or null for any. */
type CodedPattern = readonly (number | null)[];

/** With more sets of fixed jugs, one tree is quicker than a table for each. */
const MOST_SHAPES = 8;

/** The patterns that agree so far, by what they have for the next jug. */
type Fork = Map<number | null, Fork>;

function treeTest(patterns: readonly CodedPattern[]): (coded: Coded) => boolean {
  const root: Fork = new Map();
  for (const pattern of patterns) {
    let branch = root;
    for (const code of pattern) {
      if (!branch.has(code)) branch.set(code, new Map());
      branch = branch.get(code) as Fork;
    }
  }
  const follows = (branch: Fork | undefined, coded: Coded, jug: number): boolean =>
    branch !== undefined &&
    (jug === coded.length ||
      follows(branch.get(coded[jug]), coded, jug + 1) ||
      follows(branch.get(null), coded, jug + 1));
  return (coded) => follows(root, coded, 0);
}

/** Whether a state matches any pattern. Those that fix the same jugs share one table, so their number costs nothing. */
export function matchTest(patterns: readonly CodedPattern[], widths: readonly number[]): (coded: Coded) => boolean {
  const byShape = new Map<string, StateSet>();
  for (const pattern of patterns) {
    const shape = widths.map((width, jug) => (pattern[jug] === null ? 0 : width));
    const table = byShape.get(shape.join()) ?? new StateSet(shape, 0);
    if (byShape.set(shape.join(), table).size > MOST_SHAPES) return treeTest(patterns);
    if (table.find(Int32Array.from(pattern, (code) => code ?? 0)) === ABSENT) table.addMissed();
  }
  const tables = [...byShape.values()];
  return (coded) => {
    for (const table of tables) if (table.find(coded) !== ABSENT) return true;
    return false;
  };
}
