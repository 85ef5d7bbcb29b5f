import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../src/draw/draw.js";
import { min } from "../src/math/integers.js";
import type { Puzzle } from "../src/puzzle/puzzle.js";
import { showStage } from "./parts/attention.js";
import { Heading } from "./parts/heading.js";
import { type DrawPicture, Pictures } from "./parts/pictures.js";
import { Remedy } from "./parts/remedy.js";
import { useEscape } from "./parts/use-keys.js";
import { useStateFor } from "./parts/use-state-for.js";
import type { Playthrough } from "./play/game.js";
import { Guide } from "./play/guide.js";
import { Play } from "./play/play.js";
import { useGame } from "./play/use-game.js";
import { LAST_NUMBER } from "./practice/levels.js";
import { marksIn, noteHelp, wasHelped } from "./practice/progress.js";
import { type Address, exerciseAddress, formAddress } from "./puzzle/link.js";
import type { BackTrail } from "./puzzle/trail.js";
import { Plans } from "./watch/plans.js";
import { Trace } from "./watch/trace.js";
import { Watch } from "./watch/watch.js";
import { showWhy, Why } from "./watch/why.js";
import { painter, solver } from "./worker/engine.js";
import { digestOf, useSearch } from "./worker/use-search.js";

interface Props {
  /** In practice, its form is that of its exercise. */
  readonly place: Address;
  /** What the form reads as. */
  readonly puzzle: Puzzle;
  readonly story: string | undefined;
  readonly trail: BackTrail;
}

/** The jugs, the pictures and the words, all about one puzzle. */
export function Workspace({ place, puzzle, story, trail }: Props): VNode {
  const { exercise, mode, plan } = place;
  const search = useSearch(solver, "solve", puzzle);
  const digest = digestOf(search);
  const [game, setGame] = useGame(puzzle, exercise, digest?.plan);
  const playing = mode === "play";
  const impossible = digest?.status === "impossible";
  const position = min(place.move, digest?.plan?.length ?? 0n);

  // Either of these may show the answer, so neither outlasts its puzzle or its mode.
  const [peeks, setPeeks] = useStateFor([puzzle, exercise, mode], () => false);
  const [large, setLarge] = useStateFor<View | undefined>([puzzle, exercise, mode], () => undefined);
  const enlarge = (view: View | undefined): void => {
    setLarge(view);
    if (view) scrollTo(0, 0);
  };
  useEscape(large && (() => setLarge(undefined)), false);

  const onHelp = (): void => {
    trail.settle();
    if (exercise) noteHelp(exercise);
  };
  useLayoutEffect(() => {
    if (exercise && (peeks || !playing)) noteHelp(exercise);
  }, [exercise, peeks, playing]);
  const onGame = (next: Playthrough): void => {
    trail.settle();
    setGame(next);
  };
  const choosePlan = (other: number): void => {
    trail.seek(0n, other);
    showStage();
  };
  const next = exercise && { ...exercise, number: Math.min(exercise.number + 1, LAST_NUMBER) };

  // The explanation may first have to be put on the page.
  const [whys, setWhys] = useState(0);
  useLayoutEffect(() => {
    if (whys > 0) showWhy();
  }, [whys]);
  const explain = (): void => {
    trail.setMode("watch");
    setLarge(undefined);
    setWhys(whys + 1);
  };

  const moves = playing ? game.moves : undefined;
  const drawMoves: DrawPicture = useCallback(
    (options) => painter.ask("drawGame", { ...options, puzzle, moves: moves ?? [] }),
    [puzzle, moves],
  );
  const drawPlan: DrawPicture = useCallback(
    (options) => solver.ask("drawPlan", { ...options, plan, position }),
    [digest, plan, position],
  );
  const hasWords = !playing && !large;
  const remedy = impossible && (
    <Remedy form={place.form} onLift={(form) => trail.open({ ...formAddress(form), mode })} />
  );

  return (
    <>
      <section class="card stage" aria-labelledby="goal" data-mode={mode}>
        <Heading
          puzzle={puzzle}
          story={story}
          number={exercise?.number}
          mode={mode}
          onMode={(other) => trail.setMode(other)}
        />
        {playing ? (
          <Play
            puzzle={puzzle}
            search={search}
            game={game}
            missesStar={!!exercise && wasHelped(exercise) && marksIn(exercise)[exercise.number] !== "best"}
            onNext={next && (() => trail.open(exerciseAddress(next)))}
            onHelp={onHelp}
            onGame={onGame}
            onWhy={explain}
            onWatch={() => trail.setMode("watch")}
          >
            {remedy}
          </Play>
        ) : (
          <Watch
            puzzle={puzzle}
            search={search}
            plan={plan}
            position={position}
            onWhy={explain}
            onSeek={(move) => trail.seek(move)}
          >
            {remedy}
          </Watch>
        )}
      </section>
      <div class="beside" data-large={large !== undefined}>
        {hasWords && impossible && <Why digest={digest} plan={plan} />}
        <Pictures
          puzzle={puzzle}
          mode={mode}
          draw={playing || !digest ? drawMoves : drawPlan}
          large={large}
          onLarge={enlarge}
          peek={[peeks, setPeeks]}
        />
        {hasWords && digest?.status === "solved" && digest.firstMove && (
          <Plans digest={digest} chosen={plan} onChoose={choosePlan} />
        )}
        {hasWords && <Trace puzzle={puzzle} />}
        {hasWords && !impossible && <Why digest={digest} plan={plan} />}
        {playing && !large && <Guide puzzle={puzzle} />}
      </div>
    </>
  );
}
