// What one clause of prose claims of the jugs, whatever its other words, and whether that is true.
import { sum } from "../../math/integers.js";
import { OUTSIDE, volumeOf } from "../../puzzle/moves.js";
import { holdsIn } from "../answer/follow.js";
import type { Scene } from "../answer/reading.js";
import { isNumber, readAmount } from "../grammar/amounts.js";
import type { Cursor } from "../grammar/cursor.js";
import { type JugName, mayBeName, readName } from "../grammar/names.js";
import { type PlanMoment, readCount } from "../grammar/statements.js";
import { type Holding, readHolding, readState } from "../grammar/states.js";

const FILLS = /\b(?:full\b|(?:re)?fill|top(?:s|ped|ping)\b)/;
const DISCARDS =
  /\b(?:dump|drain|discard|spill|thr[oe]w|(?:rid|away|sink|ground)\b)|(?<!(?:measur|work|turn)\w{0,3}) out\b(?! of)/;
const FLOWS =
  /\b(?:pour|transfer|add|receiv|requir|tak|accept|flow|los|fit|(?:move[sd]|gets|goes|go|gains|into|from)\b)/;
export const MOVES_WATER: RegExp = new RegExp(`${FILLS.source}|${DISCARDS.source}|\\b(?:empt|pour|transfer|into)`);

export class Claims {
  /** The word or mark before the clause. */
  readonly opener: string;
  /** Its words, with `_` for each claim, name or amount. */
  text = "";
  /** A count of moves. */
  count: number | undefined;
  readonly #names: { readonly jug: JugName; readonly after: string }[] = [];
  readonly #holdings: Holding[] = [];
  /** Amounts that are not said to be in one jug. */
  readonly #figures: bigint[] = [];

  constructor(opener: string) {
    this.opener = opener;
  }

  get hasHoldings(): boolean {
    return this.#holdings.length > 0;
  }

  get hasAmounts(): boolean {
    return this.hasHoldings || this.#figures.length > 0;
  }

  get isOfJugs(): boolean {
    return this.hasAmounts || this.#names.length > 0;
  }

  /** Reads a state in brackets, if one is next. */
  takeState(cursor: Cursor, scene: Scene): boolean {
    const state = cursor.sees("(|[") ? readState(cursor, scene) : undefined;
    this.#holdings.push(...(state ?? []));
    if (state) this.#add("_");
    return state !== undefined;
  }

  /** Reads a count, a claim, a name or an amount, or else passes a word. */
  take(cursor: Cursor, scene: Scene): void {
    this.#add((mayBeName(cursor) || cursor.sees("moves|steps")) && this.#takePart(cursor, scene) ? "_" : cursor.next());
  }

  #takePart(cursor: Cursor, scene: Scene): boolean {
    const after = cursor.peek(-1);
    const isJug = (name: JugName | undefined): name is JugName =>
      name !== undefined &&
      name.form !== "number" &&
      name.jugs.some((jug) => jug >= 0 && jug < scene.capacities.length);
    const isFigure = isNumber(cursor.peek()) && cursor.peek(1) !== "jugs";
    const rules = [
      () => {
        const count = readCount(cursor, scene);
        this.count = count?.number ?? this.count;
        return count;
      },
      () => /^(?:steps?|moves?|method|option|approach|attempt)$/.test(after) && isFigure && cursor.next(),
      () => [readHolding(cursor, scene)].some((one) => one && isJug(one.jug) && this.#holdings.push(one)),
      () =>
        [readName(cursor, scene)].some(
          (jug) => isJug(jug) && jug.form !== "amount" && this.#names.push({ jug, after }),
        ),
      () =>
        [readAmount(cursor, scene)].some((one) => one && (isFigure || one.hasUnit) && this.#figures.push(one.units)),
    ];
    return rules.some((rule) => cursor.attempt<unknown>(rule));
  }

  #add(word: string): void {
    if (/^[a-z_]/.test(word)) this.text += this.text === "" ? word : ` ${word}`;
  }

  /** If `isLoose`, an amount may also be one from before the move, a capacity, or the room in a jug. */
  holds({ before, move, moves, state, naming }: PlanMoment, isLoose: boolean, scene: Scene): boolean {
    const [{ text }, { capacities }] = [this, scene];
    const named = this.#names.map(({ jug }) => jug.jugs[naming]);
    const jugs = named.length > 0 ? [...new Set(named)] : [...state.keys()];
    const [flows, stays] = [FLOWS.test(text), /left|remain/.test(text)];
    const amounts = !stays && /poured|transferred|fits/.test(text) ? [] : jugs.map((jug) => state[jug]);
    if (move && (isLoose || (flows && !stays))) amounts.push(volumeOf(capacities, before, move));
    if (/total|together|combined|both/.test(text)) amounts.push(sum(state));
    // A number alone, as in `Answer: 6`, may count the moves.
    if ((text === "_" && this.opener === ":") || /number of/.test(text)) amounts.push(BigInt(moves) * scene.scale);
    const states = isLoose ? [state, before, capacities] : [state];
    if (isLoose) amounts.push(...states.flatMap((one) => one.flatMap((held, jug) => [held, capacities[jug] - held])));
    if (!this.#figures.every((figure) => amounts.includes(figure))) return false;
    if (!this.#holdings.every((holding) => states.some((one) => holdsIn(one, [holding], naming, scene)))) return false;

    // A word for moving water must be true of the last move.
    const endAfter = (word: string): number | undefined =>
      word === "from" ? move?.from : word === "into" || (word === "to" && flows) ? move?.to : undefined;
    if (this.#names.some(({ after }, index) => (endAfter(after) ?? named[index]) !== named[index])) return false;
    if (DISCARDS.test(text) && (move?.to !== OUTSIDE || named.some((jug) => jug !== move.from))) return false;
    if (isLoose) return true;
    const quantifier = /\b(?:both|all) (?:the )?(?:jugs|are)/.test(text) ? "every" : "some";
    if (FILLS.test(text) && !jugs[quantifier]((jug) => state[jug] === capacities[jug])) return false;
    if (/\bempt/.test(text) && !jugs[quantifier]((jug) => state[jug] === 0n)) return false;
    return !/\b(?:pour|transfer)/.test(text) || (move !== undefined && move.from !== OUTSIDE);
  }
}
