import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runCommand } from "../src/cli/judge/child.js";
import { COMMAND, jugs } from "./support/command.js";
import { answer, check } from "./support/judges.js";

/** A new folder with these files, as a function from a name to its path. */
function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "jugs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return (name = "") => join(folder, name);
}

describe("the command", () => {
  test("exits 0 with any answer, and keeps the answers before a bad case", () => {
    expect(jugs("judge boj-14867", "\uFEFF3 5 2 4\n")).toEqual({ code: 0, out: "-1\n", err: "" });
    expect(jugs("judge spoj-pour1", "2\n5 2 3\n2 x 4")).toMatchObject({
      code: 2,
      out: "2\n",
      err: expect.stringContaining("line 3, b"),
    });
  });

  test("exits 3 when a budget runs out", () => {
    expect(jugs("judge timus-1437 --max-states 3", "13 17 19")).toMatchObject({
      code: 3,
      out: "",
      err: expect.stringContaining("--max-states"),
    });
  });

  test("lists the formats", () => {
    expect(jugs("judge --list").out).toMatch(/^poj-3414 +A B C +\w/m);
    expect(jugs("judge")).toMatchObject({ code: 2, err: expect.stringContaining("--list") });
  });

  test("--check exits 1 for a wrong answer, and says why", () => {
    const args = ["judge", "spoj-pour1", "--check", folderWith({ out: "1\n" })("out")];
    expect(jugs(args, "1 3 5 5")).toEqual({ code: 0, out: "Accepted: 1 case.\n", err: "" });
    expect(jugs(args, "1 3 5 4")).toMatchObject({
      code: 1,
      out: expect.stringMatching(/^Wrong answer.*jugs explain/s),
    });
  });

  test.each([
    ["exercism-two-bucket", "3 5 1 two", "7 moves"],
    ["boj-2251", "8 9 10", "A holds 0 and C holds 1"],
    ["timus-1437", "0 3 4", "fill C"],
  ])("the command that %s suggests runs", (format, input, shown) => {
    const [, suggested] = check(format, input, "").why().at(-1).split(": jugs ");
    expect(jugs(suggested)).toMatchObject({ code: 0, out: expect.stringContaining(shown) });
  });

  test("--validate exits 0 or 2", () => {
    expect(jugs("judge poj-3414 --validate", "3 5 4\n")).toEqual({ code: 0, out: "Valid: 1 case.\n", err: "" });
    expect(jugs("judge poj-3414 --validate", "3 101 4\n")).toMatchObject({ code: 2, out: "" });
  });

  test.each([
    ["\uFEFF3 5 4\n", "byte-order mark"],
    ["3 5 4\r\n", "line 1: expected a line break, and found a carriage return"],
    ["3 5 4", "expected a line break, and found the end"],
    ["3 5 4\n\n", "line 2: expected the end, and found a line break"],
    ["3  5 4\n", 'expected "5", and found a space'],
    ["3\t5 4\n", "expected a space, and found a tab"],
    ["3 5 4\n\u001a", 'expected the end, and found "\\u001a"'],
  ])("--validate warns of %j, and --strict refuses it", (input, flaw) => {
    const err = expect.stringContaining(flaw);
    expect(jugs("judge poj-3414 --validate", input)).toEqual({ code: 0, out: "Valid: 1 case.\n", err });
    expect(jugs("judge poj-3414 --validate --strict", input)).toEqual({ code: 2, out: "", err });
  });

  test("--validate takes the flags of a testlib validator", () => {
    const log = folderWith()("log");
    const args = "judge spoj-pour1 --validate --strict --testset tests --group 1 --testOverviewLogFileName".split(" ");
    expect(jugs([...args, log], "2\n1\n5\n7\n40000\n1\n7\n")).toMatchObject({ code: 0, err: "" });
    expect(readFileSync(log, "utf8")).toBe('"a": min-value-hit max-value-hit\n"b": min-value-hit\n"c":\n');
  });

  test.each([
    ["--strict", "goes with --validate"],
    ["--chek out.txt", "Did you mean --check"],
    ["input.txt", "reads standard input"],
    ["--stress python3 a.py", "in quotes"],
    ["--seed 1", "goes with --tests or --stress"],
    ["--validate --tests x", "cannot be used with"],
  ])("refuses %s", (args, message) => {
    expect(jugs(`judge poj-3414 ${args}`)).toMatchObject({ code: 2, err: expect.stringContaining(message) });
  });
});

