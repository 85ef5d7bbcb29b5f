// What models put around and between their words. Whatever is taken out leaves its line breaks, so lines keep their numbers.

const THINKING = /<(\/?)(?:think|thinking|thought|reasoning|scratchpad)>|\[(\/?)THINK\]/gi;
const END_TOKEN = /<\|\w{1,20}\|>|<\/s>|<end_of_turn>|<eos>/g;

const onlyBreaks = (text: string): string => text.replace(/[^\r\n]+/g, "");

/**
 * A reply without its thinking; undefined if that is never closed. A closing tag alone ends thinking that the prompt
 * had opened.
 */
export function withoutThinking(reply: string): string | undefined {
  let [blanked, kept] = ["", ""];
  let end = 0;
  let isOpen = false;
  for (const { 0: tag, index } of reply.matchAll(THINKING)) {
    const closes = tag[1] === "/";
    if (closes && !isOpen) [blanked, kept] = [blanked + onlyBreaks(kept), ""];
    const between = reply.slice(end, index);
    kept += closes || isOpen ? onlyBreaks(between) : between;
    isOpen = !closes;
    end = index + tag.length;
  }
  return isOpen ? undefined : (blanked + kept + reply.slice(end)).replace(END_TOKEN, "");
}

/** A text with LaTeX's arrows as `->`, and without its marks of mathematics. */
export const withPlainArrows = (text: string): string =>
  text.replace(/\\(?:to|(?:long)?rightarrow|Rightarrow)\b/g, "->").replace(/(?<!\\)\\[()[\]]/g, " ");

/** What a `\boxed{}` holds, without LaTeX's commands and braces. */
export function withoutLatex(text: string): string {
  const plain = text
    .replace(/\\(?:begin|end)\{\w{1,20}\*?\}(?:\{[lcr|]{1,30}\})?/g, " ")
    .replace(/\\\\/g, "\n")
    .replace(/\\[a-z]+|\\[,;:! ]|[&~]/gi, " ")
    .replace(/``|''/g, '"');
  const isJson = /\{\s*"\w+"\s*:/.test(plain);
  return isJson
    ? plain.replace(/\\([{}])/g, "$1")
    : plain.replace(/\\\{/g, "[").replace(/\\\}/g, "]").replace(/[{}]/g, "");
}

const STEMS: Readonly<Record<string, string>> = { transferr: "transfer", topp: "top", mov: "move" };

/** A line of prose in the plainer words that the grammar knows. */
export const plainProse = (line: string): string =>
  (line.includes("\\") ? withoutLatex(line.replace(/\\(?:boxed|fbox)\s?\{/g, " Answer: {")) : line)
    .replace(/^\s*(?:```|~~~)\w*|<\/?[a-z]{2,12}>/g, "")
    .replace(/\uFE0F?\u20E3/g, ".")
    .replaceAll("’", "'")
    .replace(/\b(?:i\.e|e\.g)\.|'(?:ll|ve|re|d|m)\b/g, "")
    .replace(/\b(?:ca|wo)n't/g, "cannot")
    .replaceAll("n't", " not")
    .replace(/\b(will|would) then\b/g, "will")
    .replace(/\b(?:drops|falls|rises|goes) from \d+ ?L? to\b/g, "has")
    // The article is not jug A.
    .replace(
      /(?:\ba|(?<=^\W{0,9}|[.!?] )A) (?=[a-z]{2})(?!(?:(?:in)?to|and|then|from|again|until|now|can|will|still|already|only|full|empty|[a-z]+s)\b)/g,
      "some ",
    )
    .replace(/\b(?:start|begin|continue|finish)(?: off)? (?:by|with) (\w+)ing\b/gi, (_, stem) => STEMS[stem] ?? stem)
    // A sum stands for its result, and `A: 0 -> 3` for the latter.
    .replace(
      /\b\d+ ?L?(?: ?[-+−–×·] ?\d+ ?L?){1,6} ?= ?(?=\d)|(?<=\b(?:[A-Z]|jug)(?::| =) )\d+ ?L? ?(?:->|→) ?(?=\d)/g,
      "",
    );
