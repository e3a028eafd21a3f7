import { execFileSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/rig.ts";

const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
};

export const sh = (cwd, script, input) =>
  execFileSync("bash", ["-ec", script], { cwd, env: GIT_ENV, input, stdio: "pipe" }).toString();

export const COMMIT =
  "git add -A; git -c user.name=Test -c user.email=test@example.com commit -qm Work --allow-empty";

export function repository(files) {
  const folder = scratchFolder(files);
  sh(folder, `git init -q; ${COMMIT}`);
  return folder;
}

export function copyOf(folder) {
  const copy = scratchFolder();
  sh(folder, `cp -a . "${copy}"`);
  return copy;
}

/** The scratch folders may lie in a repository, whose top `git apply` would otherwise look for. */
export const gitApply = (folder, patch) =>
  patch && sh(folder, "git init -q; git apply --allow-empty", patch);

/** Everything in a folder, byte for byte. `asGit` leaves out what a patch cannot say. */
export function treeOf(folder, { asGit = false } = {}, prefix = "") {
  const tree = {};
  for (const name of readdirSync(join(folder, prefix)).filter((one) => one !== ".git")) {
    const path = join(prefix, name);
    const stats = lstatSync(join(folder, path));
    const mode = (stats.mode & (asGit ? 0o100 : 0o7777)).toString(8);
    if (stats.isSymbolicLink()) tree[path] = `link to ${readlinkSync(join(folder, path))}`;
    else if (stats.isFile()) tree[path] = `${mode} ${readFileSync(join(folder, path), "latin1")}`;
    else {
      Object.assign(tree, !asGit && { [path]: `folder ${mode}` }, treeOf(folder, { asGit }, path));
    }
  }
  return tree;
}

export const lines = (count, word) =>
  Array.from({ length: count }, (_, i) => `${word} ${i}\n`).join("");
