import { makeAmount } from "../formats/numbers.js";
import { abs, bezout, compare, gcd, gcdOf, isMultiple, mod, sum } from "../math/integers.js";
import { dot } from "../math/vectors.js";
import type { LatticeProof } from "../methods/lattice/lattice.js";
import { choicesOf, goalAmounts, indivisibleAmounts, targetOf } from "../puzzle/goals.js";
import {
  divisorOf,
  forbidsNothing,
  isClosed,
  isEmpty,
  isOpen,
  jugName,
  type Puzzle,
  reservoirOf,
} from "../puzzle/puzzle.js";
import { measuresOf } from "../puzzle/tanks.js";
import { showCombination } from "../words/amounts.js";
import { abridge, briefAmount, briefCount, briefList } from "../words/brief.js";
import { equations, paragraph, type Section } from "./explanation.js";

/** Coefficients with Σ k·capacity = amount, a multiple of the gcd. Each is the least that the larger jugs allow. */
function combine(capacities: readonly bigint[], amount: bigint): bigint[] {
  const jugs = [...capacities.keys()].filter((jug) => capacities[jug] > 0n);
  jugs.sort((a, b) => compare(capacities[b], capacities[a]));
  const divisors = [0n];
  for (const jug of jugs) divisors.push(gcd(capacities[jug], divisors[divisors.length - 1]));
  const coefficients = capacities.map(() => 0n);
  let rest = amount;
  for (let place = jugs.length - 1; place > 0; place--) {
    const period = divisors[place] / divisors[place + 1];
    if (period === 1n) continue;
    const k = mod(bezout(capacities[jugs[place]], divisors[place]).x * (rest / divisors[place + 1]), period);
    coefficients[jugs[place]] = 2n * k > period ? k - period : k;
    rest -= coefficients[jugs[place]] * capacities[jugs[place]];
  }
  coefficients[jugs[0]] = rest / capacities[jugs[0]];
  return coefficients;
}

/** Such as `4 = 2 × 5 − 2 × 3`, with any plain amounts `first`. */
export const showIdentity = (puzzle: Puzzle, amount: bigint, terms: readonly bigint[], first?: bigint[]): string =>
  `${briefAmount(puzzle, amount)} = ${abridge(showCombination(puzzle, terms, first, briefAmount))}`;

function balance(puzzle: Puzzle, amount: bigint, coefficients: readonly bigint[]): string {
  const [fills, empties] = [1n, -1n].map((sign) => {
    const jugs = [...coefficients.keys()].filter((jug) => coefficients[jug] * sign > 0n);
    const times = jugs.map((jug) => `${jugName(jug)} ${briefCount(abs(coefficients[jug]), "time")}`);
    const water = sum(jugs.map((jug) => abs(coefficients[jug]) * puzzle.capacities[jug]));
    return {
      times: briefList(times)
        .replace(/\b1 time\b/g, "once")
        .replace(/ 2 times\b/g, " twice"),
      water,
    };
  });
  const brought = `Filling ${fills.times} brings in ${briefAmount(puzzle, fills.water)}`;
  if (empties.water === 0n) return `${brought}, and nothing has to be emptied.`;
  return `${brought}, and emptying ${empties.times} takes out ${briefAmount(puzzle, empties.water)}, which leaves ${briefAmount(puzzle, amount)}.`;
}

function meaning(
  puzzle: Puzzle,
  amount: bigint,
  coefficients: readonly bigint[],
  reservoir: number | undefined,
): (string | false)[] {
  if (!isOpen(puzzle) && reservoir === undefined) {
    const lack = isClosed(puzzle) ? "neither" : puzzle.tap ? "no drain" : "no tap";
    return [
      "With a tap and a drain, a positive coefficient would count a jug's fills, and a negative one its empties.",
      `This puzzle has ${lack}, so here the identity is only arithmetic, and not a recipe.`,
    ];
  }
  return [
    reservoir !== undefined &&
      `There is no tap or drain, but ${jugName(reservoir)} has enough water and room to serve as both: to fill a jug is to pour from ${jugName(reservoir)}, and to empty it is to pour back.`,
    "A positive coefficient counts a jug's fills, and a negative one its empties; a jug may be left full in place of its last.",
    balance(puzzle, amount, coefficients),
    "The pours in between only carry water from jug to jug.",
    isOpen(puzzle) &&
      !isEmpty(puzzle.start) &&
      "That account begins with empty jugs; using the start's water may be quicker.",
    !forbidsNothing(puzzle) && "What is forbidden may stand in its way.",
  ];
}

