import { billiardPaths } from "../methods/billiard/billiard.js";
import { hasTable } from "../methods/billiard/table.js";
import type { CrossingProof } from "../methods/closed/plan.js";
import type { CountingProof } from "../methods/counting.js";
import type { LatticeProof } from "../methods/lattice/lattice.js";
import type { LooserProof } from "../methods/loosen.js";
import { levelsOf, nearStates } from "../methods/search/near.js";
import type { SearchProof } from "../methods/search/search.js";
import type { Solution } from "../methods/solve.js";
import { forbidsNothing, isOpen, type Puzzle } from "../puzzle/puzzle.js";
import { abridge, briefCount, ends } from "../words/brief.js";
import { showCost } from "../words/costs.js";
import { byCounting, byLattice } from "./by-lattice.js";
import { type Block, paragraph, type Section, table } from "./explanation.js";
import { GROUP_IDEA } from "./group-totals.js";
import { billiardIdea, pathsTable } from "./paths.js";
import { twoWays } from "./two-jugs.js";

type SolvedFinding = Extract<Solution, { status: "solved" }>;
type Argument = { blocks: Block[] } & Omit<Extract<Section, { kind: "shortest" }>["facts"], "method">;

/** The billiard compares only plans of more moves than this; it finds shorter ones by trying them all. */
const OPENING = 2n;

function byBilliard(puzzle: Puzzle, moves: bigint): Argument {
  if (moves <= OPENING)
    return { blocks: [paragraph("The start misses the goal, and so does every single move from it.")] };
  const paths = billiardPaths(puzzle);
  const verdict = paragraph(
    "No state within 2 moves of the start meets the goal.",
    paths.some((path) => path.ends === "corner") &&
      "A path that stops at a corner adds nothing, since the paths from every corner are here too.",
    `The quickest path to the goal takes ${briefCount(moves, "move")}, so no plan is shorter.`,
  );
  return {
    blocks: [...twoWays(puzzle, moves), billiardIdea(puzzle), pathsTable(puzzle, paths), verdict],
    paths: paths.map((path) => (path.ends === "goal" ? path.route.length : null)),
  };
}

/** The sizes of the levels before the goal's. Counting a few afresh spares the reader A* and merged states. */
function levelsBefore(
  puzzle: Puzzle,
  proof: SearchProof,
  moves: number,
): { levels: readonly number[]; merged: boolean } | undefined {
  const near = levelsOf(nearStates(puzzle));
  if (near.length > moves) return { levels: near.slice(0, moves).map(({ length }) => length), merged: false };
  return proof.levels && { levels: proof.levels.slice(0, moves), merged: proof.merged };
}

function bySearch(puzzle: Puzzle, proof: SearchProof, { cost, route }: SolvedFinding): Argument {
  const found = puzzle.minimize === "moves" ? levelsBefore(puzzle, proof, Number(route.length)) : undefined;
  if (!found) {
    const order =
      proof.method === "a-star"
        ? "A* search takes up states in order of what they have cost, plus an estimate of the rest that is never too high."
        : "The search takes up states in order of the least that it costs to reach them, as in Dijkstra's algorithm.";
    const text = paragraph(
      order,
      "So by the time that it takes up a state of some cost, it has met every goal state that is cheaper.",
      `Here that took ${abridge(showCost(puzzle, cost))}, with ${briefCount(proof.states, "state")} stored.`,
      puzzle.minimize !== "moves" && "Of the plans that cost as little, it has the fewest moves.",
    );
    return { blocks: [text] };
  }
  const { levels, merged } = found;
  const rows = ends(
    [...levels.entries()],
    ([moves, size]) => [`${moves}`, `${size}`],
    () => ["…", "…"],
  );
  const before = levels.reduce((all, size) => all + size);
  const blocks = [
    paragraph(
      "Breadth-first search lists the states 1 move from the start, then the new ones 1 move from those, and so on.",
      "So it reaches each state by the fewest moves.",
      merged && "States that differ only by swapping like jugs count as one.",
    ),
    table(["moves", "new states"], rows),
    paragraph(`None of these ${before} states meets the goal, so no plan has fewer than ${route.length} moves.`),
  ];
  return { blocks, levels };
}

