import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CLI_FILE } from "../../src/package.ts";
import { applyChange, isNeeded, planRemoval, planSetup } from "../../src/commands/setup/change.ts";
import { CLIENTS } from "../../src/commands/setup/clients.ts";
import { launchOf } from "../../src/commands/setup/entry.ts";
import { showChange } from "../../src/commands/setup/preview.ts";
import { SettingsFile } from "../../src/commands/setup/settings-file.ts";
import { scratchFolder } from "../support/rig.ts";

const CLI = "/lib/node_modules/dsh-bridge/dist/cli.js";

function settings(id, content) {
  const file = join(scratchFolder(content === undefined ? {} : { settings: content }), "settings");
  const client = { ...CLIENTS[id], file, cli: undefined };
  const launch = (node = "/bin/node", env = {}, inherited = []) => ({
    argv: [node, CLI, client.protocol],
    env,
    inherited,
  });
  const text = () => readFileSync(file, "utf8");
  const apply = (changes) => (changes.forEach(applyChange), text());
  return {
    file,
    text,
    plan: (...args) => planSetup(client, launch(...args))[0],
    add: (...args) => apply(planSetup(client, launch(...args))),
    remove: () => apply(planRemoval(client)),
    entries: () => new SettingsFile(client).entries,
  };
}

test("a BOM, CRLF, tabs and comments stay where they are", () => {
  const saved = (...lines) => `\uFEFF${lines.join("\r\n")}\r\n`;
  const before = saved("// 设置", "{", '\t"theme": "One" // dark', "\t// the end", "}");
  const zed = settings("zed", before);
  expect(zed.add()).toBe(
    saved(
      "// 设置",
      "{",
      '\t"theme": "One", // dark',
      '\t"agent_servers": {',
      '\t\t"dsh": {',
      '\t\t\t"type": "custom",',
      '\t\t\t"command": "/bin/node",',
      `\t\t\t"args": ["${CLI}", "acp"]`,
      "\t\t}",
      "\t}",
      "\t// the end",
      "}",
    ),
  );
  expect(zed.remove()).toBe(before);
});

test.each([
  [
    "zed",
    '{\n    "agent_servers": { // mine\n        // Gemini\n        "g": { "command": "g" },\n    },\n}\n',
  ],
  ["zed", '{\n  "agent_servers": {\n    // none yet\n  }\n}\n'],
  ["paseo", '{\n  "version": 1,\n  "agents": {\n    "other": true\n  }\n}\n'],
  ["cursor", '{\n  "mcpServers": {}\n}\n'],
  ["vscode", '{\n\t"servers": {\n\t\t"a": { "url": "x" } // remote\n\t},\n\t"inputs": []\n}'],
  ["claude-code", '{\n  "big": 12345678901234567890,\n  "ratio": 1.0\n}'],
  [
    "codex",
    '# mine\nmodel = "x" # fast\n\n[mcp_servers.a]\n  command   = "a"\n\n[tui]\nratio = 1.0\n# end\n',
  ],
  ["codex", '\uFEFFmodel = "x"\r\n'],
  ["codex", 'mcp_servers = { a = {command="a"} }\n'],
])("%s: adding is done once, and removing gives back %j", (id, before) => {
  const file = settings(id, before);
  file.add("/bin/node", { DSH_HOME: "/h" });
  expect(launchOf(file.entries().dsh)).toEqual({
    argv: [
      "/bin/node",
      CLI,
      ...(CLIENTS[id].protocol === "acp" ? ["acp"] : ["mcp", "--tools", "essential"]),
    ],
    env: { DSH_HOME: "/h" },
  });
  expect(isNeeded(file.plan("/bin/node", { DSH_HOME: "/h" }))).toBe(false);
  expect(file.remove()).toBe(before);
});

test.each(["zed", "codex"])("%s: any path comes back as it went in", async (id) => {
  const path = fc.string({ unit: fc.constantFrom(..."\\\"'#/ \t\né世😀$[]a"), minLength: 1 });
  await fc.assert(
    fc.property(path, path, (first, second) => {
      const file = settings(id);
      file.add(`${first}/node`);
      file.add(`${second}/node`, { DSH_HOME: first });
      expect(file.entries().dsh).toMatchObject({
        command: `${second}/node`,
        env: { DSH_HOME: first },
      });
    }),
    { seed: 7, numRuns: 40 },
  );
});

