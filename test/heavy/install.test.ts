import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import which from "which";
import { beforeAll, describe, expect, test } from "vitest";
import { PACKAGE_ROOT, VERSION } from "../../src/package.ts";
import { scratchFolder } from "../support/rig.ts";

/** Not devDependencies, which every install from git would then have to fetch. */
const MANAGERS = {
  npm10: "npm:npm@10.9.11",
  pnpm10: "npm:pnpm@10.34.11",
};
const SLOW = { timeout: 600_000 };

const tools = scratchFolder();
const repository = scratchFolder();
const url = `git+${pathToFileURL(repository)}`;
const tarball = join(tools, `dsh-bridge-${VERSION}.tgz`);

const run = async ([command, ...args], cwd, env = {}) =>
  (
    await promisify(execFile)(command, args, { cwd, env: { ...process.env, ...env } })
  ).stdout.trim();

/** Gives the hash. */
async function commit() {
  const git = [
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@localhost",
    "-c",
    "commit.gpgsign=false",
  ];
  await run([...git, "add", "--all"], repository);
  await run([...git, "commit", "--quiet", "--message", "Snapshot"], repository);
  return run(["git", "rev-parse", "HEAD"], repository);
}

let head;
beforeAll(async () => {
  const files = await run(
    ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    PACKAGE_ROOT,
  );
  for (const file of files
    .split("\0")
    .filter((file) => file && existsSync(join(PACKAGE_ROOT, file)))) {
    cpSync(join(PACKAGE_ROOT, file), join(repository, file));
  }
  await run(["git", "init", "--quiet"], repository);
  head = await commit();
  await run(["npm", "pack", "--pack-destination", tools], PACKAGE_ROOT);
  writeFileSync(join(tools, "package.json"), JSON.stringify({ dependencies: MANAGERS }));
  await run(["npm", "install", "--no-audit", "--no-fund"], tools);
}, SLOW.timeout);

function binOf(alias, name) {
  const folder = join(tools, "node_modules", alias);
  return join(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).bin[name]);
}

/** A user with this Node, npm and pnpm, and empty global folders. */
function newShell(programs) {
  const root = scratchFolder({ "project/package.json": "{}" });
  mkdirSync(join(root, "tools"));
  for (const [name, path] of Object.entries(programs)) symlinkSync(path, join(root, "tools", name));
  const outsideCheckout = process.env.PATH.split(delimiter).filter(
    (folder) => !folder.includes("node_modules"),
  );
  const env = {
    PATH: [
      join(root, "tools"),
      join(root, "bin"),
      root,
      join(root, "project/node_modules/.bin"),
      ...outsideCheckout,
    ].join(delimiter),
    npm_config_prefix: root,
    PNPM_HOME: root,
    XDG_CONFIG_HOME: join(root, "config"),
    XDG_STATE_HOME: join(root, "state"),
    DSH_TELEMETRY_DISABLED: "1",
  };
  const shell = (...words) => run(words, join(root, "project"), env);
  const bridge = (...args) =>
    run(["dsh-bridge", ...args], root, { ...env, HOME: root, DSH_HOME: "" });
  return { root, shell, bridge };
}

describe.each([
  [
    "Node 24, its npm and pnpm 12",
    () => ({ node: process.execPath, npm: which.sync("npm"), pnpm: which.sync("pnpm") }),
    () => url,
  ],
  [
    "Node 20, npm 10 and pnpm 10",
    () => ({
      node: process.env.DSH_BRIDGE_TEST_NODE20,
      npm: binOf("npm10", "npm"),
      pnpm: binOf("pnpm10", "pnpm"),
    }),
    // It allows a build only for an exact commit.
    () => `${url}#${head}`,
  ],
])("with %s", (_name, programs, pnpmUrl) => {
  test.each([
    ["npm, globally, from the tarball", () => ["npm", "install", "-g", tarball]],
    ["npm, globally, from git", () => ["npm", "install", "-g", url]],
    ["npm, in a project, from the tarball", () => ["npm", "install", tarball]],
    ["npm, in a project, from git", () => ["npm", "install", url]],
    ["pnpm, globally, from the tarball", () => ["pnpm", "add", "-g", tarball]],
    [
      "pnpm, globally, from git",
      () => [
        "env",
        "NODE_ENV=production",
        "pnpm",
        "add",
        "-g",
        `--allow-build=dsh-bridge@${pnpmUrl()}`,
        pnpmUrl(),
      ],
    ],
    ["pnpm, in a project, from the tarball", () => ["pnpm", "add", tarball]],
  ])("%s: it installs and runs a turn", SLOW, async (_how, command) => {
    const { shell, bridge } = newShell(programs());
    await shell(...command());
    expect(await bridge("--version")).toBe(VERSION);
    expect(await bridge("demo")).toContain("4 passed, 0 failed");
  });

  test.each([
    ["npm", ["install", "-g"], url],
    ["pnpm", ["add", "-g"], tarball],
  ])(
    "what setup wrote still works after %s has replaced the package",
    SLOW,
    async (manager, args, source) => {
      const { root, shell, bridge } = newShell(programs());
      const older = await olderTarball();
      await shell(manager, ...args, older);
      await bridge("setup", "zed", "--yes");
      // npm 10 fails in its own nested install, before any script of ours, if the package is there.
      if (manager === "npm" && (await shell("npm", "--version")).startsWith("10.")) {
        await shell("npm", "uninstall", "-g", "dsh-bridge");
      }
      await shell(manager, ...args, source);
      const {
        command,
        args: [cli],
      } = JSON.parse(readFileSync(join(root, "config/zed/settings.json"), "utf8")).agent_servers
        .dsh;
      expect(readdirSync(dirname(cli))).not.toContain("older.txt");
      expect(await run([command, cli, "--version"], root, { PATH: "" })).toBe(VERSION);
    },
  );
});

/** The same code under a lower version, with a file that gives it away. */
async function olderTarball() {
  const folder = scratchFolder();
  await run(["tar", "-xzf", tarball], folder);
  writeFileSync(join(folder, "package/dist/older.txt"), "");
  await run(["npm", "pkg", "set", "version=0.0.1"], join(folder, "package"));
  await run(["tar", "-czf", "older.tgz", "package"], folder);
  return join(folder, "older.tgz");
}
