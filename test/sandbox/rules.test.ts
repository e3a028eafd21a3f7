import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { prefixOf } from "../../src/core/policy/prefixes.ts";
import { keyOf } from "../../src/dsh/sandbox/programs.ts";
import { plainCommand } from "../../src/support/shell.ts";
import { bash, ESCALATION, subagent, write } from "../support/calls.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";
import { asUser, repository, sessionIn } from "./project.ts";

const rig = await sharedRig();
const asking = (cwd) => sessionIn(rig, cwd, { env: { DSH_PERMISSION_MODE: "ask" } });
const asked = (session) =>
  session.permissionRequests.map(
    ({ toolCall }) => toolCall.rawInput.command ?? toolCall.rawInput.file_path,
  );

async function reply(session, line) {
  const before = session.text.length;
  await session.prompt(line);
  return session.text.slice(before);
}

test.each([
  ["npm test -- --watch src/*.ts", "npm test"],
  ["npm run build --silent", "npm run build"],
  ["'git' \"status\" # note", "git status"],
  ["python3 -m pytest -x", "python3 -m pytest"],
  ["./gradlew test", "./gradlew test"],
  ["pytest tests", "pytest"],
  ["git -c core.pager=x log", undefined],
  ["git config alias.x y", undefined],
  ["npm run", undefined],
  ["npm t*", undefined],
  ["uv run python -c x", undefined],
  ["/bin/bash script.sh", undefined],
  ["sudo make install", undefined],
  ["rm -rf build", undefined],
])("the prefix of `%s` is %s", (command, prefix) => {
  expect(prefixOf(plainCommand(command))?.join(" ")).toBe(prefix);
});

test.each([
  "a; b",
  "a && b",
  "a || b",
  "a | b",
  "a &",
  "a\nb",
  "a $(b)",
  "a `b`",
  'a "$(b)"',
  "a <(b)",
  "a > f",
  "a 2>&1",
  "a < f",
  "a <<< x",
  "a $X",
  "a ${X:=y}",
  "a $((X))",
  "a {b,c}",
  "a $'\\n'",
  "X=1 a",
  "(a)",
  "{ a; }",
  "! a",
  "time a",
  "a 'b",
  "a [$(b)]",
  "",
])("%j is no plain command", (script) => {
  expect(plainCommand(script)).toBeUndefined();
});

test("bash reads a plain command as the same words", async () => {
  const pieces = fc.constantFrom(
    "q",
    "z=",
    " ",
    " ",
    "\t",
    "\n",
    "\r",
    "'",
    '"',
    "\\",
    "#",
    ";",
    "&",
    "|",
    "$",
    "(",
    ")",
    "`",
    "{",
    "}",
    ",",
    "!",
    "é",
  );
  const tails = await fc.sample(fc.array(pieces, { maxLength: 8 }), { seed: 15, numRuns: 3000 });
  const plain = tails
    .map((tail) => `show ${tail.join("")}`)
    .map((script) => ({ script, words: plainCommand(script) }))
    .filter(({ words }) => words);
  expect(plain.length).toBeGreaterThan(200);
  const program = String.raw`show() { printf '%s\1' show "$@"; }; for script; do eval "$script" 2>&1; printf '\2'; done`;
  const output = execFileSync(
    "bash",
    ["-c", program, "bash", ...plain.map(({ script }) => script)],
    { cwd: scratchFolder(), encoding: "utf8" },
  );
  const results = output.split("\x02");
  expect(plain.map(({ script }, index) => [script, results[index]])).toEqual(
    plain.map(({ script, words }) => [script, words.map(({ value }) => `${value}\x01`).join("")]),
  );
});

test("a prefix covers plain commands in the workspace, with the access that was shown", async () => {
  const session = await asking(scratchFolder());
  session.answerWith("allow_always", "reject_once");
  const others = [
    "git status; touch a",
    "git status > a",
    "git status $(touch a)",
    "git statusx",
    "git log",
  ];
  await session.play(
    "git status",
    "git status --short",
    ...others,
    bash("git status -b", { workdir: "/" }),
    bash("git status -s", ESCALATION),
  );
  expect(asked(session)).toEqual(["git status", ...others, "git status -b", "git status -s"]);
  expect(session.permissionRequests[0].options.map(({ name }) => name)).toEqual([
    "Allow once",
    'Always allow commands that start with "git status" until you close this session',
    'Always allow commands that start with "git status" in this project',
    "Reject",
  ]);
});

test("a project's rules reach its later sessions and worktrees, until /rules removes them", async () => {
  const project = repository();
  const first = await asking(project);
  first.answerWith("allow_in_project", "allow_in_project", "allow_always");
  await first.play(write("b.txt", ""), "ls", "cat a.txt");
  expect(await reply(first, "/rules")).toMatch(
    /1\. all edits in the workspace, in this project\n2\. .*"ls", in this project\n3\. .*"cat", in this session/,
  );

  const worktree = `${scratchFolder()}/linked`;
  asUser(project, `git worktree add -q ${worktree}`);
  const second = await asking(worktree);
  const outside = `${scratchFolder()}/c.txt`;
  await second.play(
    write("deep/c.txt", ""),
    "ls -l",
    "cat a.txt",
    write(".mcp.json", ""),
    write(outside, ""),
  );
  expect(asked(second)).toEqual(["cat a.txt", ".mcp.json", outside]);

  const elsewhere = await asking(scratchFolder());
  expect(await reply(elsewhere, "/rules")).toContain("no rules");

  expect(await reply(first, "/rules remove 2")).toContain("No longer allowed");
  expect(await reply(first, "/rules remove 7")).toContain("There is no rule 7");
  await second.play("ls -l");
  expect(asked(second).at(-1)).toBe("ls -l");
});

test("a damaged file of rules allows nothing, and can be removed", async () => {
  const folder = scratchFolder();
  const session = await asking(folder);
  session.answerWith("allow_in_project", "reject_once");
  await session.play("ls");
  writeFileSync(`${rig.dshHome}/bridge/rules/${keyOf(folder)}.json`, "{");
  await session.play("ls");
  expect(asked(session)).toEqual(["ls", "ls"]);
  expect(await reply(session, "/rules")).toMatch(/rules.*\.json/);
  await session.prompt("/rules remove all");
  expect(await reply(session, "/rules")).toContain("no rules");
});

test("a subagent may do what a rule allows, and nothing else that needs approval", async () => {
  const session = await asking(scratchFolder());
  session.answerWith("allow_always");
  const child = rig.cue(
    bash("touch allowed"),
    bash("mkdir refused"),
    bash("touch wider", ESCALATION),
  );
  await session.play("touch first", subagent("Help", child));
  expect(readdirSync(session.cwd).sort()).toEqual(["allowed", "first"]);
});
