import { gcdOf, sum } from "../math/integers.js";
import { Random } from "../math/random.js";
import { defaultStart, forbidsNothing, isClosed, type Puzzle, type Setup } from "../puzzle/puzzle.js";
import { allLists, countLists, drawAlike, drawClose, drawEvenly, drawHalving, drawWithFactor } from "./capacities.js";
import { impossibleTargets } from "./impossible-targets.js";
import { hasLatticeTargets, latticeTargets } from "./lattice-targets.js";
import { promisingSets } from "./promising-sets.js";
import { Quota } from "./quota.js";
import { checkTime, type Request } from "./request.js";
import { searchedTargets } from "./searched-targets.js";
import { suits } from "./sift.js";
import { allowedFinds, type Find, followsBezout, type Harvest, NO_PLAN, withGoal, withJugs } from "./targets.js";

interface JugSet {
  readonly setup: Setup;
  /** The codes of its goals so far. */
  readonly used: Set<bigint>;
  /** For closed jugs whose first is a reservoir that never holds a target: the others, as open jugs. */
  readonly pump?: Setup;
}

/** How much `Harvest.work` may pass without a find before a stage is given up, after `LEAST_TRIES` sets of jugs. */
const DRY_WORK = 1.5e9;
const LEAST_TRIES = 3;
const DECOY_WORK = DRY_WORK / 50;
const DRAW_WORK = 3000;

/** The same for puzzles in a row that do not suit the set, each of which took a solve. */
const REFUSED_WORK = 4e9;
const LEAST_REFUSALS = 200;
const SOLVE_WORK = 100_000;

/** After this many sets without a find, every other draw is of a kind that has deeper targets. */
const DRY_SETS = 20;

/** After this many draws in a row that were seen before, the sets that are left are listed. */
const STALE_DRAWS = 30;
const MAX_LISTED = 1_000_000n;

/** How many more targets each set of unlike jugs may get before sets with two alike are tried. */
const EARLY_ROUNDS = 2;

/** With more jugs, a search seldom sees every state. */
const SEARCHABLE_JUGS = 4;

const hasRepeats = (ascending: bigint[]): boolean => ascending.some((capacity, jug) => capacity === ascending[jug + 1]);

/** The solvable or the impossible puzzles of a request, the most varied first. */
export class Supply {
  readonly request: Request;
  readonly impossible: boolean;
  /** How many rows it has given. */
  found = 0;
  /** Whether every set of jugs and every target has been considered, once the puzzles have run out. */
  exhaustive = true;
  deepest = 0;
  cutShort = false;
  readonly puzzles: Generator<Puzzle, void> = this.#puzzles();

  readonly #random: Random;
  readonly #quota: Quota;
  readonly #seen = new Set<string>();
  /** The sets of jugs that may have more targets. */
  readonly #fertile: JugSet[] = [];
  #dryWork = 0;
  #drySets = 0;
  #refusedWork = 0;

  constructor(request: Request, impossible: boolean, lengths: Quota) {
    this.impossible = impossible;
    this.request = request;
    this.#random = new Random(request.seed, impossible ? "impossible" : "solvable");
    this.#quota = impossible ? new Quota(NO_PLAN, NO_PLAN) : lengths;
  }

