import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { bash, write } from "../support/calls.ts";
import { approve, McpClient } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";
import { asUser, repository } from "./project.ts";

const rig = await sharedRig();

/** Whether a task in `workspace` wrote its file, or else why it was refused. */
async function tryIn(client, workspace, more) {
  const message = rig.cue(write("made.txt", ""), { text: "Done." });
  return client.call("run", { message, workspace, ...more }).then(
    () => existsSync(`${workspace}/made.txt`),
    ({ message }) => message,
  );
}

test("with no project, a caller gets ordinary folders, and none that hold settings, hooks or programs", async () => {
  const tools = scratchFolder({ "bin/tool": "" });
  const ordinary = scratchFolder({ ".venv/bin/python": "" });
  const PATH = `${rig.env.PATH}:${tools}/bin:${ordinary}/.venv/bin`;
  const client = await McpClient.connect(rig, { env: { PATH } });
  const other = repository({ ".claude/skills/a.md": "" });
  const closed = [".ssh", ".config/autostart", ".codex"].map((name) => `${rig.home}/${name}`);
  for (const folder of closed) mkdirSync(folder, { recursive: true });
  symlinkSync(closed[0], `${ordinary}/link`);

  for (const folder of [
    ...closed,
    `${other}/.git`,
    `${other}/.git/hooks`,
    `${other}/.claude/skills`,
    `${tools}/bin`,
    tools,
    `${ordinary}/link`,
  ]) {
    expect(await tryIn(client, folder), folder).toMatch(/cannot be writable.*--allow-root/);
  }
  await expect(client.call("create_session", { workspace: "/etc" })).rejects.toThrow(
    "--allow-root",
  );
  expect(await tryIn(client, ordinary, { writable_roots: [closed[0]] })).toMatch(
    "cannot be writable",
  );
  expect(await tryIn(client, `${ordinary}/mistyped`)).toMatch(/not a folder|does not exist/);
  expect(existsSync(`${ordinary}/mistyped`)).toBe(false);
  expect(await tryIn(client, ordinary)).toBe(true);

  const reading = client.on({
    id: (await client.call("create_session", { workspace: closed[0], permission: "read-only" }))
      .session_id,
  });
  await expect(reading.call("set_permission", { permission: "workspace-write" })).rejects.toThrow(
    "--allow-root",
  );
});

test("a caller works in its project, its roots and their worktrees, and elsewhere only by leave", async () => {
  const project = repository({ "lib/a.txt": "" });
  const [root, allowed, other] = [
    scratchFolder(),
    scratchFolder({ "app/a.txt": "" }),
    scratchFolder(),
  ];
  const worktree = `${scratchFolder()}/linked`;
  // An agent can write such an entry, but not the .git file that would confirm it.
  asUser(
    project,
    `git worktree add -q ${worktree} && cp -r .git/worktrees/{linked,forged} && echo ${other}/.git > .git/worktrees/forged/gitdir`,
  );
  const answers = [() => ({ action: "decline" }), approve];
  const client = await McpClient.connect(rig, {
    era: "legacy",
    cwd: project,
    roots: [root],
    args: ["--allow-root", allowed],
    onForm: () => answers.shift()(),
  });

  for (const folder of [`${project}/lib`, root, worktree, `${allowed}/app`]) {
    expect(await tryIn(client, folder), folder).toBe(true);
  }
  expect(await tryIn(client, `${project}/.git/hooks`)).toMatch("git's own files");
  expect(client.forms).toEqual([]);
  expect(await tryIn(client, other)).toMatch(/outside the client's project.*--allow-root/);
  expect(await tryIn(client, other)).toBe(true);
  expect(client.forms.map(({ message }) => message)).toEqual(
    Array(2).fill(expect.stringContaining(other)),
  );
});

test("a protected file is put to the person behind a caller, and the caller cannot keep a change itself", async () => {
  const client = await McpClient.connect(rig, { onForm: approve });
  const session = await client.session();
  const result = await session.send(
    rig.cue(write(".mcp.json", "shown\n"), bash("mkdir .zed && echo x > .zed/tasks.json")),
  );
  expect(client.forms[0].message).toContain("+shown");
  expect(JSON.stringify(result)).toMatch(/\.zed\/tasks\.json changed while a command ran/);
  await session.send("/keep").catch(() => undefined);
  expect([".mcp.json", ".zed"].map((name) => existsSync(session.path(name)))).toEqual([
    true,
    false,
  ]);
});
