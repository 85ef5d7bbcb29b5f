import { type Command, Option } from "commander";
import type { View } from "../../draw/draw.js";
import { quote } from "../../formats/values.js";
import { InputError } from "../../puzzle/input-error.js";
import { addPuzzleFlags, type PuzzleFlags } from "../flags.js";
import type { Job } from "../job.js";
import { printable, writeFile } from "../output.js";
import { runJob } from "../run.js";

interface DrawFlags extends PuzzleFlags {
  readonly view?: View | "puzzle";
  readonly output?: string;
}

/** In the name after `-o`, the number of the picture. */
const COUNTER = "{n}";
const SEVERAL = `an SVG holds one puzzle, and there are more; for several, write -o "picture-${COUNTER}.svg", or --json`;

async function run(capacities: string[], flags: DrawFlags): Promise<void> {
  const { view = "steps", output = "-", json, csv } = flags;
  const { makePicture } = await import("../../draw/draw.js");
  if (/\.(?:png|jpe?g|gif|webp|pdf)$/i.test(output)) {
    throw new InputError(["-o"], `pictures are SVG, and ${quote(output)} names another format; end it in .svg`);
  }
  const numbered = output.includes(COUNTER);
  let drawn = 0;
  const answer: Job["answer"] = ({ setup, budget, fields }) => {
    if (drawn > 0 && output !== "-" && !numbered) {
      const mend = `put ${COUNTER} in the name to number them`;
      throw new InputError(["-o"], `${quote(output)} has an earlier picture; ${mend}`);
    }
    const { status, svg } = makePicture(setup, view, budget, fields.id);
    const exit = status === "unknown" ? "unknown" : "done";
    if (output === "-") return { exit, json: () => ({ status, view, svg }), text: () => [svg.trimEnd()] };
    const file = output.replaceAll(COUNTER, `${++drawn}`);
    writeFile(file, svg);
    return { exit, json: () => ({ status, view, file }), text: () => (numbered ? [printable(file)] : []) };
  };
  const columns = ["status", "view", output === "-" ? "svg" : "file"];
  return runJob(capacities, flags, { columns, onlyOne: json || csv || numbered ? undefined : SEVERAL, answer });
}

export function addDraw(program: Command): void {
  addPuzzleFlags(program.command("draw").description("draw the plan or the puzzle as an SVG picture"))
    .addOption(
      new Option("--view <view>", "what to draw (default: steps)").choices(["steps", "tree", "billiard", "puzzle"]),
    )
    .option("-o, --output <file>", `write here; ${COUNTER} in the name numbers the pictures of --file`)
    .addHelpText(
      "after",
      `
Views:
  steps     the jugs to scale after each move
  tree      the breadth-first tree, with the best plan marked
  billiard  the path across the states (two open jugs, or three closed)
  puzzle    the jugs at the start, and the goal if there is one; nothing is solved

Examples:
  jugs draw 3 5 --target 4 -o steps.svg
  jugs draw 8 5 3 --closed --state 4,4,0 --view tree > tree.svg
  jugs draw --file puzzles.csv --view billiard -o "puzzle-${COUNTER}.svg"`,
    )
    .action(run);
}