  *#puzzles(): Generator<Puzzle, void> {
    for (const jugs of this.#freshJugs(true)) yield* this.#visit(jugs);
    for (const jugs of this.#reservoirJugs()) yield* this.#visit(jugs);
    for (let round = 0; round < EARLY_ROUNDS; round++) yield* this.#revisit();
    for (const jugs of this.#freshJugs(false)) yield* this.#visit(jugs);
    while (this.#fertile.length > 0) yield* this.#revisit();
    for (const jugs of this.#deepJugs()) yield* this.#visit(jugs);
    while (this.#fertile.length > 0) yield* this.#revisit();
  }

  /** One round of the jugs that may have more targets. Those that still may are listed again for the next. */
  *#revisit(): Generator<Puzzle> {
    for (const jugs of this.#random.shuffle(this.#fertile.splice(0))) yield* this.#visit(jugs);
  }

  /** Gives the jugs one more target, if they have one that is wanted now. */
  *#visit(jugs: JugSet): Generator<Puzzle> {
    if (this.#refusedWork >= REFUSED_WORK) {
      this.exhaustive = false;
      this.#dryWork = DRY_WORK;
      return;
    }
    const { setup, used } = jugs;
    const harvest = this.#harvest(jugs);
    checkTime(this.request);
    const targets = allowedFinds(harvest.targets, setup, this.request).filter(({ code }) => !used.has(code));
    this.deepest = Math.max(this.deepest, harvest.deepest);
    this.cutShort ||= harvest.cutShort === true;
    const work = Math.min(harvest.work, DRY_WORK / LEAST_TRIES);
    const target = this.#choose(jugs, targets, work);
    if (targets.length === 0) {
      this.exhaustive &&= harvest.complete;
      this.#dryWork += work;
      this.#drySets++;
      return;
    }
    if (!target || targets.length > 1 || !harvest.complete) this.#fertile.push(jugs);
    // A search that is cut short finds only the shorter lengths, so another stage may do better.
    this.#dryWork = !target && harvest.cutShort ? this.#dryWork + work : 0;
    if (!target) return;
    this.#quota.take(target.moves);
    this.#drySets = this.#refusedWork = 0;
    yield withGoal(setup, this.request.goal, target.code);
  }

  /** A target that is wanted now and suits the set. Those that turn out not to suit it are taken from the list. */
  #choose({ setup, used }: JugSet, targets: Find[], work: number): Find | undefined {
    while (targets.length > 0 && this.#refusedWork < REFUSED_WORK) {
      const target = this.#quota.choose(targets, work, this.#random);
      if (!target) break;
      used.add(target.code);
      const verdict = suits(withGoal(setup, this.request.goal, target.code), this.impossible, this.request);
      if (verdict) return target;
      this.exhaustive &&= verdict === false;
      this.#refusedWork += Math.min(SOLVE_WORK + work, REFUSED_WORK / LEAST_REFUSALS);
      targets.splice(targets.indexOf(target), 1);
    }
    return undefined;
  }

  #harvest({ setup, used, pump }: JugSet): Harvest {
    const request = this.request;
    if (this.impossible) return impossibleTargets(setup, request, this.#random);
    const open = pump ?? setup;
    if (!hasLatticeTargets(open, request)) return searchedTargets(setup, request);
    const harvest = latticeTargets(open, request, used, this.#quota.aim(this.#random), this.#random);
    return request.unique && harvest.targets.length > 0 ? searchedTargets(setup, request) : harvest;
  }

  /** Sets of jugs not seen before, of different capacities or not: drawn at random, and listed once few are left. */
  *#freshJugs(different: boolean): Generator<JugSet> {
    const { jugs, maxCapacity } = this.request;
    if (different ? maxCapacity < jugs : jugs === 1) return;
    this.#dryWork = 0;
    const canList = countLists(jugs, maxCapacity, different) <= MAX_LISTED;
    for (let stale = 0; !(canList && stale >= STALE_DRAWS) && this.#dryWork < DRY_WORK; ) {
      const capacities = different ? this.#draw(jugs, maxCapacity) : drawAlike(this.#random, jugs, maxCapacity);
      const fresh = hasRepeats(capacities) === different ? undefined : this.#admit(capacities);
      this.#dryWork += DRAW_WORK * jugs;
      checkTime(this.request);
      stale = fresh ? 0 : stale + 1;
      if (fresh) yield fresh;
    }
    const lists = this.#dryWork < DRY_WORK ? this.#random.shuffle([...allLists(jugs, maxCapacity, different)]) : [];
    for (const capacities of lists) {
      if (this.#dryWork >= DRY_WORK) break;
      const fresh = this.#admit(capacities);
      if (fresh) yield fresh;
    }
    this.exhaustive &&= this.#dryWork < DRY_WORK;
  }

  /** Closed jugs that are too many to search can still be open ones in disguise, which need no search. */
  *#reservoirJugs(): Generator<JugSet> {
    const { jugs, maxCapacity, rules, unique, goal } = this.request;
    // The reservoir has room for all the others, and then keeps more than any of them holds.
    const most = (maxCapacity - 1n) / BigInt(jugs);
    const mayPump =
      isClosed(rules) && forbidsNothing(rules) && rules.minimize === "moves" && !unique && goal === "amount";
    if (!mayPump || !this.cutShort || this.impossible || jugs < 3 || most < jugs - 1) return;
    for (this.#dryWork = 0; this.#dryWork < DRY_WORK; this.#dryWork += DRAW_WORK * jugs) {
      const capacities = this.#draw(jugs - 1, most);
      const reservoir = this.#random.between(sum(capacities) + capacities[jugs - 2] + 1n, maxCapacity);
      const fresh = hasRepeats(capacities) ? undefined : this.#admit([...capacities, reservoir]);
      const pump = { ...rules, capacities, start: defaultStart(capacities, true), tap: true, drain: true };
      if (fresh) yield { ...fresh, pump };
    }
  }

  /** The longest plans need jugs of a few rare shapes, which chance seldom draws. */
  *#deepJugs(): Generator<JugSet> {
    if (this.exhaustive || this.impossible) return;
    const { jugs, leastMoves, mostMoves, maxCapacity } = this.request;
    const goesOn = (_: unknown, work: number): boolean => {
      checkTime(this.request);
      this.#dryWork += work;
      return this.#dryWork < DRY_WORK;
    };
    this.#dryWork = 0;
    // Such jugs need about a move for each unit of the largest, so larger ones would only be slower.
    const most = Math.min(Number(maxCapacity), 2 * mostMoves + jugs);
    for (const capacities of promisingSets(this.request, most, { leastMoves, goesOn })) {
      const fresh = this.#admit(capacities);
      if (fresh) yield fresh;
      if (this.#dryWork >= DRY_WORK) return;
    }
  }

  /** Capacities that are meant to differ. */
  #draw(count: number, most: bigint): bigint[] {
    const { jugs, rules, impossible, goal } = this.request;
    if (goal === "split" && !this.impossible) return drawHalving(this.#random, this.request);
    // Only a common factor refutes open jugs, or jugs too many to search. The solvable puzzles of such a set get one too,
    // while those are easy to find, so that a factor does not give the answer away.
    const hasFactor = this.impossible
      ? followsBezout(rules) || this.cutShort
      : (followsBezout(rules) || jugs > SEARCHABLE_JUGS) && impossible.numerator > 0n && this.#dryWork < DECOY_WORK;
    if (hasFactor) return drawWithFactor(this.#random, count, most);
    const isClose = this.#drySets >= DRY_SETS && this.#random.below(2) === 0;
    return (isClose ? drawClose : drawEvenly)(this.#random, count, most);
  }

  #admit(ascending: bigint[]): JugSet | undefined {
    const { rules } = this.request;
    // Jugs in the same ratio have the same solvable puzzles. Impossible targets are kept free of the common factor.
    const divisor = this.impossible ? 1n : gcdOf(ascending);
    const key = (divisor === 1n ? ascending : ascending.map((capacity) => capacity / divisor)).join();
    if (this.#seen.has(key)) return undefined;
    this.#seen.add(key);
    return { setup: withJugs(rules, ascending), used: new Set() };
  }
}
