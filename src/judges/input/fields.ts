// The numbers of a case. Their limits and roles are all that validating, generating and shrinking need to know.

/** One case of an input: its numbers, in the order in which they are written. */
export type Case = readonly bigint[];

/** `held` is water in a jug, at the start or in the goal: the first such number is for the first jug, and so on. */
export type Role = "capacity" | "target" | "held" | "jugs" | "other";

export interface CaseField {
  /** As in the statement. */
  readonly name: string;
  readonly role: Role;
  readonly least: bigint;
  readonly most: bigint;
  /** The statement sets no upper limit, so `most` only bounds our tests. */
  readonly isUnlimited?: boolean;
  /** For a choice among words. The case holds the word's place in this list. */
  readonly words?: readonly string[];
  /** What earlier versions of the statement called it. */
  readonly oldNames?: readonly string[];
}

/** Fields of one role, each from `least` to `most`. */
export const fields = (role: Role, least: number, most: number, ...names: string[]): CaseField[] =>
  names.map((name) => ({ name, role, least: BigInt(least), most: BigInt(most) }));

/** Two capacities and a target, all from 1 to `most`. */
export const twoJugs = (most: number, first: string, second: string, target: string): CaseField[] => [
  ...fields("capacity", 1, most, first, second),
  ...fields("target", 1, most, target),
];

export const withRole = (role: Role, all: readonly CaseField[], item: Case): bigint[] =>
  item.filter((_, index) => all[index].role === role);

export const showValue = ({ words }: CaseField, value: bigint): string => words?.[Number(value)] ?? `${value}`;
