import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Puzzle } from "../../src/puzzle/puzzle.js";
import { COST_WORDS, showCostFigure } from "../../src/words/costs.js";
import { counted } from "../../src/words/phrases.js";
import { Button } from "../parts/button.js";
import { Prose } from "../parts/prose.js";
import { SearchStatus } from "../parts/search-status.js";
import { digestOf, type SearchJob } from "../worker/use-search.js";
import type { Playthrough } from "./game.js";
import { Jugs } from "./jugs.js";
import { messageOf } from "./message.js";
import { useLoss } from "./use-loss.js";
import { usePlayer } from "./use-player.js";

interface Props {
  readonly puzzle: Puzzle;
  readonly search: SearchJob;
  readonly game: Playthrough;
  /** In practice, whether help has ruled out the star. */
  readonly missesStar: boolean;
  /** Opens the next exercise, in practice. */
  readonly onNext: (() => void) | undefined;
  /** A hint has been given. */
  readonly onHelp: () => void;
  readonly onGame: (game: Playthrough) => void;
  readonly onWatch: () => void;
  readonly onWhy: () => void;
  /** More rows for the dock. */
  readonly children: ComponentChildren;
}

function showBest(puzzle: Puzzle, search: SearchJob): string {
  if (search.status !== "done") return search.status === "running" ? "…" : "unknown";
  const { status, plan } = search.output;
  if (status === "solved" && plan) return showCostFigure(puzzle, plan.cost);
  return status === "impossible" ? "no plan" : "unknown";
}

/** The jugs in the player's hands. Of the best plan it shows only the cost, unless a hint is asked for. */
export function Play({
  puzzle,
  search,
  game,
  missesStar,
  onNext,
  onHelp,
  onGame,
  onWatch,
  onWhy,
  children,
}: Props): VNode {
  const player = usePlayer(puzzle, game, onGame);
  const { finished, hint } = player;
  const digest = digestOf(search);
  const loss = useLoss(puzzle, game, digest?.plan !== undefined && !finished);
  const [tone, text] = messageOf({ puzzle, game, player, digest, loss, missesStar });
  const hinted = hint && digestOf(hint)?.firstMove;
  useLayoutEffect(() => hinted && onHelp(), [hinted]);

  const offer = (): readonly [string, () => void] | undefined => {
    const lost = loss ? game.moves.length - loss.kept : 0;
    if (lost > 0) return [`Undo ${counted(lost, "move")}`, () => player.undo(lost)];
    if (finished && onNext) return ["Next puzzle", onNext];
    if (finished && digest?.plan) return ["See the best plan", onWatch];
    return digest?.status === "impossible" ? ["Why no plan?", onWhy] : undefined;
  };
  const [offered, accept] = offer() ?? [];

  return (
    <>
      <Jugs puzzle={puzzle} game={game} player={player} />
      <div class="dock">
        {children}
        {hint && <SearchStatus puzzle={puzzle} search={hint} sought="a hint" />}
        <SearchStatus puzzle={puzzle} search={search} sought="the best plan" />
        <div class="message" data-tone={tone}>
          <p role="status">
            <Prose text={text} />
          </p>
          {accept && (
            <Button kind="small" onClick={accept}>
              {offered}
            </Button>
          )}
        </div>
        <div class="toolbar">
          <dl class="score">
            <div>
              <dt>{COST_WORDS[puzzle.minimize].label}</dt>
              <dd>
                <Prose text={showCostFigure(puzzle, game.cost)} />
              </dd>
            </div>
            <div>
              <dt>Best</dt>
              <dd>
                <Prose text={showBest(puzzle, search)} />
              </dd>
            </div>
          </dl>
          <div class="buttons">
            <Button icon="undo" idle={!game.before} onClick={() => player.undo(1)}>
              Undo
            </Button>
            <Button icon="restart" idle={game.moves.length === 0} onClick={player.restart}>
              Restart
            </Button>
            <Button icon="hint" kind="primary" idle={finished} onClick={player.askHint}>
              Hint
            </Button>
          </div>
        </div>
      </div>
    </>
  );
}
