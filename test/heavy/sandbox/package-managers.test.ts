import { execFile, execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import { homedir } from "node:os";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { sessionIn } from "../../sandbox/project.ts";
import { bash } from "../../support/calls.ts";
import { Rig, scratchFolder, writeFiles } from "../../support/rig.ts";
import { startRegistry } from "./registry.ts";

const python = process.env.DSH_BRIDGE_TEST_PYTHON;
const registry = await startRegistry();
// Cargo may be rustup's, which finds its toolchains through the real home.
const rig = await Rig.create({
  env: { RUSTUP_HOME: process.env.RUSTUP_HOME ?? `${homedir()}/.rustup` },
});
writeFiles(rig.home, registry.settings);
afterAll(async () => {
  await rig.stop();
  registry.close();
  // Go makes its modules read-only.
  execFileSync("chmod", ["-R", "u+w", rig.home]);
});

const NODE_PROJECT = { "package.json": '{"dependencies":{"greeting":"1.0.0"}}' };
const SHOW_PYTHON = "-c 'import greeting; print(greeting.TEXT)'";

const PROJECTS = {
  npm: [NODE_PROJECT, "rm -rf node_modules && npm install && node -p 'require(\"greeting\")'"],
  pnpm: [NODE_PROJECT, "rm -rf node_modules && pnpm install && node -p 'require(\"greeting\")'"],
  pip: [
    {},
    `${python} -m venv --clear .venv && .venv/bin/pip install greeting && .venv/bin/python ${SHOW_PYTHON}`,
  ],
  uv: [
    { "pyproject.toml": '[project]\nname = "app"\nversion = "1"\ndependencies = ["greeting"]\n' },
    `rm -rf .venv && uv sync --python ${python} && uv run python ${SHOW_PYTHON}`,
  ],
  Go: [
    {
      "go.mod": "module app\ngo 1.21\nrequire example.com/greeting v1.0.0\n",
      "main.go":
        'package main\nimport "example.com/greeting"\nfunc main() { println(greeting.Text) }\n',
    },
    "go mod tidy && go build && ./app",
  ],
  Cargo: [
    {
      "Cargo.toml": '[package]\nname = "app"\nversion = "1.0.0"\n[dependencies]\ngreeting = "1"\n',
      "src/main.rs": 'fn main() { println!("{}", greeting::TEXT); }',
    },
    "rm -rf target && cargo run",
  ],
};

const slowly = (command) => bash(command, { timeoutMs: 600_000 });
const usersFiles = () =>
  globSync("{.npm,go,.cargo,.local,.config,.cache/{pip,uv,pnpm,go-build}}/**", {
    cwd: rig.home,
  }).sort();

test.each(Object.keys(PROJECTS))(
  "%s installs and builds from the user's registry, with a cache that lasts and is not the user's",
  async (name) => {
    const [files, command] = PROJECTS[name];
    const project = scratchFolder(files);
    const before = usersFiles();
    const downloads = [];
    for (const _ of ["first", "second"]) {
      const session = await sessionIn(rig, project);
      const [output] = await session.play(slowly(command));
      expect(output).toContain("hello from the registry");
      expect(output).not.toMatch(/\[sandbox|read-only file system/i);
      expect(session.permissionRequests).toEqual([]);
      downloads.push(registry.downloads.splice(0).length > 0);
    }
    expect(downloads).toEqual([true, false]);
    expect(usersFiles()).toEqual(before);
  },
  600_000,
);

test("the user and the agent can take turns with pnpm in one project", async () => {
  const cwd = scratchFolder(NODE_PROJECT);
  const asUser = (...args) => promisify(execFile)("pnpm", args, { cwd, env: rig.env });
  await asUser("install");
  const session = await sessionIn(rig, cwd);
  const [output] = await session.play(
    slowly("pnpm add other@npm:greeting@1.0.0 && node -p 'require(\"other\")'"),
  );
  expect(output).toContain("hello from the registry");
  await asUser("remove", "other");
});
