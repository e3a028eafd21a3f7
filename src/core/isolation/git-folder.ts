import { copyFile, cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";

/** What belongs to one checkout, and what all the worktrees of a repository share. */
const OWN = /^(HEAD|index|sharedindex\..+)$/;
const SHARED = /^(packed-refs|shallow|refs|reftable|info)$/;
/** These would tie the copy to the original's files. */
const LOCATION_SETTINGS = /^\s*(worktree|bare)\s*=.*\n?/gim;

/**
 * Gives a copy a repository of its own, with the same branches and staged changes. It borrows the
 * original's objects, and git never writes to a store that it borrows from. `dotGit` is a folder,
 * or the file that stands for one in a linked worktree or a submodule.
 */
export async function copyGitFolder(dotGit: string, to: string): Promise<void> {
  const pointer = await readLine(dotGit);
  const own = pointer ? resolve(dirname(dotGit), pointer.replace(/^gitdir: /, "")) : dotGit;
  const shared = resolve(own, await readLine(join(own, "commondir")));
  const entries = await readdir(shared, { withFileTypes: true });
  if (!entries.some((entry) => entry.name === "config" && entry.isFile())) return;

  await mkdir(join(to, "objects", "info"), { recursive: true });
  await writeFile(join(to, "objects", "info", "alternates"), `${join(shared, "objects")}\n`);
  const config = await readFile(join(shared, "config"), "utf8");
  await writeFile(join(to, "config"), config.replace(LOCATION_SETTINGS, ""));
  await copyMatching(shared, SHARED, to);
  await copyMatching(own, OWN, to);
}

const readLine = (file: string): Promise<string> =>
  readFile(file, "utf8").then(
    (text) => text.trim(),
    () => "",
  );

async function copyMatching(folder: string, names: RegExp, to: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!names.test(entry.name)) continue;
    const [source, target] = [join(folder, entry.name), join(to, entry.name)];
    if (entry.isFile()) await copyFile(source, target);
    else if (entry.isDirectory()) await cp(source, target, { recursive: true });
  }
}
