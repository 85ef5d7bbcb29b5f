import type { VNode } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { type Block, TRACE_ORDERS, type TraceOrder } from "../../src/explain/explanation.js";
import type { Puzzle } from "../../src/puzzle/puzzle.js";
import { Button } from "../parts/button.js";
import { Choice } from "../parts/choice.js";
import { PLAIN_TEXT } from "../parts/field.js";
import { Panel } from "../parts/panel.js";
import { preference } from "../parts/storage.js";
import { useStateFor } from "../parts/use-state-for.js";
import { parseOrdinal } from "../practice/levels.js";
import { painter } from "../worker/engine.js";
import type { TracePage } from "../worker/trace-pages.js";
import { useLatest } from "../worker/use-latest.js";
import { Piece } from "./piece.js";

const ORDERS: Readonly<Record<TraceOrder, string>> = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  ucs: "Uniform-cost",
  astar: "A*",
};

/** A line may not break within a move or a short state. */
const unbroken = (item: string, whole = /\b(?:fill|empty|pour) \S+|\([^)]{1,18}\)/g): string =>
  item.replace("->", "→").replace(whole, (part) => part.replaceAll(" ", "\u00a0"));

/** Nor within a short entry of the frontier. */
const showFrontier = (items: readonly string[]): string => items.map((item) => unbroken(item, /^.{1,32}$/)).join(" · ");

/** The last column, the frontier, can be far the longest, so it has the whole width of a second row. */
function StepTable({ page: { columns, steps } }: { readonly page: TracePage }): VNode {
  const across = columns.length - 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be within reach of the keyboard
    <div class="table steps" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.slice(0, -1).map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        {steps.map((cells) => (
          <tbody>
            <tr>
              {cells.slice(0, -1).map((items) => (
                <td>
                  {items.map((item) => (
                    <div>{unbroken(item)}</div>
                  ))}
                </td>
              ))}
            </tr>
            <tr>
              <td colSpan={across}>
                <b>{columns[across]}</b> {showFrontier(cells[across])}
              </td>
            </tr>
          </tbody>
        ))}
      </table>
    </div>
  );
}

interface PagerProps {
  readonly page: TracePage;
  readonly onStep: (step: number) => void;
}

function Pager({ page: { first, size, total }, onStep }: PagerProps): VNode {
  const last = Math.min(first + size - 1, total);
  return (
    <div class="toolbar">
      <p role="status">{`${first < last ? `Steps ${first} to` : "Step"} ${last} of ${total}`}</p>
      <div class="buttons">
        <Button kind="small" icon="first" label="First steps" idle={first === 1} onClick={() => onStep(1)} />
        <Button
          kind="small"
          icon="back"
          label="Earlier steps"
          idle={first === 1}
          onClick={() => onStep(first - size)}
        />
        <Button kind="small" icon="next" label="Later steps" idle={last === total} onClick={() => onStep(last + 1)} />
        <Button
          kind="small"
          icon="last"
          label="Last steps"
          idle={last === total}
          onClick={() => onStep(total - size + 1)}
        />
        <input
          {...PLAIN_TEXT}
          size={9}
          inputMode="numeric"
          aria-label="Go to step"
          placeholder="Go to step"
          onInput={({ currentTarget }) => onStep(parseOrdinal(currentTarget.value) ?? first)}
        />
      </div>
    </div>
  );
}

function Steps({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const [order, setOrder] = preference("trace order", TRACE_ORDERS);
  const [step, setStep] = useStateFor([puzzle, order], () => 1);
  const ask = useCallback(() => painter.ask("tracePage", { puzzle, order, step }), [puzzle, order, step]);
  const { output, failure, stale, subject } = useLatest(ask, puzzle);
  const page = subject === puzzle ? output : undefined;
  // Every move of the plan renders this, and a table may have thousands of cells.
  const table = useMemo(() => page?.steps.length && <StepTable key={page.first} page={page} />, [page]);
  const pieces = (blocks: readonly Block[] = []): VNode[] => blocks.map((block) => <Piece block={block} />);
  return (
    <div class="part" aria-busy={stale}>
      <Choice aria-label="Order of the search" names={ORDERS} value={order} onChoose={setOrder} />
      {failure && <p class="problem">The trace could not be made: {failure}</p>}
      {pieces(page?.before)}
      {page && page.total > page.size && <Pager page={page} onStep={setStep} />}
      {table || null}
      {pieces(page?.after)}
    </div>
  );
}

/** A textbook search, step by step. */
export function Trace({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const [open, setOpen] = preference("trace", [false, true]);
  return (
    <Panel name="Search trace" caption="step by step" view="trace" open={open} onToggle={setOpen}>
      <Steps puzzle={puzzle} />
    </Panel>
  );
}
