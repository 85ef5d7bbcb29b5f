import { makeMove } from "../../src/formats/moves.js";
import { isEmpty, jugName, type Move, type Puzzle } from "../../src/puzzle/puzzle.js";
import { showCost } from "../../src/words/costs.js";
import type { Loss } from "../worker/rulings.js";
import type { Digest } from "../worker/tasks.js";
import { digestOf } from "../worker/use-search.js";
import { type Playthrough, showFinish, showMoveMade } from "./game.js";
import type { Player } from "./use-player.js";

export type Message = readonly [tone: "plain" | "hint" | "refusal" | "finish", text: string];

/** All that the message may speak of. */
interface Situation {
  readonly puzzle: Puzzle;
  readonly game: Playthrough;
  readonly player: Player;
  readonly digest: Digest | undefined;
  readonly loss: Loss | undefined;
  readonly missesStar: boolean;
}

const LOST = "The goal cannot be reached from here.";

function showHint({ puzzle, digest, game }: Situation, hint: Digest): string {
  if (hint.plan && hint.firstMove) {
    const bound = hint.status === "solved" ? "" : "at most ";
    return `Hint: ${makeMove(hint.firstMove)}. From here it takes ${bound}${showCost(puzzle, hint.plan.cost)}.`;
  }
  if (hint.status === "unknown") return "No hint: the search ran out of room before it found a plan.";
  if (digest?.status === "impossible" || game.moves.length === 0) return (digest ?? hint).summary;
  return `${LOST} ${hint.reason}`;
}

/** What the player most needs to hear now. */
export function messageOf(scene: Situation): Message {
  const { puzzle, game, player, digest, loss } = scene;
  const { finished, refusal, picked } = player;
  const hint = player.hint && digestOf(player.hint);
  if (finished) {
    const best = digest?.status === "solved" ? digest.plan : undefined;
    if (!scene.missesStar || game.cost !== best?.cost) return ["finish", showFinish(puzzle, game, best)];
    return ["finish", `${showFinish(puzzle, game, undefined)} A star is for doing that without help.`];
  }
  if (refusal) return ["refusal", refusal];
  if (loss) return ["refusal", `${LOST} ${loss.reason}`];
  if (hint) return ["hint", showHint(scene, hint)];
  if (picked !== undefined) {
    const name = jugName(picked);
    return ["plain", game.state[picked] > 0n ? `Now pick the jug to pour ${name} into.` : `${name} is empty. Fill it?`];
  }
  if (!game.before)
    return ["plain", isEmpty(game.state) && puzzle.tap ? "Begin by filling a jug." : "Pick a jug to pour from."];
  if (game.moves.length === 0) return ["plain", "Back at the start. Undo brings your moves back."];
  return ["plain", showMoveMade(puzzle, game.before.state, game.moves.at(-1) as Move)];
}