describe("as a testlib checker", () => {
  const files = {
    in: "3 5 5\n",
    right: "fill B\nsuccess\n",
    other: "fill A\nfill B\nsuccess\n",
    wrong: "fill A\nsuccess\n",
    binary: Buffer.from([255, 254, 0]),
    faulty: "3 5 5\n2 4 3\n",
  };
  test.each([
    ["in other right", 0, "ok 1 case."],
    ["in wrong", 1, "wrong answer in case 1"],
    ["in binary right", 1, "wrong answer cannot read"],
    ["in right wrong", 3, "FAIL the answer file is wrong"],
    ["faulty wrong", 3, "FAIL line 2: no plan exists"],
    ["missing right", 3, "FAIL cannot read"],
  ])("%s exits with %i", (names, code, start) => {
    const run = jugs(["judge", "uva-571", ...names.split(" ").map(folderWith(files))]);
    expect({ ...run, err: run.err.slice(0, start.length) }).toEqual({ code, out: "", err: start });
  });

  const HEAD = '<?xml version="1.0" encoding="windows-1251"?><result outcome = ';
  test.each([
    ["--testset tests --group 2 in right right report", 0, "1 case."],
    ["in right right report -appes", 0, `${HEAD}"accepted">1 case.</result>\n`],
    ["in markup right report -APPES", 1, expect.stringMatching(/"wrong-answer">.*&lt;&#233;&amp;/)],
    ["in right wrong report -appes --testset pretests", 3, expect.stringContaining('"fail">the answer file')],
    ["in right right report --no-such-flag", 3, "old"],
    ["in right right report more", 3, "old"],
    ["in right right right", 3, "old"],
    ["in right right 04.in", 3, "old"],
  ])("%s exits with %i, and leaves its report", (line, code, report) => {
    const all = { ...files, markup: "<é&", report: "old", "04.in": files.in };
    const path = folderWith(all);
    expect(jugs(["judge", "uva-571", ...line.split(" ").map((word) => (word in all ? path(word) : word))]).code).toBe(
      code,
    );
    expect(readFileSync(path("report"), "utf8")).toEqual(report);
    for (const name of ["right", "04.in"]) expect(readFileSync(path(name), "utf8")).toBe(all[name]);
  });
});

test("--tests writes pairs of files, and replaces none unless it is told to", () => {
  const path = folderWith({ "03.ans": "mine", "07.in": "older" });
  const args = ["judge", "poj-3414", "--tests", path(), "--size", "3"];
  expect(jugs(args)).toMatchObject({ code: 2, err: expect.stringContaining("--force") });
  expect(readdirSync(path())).toEqual(["03.ans", "07.in"]);
  expect(readFileSync(path("03.ans"), "utf8")).toBe("mine");
  expect(jugs([...args, "--force"])).toMatchObject({ code: 0, err: expect.stringContaining("07.in") });
  expect(readdirSync(path()).join(" ")).toBe("01.ans 01.in 02.ans 02.in 03.ans 03.in 07.in");
  expect(readFileSync(path("03.ans"), "utf8")).toBe(answer("poj-3414", readFileSync(path("03.in"), "utf8")));
});

describe("--stress", () => {
  /** A process that has ended stays listed, as a zombie, until its new parent collects it. */
  function isRunning(pid) {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${Number(pid)}/stat`, "utf8"));
    } catch {
      return false;
    }
  }
  const expectEnded = (pid) => vi.waitFor(() => expect(isRunning(pid)).toBe(false), 20_000);

  test("passes a right program, and shows where a wrong one fails", () => {
    const stress = (command) => jugs(["judge", "leetcode-365", "--stress", command, "--size", "3"]);
    const right = stress(`"${process.execPath}" "${COMMAND}" judge leetcode-365`);
    expect(right).toMatchObject({
      code: 0,
      out: "Accepted: 3 tests, 3 cases.\n",
      err: expect.stringContaining("Test 1 of 3"),
    });
    const wrong = stress("echo false");
    expect(wrong.code).toBe(1);
    expect(wrong.out).toContain('Input:\n{"x":0,"y":0,"target":0}\n\nYour output:\nfalse\n\nOur output:\ntrue\n\nWhy:');
  });

  test("the input is a file", async () => {
    expect(await runCommand("cat /dev/stdin", "3 5 4\n", 60)).toEqual({ output: "3 5 4\n", errors: "" });
  });

  test.each([
    ["echo oh >&2; exit 4", { mishap: "Crash: the program ended with exit code 4.", errors: "oh\n" }],
    ["kill -SEGV $$", { mishap: "Crash: the program was ended by SIGSEGV." }],
    ["yes", { mishap: expect.stringMatching(/^Output limit/) }],
  ])("%s has its verdict", async (command, run) => expect(await runCommand(command, "", 60)).toMatchObject(run));

  test.runIf(process.platform === "linux").each([
    ["a time limit", "; wait", 1, expect.stringMatching(/^Time limit/)],
    ["a good end", "", 60, undefined],
  ])("no child is left after %s", async (_, then, seconds, mishap) => {
    const run = await runCommand(`trap "" TERM; sleep 100 & echo $!${then}`, "", seconds);
    expect(run).toEqual({ output: expect.stringMatching(/^\d+\n$/), errors: "", mishap });
    await expectEnded(run.output);
  });

  test.runIf(process.platform === "linux")("no child is left after Ctrl-C", async () => {
    const file = folderWith()("pid");
    const command = `sleep 100 & echo $! > "${file}.new"; mv "${file}.new" "${file}"; wait`;
    const parent = spawn(process.execPath, [COMMAND, "judge", "poj-3414", "--stress", command, "--size", "1"]);
    await vi.waitFor(() => expect(existsSync(file)).toBe(true), 60_000);
    const pid = readFileSync(file, "utf8");
    expect(isRunning(pid)).toBe(true);
    parent.kill("SIGINT");
    expect(await once(parent, "exit")).toEqual([null, "SIGINT"]);
    await expectEnded(pid);
  });
});

test.each(["--force", "--strict", "--size 3"])("a checker that is given %s blames its caller", (flag) => {
  const { code, err } = jugs(`judge poj-3414 01.in output.txt ${flag}`);
  expect([code, err]).toEqual([3, expect.stringMatching(/^FAIL --\w+: this goes with/)]);
});