function byCostedBilliard(puzzle: Puzzle, cost: bigint): Argument {
  const isPlain = hasTable(puzzle) && forbidsNothing(puzzle);
  const text = paragraph(
    "Draw the states as points on a triangular grid: they fill a polygon, like a billiard table.",
    "After the last corner that it meets, a best plan can only keep bouncing, with water going round one way or the other.",
    "So it is a cheapest way to a corner, or no move at all, and then one such path.",
    isPlain ? "There are at most twelve." : "There are at most twelve, and those that break a rule are dropped.",
    `The best of them takes ${abridge(showCost(puzzle, cost))}.`,
  );
  return { blocks: [text] };
}

function byBound(puzzle: Puzzle, proof: LatticeProof | CountingProof): Argument {
  return "shares" in proof
    ? { blocks: byLattice(puzzle, proof), shares: proof.shares }
    : { blocks: byCounting(puzzle, proof) };
}

function byLooserRules(puzzle: Puzzle, { fewest }: LooserProof): Argument {
  const { blocks, shares } = byBound(puzzle, fewest);
  const isStrict =
    !forbidsNothing(puzzle) || !(isOpen(puzzle) || ("shares" in fewest && fewest.reservoir !== undefined));
  const text = paragraph(
    isStrict && "The plan keeps the rules, and none is shorter even where every move is allowed.",
    puzzle.minimize !== "moves" &&
      "It pays only what no plan can avoid: the least for each of the fewest moves, or for the water that must come or go.",
    "Here is why no plan is shorter.",
  );
  return { blocks: [text, ...blocks], shares };
}

function byMetBound(puzzle: Puzzle, cost: bigint): Argument {
  const text = paragraph(
    `Even if every move were allowed, no plan could take less than ${abridge(showCost(puzzle, cost))}.`,
    "The plan above keeps the rules and meets that bound.",
  );
  return { blocks: [text] };
}

function byCrossings({ crossings }: CrossingProof, moves: bigint): Argument {
  const text = paragraph(
    `Each pour thus moves at most one jug across, and a search of the groups and their totals finds that it takes ${briefCount(crossings, "crossing")} to get from the start to the goal.`,
    crossings < moves &&
      `A search of the plans that could have from that many moves to ${moves - 1n} finds none that works.`,
    `So no plan has fewer than ${briefCount(moves, "move")}.`,
  );
  return { blocks: [paragraph(...GROUP_IDEA), text] };
}

function argue(puzzle: Puzzle, solution: SolvedFinding): Argument {
  const { proof, route, cost } = solution;
  if (route.length === 1n && puzzle.minimize === "moves") {
    return { blocks: [paragraph("The start misses the goal, so any plan needs a move.")] };
  }
  if (route.length > 0n) {
    if ("bounded" in proof) return byMetBound(puzzle, cost);
    if ("crossings" in proof) return byCrossings(proof, route.length);
    if ("fewest" in proof) return byLooserRules(puzzle, proof);
    if ("shares" in proof || "counted" in proof) return byBound(puzzle, proof);
    if ("states" in proof) return bySearch(puzzle, proof, solution);
    const isPlain = puzzle.minimize === "moves" && hasTable(puzzle) && forbidsNothing(puzzle);
    return isPlain ? byBilliard(puzzle, route.length) : byCostedBilliard(puzzle, cost);
  }
  return { blocks: [paragraph("The start meets the goal, and nothing beats making no move.")] };
}

/** Why no plan is better than the one found. */
export function shortestSection(puzzle: Puzzle, solution: SolvedFinding): Section {
  const { blocks, ...numbers } = argue(puzzle, solution);
  const title = puzzle.minimize === "moves" ? "Why no plan is shorter" : "Why no plan costs less";
  return { kind: "shortest", title, blocks, facts: { method: solution.proof.method, ...numbers } };
}
