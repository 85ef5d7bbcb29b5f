import type { Stop } from "../../../puzzle/finding.js";
import type { Move } from "../../../puzzle/puzzle.js";
import type { Coding } from "../states/coding.js";
import type { Coded } from "../states/state-set.js";
import type { Twins } from "../states/symmetry.js";

/** There are no more states, or a budget ran out. */
export const END = -1;

/** Visits each reachable state once, by its best plan, doing no more work than the visit needs. */
export interface Walk {
  readonly coding: Coding;
  /** The jugs whose arrangements it visits as one state. */
  readonly twins: Twins;
  /** How many states are stored. They are numbered from the start's 0. */
  readonly size: number;
  /** Whether it marks states in a bitset, and not in a hash table. */
  readonly isSweep: boolean;
  /** The number of the next state, or `END`, after which it must not be called again. */
  next(): number;
  /** Set when `END` means that a budget ran out. */
  readonly stoppedBy: Stop | undefined;
  /** No plan to a goal that has not been visited costs less, in the setup's units. */
  atLeast(): bigint;

  /** The state of this visit. */
  readonly coded: Coded;
  /** The best plan to it. This may overwrite `coded`. */
  plan(): Move[];
  /** That plan's length and cost, and unless it is empty, its last move and the number of the state before. */
  readonly moves: number;
  cost(): bigint;
  readonly move: Move;
  readonly parent: number;
}
