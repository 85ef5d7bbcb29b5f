import { makeAmount } from "../formats/numbers.js";
import { compare, gcdOf, isMultiple } from "../math/integers.js";
import { misfitOf, needsOnePartial } from "../puzzle/goal-fit.js";
import { choicesOf, goalAmounts, indivisibleAmounts, targetOf } from "../puzzle/goals.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { forbidsNothing, isOpen } from "../puzzle/puzzle.js";
import { hasTank, measuresOf } from "../puzzle/tanks.js";
import { briefAmount, briefInteger, briefList } from "../words/brief.js";
import { type Block, type GcdWay, paragraph, type Section } from "./explanation.js";
import { workGcd } from "./gcd-ways.js";

type GcdSection = Extract<Section, { kind: "gcd" }>;

const distinct = (numbers: readonly bigint[]): bigint[] => [...new Set(numbers)];

function conclusion(puzzle: Puzzle, divisor: bigint): Block {
  const odd = indivisibleAmounts(puzzle.goal, divisor)?.map((amount) => briefAmount(puzzle, amount));
  const passing = choicesOf(puzzle.goal).filter((choice) => !indivisibleAmounts(choice, divisor));
  const amounts = distinct(passing.flatMap(goalAmounts));
  const so =
    divisor === puzzle.scale
      ? "A gcd of 1 says only that every amount is a whole number."
      : `Every amount is therefore a multiple of ${briefAmount(puzzle, divisor)}.`;
  if (odd)
    return paragraph(so, `The goal's ${briefList(odd)} ${odd.length === 1 ? "is" : "are"} not, so the test fails.`);
  if (amounts.length === 0) return paragraph(so);
  const wanted = briefList(amounts.map((amount) => briefAmount(puzzle, amount)));
  const { capacities } = puzzle;
  const isEnough =
    isOpen(puzzle) &&
    forbidsNothing(puzzle) &&
    divisor === gcdOf(measuresOf(capacities)) &&
    passing.some((goal) => !misfitOf(goal, capacities) && (targetOf(goal) || needsOnePartial(goal, capacities)));
  return paragraph(
    so,
    `So ${amounts.length === 1 ? "is" : "are"} the goal's ${wanted}, and the test passes.`,
    isEnough
      ? "With a tap, a drain and room for the goal, that is enough for a plan to exist."
      : "For this puzzle, passing does not by itself promise a plan.",
  );
}

/** Why the gcd matters, how it is worked out, and whether the goal is a multiple of it. */
export function gcdSection(puzzle: Puzzle, asked: GcdWay): GcdSection {
  const { start, scale } = puzzle;
  const capacities = measuresOf(puzzle.capacities);
  const ofCapacities = gcdOf(capacities);
  const extra = distinct(start.filter((amount) => !isMultiple(amount, ofCapacities)));
  const numbers = distinct([...capacities.filter((capacity) => capacity > 0n), ...extra]).sort((a, b) => compare(b, a));
  const divisor = gcdOf(numbers);
  const passes = !indivisibleAmounts(puzzle.goal, divisor);
  const section = (way: GcdWay, blocks: Block[]): GcdSection => ({
    kind: "gcd",
    title: "The gcd test",
    blocks,
    facts: { divisor: makeAmount(divisor, scale), passes, way },
  });
  const tanks = hasTank(puzzle.capacities) && "A tank is never full, so it measures nothing and plays no part.";
  if (divisor === 0n) return section(asked, [paragraph(tanks, "No water can come in, so every amount is always 0.")]);

  const idea = paragraph(
    "A move only adds and subtracts capacities and amounts that are already there.",
    "So whatever divides all the capacities and starting amounts divides every later amount too.",
    "The largest such number is their greatest common divisor, or gcd.",
    tanks,
    puzzle.capacities.includes(0n) && "A capacity of 0 is a multiple of anything, and plays no part.",
    extra.length > 0 &&
      `Here the start matters, because of its ${briefList(extra.map((amount) => briefAmount(puzzle, amount)))}.`,
  );
  if (numbers.length === 1) {
    const only = paragraph(`There is only one size, ${briefAmount(puzzle, divisor)}, which is its own gcd.`);
    return section(asked, [idea, only, conclusion(puzzle, divisor)]);
  }
  const unit = gcdOf([scale, divisor]);
  const wholes = numbers.map((number) => number / unit);
  const { way, blocks } = workGcd(wholes, asked);
  const inUnits = `To have whole numbers, count in units of 1/${briefInteger(scale / unit)}: they become ${briefList(wholes.map(briefInteger))}.`;
  return section(way, [idea, ...(unit === scale ? [] : [paragraph(inUnits)]), ...blocks, conclusion(puzzle, divisor)]);
}
