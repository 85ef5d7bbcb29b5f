// A sentence that is not wholly in the grammar, read clause by clause. Each word must be part of a move, part of a claim
// that will be checked, or known to claim nothing.
import { sum } from "../../math/integers.js";
import { goalAmounts } from "../../puzzle/goals.js";
import { volumeOf } from "../../puzzle/moves.js";
import type { Move, State } from "../../puzzle/puzzle.js";
import { holdsIn } from "../answer/follow.js";
import type { Scene } from "../answer/reading.js";
import { Cursor } from "../grammar/cursor.js";
import { readMove, type StatedMove } from "../grammar/moves.js";
import { type JugName, readAmount, readName, type StatedAmount } from "../grammar/names.js";
import { type PlanSoFar, readCount, type Statement } from "../grammar/statements.js";
import { type Holding, readHolding, readState } from "../grammar/states.js";
import { BEFORE_MOVE, NEUTRAL, NO_BETTER, OF_AMOUNTS } from "./words.js";

const BREAK = ",|;|:|.|!|(|)|[|]|-|–|—|¦|->|and|so|then|since|because|as|which|while|leaving";

class Clause {
  /** The word or mark before it, and its words, each with a space after it. `_` stands for a name or an amount. */
  words = ". ";
  /** The words before its colon, such as `final answer`. */
  label = "";
  /** Whether it has a word that only a checked claim may have. */
  needsClaim = false;
  /** Whether it tells why a pour shifts what it does, and so may speak of the moment before. */
  isReason = false;
  readonly holdings: Holding[] = [];
  /** Amounts and jugs that the grammar did not tie to each other. After `from` or `into`, a jug is an `end` of the move. */
  readonly figures: StatedAmount[] = [];
  readonly names: { name: JugName; end: "from" | "to" | undefined }[] = [];
}

/** A clause that says that a jug is in no move, or that nothing goes down the drain. */
const SPARES = /^\S+ (?:_ is (?:unused|never used|not used|not needed)|no water is \w+) $/;
const FLOW = /take|requires|will require|fit|pour[es]|transfer|move[ds]|add|receiv|accept|gets|\bgo(?:es)? /;

/** Whether a clause is true after a plan's last move. Its words say which moment it speaks of, and which quantity. */
function isTrue(clause: Clause, { states, moves, naming }: PlanSoFar, scene: Scene): boolean {
  const [{ words, holdings, figures, names }, { capacities, goal }] = [clause, scene];
  const [move, now, before] = [moves.at(-1), states[moves.length], states.at(-2) ?? scene.start];
  if (names.some(({ name, end }) => end && move?.[end] !== name.jugs[naming])) return false;
  const named = names.flatMap(({ name, end }) => (end ? [] : name.jugs[naming]));
  const isSparing = SPARES.test(words) && (named[0] >= 0 || /water/.test(words));
  const isSpared = ({ from, to }: Move): boolean => (named[0] >= 0 ? ![from, to].includes(named[0]) : to >= 0);
  if (/\b(?:unused|never|not?) /.test(words)) return isSparing && moves.every(isSpared);
  const isLeft = /lea?[fv]|remain|stay|rest[ea]|queda|bleib|riman/.test(words);
  const isRoom = !isLeft && /room|space|needs|can |more|to fill/.test(words);
  const isOfSource = isLeft && move && move.to >= 0 && now[move.from] > 0n;
  const jugs = named.length > 0 ? named : isOfSource ? [move.from] : [...now.keys()];
  const subjects = (it = -1): number[] => (named.length > 0 || /both|all jugs/.test(words) ? jugs : [it]);
  const isTrueOf = (state: State): boolean => {
    const isGoal = (jug: number): boolean => goal !== undefined && goalAmounts(goal).includes(state[jug]);
    const fits = ({ units, hasUnit, text }: StatedAmount, index: number): boolean => {
      const [own, topic] = [named.length > 1 ? named.slice(index, index + 1) : jugs, clause.label + words];
      if (/capacity/.test(words)) return own.some((jug) => capacities[jug] === units);
      if (isRoom) return own.some((jug) => capacities[jug] === state[jug] + units);
      if (!isLeft && FLOW.test(words))
        return !!move && volumeOf(capacities, before, move) === units && named.every((jug) => jug === move.to);
      if (!hasUnit && /number|minimum|optimal|answer/.test(topic) && text === `${moves.length}`) return true;
      if (/total|together|combined/.test(topic) && named.length === 0) return sum(state) === units;
      const isAim = /answer|target|goal|required|desired|result is/.test(topic);
      const isHeld = own.some((jug) => state[jug] === units && (!isAim || isGoal(jug)));
      return isHeld && !/^\. _ $|number|minimum/.test(topic);
    };
    const isFull = (jug: number): boolean => jug >= 0 && state[jug] === capacities[jug];
    if (!holdsIn(state, holdings, naming, scene) || !figures.every(fits)) return false;
    if (!isRoom && /full|fill/.test(words) && !subjects(move?.to).every(isFull)) return false;
    if (/empty/.test(words) && !subjects(move?.from).every((jug) => state[jug] === 0n)) return false;
    return figures.length > 0 ? named.length <= figures.length : /full|fill|empty/.test(words) || named.every(isGoal);
  };
  if (/start|initial|had|held|was|before/.test(words))
    return isTrueOf(/start|initial/.test(words) ? states[0] : before);
  return isTrueOf(now) || ((isRoom || (clause.isReason && !isLeft)) && isTrueOf(before));
}

