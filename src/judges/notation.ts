import type { MoveText } from "../formats/moves.js";
import type { Plan } from "../index.js";
import { listed } from "../words/phrases.js";
import type { Tokens } from "./input/tokens.js";
import { unexpected } from "./wrong-answer.js";

const MOVES: readonly MoveText[] = ["fill A", "fill B", "empty A", "empty B", "pour A->B", "pour B->A"];

/** A move of someone's output. */
export interface WrittenMove {
  readonly move: MoveText;
  readonly line: number;
}

/** How a judge spells the six moves of two jugs. */
export class Notation {
  private readonly spellings: readonly string[];

  /** In the order fill A, fill B, empty A, empty B, pour A->B, pour B->A. */
  constructor(...spellings: string[]) {
    this.spellings = spellings;
  }

  spell(move: MoveText): string {
    return this.spellings[MOVES.indexOf(move)];
  }

  *write(plan: Plan, before: string, after = ""): Generator<string> {
    for (const { move } of plan) yield before + this.spell(move) + after;
  }

  /** Takes `until` moves from the output, or all the moves up to that word. */
  read(output: Tokens, until: bigint | string): WrittenMove[] {
    const moves: WrittenMove[] = [];
    while (typeof until === "string" || moves.length < until) {
      const text = this.phrase(output);
      if (text === until) break;
      const move = MOVES[this.spellings.indexOf(text ?? "")];
      if (move) moves.push({ move, line: output.line });
      else if (typeof until === "string") throw unexpected(output, listed([...this.spellings, until], "or"), text);
      else throw unexpected(output, `move ${moves.length + 1} of ${until} (${listed(this.spellings, "or")})`, text);
    }
    return moves;
  }

  /** Takes words for as long as they begin a move. */
  private phrase(output: Tokens): string | undefined {
    let text = output.next();
    while (output.peek() !== undefined && this.spellings.some((spelling) => spelling.startsWith(`${text} `))) {
      text += ` ${output.next()}`;
    }
    return text;
  }
}