/** What the identity is to make, and of which jugs. */
interface Aim {
  readonly amount: bigint;
  /** The capacities, with 0 for a tank's and the reservoir's. */
  readonly capacities: readonly bigint[];
  readonly reservoir?: number;
}

/** Where there is a reservoir, the others can measure the target, or draw off what leaves the target in it. */
function chooseAim(puzzle: Puzzle, target: bigint, holder: number | undefined): Aim | undefined {
  const reservoir = reservoirOf(puzzle);
  const aims: Aim[] = [{ amount: target, capacities: measuresOf(puzzle.capacities) }];
  if (reservoir !== undefined) {
    const capacities = measuresOf(puzzle.capacities).with(reservoir, 0n);
    const drawn = sum(puzzle.start) - target;
    const amounts = holder === reservoir ? [drawn] : holder === undefined ? [target, drawn] : [target];
    const fitting = amounts.filter((amount) => amount > 0n && amount <= sum(capacities));
    aims.unshift(...fitting.map((amount) => ({ amount, capacities, reservoir })));
  }
  return aims.find(({ amount, capacities }) => isMultiple(amount, gcdOf(capacities)));
}

/** The gcd and the goal as sums of multiples of the capacities, for a puzzle that passes the gcd test. */
export function bezoutSection(puzzle: Puzzle, proof: LatticeProof | undefined): Section | undefined {
  const lattice = proof?.coefficients && proof;
  const passing =
    choicesOf(puzzle.goal).find((choice) => !indivisibleAmounts(choice, divisorOf(puzzle))) ?? puzzle.goal;
  const amounts = (lattice ? [dot(lattice.coefficients ?? [], puzzle.capacities)] : goalAmounts(passing)).filter(
    (amount) => amount > 0n,
  );
  const target = amounts.find((amount) => !puzzle.capacities.includes(amount)) ?? amounts.at(0);
  const aim =
    target &&
    chooseAim(
      puzzle,
      target,
      (lattice && (lattice.holders.length > 1 ? lattice.reservoir : lattice.holders[0])) ??
        targetOf(puzzle.goal)?.jugs?.[0],
    );
  if (!target || !aim) return undefined;
  const { amount, capacities, reservoir } = aim;
  const divisor = gcdOf(capacities);
  const planned = lattice?.terms;
  const fits = planned && sum(planned.map((k, jug) => k * capacities[jug])) === amount;
  const coefficients = fits ? planned : combine(capacities, amount);
  const ofGcd = amount === divisor ? [] : [showIdentity(puzzle, divisor, combine(capacities, divisor))];
  const supply = reservoir === undefined ? "" : jugName(reservoir);
  const blocks = [
    paragraph(
      "Bézout's identity says that the gcd of some numbers can be made by adding and subtracting them, and so can any multiple of it.",
      amount !== target &&
        `${supply} holds ${briefAmount(puzzle, target)} when the others have ${briefAmount(puzzle, amount)} between them.`,
      supply === "" ? "With the capacities:" : `With the capacities other than ${supply}'s:`,
    ),
    equations([...ofGcd, showIdentity(puzzle, amount, coefficients)]),
    paragraph(...meaning(puzzle, amount, coefficients, reservoir)),
  ];
  const facts = { amount: makeAmount(amount, puzzle.scale), coefficients };
  return { kind: "bezout", title: "Bézout's identity", blocks, facts };
}
