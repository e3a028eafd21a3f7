import {
  appendFileSync,
  globSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { randomBytes } from "node:crypto";
import { join, relative } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { carryOut } from "../../src/core/changes/merge/carry-out.ts";
import { reversed } from "../../src/core/changes/merge/merge.ts";
import { netChanges } from "../../src/core/changes/merge/net.ts";
import { planChanges } from "../../src/core/changes/merge/plan.ts";
import { changedFilesOf } from "../../src/core/changes/patch/files.ts";
import { patchOf } from "../../src/core/changes/patch/patch.ts";
import { Tree } from "../../src/core/changes/scan/tree.ts";
import { CopyStore } from "../../src/core/changes/store/copy-store.ts";
import { scratchFolder } from "../support/rig.ts";
import { COMMIT, copyOf, gitApply, lines, repository, sh, treeOf } from "./disk.ts";
import { command, startingFiles } from "./random-work.ts";

/** The parts of a checkpoint, put together without dsh. */
async function watch(root) {
  const state = scratchFolder();
  const copies = new CopyStore(state, { days: 30, megabytes: 100 }).of("session");
  const tree = new Tree(root, state, state);
  const changes = [];
  await tree.scan();
  return {
    tree,
    copies,
    changes,
    async run(script) {
      await tree.scan();
      sh(root, `set +e; ${script}; true`);
      const found = await tree.scan();
      for (const { path, before, after } of found) {
        for (const bytes of [await before?.read(), await after?.read()]) {
          if (bytes) await copies.keep(bytes);
        }
        changes.push({ path, before: before?.version, after: after?.version });
      }
      return found.map(({ path }) => relative(root, path)).sort();
    },
    async patch() {
      const files = await changedFilesOf(copies, await netChanges(copies, changes), () => true);
      const parts = files.map((file) =>
        patchOf(copies, file, { folder: root, hashAlgorithm: "sha1" }),
      );
      return (await Promise.all(parts)).join("");
    },
    async apply(some) {
      const { steps, conflicts } = await planChanges(copies, some);
      return conflicts.length > 0 ? conflicts : carryOut(copies, steps);
    },
  };
}

test("after any commands the patch gives the same tree, and undo and redo restore every byte", async () => {
  const commands = fc.array(command, { minLength: 1, maxLength: 8, size: "max" });
  const property = fc.asyncProperty(
    startingFiles,
    fc.boolean(),
    commands,
    async (files, hasGit, scripts) => {
      const root = hasGit ? repository(files) : scratchFolder(files);
      const [start, patched] = [treeOf(root), copyOf(root)];
      const work = await watch(root);
      for (const script of scripts) await work.run(script);
      const end = treeOf(root);
      gitApply(patched, await work.patch());
      expect(treeOf(patched, { asGit: true })).toEqual(treeOf(root, { asGit: true }));
      expect([await work.apply(reversed(work.changes)), treeOf(root)]).toEqual([undefined, start]);
      expect([await work.apply(work.changes), treeOf(root)]).toEqual([undefined, end]);
    },
  );
  await fc.assert(property, { seed: 16, numRuns: Number(process.env.PROPERTY_RUNS ?? 20) });
}, 600_000);

test.each([
  ["loose objects", "true"],
  ["a pack with deltas", "git gc -q --aggressive"],
  ["deltas by id", "git -c repack.useDeltaBaseOffset=false repack -qadf"],
  ["index version 4", "git update-index --index-version 4"],
])(
  "with %s, old content comes from the repository and nothing there is touched",
  async (_, prepare) => {
    const root = repository({ "deep/er/a.txt": lines(3000, "line"), "deep/er/b.txt": "b\n" });
    sh(root, `sed -i 1,50d deep/er/a.txt; ${COMMIT}; ${prepare}; sleep 0.02; touch .git/index`);
    const [start, git] = [treeOf(root), treeOf(join(root, ".git"))];
    const work = await watch(root);
    await work.run("rm -r deep");
    expect(await work.apply(reversed(work.changes))).toBeUndefined();
    expect([treeOf(root), treeOf(join(root, ".git"))]).toEqual([start, git]);

    // No copy was made beforehand, so without the repository the content is gone.
    sh(root, "git status; sleep 0.02; touch .git/index");
    const second = await watch(root);
    await second.run("rm -r deep .git");
    expect(await second.patch()).toMatch(/^# Not shown.*a\.txt/);
  },
);

test.each([
  [
    "git converts line ends",
    `printf '* text=auto\\n' > .gitattributes; printf 'a\\r\\nb\\n' > a.txt; ${COMMIT}`,
    "echo new > a.txt",
  ],
  ["the file has uncommitted changes", "echo mine >> a.txt", "git checkout a.txt"],
  [
    "a nested repository is deleted",
    `mkdir in; cd in; git init -q; echo x > x; ${COMMIT}`,
    "rm -rf in",
  ],
])("undo is exact when %s", async (_, prepare, script) => {
  const root = repository({ "a.txt": "old\n" });
  sh(root, prepare);
  const start = treeOf(root);
  const work = await watch(root);
  expect(await work.run(script)).not.toEqual([]);
  expect([await work.apply(reversed(work.changes)), treeOf(root)]).toEqual([undefined, start]);
});

test("files get copies once their repository has been deleted", async () => {
  const root = repository({ "a.txt": "old\n" });
  const work = await watch(root);
  await work.run("rm -rf .git; git init -q");
  await work.run("echo new > a.txt");
  expect(await work.patch()).toContain("-old\n+new\n");
});

test("what git ignores is left out, and a file that stops being ignored was not created", async () => {
  const root = repository({
    ".gitignore": "*.log\nbuild/\n.env\n",
    "pkg/.gitignore": "!keep.log\n",
    ".env": "KEY\n",
  });
  sh(
    root,
    `mkdir build; echo a > build/tracked; git add -f build; echo local >> .git/info/exclude`,
  );
  const work = await watch(root);
  expect(
    await work.run("touch a.log local build/new pkg/keep.log pkg/b.log; echo b > build/tracked"),
  ).toEqual(["build/tracked", "pkg/keep.log"]);
  expect(await work.run("echo '*.log' > .gitignore")).toEqual([".gitignore"]);
  expect(await work.run("echo more >> .env")).toEqual([".env"]);
  expect(await (await watch(join(root, "pkg"))).run("touch c.log c.txt")).toEqual(["c.txt"]);
});

test("undo keeps later edits, and on a conflict changes nothing", async () => {
  const root = scratchFolder({ "a.txt": "1\n2\n3\n", "b.txt": "b\n" });
  const work = await watch(root);
  await work.run("sed -i s/2/two/ a.txt; echo agent > b.txt; mkdir new; touch new/agent");
  sh(root, "sed -i s/3/mine/ a.txt; echo mine > b.txt; touch new/mine");
  const edited = treeOf(root);
  expect(await work.apply(reversed(work.changes))).toMatchObject([{ path: join(root, "b.txt") }]);
  expect(treeOf(root)).toEqual(edited);

  sh(root, "echo agent > b.txt");
  await work.apply(reversed(work.changes));
  expect(sh(root, "cat a.txt b.txt; ls new")).toBe("1\n2\nmine\nb\nmine\n");
});

test("a file that changes while undo is under way puts the others back", async () => {
  const root = scratchFolder({ a: "a\n", "longer-name": "b\n" });
  const work = await watch(root);
  await work.run("echo 1 >> a; echo 2 >> longer-name; echo 3 > c");
  const { steps } = await planChanges(work.copies, reversed(work.changes));
  appendFileSync(join(root, "longer-name"), "mine\n");
  const edited = treeOf(root);
  expect(await carryOut(work.copies, steps)).toMatchObject({ path: join(root, "longer-name") });
  expect(treeOf(root)).toEqual(edited);
});

test("undo does not write through a link that has taken a folder's place", async () => {
  const [root, elsewhere] = [scratchFolder({ "d/a.txt": "a\n" }), scratchFolder()];
  const work = await watch(root);
  await work.run("rm d/a.txt");
  sh(root, `rmdir d; ln -s "${elsewhere}" d`);
  expect(await work.apply(reversed(work.changes))).toMatchObject([
    { reason: /no longer a folder/ },
  ]);
  expect(readdirSync(elsewhere)).toEqual([]);
});

test("the net change leaves out what the user did between two commands", async () => {
  const root = scratchFolder({ "a.txt": lines(20, "line") });
  const work = await watch(root);
  await work.run("sed -i '1s/line/agent/' a.txt");
  writeFileSync(
    join(root, "a.txt"),
    readFileSync(join(root, "a.txt"), "utf8").replace("line 9", "mine"),
  );
  await work.run("sed -i '20s/line/agent/' a.txt");
  expect((await work.patch()).match(/^\+\w.*/gm)).toEqual(["+agent 0", "+agent 19"]);
});

test("the store drops copies that are too old, and then the oldest of those that do not fit", async () => {
  const state = scratchFolder();
  const store = new CopyStore(state, { days: 30, megabytes: 1 });
  const kept = [];
  for (const [id, days, size] of [
    ["old", 31, 10],
    ["a", 3, 400_000],
    ["a", 2, 400_000],
    ["b", 1, 400_000],
  ]) {
    const hash = await store.of(id).keep(randomBytes(size));
    await store.sweep();
    const time = new Date(Date.now() - days * 86_400_000);
    utimesSync(join(store.of(id).folder, `${hash}.gz`), time, time);
    kept.push(`${id}.v1/${hash}.gz`);
  }
  expect(globSync("*/*", { cwd: store.folder }).sort()).toEqual(kept.slice(2));
  expect(readdirSync(store.folder)).toEqual(["a.v1", "b.v1"]);
});