test.each([
  [
    "zed",
    `{"agent_servers": {"Deep": {\n  "type": "custom", "command": "/old/node", // pinned\n  "args": ["${CLI}", "acp", "--model", "pro"],\n  "env": { "DEEPSEEK_API_KEY": "private" }, "default_mode": "ask"\n}}}`,
  ],
  [
    "codex",
    `[mcp_servers.dsh]\ncommand = "/old/node" # pinned\nargs = ["${CLI}", "mcp", "--tools", "all"]\ntool_timeout_sec = 600.0\nrequired = false\nsupports_parallel_tool_calls = false\nenv_vars = ["MINE"]\n\n[mcp_servers.dsh.env]\nDEEPSEEK_API_KEY = "private"\n`,
  ],
])("%s: an update changes only the path, and shows no key", (id, before) => {
  const file = settings(id, before);
  expect(showChange(file.plan())).toMatch(/^- .*\/old\/node.*\n\+ .*\/bin\/node/m);
  expect(showChange(file.plan())).not.toContain("private");
  expect(file.add()).toBe(before.replace("/old/node", "/bin/node"));
});

test("an entry that the first release wrote for Codex gains what Codex needs, and keeps the rest", () => {
  const codex = settings(
    "codex",
    `[mcp_servers.dsh]\ncommand = "/bin/node" # mine\nargs = ["${CLI}", "mcp"]\nenv_vars = ["MINE"]\n`,
  );
  expect(codex.add("/bin/node", {}, ["HTTPS_PROXY"])).toContain('"/bin/node" # mine');
  expect(codex.entries().dsh).toEqual({
    command: "/bin/node",
    args: [CLI, "mcp", "--tools", "essential"],
    env_vars: ["MINE", "HTTPS_PROXY"],
    required: true,
    supports_parallel_tool_calls: true,
  });
  expect(isNeeded(codex.plan("/bin/node", {}, ["HTTPS_PROXY"]))).toBe(false);
});

test("the preview is exactly the lines that change in the file", () => {
  const before = '{\n\t"theme": "One" // dark\n}\n';
  const zed = settings("zed", before);
  const [place, ...lines] = showChange(zed.plan()).split("\n");
  const side = (mark) => lines.filter((line) => line[0] === mark).map((line) => line.slice(2));
  expect([place, side("-")]).toEqual(["At line 2:", ['\t"theme": "One" // dark']]);
  expect(zed.add()).toBe(`{\n${side("+").join("\n")}\n}\n`);
});

test("the preview of a file that is one line shows nothing private of other servers", () => {
  const other = { command: "db", args: ["--login", "private-word"], env: { MY_TOKEN: "private" } };
  const cursor = settings("cursor", JSON.stringify({ mcpServers: { other } }));
  expect(showChange(cursor.plan())).toContain("--login");
  expect(showChange(cursor.plan())).not.toContain("private");
});

test("an update keeps the comments among the arguments", () => {
  const saved = (command, ...start) => `{
  "agent_servers": {
    "dsh": {
      "type": "custom",
      "command": "${command}",
      "args": [
${start.map((word) => `        "${word}",\n`).join("")}        "acp", // for editors
        // "--model", "pro",
        "--no-share"
      ]
    }
  }
}`;
  const wanted = saved("/bin/node", CLI);
  expect(settings("zed", saved("dsh-bridge")).add()).toBe(wanted);
  expect(settings("zed", saved("npx", "-y", "dsh-bridge")).add()).toBe(wanted);
});

test.each([
  ["", '# About a\n[mcp_servers.a]\ncommand = "a"\n'],
  ['model = "x"\n\n', '# [mcp_servers.old]\n# command = "old"\n'],
])("codex: removing the entry between %j and %j keeps both", (above, below) => {
  const entry = `[mcp_servers.dsh]\ncommand = "dsh-bridge" # mine\nargs = [\n  "mcp",\n]\n\n[mcp_servers.dsh.env]\nA = "1"\n\n`;
  expect(settings("codex", above + entry + below).remove()).toBe(above + below);
});

