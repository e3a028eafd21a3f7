// The bridge itself reads and writes projects, unconfined: for instructions, checkpoints and isolated copies.
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { tokenFile } from "../../src/dsh/api/home.ts";
import { findTrustedProgram } from "../../src/dsh/sandbox/programs.ts";
import { bash, call, ESCALATION, sentIn, write } from "../support/calls.ts";
import { McpClient } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig, writeFiles } from "../support/rig.ts";
import { asUser, GIT_IDENTITY, repository, sessionIn } from "./project.ts";

const rig = await sharedRig();

test("a planted link brings no hidden file into instructions, a diff, an approval or an error", async () => {
  const secret = `${tokenFile(rig.dshHome)}-of-this-test`;
  writeFiles("/", { [secret]: "needle".repeat(60) });
  const project = repository();
  const first = await sessionIn(rig, project);
  await first.play(
    `mkdir sub && for name in AGENTS.md CLAUDE.md sub/AGENTS.md sub/.git .gitignore; do ln -s ${secret} $name; done; touch sub/a`,
  );
  await first.prompt("/diff");

  const second = await sessionIn(rig, project);
  const script = rig.model.script([
    call("read", { file_path: "sub/a" }),
    write("AGENTS.md", "x", ESCALATION),
    { text: "Done." },
  ]);
  await second.prompt(script.cue);
  const caller = await McpClient.connect(rig);
  const result = await caller.call("run", {
    workspace: project,
    isolate: true,
    message: rig.cue({ text: "Done." }),
  });
  await caller.call("discard_changes", { session_id: result.session_id });

  const seen = [first.client.frames, second.client.frames, result, script.requests.map(sentIn)];
  expect(seen.map((part) => JSON.stringify(part).includes("needleneedle"))).toEqual([
    false,
    false,
    false,
    false,
  ]);
});

test("undo brings back no protected file that a job had planted", async () => {
  const session = await sessionIn(rig, scratchFolder({ "deep/a.txt": "" }));
  const job = "mkdir deep/.zed && echo x > deep/.zed/tasks.json && touch planted && sleep 600";
  await session.play(bash(job, { run_in_background: true }));
  await expect.poll(() => existsSync(session.path("planted"))).toBe(true);
  await session.prompt("/diff");
  await session.play("touch later");
  expect(existsSync(session.path("deep/.zed"))).toBe(false);

  for (const line of ["/undo", "/undo", "/redo", "/redo"]) {
    await session.prompt(line);
    expect(existsSync(session.path("deep/.zed/tasks.json")), line).toBe(false);
  }
  expect(existsSync(session.path("later"))).toBe(true);
});

test("applying a task changes no hook of the project, and ends the trust in its programs", async () => {
  const project = repository();
  // Git reads this file only in the original.
  asUser(
    project,
    "git config extensions.worktreeConfig true && git config --worktree core.hooksPath checks",
  );
  const caller = await McpClient.connect(rig, { env: GIT_IDENTITY });
  const apply = async (command) => {
    const { session_id } = await caller.call("run", {
      workspace: project,
      isolate: true,
      message: rig.cue(bash(command)),
    });
    return caller.call("apply_changes", { session_id }).catch((error) => error);
  };

  expect(JSON.stringify(await apply("mkdir checks && echo x > checks/pre-commit"))).toContain(
    "nobody approved",
  );
  expect(existsSync(`${project}/checks`)).toBe(false);

  await apply(
    "mkdir bin .zed && cp /bin/true bin/dsh && echo x > .zed/tasks.json && git add bin && git commit -qm more",
  );
  expect(["bin/dsh", ".zed"].map((name) => existsSync(`${project}/${name}`))).toEqual([
    true,
    false,
  ]);
  expect(findTrustedProgram("dsh", { PATH: `${project}/bin` }, rig.dshHome)).toBeUndefined();
});
