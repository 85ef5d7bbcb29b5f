import { readFileSync } from "node:fs";

/** The replies in a file of test/replies, each with its puzzle. */
export function readReplies(name) {
  const [, ...groups] = readFileSync(new URL(`../replies/${name}.txt`, import.meta.url), "utf8").split(/^@ /m);
  return groups.flatMap((group) => {
    const [, capacities, target, replies] = /^(.*?) \/ (\d+)\r?\n(.*)$/s.exec(group);
    const puzzle = { capacities: capacities.split(" ").map(Number), goal: { amount: Number(target) } };
    return replies.split(/^~\r?\n/m).map((reply) => ({ puzzle, reply: reply.trim() }));
  });
}
