// How a reply says that there is no plan, and what may stand beside that.
import { max } from "../../math/integers.js";
import { goalAmounts } from "../../puzzle/goals.js";
import type { Scene } from "../answer/reading.js";
import { unitsOf } from "../grammar/names.js";
import { readClauses } from "./clauses.js";

const AMOUNT = String.raw`(?:exactly |precisely )?[\d./]+ ?-?(?:l|ml|lit(?:re|er)s?|gallons?|units?)?(?: of water)?`;
const GOAL = `(?:it|this(?: one)?|${AMOUNT}|(?:the|this) (?:given |water jug |required |desired )?(?:puzzle|problem|task|goal|target|amount)(?: state| amount| volume)?(?: (?:of )?${AMOUNT})?)`;
const JUGS = `(?:the|these|those|some|an?|only|just|given|two|three|either|any|of|and|capacit\\w+|sizes?|jugs?|buckets?|rules|allowed|operations|${AMOUNT})`;
const MEANS = `(?: (?:with|using|under|given|in)(?:,? ${JUGS}){1,12}){0,2}`;
const REACH = `(?:measur|get|gett|reach|obtain|achiev|solv|mak|produc|leav|yield|do|end up with|results? in)(?:es?|s|ing)?(?: out)?`;
const TASK = `(?:${REACH} )?${GOAL}${MEANS}`;
const SURELY = "(?:(?:therefore|thus|indeed|simply|actually|mathematically|provably|unfortunately) )?";
const DENIAL = [
  `(?:${TASK}(?: is|'s) ${SURELY})?(?:impossible|unsolvable|un(?:reach|achiev|attain)able|not (?:possible|solvable|achievable|reachable))`,
  `(?:${TASK} (?:has|is) |there(?: is|'s| exists) )?no (?:valid |possible |such )?(?:solution|plan|way|sequence(?: of [a-z]+)?)(?: exists| is possible)?`,
  `${TASK} ${SURELY}can(?: ?not| never) be (?:done|solved|measured|reached|achieved|obtained)`,
  `(?:you|we) can(?: ?not| never)(?= ${REACH} (?:exactly )?[0-9])`,
].join("|");
const AIM = `(?:(?: (?:to|that|can|will|ever)){0,3} ${REACH}(?: ${GOAL})?| (?:to|for) ${GOAL})?(?: here| exactly)?`;
/** A whole clause. */
const NO_PLAN = new RegExp(
  `(?<=^|[,;:—–] ?|- |\\b(?:so|and|therefore|thus|hence|means|conclude|follows|afraid|sorry, but|answer is)(?: that)? )(?!no (?:way|plan)\\W*$|impossible to get\\W*$)(?:${DENIAL})${AIM}${MEANS}(?= ?(?:[,;:(—–.!]|- |$)| because| since| as )`,
  "i",
);
const PROOF =
  /\b(?:gcd|common factor|divi[sd]|multiple|parity|mod\b|b[eé]zout|exceed|(?:larger|more) than|reachable (?:state|amount)|(?:\d|target|goal) is odd|only (?:ever )?(?:get|reach|measure) \d)|(?<!\bnot|^\W{0,9}) even\b/i;
/** That the largest jug holds only so much, or that no jug can hold an amount. Both are checked. */
const LIMIT =
  /(?:larg|bigg)e(?:st|r) (?:jug|one) (?:can )?(?:only )?(?:holds?|is) (?:only |at most |just )?(\d+)(?: ?l\w*)?|(?:no|neither) (?:single )?jug can (?:ever )?(?:hold|contain) (\d+)(?: ?l\w*)?/gi;
const HEDGE =
  /\b(?:if|unless|whether|otherwise|maybe|perhaps|probabl\w|likely|might|may|seem\w*|appears?|think|guess|doubt|suppose|assum\w+|sure|but|however|though|although|wait|actually|wrong|half|(?:is|it's) (?:\w+ly )?(?:possible|solvable))\b|\?/i;

/** Whether words beside the claim leave it standing: they prove it, with no hedge, or say nothing. */
export function supports(words: string, scene: Scene): boolean {
  if (PROOF.test(words)) return !HEDGE.test(words.replace(/\bif and only if|\bonly if/g, ""));
  const rest = words.replace(/^\W{0,9}(?:no,|sorry(?:, but)?|unfortunately|i afraid|after some thought|reason)/i, "");
  const largest = scene.capacities.reduce(max);
  const unlessTrue = (_: string, held?: string, aim?: string): string =>
    (held && unitsOf(held, scene) !== largest) || (aim && unitsOf(aim, scene) <= largest) ? "?" : "";
  const { statements, doubt } = readClauses(rest.replace(LIMIT, unlessTrue), scene, []);
  return !doubt && statements.length === 0 && !/solution|solved|plan|way|steps|moves/i.test(rest);
}

/** Whether a sentence says of the puzzle itself that it has no plan. */
export function saysImpossible(sentence: string, scene: Scene): boolean {
  if (sentence.length > 1000 || !/possible|able\b|\bno |not\b|never/i.test(sentence)) return false;
  const plain = sentence.replace(/[*_`"“”#$]|\p{Extended_Pictographic}/gu, "").trim();
  const found = NO_PLAN.exec(plain);
  if (!found) return false;
  // The first amount is the goal's, and any jugs that are named are all the jugs.
  const [aim, ...means] = found[0].split(/ (?:(?<!up )with|using|given) /);
  const amountsIn = (text: string): bigint[] =>
    (text.match(/\d+(?:[./]\d+)?/g) ?? []).map((one) => unitsOf(one, scene));
  const wanted = scene.goal ? goalAmounts(scene.goal) : [];
  const jugs = amountsIn(means.join(" "));
  return (
    amountsIn(aim).every((amount) => wanted.includes(amount)) &&
    (jugs.length === 0 || scene.capacities.every((capacity) => jugs.includes(capacity))) &&
    [plain.slice(0, found.index), plain.slice(found.index + found[0].length)].every((rest) => supports(rest, scene))
  );
}
