// Cases for any judge, from the roles of its numbers: random ones, and the smallest.
import { abs, gcdOf, max, min, sum } from "../../math/integers.js";
import type { Random } from "../../math/random.js";
import type { Case, CaseField, Role } from "../input.js";
import type { Judge } from "../judge.js";
import { isFair } from "../validate.js";

interface Style {
  /** No capacity is larger, if the judge allows more. */
  readonly most: bigint;
  /** Numbers that are special for these jugs. Otherwise the jugs are unrelated, and the goal is likely to be possible. */
  readonly isEdgy: boolean;
  /** Some jug has the capacity `most`. */
  readonly isAtMost?: boolean;
}

const oneOf = <T>(dice: Random, ...draws: (() => T)[]): T => dice.pick(draws)();

function drawCapacities(jugs: number, { least, most }: CaseField, style: Style, dice: Random): bigint[] {
  const top = min(most, style.most);
  // Chance alone seldom gives a large common factor.
  const factor = style.isEdgy && dice.below(3) === 0 ? dice.between(2n, max(2n, top / dice.pick([3n, 7n, 40n]))) : 1n;
  const any = (): bigint => factor * dice.between(1n, max(1n, top / factor));
  const capacities = [style.isAtMost ? top - (top % factor) : any()];
  const other = (): bigint => dice.pick(capacities);
  const related = [
    (): bigint => dice.pick([least, 1n, 2n]),
    other,
    (): bigint => other() + dice.pick([-factor, factor]),
    (): bigint => other() * dice.between(2n, 4n),
    (): bigint => abs(other() - other()) || sum(capacities),
    (): bigint => sum(capacities),
  ];
  while (capacities.length < jugs) {
    const capacity = style.isEdgy && dice.below(2) === 0 ? oneOf(dice, ...related) : any();
    if (capacity >= least && capacity <= top) capacities.push(capacity);
  }
  return dice.shuffle(capacities);
}

/** A multiple of the gcd, from `least` to about `most`. */
function drawMultiple(capacities: readonly bigint[], least: bigint, most: bigint, dice: Random): bigint {
  const divisor = gcdOf(capacities) || 1n;
  const first = (least + divisor - 1n) / divisor;
  return divisor * dice.between(first, max(first, most / divisor));
}

function drawTarget(capacities: readonly bigint[], field: CaseField, { isEdgy }: Style, dice: Random): bigint {
  const [smallest, largest, total] = [capacities.reduce(min), capacities.reduce(max), sum(capacities)];
  const between = (least: bigint, most: bigint): bigint => drawMultiple(capacities, least, most, dice);
  if (!isEdgy) return between(1n, dice.pick([smallest, largest, largest, total]));
  return oneOf(
    dice,
    () => dice.pick([0n, 1n, total, field.most]),
    () => dice.pick(capacities),
    () => dice.pick([...capacities, total]) + dice.pick([-1n, 1n]),
    () => dice.between(0n, largest),
    () => between(1n, smallest),
    () => between(smallest, largest),
    () => between(largest + 1n, total),
    () => between(total + 1n, 2n * total),
  );
}

function drawState(capacities: readonly bigint[], { isEdgy }: Style, dice: Random): bigint[] {
  const emptyOrFull = (capacity: bigint): bigint => dice.pick([0n, capacity]);
  const multiple = (capacity: bigint): bigint => drawMultiple(capacities, 0n, capacity, dice);
  const any = (capacity: bigint): bigint => dice.between(0n, capacity);
  // Every move leaves some jug empty or full.
  const afterAMove = (others: (capacity: bigint) => bigint): bigint[] => {
    const jug = dice.below(capacities.length);
    return capacities.map(others).with(jug, emptyOrFull(capacities[jug]));
  };
  if (!isEdgy) return afterAMove(multiple);
  return oneOf(
    dice,
    () => capacities.map(emptyOrFull),
    () => capacities.map(multiple),
    () => capacities.map(any),
    () => afterAMove(multiple),
    () => afterAMove(any),
  );
}

/** Small values matter as much as large ones, as where the number is a limit on moves. */
const drawOther = ({ least, most }: CaseField, dice: Random): bigint =>
  dice.between(least, min(most, dice.pick([least + 2n, least + 9n, least + 24n, most])));

/** A draft that breaks a limit or a promise is drawn again. */
export function drawCase(judge: Judge, style: Style, dice: Random): Case {
  const { form } = judge.input;
  for (;;) {
    // The larger of two draws, since more jugs leave more room for a mistake.
    const jugs = Math.max(dice.pick(form.jugCounts), dice.pick(form.jugCounts));
    const all = form.fields(jugs);
    const capacities = drawCapacities(jugs, capacityField(judge), style, dice);
    const [unused, state] = [[...capacities], drawState(capacities, style, dice)];
    const draw: Record<Role, (field: CaseField) => bigint> = {
      jugs: () => BigInt(jugs),
      capacity: () => unused.shift() as bigint,
      held: () => state.shift() as bigint,
      target: (field) => drawTarget(capacities, field, style, dice),
      other: (field) => drawOther(field, dice),
    };
    const item = all.map((field) => draw[field.role](field));
    if (item.every((value, index) => value <= all[index].most) && isFair(judge, item)) return item;
  }
}

/** All the jugs of a judge have the same limits. */
export const capacityField = ({ input: { form } }: Judge): CaseField =>
  form.fields(form.jugCounts[0]).find(({ role }) => role === "capacity") as CaseField;

/** Every way to fill these fields with numbers that add up to `total`. */
function* withSum([field, ...rest]: readonly CaseField[], total: bigint): Generator<Case> {
  if (!field) {
    if (total === 0n) yield [];
    return;
  }
  for (let value = field.least; value <= min(field.most, total); value++) {
    for (const others of withSum(rest, total - value)) yield [value, ...others];
  }
}

/** The `count` fair cases whose numbers have the least sum, in that order. Every judge has more than a thousand. */
export function smallestCases(judge: Judge, count: number): Case[] {
  const { form } = judge.input;
  const found: Case[] = [];
  for (let size = 0n; found.length < count; size++) {
    for (const jugs of form.jugCounts) {
      const pinned = (field: CaseField): CaseField =>
        field.role === "jugs" ? { ...field, least: BigInt(jugs), most: BigInt(jugs) } : field;
      for (const item of withSum(form.fields(jugs).map(pinned), size)) if (isFair(judge, item)) found.push(item);
    }
  }
  return found.slice(0, count);
}
