import type { ComponentChildren, VNode } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import type { Puzzle } from "../../src/puzzle/puzzle.js";
import { Button } from "../parts/button.js";
import { Prose } from "../parts/prose.js";
import { SearchStatus } from "../parts/search-status.js";
import { showMoveMade } from "../play/game.js";
import { Shelf } from "../shelf/shelf.js";
import { solver } from "../worker/engine.js";
import type { PlanFrame } from "../worker/frames.js";
import { useLatest } from "../worker/use-latest.js";
import { digestOf, type SearchJob } from "../worker/use-search.js";
import { Transport } from "./transport.js";

interface Props {
  readonly puzzle: Puzzle;
  readonly search: SearchJob;
  /** Which of the best plans. */
  readonly plan: number;
  readonly position: bigint;
  readonly onSeek: (position: bigint) => void;
  readonly onWhy: () => void;
  /** More rows for the dock. */
  readonly children: ComponentChildren;
}

/** The latest frame of this plan. It may lag behind the slider, but never belongs to an earlier puzzle or plan. */
function useFrame(puzzle: Puzzle, plan: number, position: bigint, hasPlan: boolean): PlanFrame {
  const watched = useMemo(() => ({ puzzle, plan }), [puzzle, plan]);
  const ask = useCallback(() => solver.ask("frame", { plan, position }), [watched, position]);
  const { output, subject } = useLatest(hasPlan ? ask : undefined, watched);
  return output && subject === watched ? output : { position: 0n, state: puzzle.start, lines: [] };
}

/** The jugs following the best plan. */
export function Watch({ puzzle, search, plan, position, onSeek, onWhy, children }: Props): VNode {
  const digest = digestOf(search);
  const length = digest?.plan?.length ?? 0n;
  const frame = useFrame(puzzle, plan, position, length > 0n);
  const { state, last, position: shown } = frame;
  const finished = digest?.plan !== undefined && shown === length;
  const text = last
    ? `${showMoveMade(puzzle, last.before, last.move)}${finished ? " The goal is met." : ""}`
    : digest?.summary;
  const lacking = frame.plan === 0 && `No best plan ${plan + 1} was found, so this is the first. `;
  const which = plan > 0 && length > 0n ? lacking || `Plan ${plan + 1}. ` : "";

  return (
    <>
      <Shelf puzzle={puzzle} state={state} move={last?.move} />
      <div class="dock">
        {children}
        <SearchStatus puzzle={puzzle} search={search} sought="the best plan" />
        <div class="message" data-tone={finished ? "finish" : digest?.status === "impossible" ? "refusal" : "plain"}>
          <p role="status">
            <Prose text={which + (text ?? "No plan is known yet.")} />
          </p>
          {digest && (
            <Button kind="small" onClick={onWhy}>
              Why?
            </Button>
          )}
        </div>
        {length > 0n && <Transport frame={frame} position={position} length={length} onSeek={onSeek} />}
      </div>
    </>
  );
}
