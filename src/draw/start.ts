import { wantedIn } from "../puzzle/goals.js";
import { jugName, type Setup } from "../puzzle/puzzle.js";
import { isTank } from "../puzzle/tanks.js";
import { withUnit } from "../words/amounts.js";
import { briefAmount } from "../words/brief.js";
import type { Figure } from "./frame.js";
import { BOLD, group, tag, text, textWidth } from "./svg.js";
import { drawVessel, JUG_WIDTH, makeVessels, TALLEST } from "./vessel.js";

const WIDTH = 880;
const ZOOM = 1.8;
const GAP = 14;
const LABELS = 36;

/** Such as `B: 5 L`, and under it `has 2 L`. */
function labelsOf(setup: Setup, jug: number): [size: string, content: string] {
  const [capacity, amount] = [setup.capacities[jug], setup.start[jug]];
  const show = (units: bigint): string => withUnit(setup, briefAmount(setup, units));
  const content = amount === 0n ? "empty" : amount === capacity ? "full" : `has ${show(amount)}`;
  return [`${jugName(jug)}: ${isTank(capacity) ? "tank" : show(capacity)}`, content];
}

/** The jugs at the start, `zoom` times as large as in the steps. The goal has no line on them, which a child would fill to. */
export function drawStart(setup: Setup, room = WIDTH, zoom = ZOOM): Figure {
  const { capacities, start, goal } = setup;
  const jugs = [...capacities.keys()];
  const { vessels, notes } = makeVessels(capacities, jugs, (jug) => [start[jug], ...(goal ? wantedIn(goal, jug) : [])]);
  const labels = jugs.map((jug) => labelsOf(setup, jug));
  const slot = GAP + Math.max(JUG_WIDTH * zoom, ...labels.flat().map((label) => textWidth(label, 13 * BOLD)));
  const rows = Math.ceil(jugs.length / Math.max(1, Math.floor(room / slot)));
  const perRow = Math.ceil(jugs.length / rows);
  const rowHeight = TALLEST * zoom + LABELS + GAP;
  return {
    width: perRow * slot,
    height: rows * rowHeight - GAP + 2,
    parts: jugs.map((jug) =>
      group(((jug % perRow) + 0.5) * slot, Math.floor(jug / perRow) * rowHeight + TALLEST * zoom + 2, [
        tag("g", "", { transform: `scale(${zoom})` }, drawVessel(vessels[jug], start[jug]).join("")),
        text("lead bold middle", 0, 17, labels[jug][0]),
        text("lead faint middle", 0, 32, labels[jug][1]),
      ]),
    ),
    notes,
    description: `The jugs at the start. ${labels.map((lines) => lines.join(", ")).join("; ")}.`,
  };
}
