import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI_FILE } from "../../src/package.ts";
import { scratchFolder, writeFiles } from "../support/rig.ts";
import { newUser } from "./user.ts";

async function examine(user, options) {
  const { code, stdout } = await user.run(["doctor", "--json"], options);
  const { ok, checks } = JSON.parse(stdout);
  expect(code).toBe(ok ? 0 : 1);
  return {
    ok,
    statuses: Object.fromEntries(checks.map(({ id, status }) => [id, status])),
    of: (wanted) => checks.find(({ id }) => id === wanted),
  };
}

// It boots dsh eight times, which on a busy machine comes near the usual limit.
test("on Node 20, a user who ran setup and login passes every check", async () => {
  const user = newUser({ files: { ".config/zed/settings.json": "{}", ".codex/config.toml": "" } });
  await user.run(["login"], { input: "sk-stored" });
  await user.run(["setup", "--yes"]);
  const { ok, statuses, of } = await examine(user, { node: process.env.DSH_BRIDGE_TEST_NODE20 });
  expect(statuses).toEqual({
    node: "ok",
    settings: "ok",
    cache: "ok",
    dsh: "ok",
    profile: "ok",
    key: "ok",
    "client:zed": "ok",
    "client:codex": "ok",
    sandbox: "ok",
    "acp-turn": "ok",
    "mcp-turn": "ok",
  });
  expect(ok).toBe(true);
  expect(of("acp-turn").detail).toMatch(/Switched to deepseek-.*pro/);
}, 300_000);

test("commands that work only from a shell are found out, and so is a sandbox that cannot start", async () => {
  const user = newUser({ env: { DEEPSEEK_API_KEY: "sk-only-in-this-shell" } });
  user.addProgram("dsh-bridge", "exit 0");
  user.addProgram("bwrap", "exit 1");
  const env = { DSH_BRIDGE_DSH: process.env.DSH_BRIDGE_DSH, DSH_BRIDGE_EXTRA_PATH: user.bin };
  const keyed = { ...env, DEEPSEEK_API_KEY: "sk-in-the-entry" };
  const json = JSON.stringify;
  writeFiles(user.home, {
    ".config/zed/settings.json": json({
      agent_servers: {
        dsh: { command: "dsh-bridge", args: ["acp"] },
        moded: {
          command: process.execPath,
          args: [CLI_FILE, "acp"],
          env: keyed,
          default_mode: "ask",
        },
        web: { command: process.execPath, args: [CLI_FILE, "acp", "--profile", "web"], env },
      },
    }),
    ".paseo/config.json": json({
      agents: { providers: { dsh: { command: [process.execPath, CLI_FILE, "acp"], env } } },
    }),
    ".cursor/mcp.json": json({
      mcpServers: { dsh: { command: "/old/node", args: [CLI_FILE, "mcp"] } },
    }),
    ".codex/config.toml": "a = 1\nb = = 2\n",
  });
  const { statuses, of } = await examine(user);
  expect(statuses).toMatchObject({ key: "ok", "acp-turn": "skipped" });
  const finding = (status, detail, remedy) => ({
    status,
    detail: expect.stringMatching(detail),
    remedy: expect.stringMatching(remedy),
  });
  expect(of("client:zed")).toMatchObject(
    finding("failed", /may not find "dsh-bridge"/, /setup zed/),
  );
  expect(of("client:zed:web")).toMatchObject(
    finding("warning", /No dsh .* is running in the profile "web"/, /only while that dsh runs/),
  );
  expect(of("client:zed:moded")).toMatchObject(
    finding("warning", /ignores "default_mode"/, /default_config_options.*ask/),
  );
  expect(of("client:paseo")).toMatchObject(finding("warning", /no key there/, /login/));
  expect(of("client:cursor")).toMatchObject(
    finding("failed", /\/old\/node no longer exists/, /setup cursor/),
  );
  expect(of("client:codex")).toMatchObject(finding("warning", /config.toml, line 2/, /Codex/));
  expect(of("sandbox")).toMatchObject(
    finding("failed", /could not run: .*no sandbox backend/, /user namespaces/),
  );
});

test("a sandbox that confines nothing fails, and so does a missing key", async () => {
  const user = newUser();
  user.addProgram("bwrap", 'while [ "$1" != -- ]; do shift; done; shift; exec "$@"');
  const { of } = await examine(user);
  expect(of("sandbox")).toMatchObject({
    status: "failed",
    detail: "A command wrote outside its project.",
  });
  expect(of("key")).toMatchObject({ status: "failed", remedy: "Run `dsh-bridge login`." });
});

test("a broken profile is told apart from a dsh whose turns fail", async () => {
  const user = newUser({ files: { ".dsh/profiles/dsh-bridge/cordis.patch.yml": "- id: [" } });
  // The real dsh, in a scratch project where the script cannot come true.
  user.addProgram(
    "dsh",
    `case $DSH_HOME in *rehearsal*) rm -f "$DSH_HOME/../project/median.mjs";; esac\nexec ${process.env.DSH_BRIDGE_DSH} "$@"`,
  );
  delete user.env.DSH_BRIDGE_DSH;
  const { statuses, of } = await examine(user);
  expect(statuses).toMatchObject({
    dsh: "ok",
    profile: "failed",
    key: "skipped",
    sandbox: "ok",
    "acp-turn": "failed",
  });
  expect(of("profile").detail).toMatch(/cordis.patch.yml is not valid YAML/);
  expect(of("acp-turn").detail).toMatch(/bash tool should have shown "3 passed, 1 failed"/);
  expect(of("mcp-turn").detail).toMatch(/bash tool should have shown "3 passed, 1 failed"/);
});

test("dsh and bwrap are found in DSH_BRIDGE_EXTRA_PATH, as a launcher finds them", async () => {
  const user = newUser({ env: { DSH_BRIDGE_DSH: undefined } });
  symlinkSync(process.env.DSH_BRIDGE_DSH, join(user.bin, "dsh"));
  Object.assign(user.env, { DSH_BRIDGE_EXTRA_PATH: user.env.PATH, PATH: scratchFolder() });
  const { statuses, of } = await examine(user);
  expect(of("dsh").detail).toContain(`from PATH (${user.bin}/dsh)`);
  expect(statuses).toMatchObject({ sandbox: "ok", "acp-turn": "ok" });
  const { stdout } = await user.run(["setup", "zed", "--print"]);
  expect(stdout).toContain(`"DSH_BRIDGE_DSH": "${user.bin}/dsh"`);
});

test("a cache that cannot be written is named as the cause, and ends the demo too", async () => {
  const user = newUser({ files: { ".cache": "a file" } });
  const { statuses, of } = await examine(user);
  expect(statuses).toMatchObject({ cache: "failed", sandbox: "skipped" });
  expect(of("cache").remedy).toContain("DSH_BRIDGE_CACHE_DIR");
  expect(await user.run(["demo"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(".cache/dsh-bridge"),
  });
});

test("--dsh judges that dsh alone, and what needs it is skipped", async () => {
  const user = newUser();
  user.addProgram("dsh", "echo 0.1.5");
  const { code, stdout } = await user.run(["doctor", "--dsh", "dsh"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/✗ dsh +Your dsh 0.1.5 .* is too old.*\n +→ Use another dsh/);
  expect(stdout).toMatch(/- ACP turn +Needs "dsh" to pass/);
  expect(stdout).toContain("Failed: dsh.");
});
