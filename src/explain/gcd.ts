// The gcd test. Each way to work a gcd out by hand takes two or more different whole numbers above 0, largest first.
import { makeAmount } from "../formats/numbers.js";
import { compare, gcdOf, isMultiple } from "../math/integers.js";
import { misfitOf, needsOnePartial } from "../puzzle/goal-fit.js";
import { choicesOf, goalAmounts, indivisibleAmounts, targetOf } from "../puzzle/goals.js";
import { forbidsNothing, isOpen, type Puzzle } from "../puzzle/puzzle.js";
import { hasTank, measuresOf } from "../puzzle/tanks.js";
import { briefAmount, briefInteger, briefList, ends } from "../words/brief.js";
import { listed } from "../words/phrases.js";
import { type Block, equations, type GcdWay, paragraph, type Section, table } from "./explanation.js";

const MOST_PAIRS = 3;
const LARGEST_TO_COUNT_DOWN = 100_000n;
const LARGEST_TO_FACTOR = 10n ** 12n;

const showGcd = (numbers: readonly bigint[]): string =>
  `gcd(${numbers.map(briefInteger).join(", ")}) = ${briefInteger(gcdOf(numbers))}`;

function divisions(larger: bigint, smaller: bigint): Block {
  const steps: bigint[][] = [];
  for (let [a, b] = [larger, smaller]; b !== 0n; [a, b] = [b, a % b]) steps.push([a, b]);
  const show = ([a, b]: bigint[]): string => {
    const [whole, quotient, divisor, rest] = [a, a / b, b, a % b].map(briefInteger);
    return `${whole} = ${quotient} × ${divisor} + ${rest}`;
  };
  return equations([...ends(steps, show, (count) => `… ${count} more divisions …`), showGcd([larger, smaller])]);
}

function euclid(numbers: readonly bigint[]): Block[] {
  const pairs = [divisions(numbers[0], numbers[1])];
  const all = gcdOf(numbers);
  let divisor = gcdOf(numbers.slice(0, 2));
  for (const number of numbers) {
    if (number % divisor === 0n || pairs.length === MOST_PAIRS) continue;
    pairs.push(number > divisor ? divisions(number, divisor) : divisions(divisor, number));
    divisor = gcdOf([divisor, number]);
  }
  const intro = paragraph(
    "Euclid's algorithm divides the larger of two numbers by the smaller, then the smaller by the remainder, and so on.",
    "The last divisor, which leaves nothing over, is their gcd.",
    pairs.length > 1 && "It then does the same with that gcd and the next number that it does not divide.",
  );
  const rest = divisor === all ? "That divides all the other numbers too." : "The other numbers go the same way.";
  return [intro, ...pairs, paragraph(numbers.length > pairs.length + 1 && rest)];
}

function consecutive(numbers: readonly bigint[]): Block[] {
  const smallest = numbers[numbers.length - 1];
  const misfit = (trial: bigint): bigint | undefined => numbers.find((number) => number % trial !== 0n);
  const trials = [smallest];
  for (let trial = smallest; misfit(trial) !== undefined; ) trials.push(--trial);
  const show = (trial: bigint): string[] => {
    const number = misfit(trial);
    if (number === undefined) return [`${trial}`, numbers.length === 2 ? "divides both" : "divides them all"];
    return [`${trial}`, `leaves ${number % trial} over from ${briefInteger(number)}`];
  };
  return [
    paragraph(
      `Consecutive-integer checking counts down from the smallest number, ${smallest}.`,
      "The first number that divides them all is their gcd.",
    ),
    table(
      ["try", "result"],
      ends(trials, show, (count) => ["…", `${count} more fail`]),
    ),
  ];
}

/** Each prime with its power, by trial division. Doubles are exact up to `LARGEST_TO_FACTOR`. */
function factor(whole: bigint): Map<number, number> {
  const powers = new Map<number, number>();
  let rest = Number(whole);
  for (let prime = 2; prime * prime <= rest; prime += prime === 2 ? 1 : 2) {
    for (; rest % prime === 0; rest /= prime) powers.set(prime, (powers.get(prime) ?? 0) + 1);
  }
  return rest > 1 ? powers.set(rest, 1) : powers;
}

