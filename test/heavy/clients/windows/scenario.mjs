// What windows.test.ts runs under Wine: `node scenario.mjs TARBALL`, in an empty folder.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ScriptedModel } from "../../../../src/support/scripted-model/server.ts";
import { Client, putInJob, run, until, write } from "./user.mjs";

const DSH_EXE = "Z:\\mnt\\dsh\\deepseek-harness-sdk-runtime-win-x64.exe";
const node = process.execPath;
const home = resolve("Ann Ö");
const prefix = join(home, "npm");
const project = join(home, "my project");
const extra = join(home, "second folder");

const model = await ScriptedModel.start();
/** What an app gets from the Start menu: there is no Node on its PATH. */
const desktop = {
  ...process.env,
  ...model.env,
  USERPROFILE: home,
  APPDATA: join(home, "Roaming"),
  LOCALAPPDATA: join(home, "Local"),
};
const shell = { ...desktop, PATH: [prefix, dirname(node), desktop.PATH].join(";") };

const cli = (...args) => run("cmd.exe", ["/d", "/c", "dsh-bridge", ...args], shell);
const hosts = async () => JSON.parse(await cli("status", "--json")).hosts;
const readJson = (...path) => JSON.parse(readFileSync(join(home, ...path), "utf8"));
const cue = (...replies) => model.script(replies).cue;
const writing = (file_path) => ({
  calls: [{ name: "write", input: { file_path, content: "Hi" } }],
});
const step = (title) => console.log(`${Math.round(performance.now() / 1000)} s: ${title}`);

step("npm installs the tarball, and a dsh that is started through dsh.cmd");
write("dsh/package.json", JSON.stringify({ name: "dsh", version: "1.0.0", bin: "dsh.js" }));
write(
  "dsh/dsh.js",
  `#!/usr/bin/env node
  const { status } = require("child_process").spawnSync(${JSON.stringify(DSH_EXE)}, process.argv.slice(2), { stdio: "inherit" });
  process.exit(status ?? 1);`,
);
const npm = join(dirname(node), "node_modules/npm/bin/npm-cli.js");
const flags = ["--global", "--prefix", prefix, "--offline", "--install-links", "--no-audit"];
await run(node, [npm, "install", ...flags, process.argv[2], "./dsh"], shell);

step("setup writes entries that start without Node on PATH");
write(join(home, "Roaming/Zed/settings.json"), "{}\r\n");
write(join(home, ".cursor/mcp.json"), "{}\r\n");
assert.match(await cli("setup", "--yes"), /Found Zed, Cursor\..*dsh is ready/s);
const zed = readJson("Roaming/Zed/settings.json").agent_servers.dsh;
const cursor = readJson(".cursor/mcp.json").mcpServers.dsh;
assert.match(zed.env.DSH_BRIDGE_DSH, /dsh\.cmd$/i);

step("a launcher in a job that kills on close keeps its host to itself");
write(join(project, "a.txt"), "");
write(join(extra, "b.txt"), "");
const inJob = new Client(zed, desktop, project);
const closeJob = putInJob(inJob.child.pid);
await inJob.initialize();
const [bound] = await hosts();
assert.equal(bound.shared, false);
assert.match(readFileSync(bound.log, "utf8"), /its client keeps it in a job/);
const starter = await new Client(zed, { ...desktop, WHO: "starter" }, project).initialize();
closeJob();
await inJob.exited;
await until("the job's host to end", async () => (await hosts()).length === 1);
const [shared] = await hosts();
assert.notEqual(shared.id, bound.id);
assert.equal(shared.shared, true);
assert.match(readFileSync(shared.log, "utf8"), /is ready/);

step("an editor works in a project of two folders");
const editor = await new Client(zed, desktop, project).initialize();
const setup = { cwd: project, additionalDirectories: [extra], mcpServers: [] };
const { sessionId } = await editor.request("session/new", setup);
const files = [join(project, "one.txt"), join(extra, "two.txt")];
await editor.prompt(sessionId, cue(...files.map(writing), { text: "Written." }));
assert.deepEqual(
  files.map((file) => readFileSync(file, "utf8")),
  ["Hi", "Hi"],
);

step("a calling agent joins the same host");
const caller = await new Client(cursor, desktop, project).initialize("2025-06-18");
const message = cue(writing("three.txt"), { text: "Delegated." });
const input = { name: "dsh_run", arguments: { message, workspace: project } };
const { structuredContent, content } = await caller.request("tools/call", input);
assert.equal(structuredContent?.reply, "Delegated.", content[0].text);
assert.equal(readFileSync(join(project, "three.txt"), "utf8"), "Hi");

step("killing the tree of the launcher that started the host leaves the host running");
await run("taskkill.exe", ["/pid", String(starter.child.pid), "/t", "/f"], shell);
await starter.exited;
assert.equal((await editor.prompt(sessionId, cue({ text: "Still here." }))).stopReason, "end_turn");
assert.deepEqual(
  (await hosts()).map(({ id }) => id),
  [shared.id],
);

step("stop ends the host, the next prompt brings another, and the session loads");
assert.match(await cli("stop"), /^Stopped host/);
assert.deepEqual(await hosts(), []);
await editor.prompt(sessionId, cue({ text: "Back." }));
const reader = await new Client(zed, desktop, project).initialize();
await reader.request("session/load", { ...setup, sessionId });
assert.equal(reader.text, "Written.Still here.Back.");

await cli("stop");
step("All steps passed.");
process.exit(0);
