import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { TRACE_ORDERS, type TraceOrder } from "../../src/explain/explanation.js";
import type { Puzzle } from "../../src/puzzle/puzzle.js";
import { Choice } from "../parts/choice.js";
import { Panel } from "../parts/panel.js";
import { preference } from "../parts/storage.js";
import { painter } from "../worker/engine.js";
import { useLatest } from "../worker/use-latest.js";
import { Piece } from "./piece.js";

const ORDERS: Readonly<Record<TraceOrder, string>> = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  ucs: "Uniform-cost",
  astar: "A*",
};

function Steps({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const [order, setOrder] = preference("trace order", TRACE_ORDERS);
  const ask = useCallback(() => painter.ask("trace", { puzzle, order }), [puzzle, order]);
  const { output, failure, stale } = useLatest(ask);
  return (
    <div class="part" aria-busy={stale}>
      <Choice aria-label="Order of the search" names={ORDERS} value={order} onChoose={setOrder} />
      {failure && <p class="problem">The trace could not be made: {failure}</p>}
      {output?.blocks.map((block) => (
        <Piece block={block} />
      ))}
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
