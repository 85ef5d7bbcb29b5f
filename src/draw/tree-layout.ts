import { hierarchy, tree } from "d3-hierarchy";
import type { NearState } from "../methods/search/near.js";
import type { Move } from "../puzzle/puzzle.js";

/** A state in the drawn tree. `column` counts node widths from the leftmost. */
export interface TreeNode {
  readonly visit: NearState;
  readonly parent: NearState | undefined;
  readonly move: Move | undefined;
  readonly column: number;
}

/** A state can often be reached from several in the level above. A route's own choice is the one to draw. */
export type Links = ReadonlyMap<NearState, Pick<TreeNode, "parent" | "move">>;

const COUSIN_GAP = 1.15;
/** With no more columns than this, states count for more than a tidy shape. */
const FEW_COLUMNS = 4;

/** The marked states and their ancestors, and then the first others whose parent is kept, up to `most` a level. */
function prune(
  levels: readonly NearState[][],
  links: Links,
  marked: readonly NearState[],
  most: number,
): Set<NearState> {
  const parentOf = (visit: NearState): NearState | undefined => (links.get(visit) ?? visit).parent;
  const kept = new Set<NearState | undefined>([undefined]);
  for (const first of marked) {
    for (let visit: NearState | undefined = first; visit && !kept.has(visit); visit = parentOf(visit)) kept.add(visit);
  }
  const stem = new Set(kept);
  for (const level of levels) {
    const room = most - level.filter((visit) => kept.has(visit)).length;
    const others = level.filter((visit) => !kept.has(visit) && kept.has(parentOf(visit)));
    others.sort((a, b) => Number(stem.has(parentOf(b))) - Number(stem.has(parentOf(a))));
    for (const visit of others.slice(0, Math.max(room, 0))) kept.add(visit);
  }
  return new Set(levels.flat().filter((visit) => kept.has(visit)));
}

function arrange(kept: ReadonlySet<NearState>, links: Links): TreeNode[] {
  const children = new Map<NearState | undefined, NearState[]>();
  for (const visit of kept) {
    const { parent } = links.get(visit) ?? visit;
    children.set(parent, [...(children.get(parent) ?? []), visit]);
  }
  const [root] = kept;
  const layout = tree<NearState>()
    .nodeSize([1, 1])
    .separation((a, b) => (a.parent === b.parent ? 1 : COUSIN_GAP));
  const nodes = layout(hierarchy(root, (visit) => children.get(visit))).descendants();
  const left = Math.min(...nodes.map(({ x }) => x));
  return nodes.map(({ data: visit, x }) => {
    const { parent, move } = links.get(visit) ?? visit;
    return { visit, parent, move, column: x - left };
  });
}

/** Each level side by side in the middle, in the same order. It is less tidy, and as narrow as can be. */
function pack(branches: readonly TreeNode[]): TreeNode[] {
  const rows = branches.map(({ visit }) => branches.filter((other) => other.visit.moves === visit.moves));
  const widest = Math.max(...rows.map((row) => row.length));
  return branches.map((branch, index) => ({
    ...branch,
    column: rows[index].indexOf(branch) + (widest - rows[index].length) / 2,
  }));
}

/** As much of the levels as fits in `columns`, and always the marked states. */
export function layOut(
  levels: readonly NearState[][],
  links: Links,
  marked: readonly NearState[],
  columns: number,
): TreeNode[] {
  const fits = (branches: readonly TreeNode[]): boolean => branches.every(({ column }) => column + 1 <= columns);
  for (let most = Math.floor(columns); ; most--) {
    const branches = arrange(prune(levels, links, marked, most), links);
    if (fits(branches)) return branches;
    if (most <= FEW_COLUMNS) return pack(branches);
  }
}
