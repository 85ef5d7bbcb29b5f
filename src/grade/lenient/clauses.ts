// A sentence that is not wholly in the grammar, read clause by clause. A clause is a move, a claim that is checked, or
// says nothing of jugs. An English order begins with its verb, so a clause about jugs that begins with a word that we do
// not know may be a move, and is refused: an unknown verb costs a reading, and earns no credit.
import type { Scene } from "../answer/reading.js";
import { Cursor } from "../grammar/cursor.js";
import { isSameStated, readMove, type StatedMove, VERBS } from "../grammar/moves.js";
import { GLOSS_MARKS, type Statement } from "../grammar/statements.js";
import { Claims, MOVES_WATER } from "./claims.js";

const BREAK = ",|;|:|.|!|(|)|[|]|-|–|—|¦|->|and|but|so|then|since|because|as|which|while|leaving|until|when";
const FILLER =
  "now|next|finally|lastly|first|second|third|after that|afterwards|also|please|just|we|you|i|will|should|must|let's";
const LATER = /^\W{0,9}(?:and )?(?:then|next|finally|lastly|after that|afterwards)\b/i;
const SUPPOSING = /\b(?:(?:if|suppose|whether|whenever) (?:we|you|i)|could|would)\b/i;

/** How a clause that is no order begins: with a word of grammar, a noun of the puzzle, or a verb that only states. */
const STATEMENT =
  /^(?:_|th(?:e|is|at|[eo]se|ere|ey|us|erefore)|here|it|some|an|both|all|each|not?|one|two|y?our|my|what|in|at|of|to|for|with|by|from|after|before|if|hence|however|still|already|can|have|are|get|end|reach|obtain|need|do not need|not(?:e|ice)|check|verify|hope|let|feel|jug|water|state|amount|total|result|final|current|new|goal|target|answer|step|full|left|done|[a-z']*(?:ing|ed|ly|[^s]s)|\w+ (?:_ )?(?:is|has))\b/;
/** What a clause may say with no amount: of a named jug only the former, and otherwise either. */
const OF_GOAL = /\b(?:room|space|done|required|desired|target|goal|answer|state|result|want|unchanged|unused)/;
const STATES = /\b(?:is|are|be|ha(?:s|ve|d)|\w+'s)\b|\b(?:hold|contain|remain|stay|take|need|give|reach)/;
const WATER = /\b(?:water|contents?|everything|jugs?|buckets?|tap|rest)\b/;
/** The words that may lead up to a move in its clause, as in `the plan is to`. */
const LEADS_TO_MOVE =
  /(?:^|\b(?:is|are|be|can|us|we|you|i|will|should|must|\w+ly|(?:is|be|need|have|going|\w+ly) to))$/;
/** Words that would change a move, or add some. */
const ALTERS =
  /\b(?:half|part(?:ial)?ly|twice|times|repeat|undo|skip|omit|swap|revers|(?:it|that|this|so|same|back) again|continue|keep going|vice versa|(?:more|another) (?:fill|pour)|needs [a-z]+ing)/;
/** The clause is about other plans than this one, as a proof that it is best is. */
const OTHER_PLANS =
  /\b(?:if|cannot|not|no(?! more| further)|never|none|neither|any|single|alternative\w*|than|other (?:way|approach|route|method)|starts?|starting|initially|gcd|divi[sd]\w+|multiples?|reachable|the only|only (?:give|produce|yield|reach|get)s?|every|at least|want)\b/;
const BEST = /\b(?:optimal|shortest|minim|fewest|best)/;
/** The clause may be about the moment before the move, or about a capacity. */
const EARLIER =
  /\b(?:had|held|was|were|before|previous\w*|room|space|capacit\w+|can|need\w* (?:only |just |exactly )?_|more|enough)\b/;

/**
 * What a sentence says. Its `doubt` is `move` if it may hold a move that was not read, `words` if it says something of jugs
 * that was not checked, and `order` if it says nothing of them, but may be an order.
 */
export class Clauses {
  readonly statements: Statement[] = [];
  doubt: "move" | "words" | "order" | undefined;
  readonly #cursor: Cursor;
  readonly #scene: Scene;
  readonly #earlier: StatedMove[];
  readonly #isLater: boolean;
  #clause = new Claims("");
  #lastText = "";
  #hasMove = false;
  #isOrder = false;
  /** Whether the sentence has turned to other plans. */
  #isAside = false;
  #saysBest = false;

  /** Adds the sentence's moves to `earlier`. */
  constructor(sentence: string, scene: Scene, earlier: StatedMove[]) {
    const cursor = new Cursor(sentence);
    [this.#cursor, this.#scene, this.#earlier, this.#isLater] = [cursor, scene, earlier, LATER.test(sentence)];
    const [isSupposed, hasArrow] = [SUPPOSING.test(sentence), /->|→/.test(sentence)];
    while (!cursor.atEnd) {
      if (cursor.attempt(() => this.#takeMove(isSupposed, hasArrow)) || this.#clause.takeState(cursor, scene)) continue;
      if (cursor.take(BREAK)) this.#close(cursor.peek(-1));
      else if (this.#clause.text !== "" || !cursor.take(FILLER)) this.#clause.take(cursor, scene);
    }
    this.#close("");
    if (/^\P{L}{0,9}[^\P{L}a-z]/iu.test(sentence) || (this.#isOrder && this.statements.length === 0))
      this.doubt ??= "order";
    if (this.#hasMove && /\?|~~|\.\.\.|…/.test(sentence)) this.doubt = "move";
  }

  #takeMove(isSupposed: boolean, hasArrow: boolean): boolean {
    const { text, opener, isOfJugs } = this.#clause;
    const hasVerb = this.#cursor.sees(VERBS) || this.#cursor.sees("use|using|take");
    if (isOfJugs || (text !== "" && (!hasVerb || /\b(?:the|an|some|each|last|final)$/.test(text.slice(-9)))))
      return false;
    const last = this.#earlier.at(-1);
    const move = readMove(this.#cursor, this.#scene, true, this.#earlier);
    if (!move || !(hasVerb || (last && isSameStated(last, move)) || (hasArrow && !this.#hasMove))) return false;
    const isOther = this.#isAside || OTHER_PLANS.test(text);
    // In `fill A gives 3`, the move is only spoken of.
    if (isSupposed || (isOther && /^[a-z]+s$/.test(this.#cursor.peek()))) this.#isAside = true;
    else if (isOther || ALTERS.test(text) || !LEADS_TO_MOVE.test(text.slice(-20))) this.doubt = "move";
    else {
      // After a reason, or a mark such as a bracket, the same move is only told again.
      const isMarked = GLOSS_MARKS.includes(opener) || opener === "so" || !hasVerb;
      this.statements.push({ kind: "move", move, isGloss: this.#hasMove ? isMarked : this.statements.length > 0 });
      this.#earlier.push(move);
      this.#hasMove = true;
    }
    this.#clause = new Claims("move");
    return true;
  }

  /** Judges the clause that ends at `next`, which is a mark or a joining word. */
  #close(next: string): void {
    const clause = this.#clause;
    const { text, opener, count, hasAmounts, hasHoldings } = clause;
    this.#clause = new Claims(next);
    if (text === "") return;
    const moves = MOVES_WATER.test(text);
    const isOfJugs = clause.isOfJugs || moves || WATER.test(text);
    const isLabel = next === ":" && !moves && !clause.isOfJugs;
    const isReason = ["since", "because", "as"].includes(opener);
    const isProof = this.#saysBest && text !== "_" && (isReason || opener === ":");
    const isOther =
      OTHER_PLANS.test(text) ||
      (/[wc]ould/.test(text) && !hasHoldings) ||
      isProof ||
      (count === 1 && this.#earlier.length > 1);
    this.#isAside ||= isOther;
    this.#saysBest ||= BEST.test(text);

    const isNext = (this.#isLater || opener === "then") && !hasHoldings;
    const isOrder =
      !STATEMENT.test(text) &&
      !isLabel &&
      opener !== "which" &&
      (isOfJugs || isNext || /^\w+ (?:it|them)\b/.test(text));
    this.#isOrder ||= !STATEMENT.test(text) && !isLabel && text.includes(" ");
    const isEvent = this.#isLater && !this.#hasMove && isNext && isOfJugs && (moves || !hasAmounts);
    const isProviso = /^(?:not|if)\b/.test(text) || (opener === "until" && !hasAmounts && !moves);
    if (isOrder || isEvent || (this.#hasMove && isProviso) || (ALTERS.test(text) && !this.#isAside))
      this.doubt = "move";

    const isAim = !this.#hasMove && opener === "" && /^(?:in order )?to /.test(text);
    if (isOther || isAim || (this.#isAside && !hasHoldings)) return;
    if (count !== undefined) this.statements.push({ kind: "count", number: count });
    const isStatement = OF_GOAL.test(text) || BEST.test(text) || (!clause.isOfJugs && STATES.test(text));
    if (hasAmounts || moves) {
      const explains =
        isReason ||
        (/^has|already/.test(text) && (opener === "which" || !".".includes(next))) ||
        this.#cursor.sees("so it|so only|so can");
      const isLoose = EARLIER.test(text) || this.#lastText === "before" || (explains && !/now|left|remain/.test(text));
      this.statements.push({ kind: "remark", holds: (moment) => clause.holds(moment, isLoose, this.#scene) });
    } else if ((isOfJugs || this.#hasMove) && count === undefined && next !== ":" && !isStatement) {
      this.doubt ??= this.#hasMove ? "move" : "words";
    }
    this.#lastText = text;
  }
}
