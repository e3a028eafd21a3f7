import { execFileSync } from "node:child_process";
import {
  existsSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyProject } from "../../src/core/isolation/copy-project.ts";
import { projectRootOf } from "../../src/core/isolation/project-root.ts";
import { scratchFolder, writeFiles } from "../support/rig.ts";

const sh = (cwd, script) =>
  execFileSync("bash", ["-ec", script], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
    env: {
      PATH: process.env.PATH,
      HOME: scratchFolder({ ".gitconfig": "[user]\nname = T\nemail = t@localhost\n" }),
    },
  });
const COMMIT = "git init -q; git add .; git commit -qm Start";

async function copyOf(root) {
  const copy = join(scratchFolder(), "copy");
  await copyProject(root, copy, join(root, "hidden"));
  return copy;
}

test("git in the copy of a linked worktree sees the same state, and changes nothing of the original's", async () => {
  const main = scratchFolder({ "a.txt": "1\n", "run.sh": "true\n", "世界.txt": "x" });
  const root = join(scratchFolder(), "tree");
  sh(main, `chmod +x run.sh; ${COMMIT}; git worktree add -qb side ${root}`);
  sh(root, "echo 2 > a.txt; echo s > staged; git add staged; echo u > untracked");
  const state = "git status --porcelain --branch; git log --oneline";
  const fingerprint = "find .git -type f | sort | xargs cksum";
  const [expected, before] = [sh(root, state), sh(main, fingerprint)];

  const copy = await copyOf(root);
  expect(sh(copy, state)).toBe(expected);
  sh(copy, "git commit -qam Mine; git gc -q; echo 3 > a.txt");
  expect(sh(main, fingerprint)).toBe(before);
  expect(readFileSync(join(root, "a.txt"), "utf8")).toBe("2\n");
});

test("installed packages are shared, but a workspace's own package is the copy's", async () => {
  const root = scratchFolder({
    "packages/own/index.js": "module.exports = 'original';",
    "node_modules/dep/index.js": "module.exports = 'dep';",
    "node_modules/@scope/other/index.js": "module.exports = 'other';",
    "node_modules/.cache/stale": "x",
  });
  symlinkSync("../../packages/own", join(root, "node_modules/@scope/own"));
  const copy = await copyOf(root);
  writeFileSync(join(copy, "packages/own/index.js"), "module.exports = 'copy';");
  const script = `node -p "['dep', '@scope/other', '@scope/own'].map(require).join()"`;
  expect(sh(copy, script)).toBe("dep,other,copy\n");
  expect(realpathSync(join(copy, "node_modules/dep"))).toBe(join(root, "node_modules/dep"));
  expect(existsSync(join(copy, "node_modules/.cache"))).toBe(false);
});

test("a virtual environment's editable install leads into the copy", async () => {
  const root = scratchFolder({ "src/app.py": "WHERE = 'original'\n" });
  const site = sh(
    root,
    `python3 -m venv --without-pip .venv; .venv/bin/python -c "import site; print(site.getsitepackages()[0])"`,
  ).trim();
  writeFiles(site, { "app.pth": `${root}/src\n`, "dep/__init__.py": "NAME = 'dep'\n" });
  const copy = await copyOf(root);
  writeFileSync(join(copy, "src/app.py"), "WHERE = 'copy'\n");
  expect(
    sh(copy, `. .venv/bin/activate; python -c "import app, dep; print(app.WHERE, dep.NAME)"`),
  ).toBe("copy dep\n");
});

test("ignored files come along if small, and are shared or left out if large", async () => {
  const root = scratchFolder({
    ".gitignore": ".env\ndist/\ndata/\nbuild/\ntarget/\n",
    ".env": "A=1\n",
    "dist/out.js": "x",
    "target/CACHEDIR.TAG": "",
    "hidden/token": "x",
  });
  sh(
    root,
    `touch -d 2020-01-01 dist/out.js; mkdir data build; truncate -s 100M data/big build/big; mkfifo pipe; ${COMMIT}`,
  );
  const copy = await copyOf(root);
  expect(readFileSync(join(copy, ".env"), "utf8")).toBe("A=1\n");
  expect(statSync(join(copy, "dist/out.js")).mtime.getFullYear()).toBe(2020);
  expect(lstatSync(join(copy, "data/big")).isSymbolicLink()).toBe(true);
  expect(
    ["build", "target", "hidden", "pipe"].filter((name) => existsSync(join(copy, name))),
  ).toEqual([]);
});

test("a link into the project leads into the copy, and any other where it did", async () => {
  const outer = scratchFolder({ "project/a": "x", beside: "y" });
  const root = join(outer, "project");
  sh(
    root,
    `ln -s a near; ln -s ${root}/a absolute; ln -s ../project/a around; ln -s ../beside out; ln -s none broken`,
  );
  const copy = await copyOf(root);
  expect(
    ["near", "absolute", "around", "out"].map((name) => realpathSync(join(copy, name))),
  ).toEqual([...Array(3).fill(join(copy, "a")), join(outer, "beside")]);
  expect(readlinkSync(join(copy, "broken"))).toBe("none");
});

test("a package's project is its repository, unless that ignores it", async () => {
  const root = scratchFolder({ ".gitignore": "tmp/\n", "pkg/a": "x", "tmp/other/a": "x" });
  sh(root, COMMIT);
  expect(await projectRootOf(join(root, "pkg"))).toBe(root);
  expect(await projectRootOf(join(root, "tmp/other"))).toBe(join(root, "tmp/other"));
});
