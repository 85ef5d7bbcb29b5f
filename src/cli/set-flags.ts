import type { Command } from "commander";
import { addRuleFlags, type BudgetFlags, type RuleFlags, repeated } from "./flags.js";

/** The flags of a set. Any that are not named here go to the generator as they were typed. */
export interface SetFlags extends RuleFlags, BudgetFlags {
  readonly moves?: string;
  readonly exclude?: string[];
  readonly template?: string;
}

/** The flags that describe a set, with those of the rules and the budget. */
export function addSetFlags(command: Command): Command {
  command
    .optionsGroup("The set:")
    .option("--jugs <count>", "jugs in each puzzle, such as 4 or 3-5 (default: 3)")
    .option("--moves <count>", "the length of a best plan, such as 10 or 8-12 (default: 5-8)")
    .option("--max-capacity <amount>", "the largest jug allowed (default: to suit the jugs and moves)")
    .option("--size <count>", "how many puzzles; a larger size extends the set (default: 10)")
    .option("--seed <number>", "the same seed gives the same set on any machine (default: 0)")
    .option("--impossible <share>", "the share with no plan, such as 0.25 or 25% (default: 0)")
    .option("--unique", "only puzzles with just one shortest plan")
    .option("--every-jug", "only puzzles whose best plans all use every jug")
    .option("--split <part>", "train or test: two parts that share no puzzle and no solution")
    .option("--goal <kind>", "amount: in any jug (default); state: in every jug; split: halve the water")
    .option("--hardest", "the hardest puzzles up to --max-capacity, by trying every set of capacities")
    .option("--exclude <file>", "no puzzle of this set, in any order or scale; may be repeated", repeated);
  return addRuleFlags(command)
    .optionsGroup("Budget:")
    .option("--max-states <count>", "the most states to store for one set of jugs (default: 500000)");
}