const showFactors = (powers: Iterable<readonly [number, number]>): string =>
  [...powers].map(([prime, power]) => (power === 1 ? `${prime}` : `${prime}^${power}`)).join(" × ") || "1";

function primes(numbers: readonly bigint[]): Block[] {
  const factored = numbers.map(factor);
  const shared = [...factored[0].keys()]
    .map((prime) => [prime, Math.min(...factored.map((powers) => powers.get(prime) ?? 0))] as const)
    .filter(([, power]) => power > 0);
  const product = showFactors(shared);
  const lines = numbers.map((number, index) => {
    const factors = showFactors(factored[index]);
    return factors !== `${number}`
      ? `${number} = ${factors}`
      : `${number} ${number === 1n ? "has no prime factor" : "is prime"}`;
  });
  return [
    paragraph(
      "Write each number as a product of primes. The gcd takes each prime as often as it occurs in all of them.",
      shared.length === 0 && "Here no prime does.",
    ),
    equations([...lines, `${showGcd(numbers)}${/\D/.test(product) ? ` = ${product}` : ""}`]),
  ];
}

/** Why a way is too slow for these numbers, if it is. */
function refusal(numbers: readonly bigint[], way: GcdWay): string | undefined {
  const smallest = numbers[numbers.length - 1];
  if (way === "consecutive" && smallest > LARGEST_TO_COUNT_DOWN) {
    return `Consecutive-integer checking would count down from ${briefInteger(smallest)}, which is too large for it: it is shown from up to ${LARGEST_TO_COUNT_DOWN}.`;
  }
  if (way !== "primes" || numbers[0] <= LARGEST_TO_FACTOR) return undefined;
  const large = numbers.filter((number) => number > LARGEST_TO_FACTOR).slice(0, 2);
  return `${listed(large.map(briefInteger))} ${large.length === 1 ? "is" : "are"} too large to split into primes by trial, which is shown up to 10^12.`;
}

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
export function gcdSection(puzzle: Puzzle, asked: GcdWay): Section {
  const { start, scale } = puzzle;
  const capacities = measuresOf(puzzle.capacities);
  const ofCapacities = gcdOf(capacities);
  const extra = distinct(start.filter((amount) => !isMultiple(amount, ofCapacities)));
  const numbers = distinct([...capacities.filter((capacity) => capacity > 0n), ...extra]).sort((a, b) => compare(b, a));
  const divisor = gcdOf(numbers);
  const tanks = hasTank(puzzle.capacities) && "A tank is never full, so it measures nothing and plays no part.";
  const idea = paragraph(
    "A move only adds and subtracts capacities and amounts that are already there.",
    "So whatever divides all the capacities and starting amounts divides every later amount too.",
    "The largest such number is their greatest common divisor, or gcd.",
    tanks,
    puzzle.capacities.includes(0n) && "A capacity of 0 is a multiple of anything, and plays no part.",
    extra.length > 0 &&
      `Here the start matters, because of its ${briefList(extra.map((amount) => briefAmount(puzzle, amount)))}.`,
  );
  const unit = gcdOf([scale, divisor]);
  const wholes = numbers.map((number) => number / unit);
  const inUnits = `To have whole numbers, count in units of 1/${briefInteger(scale / unit)}: they become ${briefList(wholes.map(briefInteger))}.`;
  const tooSlow = numbers.length > 1 && refusal(wholes, asked);
  const way = tooSlow ? "euclid" : asked;
  const working =
    numbers.length > 1
      ? [
          paragraph(unit !== scale && inUnits),
          paragraph(tooSlow && `${tooSlow} Euclid's way is quick at any size.`),
          ...{ euclid, consecutive, primes }[way](wholes),
        ]
      : [paragraph(`There is only one size, ${briefAmount(puzzle, divisor)}, which is its own gcd.`)];
  const dry = paragraph(tanks, "No water can come in, so every amount is always 0.");
  const blocks = divisor === 0n ? [dry] : [idea, ...working, conclusion(puzzle, divisor)];
  const facts = { divisor: makeAmount(divisor, scale), passes: !indivisibleAmounts(puzzle.goal, divisor), way };
  return { kind: "gcd", title: "The gcd test", blocks, facts };
}
