import { max } from "../math/integers.js";
import { jugName } from "../puzzle/puzzle.js";
import { hasTank, isTank, measuresOf } from "../puzzle/tanks.js";
import { briefList } from "../words/brief.js";
import type { Figure } from "./frame.js";
import { path, ratio, round } from "./svg.js";

export const JUG_WIDTH = 28;
export const TALLEST = 72;
const SHORTEST = 6;
const CORNER = 4;

/** A jug or a tank as it is drawn. It has no marks, since those would undo the puzzle. */
export interface DrawnJug {
  /** What it holds at its drawn height. */
  readonly brim: bigint;
  readonly height: number;
  readonly isTank: boolean;
}

/** Every jug, on the scale of those that are `shown`. A tank is a little taller than any jug, and than all it has `held`. */
export function makeVessels(
  capacities: readonly bigint[],
  shown: readonly number[],
  held: (jug: number) => readonly bigint[],
): { vessels: DrawnJug[]; notes: Figure["notes"] } {
  const brims = capacities.map((capacity, jug) => {
    if (!isTank(capacity)) return capacity;
    const most = [...measuresOf(capacities), ...held(jug)].reduce(max);
    return most + most / 8n + 1n;
  });
  const largest = shown.map((jug) => brims[jug]).reduce(max);
  const toScale = brims.map((brim) => TALLEST * ratio(brim, largest));
  const tiny = shown.filter((jug) => brims[jug] > 0n && toScale[jug] < SHORTEST).map(jugName);
  return {
    vessels: brims.map((brim, jug) => ({
      brim,
      height: brim === 0n ? 0 : Math.max(toScale[jug], SHORTEST),
      isTank: isTank(capacities[jug]),
    })),
    notes: [
      hasTank(capacities) && "A dashed rim marks a tank, which has no limit.",
      tiny.length > 0 &&
        `${briefList(tiny)} would be too small to see, and ${tiny.length === 1 ? "is" : "are"} drawn taller.`,
    ],
  };
}

export const levelOf = ({ brim, height }: DrawnJug, amount: bigint): number => height * ratio(amount, brim);

/** Path data for the sides and base up to `height`. */
function outline(height: number): string {
  const [x, corner] = [JUG_WIDTH / 2, round(Math.min(CORNER, height))];
  return `M${-x} ${round(-height)}V${-corner}Q${-x} 0 ${corner - x} 0H${x - corner}Q${x} 0 ${x} ${-corner}V${round(-height)}`;
}

/** A vessel and its water, from the middle of its base. */
export function drawVessel(vessel: DrawnJug, amount: bigint): string[] {
  const solid = vessel.isTank ? vessel.height * 0.75 : vessel.height;
  const rim = [-1, 1].map((side) => `M${(side * JUG_WIDTH) / 2} ${round(-solid)}V${round(-vessel.height)}`);
  return [
    amount === 0n ? "" : path("water", `${outline(Math.max(levelOf(vessel, amount), 1.5))}Z`),
    path("glass", outline(solid)),
    vessel.isTank ? path("glass dashed", rim.join("")) : "",
  ];
}
