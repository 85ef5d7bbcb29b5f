import { splitList } from "../../src/formats/split.js";
import { briefList } from "../../src/words/brief.js";
import { counted } from "../../src/words/phrases.js";
import { type PuzzleForm, type TextKey, tidy } from "../puzzle/form.js";

const DECIMAL_COMMA = /\d,\d/;
const THOUSANDS = /\d[\s,]\d{3}(?!\d)/;

/** How a list was read, if a comma or a space in it could have been meant as part of a number. */
function showReading(text: string, noun: string): string | undefined {
  const mend = THOUSANDS.test(text) ? "A thousand is 1000." : DECIMAL_COMMA.test(text) && "A decimal is 1.5.";
  if (!mend) return undefined;
  const items = (splitList(text, noun) as unknown[]).map((item) => String(item).replace(/^0+(?=\d)/, ""));
  return `Read as ${counted(items.length, noun)}: ${briefList(items)}. ${mend}`;
}

/** What is worth saying under a field that has no mistake. */
export function noteOn(form: PuzzleForm, key: TextKey): string | undefined {
  const text = tidy(form[key]);
  if (key === "capacities") return showReading(text, "jug");
  if (key === "amounts") return showReading(text, "amount");
  if (key === "anyOf") return "Any of these forms: 4; 4 in B; 4 in 2 jugs; amounts 4, 1; state 4, _; total 7";
  if (key !== "prices") return undefined;
  if (text !== "" && form.minimize !== "price") return "Not used, unless you minimize the price.";
  return "As in fill=2, pour=0, pour A to B=3. Any other move costs 1.";
}
