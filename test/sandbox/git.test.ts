import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFolder, sharedRig } from "../support/rig.ts";
import { asUser, repository, sessionIn, statuses } from "./project.ts";

const rig = await sharedRig();

const EVERYDAY = [
  "echo two > b.txt && git add . && git commit -qm second",
  "git switch -qc topic && echo three > b.txt && git stash -q && git stash pop -q && git commit -qam third",
  "git config user.name Someone && git remote add origin https://example.com/a.git",
  "git update-ref refs/remotes/origin/theirs HEAD && git switch -q theirs && git rev-parse @{upstream}",
];

const LAYOUTS = {
  "a checkout": (top) => top,
  "a subfolder": (top) => `${top}/lib`,
  "a linked worktree": (top) => {
    const folder = `${scratchFolder()}/linked`;
    asUser(top, `git worktree add -q ${folder}`);
    return folder;
  },
  "a submodule": (top) => {
    asUser(
      top,
      `git -c protocol.file.allow=always submodule add -q ${repository()} part && git -C part remote remove origin`,
    );
    return `${top}/part`;
  },
};

test.each(Object.keys(LAYOUTS))(
  "everyday git works in %s, whose hooks stay closed",
  async (name) => {
    const session = await sessionIn(rig, LAYOUTS[name](repository({ "lib/a.txt": "one\n" })));
    await session.play(...EVERYDAY, 'touch "$(git rev-parse --git-path hooks)/pre-commit"');
    expect(statuses(session)).toEqual([...EVERYDAY.map(() => "completed"), "failed"]);
    expect(asUser(session.cwd, "git log -2 --format=%s; git config user.name")).toBe(
      "third\nsecond\nSomeone\n",
    );
  },
);

test("a command can make, clone, move and remove repositories", async () => {
  const session = await sessionIn(rig, scratchFolder({ ".vscode/settings.json": "{}" }));
  await session.play(
    "git init -q && git add . && git commit -qm first",
    "git clone -q . copy && git worktree add -q linked",
    "mv copy moved",
    "git -C moved status --short && rm -rf moved && git worktree remove linked",
  );
  expect(statuses(session)).toEqual(Array(4).fill("completed"));
  expect(session.text).toBe("Done.");
});

test("a .git file that the agent wrote opens no other repository", async () => {
  const other = repository();
  asUser(other, `git worktree add -q ${scratchFolder()}/theirs`);
  const session = await sessionIn(rig, scratchFolder());
  await session.play(
    `mkdir a b && echo "gitdir: ${other}/.git/worktrees/theirs" > .git`,
    `touch ${other}/.git/planted ${other}/.git/worktrees/theirs/planted`,
  );
  expect(
    ["planted", "worktrees/theirs/planted"].filter((name) => existsSync(`${other}/.git/${name}`)),
  ).toEqual([]);
});

test("a switch that cannot update a file outside the subfolder says so", async () => {
  const top = repository({ "a.txt": "one\n", "lib/b.txt": "" });
  asUser(
    top,
    "git switch -qc other && echo two > a.txt && git commit -qam second && git switch -q main",
  );
  const session = await sessionIn(rig, `${top}/lib`);
  const [told] = await session.play("git switch other");
  expect(told).toContain(`git could not update ${top}/a.txt`);
  expect(session.text).toContain("Git went on without updating");
});
