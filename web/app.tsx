import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Editor } from "./editor/editor.js";
import { useFocusRescue } from "./parts/attention.js";
import { Button } from "./parts/button.js";
import { Masthead } from "./parts/masthead.js";
import { Print } from "./parts/print.js";
import { useStorage } from "./parts/storage.js";
import { Vacancy } from "./parts/vacancy.js";
import { type Exercise, sheetFrom } from "./practice/levels.js";
import { Practice } from "./practice/practice.js";
import { clearProgress, noteHelp } from "./practice/progress.js";
import { CLASSICS } from "./puzzle/classics.js";
import type { PuzzleForm } from "./puzzle/form.js";
import { type Address, exerciseAddress, formAddress, makeLink } from "./puzzle/link.js";
import { type FormReading, puzzleText, readForm } from "./puzzle/reading.js";
import { useTrail } from "./puzzle/trail.js";
import { type Answer, referee, solver } from "./worker/engine.js";
import { useLatest } from "./worker/use-latest.js";
import { Workspace } from "./workspace.js";

const linkOf = (form: PuzzleForm): string => makeLink(formAddress(form));

/** The place to show, with its form. That of an exercise takes a moment to make, and the one before stays until then. */
function useShown(place: Address): { shown?: Address; failure?: string } {
  const { exercise } = place;
  const ask = useMemo(() => exercise && (() => referee.ask("exercise", exercise)), [exercise]);
  const { output: form, subject, failure, stale } = useLatest(ask, exercise);
  if (!exercise) return { shown: place };
  return { shown: form && { ...(stale ? formAddress(form) : place), form, exercise: subject }, failure };
}

/** The worksheet of a series. Its key is help with every puzzle on it. */
async function makeSeriesSheet(first: Exercise): Promise<Answer<string>> {
  const answer = await referee.ask("seriesSheet", first);
  if (answer.status === "done") for (const exercise of sheetFrom(first)) noteHelp(exercise);
  return answer;
}

export function App(): VNode {
  useStorage();
  useFocusRescue();
  const trail = useTrail();
  const { place, damage } = trail.visit;
  const { shown, failure } = useShown(place);
  const { form, exercise } = shown ?? {};
  const reading = useMemo((): FormReading => (form ? readForm(form) : { mistakes: {} }), [form]);
  // The puzzle stays the same object through edits that do not change it, so typing a space restarts no search.
  const text = useMemo(() => puzzleText(reading.puzzle), [reading]);
  const puzzle = useMemo(() => reading.puzzle, [text]);
  const classic = CLASSICS.find((candidate) => linkOf(candidate.form) === linkOf(place.form));

  /** Counts the pupils. Each gets a workspace that holds nothing of the last one's. */
  const [pupil, setPupil] = useState(0);
  const clear = (first: Exercise): void => {
    clearProgress();
    trail.open(exerciseAddress(first));
    setPupil(pupil + 1);
  };
  /** The editor shows the answer, and keeps no account of it. */
  const takeToEditor = (): void => {
    noteHelp(exercise as Exercise);
    trail.open(formAddress(form as PuzzleForm));
  };

  return (
    <>
      <Masthead place={place} classic={classic} onOpen={(other) => trail.open(other)} />
      {damage && (
        <p class="notice" role="alert">
          <strong>This link cannot be opened:</strong> {damage}. Here is a classic instead.
        </p>
      )}
      <main>
        {place.exercise ? (
          <Practice
            exercise={place.exercise}
            onOpen={(other) => trail.open(exerciseAddress(other))}
            onClear={() => clear({ ...(place.exercise as Exercise), number: 1 })}
            onRetype={(other) => trail.edit(exerciseAddress(other))}
          >
            <Print make={exercise && (() => makeSeriesSheet(exercise))} />
            <Button kind="small" idle={!form} onClick={takeToEditor}>
              Edit this puzzle
            </Button>
          </Practice>
        ) : (
          <Editor
            form={place.form}
            mistakes={reading.mistakes}
            onChange={(edited) => trail.edit({ ...place, form: edited, plan: 0, move: 0n })}
          >
            <Print make={puzzle && (() => solver.ask("puzzleSheet", { puzzle, plan: place.plan }))} />
          </Editor>
        )}
        {shown && puzzle ? (
          <Workspace key={pupil} place={shown} puzzle={puzzle} story={classic?.story} trail={trail} />
        ) : (
          <Vacancy mistakes={reading.mistakes} failure={failure} />
        )}
      </main>
    </>
  );
}
