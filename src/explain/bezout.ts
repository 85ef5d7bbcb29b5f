import { makeAmount } from "../formats/numbers.js";
import { bezout, compare, gcd, gcdOf, isMultiple, max, mod, sum } from "../math/integers.js";
import { dot } from "../math/vectors.js";
import type { LatticeProof } from "../methods/lattice/lattice.js";
import { choicesOf, goalAmounts, indivisibleAmounts, targetOf } from "../puzzle/goals.js";
import { divisorOf, forbidsNothing, isEmpty, isOpen, jugName, type Puzzle, reservoirOf } from "../puzzle/puzzle.js";
import { measuresOf } from "../puzzle/tanks.js";
import { showCombination } from "../words/amounts.js";
import { abridge, briefAmount, briefCount, briefList } from "../words/brief.js";
import { type Block, equations, paragraph, type Section } from "./explanation.js";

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

/** Of some amounts, the first that is neither 0 nor a capacity, or else the first above 0. */
export const hardestOf = ({ capacities }: Puzzle, amounts: readonly bigint[]): bigint | undefined =>
  amounts.find((amount) => amount > 0n && !capacities.includes(amount)) ?? amounts.find((amount) => amount > 0n);

/** Such as `4 = 2 × 5 − 2 × 3`, with any plain amounts `first`. */
export const showIdentity = (puzzle: Puzzle, amount: bigint, terms: readonly bigint[], first?: bigint[]): string =>
  `${briefAmount(puzzle, amount)} = ${abridge(showCombination(puzzle, terms, first, briefAmount))}`;

/** What the coefficients mean as fills and empties. `supply` names the jug that stands for the tap and the drain. */
function meaning(puzzle: Puzzle, coefficients: readonly bigint[], supply: string | undefined): Block {
  if (!isOpen(puzzle) && !supply) {
    const lack = puzzle.tap ? "no drain" : puzzle.drain ? "no tap" : "neither";
    return paragraph(
      "With a tap and a drain, a positive coefficient would count a jug's fills, and a negative one its empties.",
      `This puzzle has ${lack}, so here the identity is only arithmetic, and not a recipe.`,
    );
  }
  const sides = [1n, -1n].map((sign) => coefficients.map((k) => max(0n, sign * k)));
  const often = (k: bigint): string => (k === 1n ? "once" : k === 2n ? "twice" : briefCount(k, "time"));
  const [fills, empties] = sides.map((side) => side.flatMap((k, jug) => (k > 0n ? `${jugName(jug)} ${often(k)}` : [])));
  const [gained, lost, left] = [...sides, coefficients].map((side) =>
    briefAmount(puzzle, dot(side, puzzle.capacities)),
  );
  return paragraph(
    supply &&
      `There is no tap or drain, but ${supply} has enough water and room to serve as both: to fill a jug is to pour from ${supply}, and to empty it is to pour back.`,
    "A positive coefficient counts a jug's fills, and a negative one its empties; a jug may be left full in place of its last.",
    `Filling ${briefList(fills)} brings in ${gained}, and`,
    empties.length === 0
      ? "nothing has to be emptied."
      : `emptying ${briefList(empties)} takes out ${lost}, which leaves ${left}.`,
    "The pours in between only carry water from jug to jug.",
    !supply && !isEmpty(puzzle.start) && "That account begins with empty jugs; using the start's water may be quicker.",
    !forbidsNothing(puzzle) && "What is forbidden may stand in its way.",
  );
}

/** The gcd and the goal as sums of multiples of the capacities, for a puzzle that passes the gcd test. */
export function bezoutSection(puzzle: Puzzle, proof: LatticeProof | undefined): Section | undefined {
  const lattice = proof?.coefficients && proof;
  const passing = choicesOf(puzzle.goal).find((choice) => !indivisibleAmounts(choice, divisorOf(puzzle)));
  const wanted = proof?.coefficients
    ? [dot(proof.coefficients, puzzle.capacities)]
    : goalAmounts(passing ?? puzzle.goal);
  const target = hardestOf(puzzle, wanted);
  if (!target) return undefined;

  // Where there is a reservoir, the others can measure the target, or draw off what leaves the target in it.
  const reservoir = reservoirOf(puzzle);
  const others = measuresOf(puzzle.capacities).map((measure, jug) => (jug === reservoir ? 0n : measure));
  const holder =
    (lattice?.holders.length === 1 ? lattice.holders[0] : lattice?.reservoir) ?? targetOf(puzzle.goal)?.jugs?.[0];
  const drawn = sum(puzzle.start) - target;
  const fromReservoir = (holder === undefined ? [target, drawn] : [holder === reservoir ? drawn : target]).find(
    (amount) => reservoir !== undefined && amount > 0n && amount <= sum(others) && isMultiple(amount, gcdOf(others)),
  );
  const supply = fromReservoir ? jugName(reservoir as number) : undefined;
  const [amount, capacities] = fromReservoir ? [fromReservoir, others] : [target, measuresOf(puzzle.capacities)];
  const divisor = gcdOf(capacities);
  if (!isMultiple(amount, divisor)) return undefined;

  const coefficients =
    lattice && dot(lattice.terms, capacities) === amount ? lattice.terms : combine(capacities, amount);
  const ofGcd = amount === divisor ? [] : [showIdentity(puzzle, divisor, combine(capacities, divisor))];
  const blocks = [
    paragraph(
      "Bézout's identity says that the gcd of some numbers can be made by adding and subtracting them, and so can any multiple of it.",
      amount !== target &&
        `${supply} holds ${briefAmount(puzzle, target)} when the others have ${briefAmount(puzzle, amount)} between them.`,
      supply ? `With the capacities other than ${supply}'s:` : "With the capacities:",
    ),
    equations([...ofGcd, showIdentity(puzzle, amount, coefficients)]),
    meaning(puzzle, coefficients, supply),
  ];
  const facts = { amount: makeAmount(amount, puzzle.scale), coefficients };
  return { kind: "bezout", title: "Bézout's identity", blocks, facts };
}