test("an update forgets a dsh that is gone, and adds to the user's extra folders", () => {
  const env = { DSH_BRIDGE_DSH: "/gone/dsh", DSH_BRIDGE_EXTRA_PATH: "/mine" };
  const zed = settings(
    "zed",
    JSON.stringify({ agent_servers: { dsh: { command: "dsh-bridge", args: ["acp"], env } } }),
  );
  zed.add("/bin/node", { DSH_BRIDGE_EXTRA_PATH: "/sandbox" });
  expect(zed.entries().dsh.env).toEqual({ DSH_BRIDGE_EXTRA_PATH: "/mine:/sandbox" });
  expect(isNeeded(zed.plan("/bin/node", { DSH_BRIDGE_EXTRA_PATH: "/sandbox" }))).toBe(false);
});

test.each(["dsh-next", "${userHome}/bin/dsh"])("an update keeps the dsh called %s", (dsh) => {
  const entry = { command: "dsh-bridge", args: ["mcp"], env: { DSH_BRIDGE_DSH: dsh } };
  const vscode = settings("vscode", JSON.stringify({ servers: { dsh: entry } }));
  vscode.add();
  expect(vscode.entries().dsh.env).toEqual({ DSH_BRIDGE_DSH: dsh });
});

test("a further entry is changed only if it cannot run, and is removed with the first", () => {
  const entry = (command, ...args) => ({
    type: "custom",
    command,
    args,
    env: { DSH_HOME: "/own" },
  });
  const agent_servers = {
    pro: entry("/old/node", CLI, "acp", "--model", "pro"),
    checkout: entry(process.execPath, CLI_FILE, "acp"),
    dsh: entry("/old/node", CLI, "acp"),
    other: entry("other", "acp"),
  };
  const zed = settings("zed", JSON.stringify({ agent_servers }));
  zed.add("/bin/node", { DSH_HOME: "/h" });
  expect(zed.entries()).toEqual({
    ...agent_servers,
    pro: entry("/bin/node", CLI, "acp", "--model", "pro"),
    dsh: { ...entry("/bin/node", CLI, "acp"), env: { DSH_HOME: "/h" } },
  });
  zed.remove();
  expect(Object.keys(zed.entries())).toEqual(["other"]);
});

test.each([
  ["another bridge", '"command": "dsh", "args": ["--profile", "acp"]'],
  ["one on another machine", '"command": "ssh", "args": ["box", "dsh-bridge", "acp"]'],
])("%s that is called dsh is neither replaced nor removed", (_, entry) => {
  const before = `{\n  "agent_servers": {\n    "dsh": { ${entry} }\n  }\n}\n`;
  const zed = settings("zed", before);
  zed.add();
  expect(Object.keys(zed.entries())).toEqual(["dsh", "dsh-bridge"]);
  expect(zed.remove()).toBe(before);
});

test("of two tables with one name, the one that counts is edited", () => {
  const zed = settings("zed", '{"agent_servers": {"a": {}}, "agent_servers": {"b": {}}}');
  zed.add();
  expect(Object.keys(zed.entries())).toEqual(["b", "dsh"]);
});

test.each([
  ["zed", '{\n  "a": 1\n  "b": 2\n}', "line 3: comma expected"],
  ["zed", '{"agent_servers": []}', "agent_servers must be an object"],
  ["zed", "// Old Mac line ends\r{}\r", "cannot be edited safely"],
  ["cursor", "[]", "the whole file must be an object"],
  ["codex", 'a = 1\n\na = "sk-private"\n', "line 3: Value already defined for a."],
  ["zed", Buffer.from('{\n"a": "é"}', "latin1"), "line 2: not UTF-8"],
])("%s: %j is refused and left alone", (id, content, problem) => {
  const file = settings(id, content);
  expect(file.add).toThrow(problem);
  expect(readFileSync(file.file)).toEqual(Buffer.from(content));
});

test.each(["exists", "is missing"])("a link whose file %s stays a link", (state) => {
  const zed = settings("zed");
  const target = `${zed.file}.real`;
  if (state === "exists") {
    writeFileSync(target, "{}");
    chmodSync(target, 0o664);
  }
  symlinkSync("settings.real", zed.file);
  zed.add();
  expect(lstatSync(zed.file).isSymbolicLink()).toBe(true);
  expect(readFileSync(target, "utf8")).toContain(CLI);
  expect(statSync(target).mode & 0o777).toBe(state === "exists" ? 0o664 : 0o600);
});

test("what the client saves while the question stands is kept", () => {
  const zed = settings("zed", "{}");
  const change = zed.plan();
  writeFileSync(zed.file, '{"theme": "One"}');
  applyChange(change);
  expect(JSON.parse(zed.text())).toMatchObject({ theme: "One", agent_servers: { dsh: {} } });
});
