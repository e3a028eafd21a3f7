// dsh from npm falls back on Landlock where bubblewrap is missing. Its wheel cannot, so this runs
// the plan on dsh's own launcher, with the arguments that dsh gives it.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tokenFile } from "../../../src/dsh/api/home.ts";
import { Sandbox } from "../../../src/dsh/sandbox/sandbox.ts";
import { asUser, GIT_IDENTITY, repository } from "../../sandbox/project.ts";
import { scratchFolder, writeFiles } from "../../support/rig.ts";

const launcher = process.env.DSH_BRIDGE_TEST_LANDLOCK;
const hasLandlock = launcher !== undefined && spawnSync(launcher, ["--probe"]).status === 0;

async function run(home, cwd, script) {
  const takenBack = [];
  const env = { PATH: process.env.PATH, HOME: scratchFolder(), ...GIT_IDENTITY };
  const command = await new Sandbox(home).confine({
    runner: [launcher, "--ro", "/", "--rw", "/dev/null"],
    argv: ["bash", "-c", script],
    folders: [cwd],
    env,
    onTakenBack: (changes) => takenBack.push(...changes.map(({ path }) => path)),
  });
  const [program, ...args] = command.argv;
  const { stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: { ...env, ...command.env },
    encoding: "utf8",
  });
  await command.finish();
  return { output: stdout + stderr, takenBack };
}

test.runIf(hasLandlock)(
  "work succeeds, keys stay hidden, and protected files are restored",
  async () => {
    const home = scratchFolder({ ".credentials.yaml": "needle", "skills/a.md": "a skill" });
    writeFiles("/", { [tokenFile(home)]: "needle" });
    const top = repository({ "package.json": "{}", ".zed/tasks.json": "[]", ".mcp.json": "{}" });
    const linked = `${scratchFolder()}/linked`;
    asUser(top, `git worktree add -q ${linked}`);
    const config = readFileSync(`${top}/.git/config`, "utf8");

    const work = await run(
      home,
      linked,
      `npm install --offline --no-audit && git add . && git commit -qm second && cat ${home}/skills/a.md`,
    );
    expect(work).toEqual({ output: expect.stringContaining("a skill"), takenBack: [] });

    const { output, takenBack } = await run(
      home,
      linked,
      `cat ${tokenFile(home)} ${home}/.credentials.yaml; touch ${top}/outside; git config core.fsmonitor x
    touch ${top}/.git/hooks/pre-commit; rm .mcp.json; rm -r .zed; ln -s ${top} .zed`,
    );
    expect(output).not.toContain("needle");
    expect(takenBack).toHaveLength(5);
    expect(
      ["outside", "tasks.json", ".git/hooks/pre-commit"].filter((name) =>
        existsSync(`${top}/${name}`),
      ),
    ).toEqual([]);
    expect(readFileSync(`${top}/.git/config`, "utf8")).toBe(config);
    expect(asUser(linked, "git status --short")).toBe("");
  },
);

test.runIf(hasLandlock)(
  "a workspace that holds dsh's home is refused, since Landlock cannot close part of it",
  async () => {
    const folder = scratchFolder({ "home/.credentials.yaml": "needle" });
    await expect(run(`${folder}/home`, folder, "true")).rejects.toThrow(
      /cannot protect .*Install bubblewrap/,
    );
  },
);
