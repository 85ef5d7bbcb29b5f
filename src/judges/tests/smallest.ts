import { min, sum } from "../../math/integers.js";
import type { Case, CaseField } from "../input/fields.js";
import type { Judge } from "../judge.js";
import { isFair } from "../validate.js";

/** What shrinking makes less: the sum of a case's numbers. */
export const sizeOf = (item: Case): bigint => sum(item);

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

/** The `count` fair cases of least size, in order of size. Every judge has more than a thousand. */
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
