import type { Cost } from "../puzzle/costs.js";
import { costScale } from "../puzzle/costs.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { COST_WORDS } from "../words/costs.js";
import { counted } from "../words/phrases.js";
import { type GradeMark, VERDICTS } from "./grade.js";
import { scoreOf } from "./report.js";

/** The mean of numbers that arrive one at a time, by Welford's method. */
class Mean {
  count = 0;
  value = 0;
  #squares = 0;

  add(sample: number): void {
    const gap = sample - this.value;
    this.value += gap / ++this.count;
    this.#squares += gap * (sample - this.value);
  }

  /** Such as `0.750 ± 0.025`, with the standard error. One sample has none. */
  show(showNumber: (value: number) => string): string {
    if (this.count === 0) return "none";
    if (this.count === 1) return showNumber(this.value);
    return `${showNumber(this.value)} ± ${showNumber(Math.sqrt(this.#squares / (this.count - 1) / this.count))}`;
  }
}

/** Excesses are added in millionths, since rows may have no small common denominator. */
const PARTS = 1_000_000n;

function showMean(parts: bigint, count: number): string {
  const divisor = PARTS * BigInt(count);
  const hundredths = `${(200n * parts + divisor) / (2n * divisor)}`.padStart(3, "0");
  return `${hundredths.slice(0, -2)}.${hundredths.slice(-2)}`;
}

const showShare = (share: number): string => `${(100 * share).toFixed(1)}%`;
const showScore = (score: number): string => score.toFixed(3);

/** The count of each verdict in a file, the mean score, and the mean excess of the plans that meet their goal. */
export class Summary {
  static readonly COLUMNS: readonly string[] = ["answers", "accuracy", "score", ...VERDICTS, "excess"];

  #answers = 0;
  readonly #verdicts = new Map<GradeMark["verdict"], number>();
  /** The share of optimal answers. Like the score, it leaves out those that could not be judged. */
  readonly #accuracy = new Mean();
  readonly #score = new Mean();
  /** Moves and water cannot be averaged together, so each cost has its own mean. */
  readonly #excesses = new Map<Cost, { parts: bigint; plans: number }>();

  add(puzzle: Puzzle, mark: GradeMark): void {
    const { minimize } = puzzle;
    const { verdict, excess } = mark;
    this.#answers++;
    this.#verdicts.set(verdict, this.#count(verdict) + 1);
    const score = scoreOf(mark);
    if (score === null) return;
    this.#score.add(score);
    this.#accuracy.add(Number(verdict === "optimal"));
    if (excess === undefined) return;
    const { parts, plans } = this.#excesses.get(minimize) ?? { parts: 0n, plans: 0 };
    const added = (excess * PARTS) / costScale(puzzle);
    this.#excesses.set(minimize, { parts: parts + added, plans: plans + 1 });
  }

  *lines(): Generator<string> {
    if (this.#answers === 0) return;
    yield `Graded ${counted(this.#answers, "answer")}:`;
    for (const verdict of VERDICTS) {
      const count = this.#count(verdict);
      const share = `${((100 * count) / this.#answers).toFixed(1)}%`;
      yield `  ${verdict.padEnd(18)}  ${`${count}`.padStart(`${this.#answers}`.length)}  ${share.padStart(6)}`;
    }
    yield `Mean score: ${this.#score.show(showScore)}.`;
    if (this.#excesses.size === 0) yield "Mean excess: none, as no plan is optimal or valid.";
    for (const [cost, { parts, plans }] of this.#excesses) {
      yield `Mean excess: ${showMean(parts, plans)} ${COST_WORDS[cost].unit}, over ${counted(plans, "optimal or valid plan")}.`;
    }
  }

  /** The same as a row of a table, under `COLUMNS`. */
  cells(): string[] {
    const excesses = [...this.#excesses].map(
      ([cost, { parts, plans }]) => `${showMean(parts, plans)} ${COST_WORDS[cost].unit}`,
    );
    return [
      `${this.#answers}`,
      this.#accuracy.show(showShare),
      this.#score.show(showScore),
      ...VERDICTS.map((verdict) => `${this.#count(verdict)}`),
      excesses.join(", ") || "none",
    ];
  }

  #count(verdict: GradeMark["verdict"]): number {
    return this.#verdicts.get(verdict) ?? 0;
  }
}
