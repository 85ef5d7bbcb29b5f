import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Prose } from "../parts/prose.js";
import { useSize } from "../parts/use-size.js";
import type { ListedMove, PlanFrame } from "../worker/frames.js";

interface Props {
  readonly frame: PlanFrame;
  readonly onSeek: (position: bigint) => void;
}

/** The moves around the present one, which is marked and kept in sight. Each can be clicked. */
export function MoveList({ frame: { lines, position }, onSeek }: Props): VNode {
  const list = useRef<HTMLOListElement>(null);
  const { width } = useSize(list);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current="step"]');
    if (!list.current || !current) return;
    const hadFocus = list.current.contains(document.activeElement);
    list.current.scrollLeft = current.offsetLeft - (list.current.clientWidth - current.offsetWidth) / 2;
    if (hadFocus) current.focus({ preventScroll: true });
  }, [lines, width]);

  const item = (line: ListedMove): VNode => (
    <li key={String(line.position)}>
      <button
        type="button"
        aria-current={line.position === position && "step"}
        // The list is one stop for the Tab key; the slider after it takes the arrows.
        tabIndex={line.position === position ? 0 : -1}
        onClick={() => onSeek(line.position)}
      >
        <span>
          {line.position > 0n && (
            <span class="ordinal">
              <Prose text={`${line.position}. `} />
            </span>
          )}
          <Prose text={line.move} />
        </span>{" "}
        <small>{line.state}</small>
      </button>
    </li>
  );
  return (
    <ol class="move-list" aria-label="Moves" ref={list}>
      {lines.map(item)}
    </ol>
  );
}
