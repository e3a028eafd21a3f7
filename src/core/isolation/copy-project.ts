import type { Dirent } from "node:fs";
import { stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { Repository } from "../changes/git/repository.ts";
import { Rules } from "../changes/scan/rules.ts";
import { Copier, entriesOf } from "./copier.ts";
import { addDependencies, addSharedContents } from "./dependencies.ts";
import { copyGitFolder } from "./git-folder.ts";
import { relocate } from "./relocate.ts";

/** The most of one ignored file or folder that is copied. */
const IGNORED_LIMITS = { entries: 2000, bytes: 64 * 2 ** 20 };
/** A build must be able to write these, so a large one is left out and not shared. */
const BUILD_OUTPUT = /^(_?build|dist|out|target|obj|bin|coverage|\.(next|nuxt|gradle|tox|turbo))$/;

/**
 * Copies a project as it is on disk, so that its tests can run in the copy. It runs no program, and
 * writes nothing under `root`. `hidden` is a folder that must not come along.
 */
export async function copyProject(root: string, copy: string, hidden: string): Promise<void> {
  const copier = new Copier(root, copy);

  async function addTree(folder: string, entries: Dirent[], above: Rules): Promise<void> {
    await copier.addFolder(folder);
    const has = (name: string) => entries.some((entry) => entry.name === name);
    const rules = above.inside(folder, has, Repository.at);
    for (const entry of entries) {
      const path = folder + sep + entry.name;
      if (entry.name === ".git") {
        copier.add(() =>
          copyGitFolder(path, copier.targetOf(path), (text) => relocate(text, root, copy)),
        );
      } else if (entry.isSymbolicLink()) copier.addLink(path);
      else if (entry.isDirectory()) await addFolder(path, entry.name, rules);
      else if (!entry.isFile()) continue;
      else if (await rules.ignores(path, entry.name, false)) await addIgnoredFile(path);
      else copier.addFile(path);
    }
  }

  async function addFolder(path: string, name: string, rules: Rules): Promise<void> {
    if (path === hidden || name === "__pycache__") return;
    const entries = await entriesOf(path);
    if (await addDependencies(copier, path, name, entries)) return;
    if (!(await rules.ignores(path, name, true))) return addTree(path, entries, rules);
    // The mark by which Cargo, pytest and others say that they can make it again.
    if (entries.some((entry) => entry.name === "CACHEDIR.TAG")) return;
    const contents = await listIfSmall(path, hidden);
    if (contents) await addListed(path, contents);
    else if (!BUILD_OUTPUT.test(name)) await addSharedContents(copier, path);
  }

  async function addIgnoredFile(path: string): Promise<void> {
    if ((await sizeOf(path)) > IGNORED_LIMITS.bytes) copier.addShared(path);
    else copier.addOldFile(path);
  }

  async function addListed(folder: string, contents: Map<string, Dirent>): Promise<void> {
    await copier.addFolder(folder);
    for (const [path, entry] of contents) {
      if (entry.isDirectory()) await copier.addFolder(path);
      else if (entry.isSymbolicLink()) copier.addLink(path);
      else if (entry.isFile()) copier.addOldFile(path);
    }
  }

  await addTree(root, await entriesOf(root), await Rules.above(root, Repository.at));
  await copier.finish();
}

const sizeOf = async (path: string): Promise<number> =>
  (await stat(path).catch(() => undefined))?.size ?? 0;

/** All that is under `top`, each folder before its contents. Undefined if that is over the limits. */
async function listIfSmall(top: string, hidden: string): Promise<Map<string, Dirent> | undefined> {
  const contents = new Map<string, Dirent>();
  const folders = [top];
  for (const folder of folders) {
    for (const entry of await entriesOf(folder)) {
      const path = join(folder, entry.name);
      // The .git of a worktree would let git in the copy change the original repository.
      if (path === hidden || entry.name === ".git") continue;
      if (contents.set(path, entry).size > IGNORED_LIMITS.entries) return undefined;
      if (entry.isDirectory()) folders.push(path);
    }
  }
  const files = [...contents].filter(([, entry]) => entry.isFile());
  const sizes = await Promise.all(files.map(([path]) => sizeOf(path)));
  return sizes.reduce((sum, size) => sum + size, 0) > IGNORED_LIMITS.bytes ? undefined : contents;
}
