import type { VNode } from "preact";
import type { Block } from "../../src/explain/explanation.js";
import { Prose } from "../parts/prose.js";

function Table({ columns, rows }: Extract<Block, { kind: "table" }>): VNode {
  return (
    <table>
      <thead>
        <tr>{columns.map((name) => (name === "" ? <td /> : <th scope="col">{name}</th>))}</tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>
                <Prose text={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One block of an explanation. */
export function Piece({ block }: { readonly block: Block }): VNode {
  if (block.kind === "paragraph") {
    return (
      <p>
        <Prose text={block.text} />
      </p>
    );
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be within reach of the keyboard
    <div class={block.kind} tabIndex={0}>
      {block.kind === "table" ? <Table {...block} /> : block.lines.map((line) => <div>{line}</div>)}
    </div>
  );
}
