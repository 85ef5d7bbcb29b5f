import type { HardestProgress } from "../generate/options.js";
import type { Progress } from "../library/options.js";

const QUIET_MS = 1000;
const CLEAR_LINE = "\r\u001b[K";

/** A line on the terminal that shows how long work is going. */
export class ProgressLine<Report> {
  private readonly describe: (report: Report) => string;
  private began: number | undefined;
  private shown = false;

  constructor(describe: (report: Report) => string) {
    this.describe = describe;
  }

  readonly update = (report: Report): void => {
    this.began ??= Date.now();
    const elapsed = Date.now() - this.began;
    if (elapsed < QUIET_MS) return;
    const text = `Searching: ${Math.round(elapsed / 1000)} s, ${this.describe(report)}`;
    process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
    this.shown = true;
  };

  clear(): void {
    if (this.shown) process.stderr.write(CLEAR_LINE);
    this.began = undefined;
    this.shown = false;
  }
}

export const searchProgress = (): ProgressLine<Progress> =>
  new ProgressLine(({ states, atLeast, atMost }) => {
    const bounds = atMost === undefined ? `at least ${atLeast}` : `${atLeast} to ${atMost}`;
    return `${states.toLocaleString("en-US")} states, the best costs ${bounds}`;
  });

export const hardestProgress = (): ProgressLine<HardestProgress> =>
  new ProgressLine(({ tried, sets, optimum }) => {
    const share = (Number((1000n * tried) / sets) / 10).toFixed(1);
    return `${share}% of ${sets.toLocaleString("en-US")} sets of jugs, hardest so far ${optimum}`;
  });