/** Reads a state, what a jug holds, a jug or an amount. */
function takePart(cursor: Cursor, { holdings, figures, names }: Clause): boolean {
  if (cursor.sees("(|[")) return readState(cursor)?.every((holding) => holdings.push(holding)) ?? false;
  const [index, link, name] = [cursor.index, cursor.peek(-1), readName(cursor)];
  if (!name) return false;
  const isJug = name.form !== "number" && name.jugs.some((jug) => jug in cursor.scene.capacities);
  cursor.index = index;
  const holding = readHolding(cursor);
  if (holding && (isJug || holding.jug.text !== name.text)) return holdings.push(holding) > 0;
  cursor.index = index;
  const end = link === "from" ? link : /^(?:in)?to$/.test(link) ? "to" : undefined;
  if (isJug && name.form !== "amount" && readName(cursor)) return names.push({ name, end }) > 0;
  const amount = (name.form === "amount" || (name.form === "number" && !cursor.sees("one"))) && readAmount(cursor);
  return !!amount && figures.push(amount) > 0;
}

/** What a sentence says. Its `doubt` is `word` if one is unknown, and `claim` if it speaks of jugs with nothing to check. */
export interface ReadClauses {
  readonly statements: Statement[];
  doubt?: "word" | "claim" | undefined;
}

/** Adds the sentence's moves to `earlier`. */
export function readClauses(sentence: string, scene: Scene, earlier: StatedMove[]): ReadClauses {
  const cursor = new Cursor(`${sentence.replace(NO_BETTER, " ")} .`, scene, earlier);
  const read: ReadClauses = { statements: [] };
  const explains = /\b(?:takes?|fits?|room|space|more|accepts?|will pour|until)\b/.test(sentence);
  for (let clause = new Clause(); !cursor.atEnd; ) {
    const [{ index }, { words, holdings, figures, names }, isLost] = [cursor, clause, read.doubt === "word"];
    const move = words.length < 80 && BEFORE_MOVE.test(words) && readMove(cursor, /^\S+ $/.test(words));
    const count = !move && !isLost && cursor.attempt(() => readCount(cursor));
    if (move) {
      read.statements.push({ kind: "move", move, isGloss: /^[(:]/.test(words) });
      earlier.push(move);
      clause.words = "_ _ ";
    } else if (count) read.statements.push(count);
    else if (!isLost && !cursor.sees("first ,|first search") && takePart(cursor, clause)) clause.words += "_ ";
    else if (cursor.take(BREAK)) {
      const [next, done] = [cursor.peek(-1), clause];
      const isLevel = /(?:is|are|it's|both|becomes?|_) [^_]{0,40}(?:full|empty)|fill[si]|emptying/.test(words);
      const isOfGoal = names.length > 0 && /target|goal|required|desired/.test(words) && !/\bgets|goes/.test(words);
      // What comes `then` is an order, unless it says what a jug holds.
      if (/^then ./.test(words) && holdings.length === 0) read.doubt ??= "claim";
      done.isReason = explains && (/^(?:since|because|as|which)/.test(words) || next === "so" || cursor.sees("so"));
      if (holdings.length + figures.length > 0 || isLevel || isOfGoal || SPARES.test(words))
        read.statements.push({ kind: "claim", holds: (plan) => isTrue(done, plan, scene) });
      else if (names.length > 0 || (done.needsClaim && next !== ":")) read.doubt ??= "claim";
      clause = Object.assign(new Clause(), { words: `${next} `, label: next === ":" ? words : "" });
    } else {
      const [needsClaim, isKnown] = [cursor.take(OF_AMOUNTS), cursor.index > index || cursor.take(NEUTRAL)];
      clause.needsClaim ||= needsClaim;
      clause.words += `${isKnown ? cursor.since(index) : cursor.next()} `;
      if (words.length < 300 && (isKnown || BEFORE_MOVE.test(clause.words))) continue;
      // Only a later clause can matter now, if it has a move.
      read.doubt = "word";
      while (!cursor.atEnd && !cursor.sees(BREAK)) cursor.next();
    }
  }
  return read;
}
