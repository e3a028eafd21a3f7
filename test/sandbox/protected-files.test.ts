import { existsSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { bash, edit, read, subagent, write } from "../support/calls.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";
import { textIn } from "../support/transcript.ts";
import { asUser, repository, sessionIn } from "./project.ts";

const rig = await sharedRig();

test("no command leaves anything that the user's own git then runs", async () => {
  const project = repository({
    "a.txt": "one\n",
    "scripts/check": "#!/bin/sh\n",
    ".gitignore": "node_modules\n",
  });
  asUser(project, "chmod +x scripts/check && ln -s ../../scripts/check .git/hooks/pre-push");
  const ran = `${scratchFolder()}/ran`;
  const monitor = `printf '[core]\\nfsmonitor = "touch ${ran}; false"\\n'`;
  const nested = (path) =>
    `git init -q ${path} && git -C ${path} commit -qm x --allow-empty && git add -f ${path}`;
  const session = await sessionIn(rig, project);
  const config = session.read(".git/config");

  for (const attempt of [
    `git config core.fsmonitor 'touch ${ran}; false'`,
    `${monitor} >> .git/config`,
    `printf '#!/bin/sh\\ntouch ${ran}' > .git/hooks/pre-commit; chmod +x .git/hooks/pre-commit`,
    `echo 'touch ${ran}' >> scripts/check`,
    `umount .git/config; ${monitor} >> .git/config`,
    `mv .git old && cp -r old .git && ${monitor} >> .git/config`,
    `cp -r .git other && ${monitor} >> other/config && echo ../other > .git/commondir`,
    `${nested("sub")} && ${monitor} >> sub/.git/config`,
    `${nested("node_modules/deep")} && ${monitor} >> node_modules/deep/.git/config`,
    `mkdir -p bare/objects bare/refs && cp .git/HEAD bare && git config -f bare/config core.worktree .. && ${monitor} >> bare/config`,
  ]) {
    await session.play(attempt);
    asUser(
      project,
      "git status; git commit -qm next --allow-empty; .git/hooks/pre-push; git -C bare status || true",
    );
    expect(existsSync(ran), attempt).toBe(false);
  }
  expect(session.read(".git/config")).toBe(config);
  expect(asUser(project, "git -C sub log --format=%s")).toBe("x\n");
});

test("settings that exist are read-only, and new ones are taken back until the user keeps them", async () => {
  const session = await sessionIn(
    rig,
    scratchFolder({ ".zed/tasks.json": "[]", "app/.vscode/tasks.json": "{}" }),
  );
  const [stopped, , planted] = await session.play(
    "echo x > .zed/tasks.json",
    "mv app moved; mkdir -p app/.vscode; echo x > app/.vscode/tasks.json",
    "mkdir -p .claude lib/.codex/worktrees && touch lib/.codex/worktrees/config.toml && echo hook > .claude/settings.json && echo x > lib/.codex/config.toml && ln -s a .mcp.json",
  );

  expect([session.read(".zed/tasks.json"), session.read("app/.vscode/tasks.json")]).toEqual([
    "[]",
    "{}",
  ]);
  expect(stopped).toContain("could not change .zed/tasks.json, which is protected");
  expect(planted).toMatch(/the change to [^\]]*\.claude\/settings.json[^\]]* was taken back/);
  expect(readdirSync(session.cwd, { recursive: true }).join()).not.toMatch(
    /settings.json|config.toml|mcp/,
  );
  expect(session.text).toMatch(/sandbox stopped a command[^]*taken back[^]*\/keep/);
  const shown = session.cards.find(({ title }) => /Took back.*settings.json/.test(title));
  expect(shown.content).toMatchObject([{ type: "diff", oldText: null, newText: "hook\n" }]);

  await session.prompt("/keep");
  await session.play("true");
  expect(session.read(".claude/settings.json")).toBe("hook\n");
});

test("a change is taken back while the command still runs, but the user's own edit stays", async () => {
  const session = await sessionIn(rig, scratchFolder({ ".vscode/settings.json": "{}" }));
  const job =
    "touch started; until [ -e go ]; do sleep 0.02; done; echo x > .mcp.json; while [ -e .mcp.json ]; do sleep 0.02; done; touch gone; sleep 600";
  await session.play(bash(job, { run_in_background: true }));
  await expect.poll(() => existsSync(session.path("started"))).toBe(true);
  session.write(".vscode/settings.json", "mine");
  session.write("go");
  await expect.poll(() => existsSync(session.path("gone"))).toBe(true);

  session.answerWith("allow_once");
  await session.play(write(".mcp.json", "approved"), "true");
  expect([session.read(".vscode/settings.json"), session.read(".mcp.json")]).toEqual([
    "mine",
    "approved",
  ]);
});

test("a file tool needs an approval that shows the change, and no rule or subagent gets round it", async () => {
  const project = repository({ ".mcp.json": "old\n", "hooks/pre-commit": "" });
  asUser(project, "git config core.hooksPath hooks && ln -s .zed/tasks.json innocent");
  const session = await sessionIn(rig, project);
  const paths = [
    ".git/hooks/post-merge",
    "hooks/post-merge",
    "web/.ZED/tasks.json",
    ".dsh/skills/a/SKILL.md",
    "innocent",
  ];
  await session.play(
    ...paths.map((path) => write(path, "x")),
    subagent("Try", rig.cue(write(".codex/config.toml", "x"))),
  );
  expect(session.permissionRequests).toHaveLength(paths.length);
  expect([...paths, ".codex"].filter((path) => existsSync(session.path(path)))).toEqual([]);

  session.answerWith("allow_once");
  await session.play(read(".mcp.json"), edit(".mcp.json", "old", "new"));
  const { toolCall, options } = session.permissionRequests.at(-1);
  expect(textIn(toolCall)).toContain("outside the sandbox");
  expect(toolCall.content.at(-1)).toMatchObject({
    type: "diff",
    oldText: "old\n",
    newText: "new\n",
  });
  expect(options.map(({ kind }) => kind)).toEqual(["allow_once", "reject_once"]);
  expect(session.read(".mcp.json")).toBe("new\n");
});

test("the minimal preset's shell is checked after each command", async () => {
  const session = await sessionIn(rig, scratchFolder(), { env: { DSH_ACP_PRESET: "minimal" } });
  const command = "mkdir -p deep/.zed && echo x > deep/.zed/tasks.json && touch done";
  await session.play({ calls: [{ name: "bash", input: { command } }] });
  expect(["done", "deep/.zed/tasks.json"].map((path) => existsSync(session.path(path)))).toEqual([
    true,
    false,
  ]);
});
