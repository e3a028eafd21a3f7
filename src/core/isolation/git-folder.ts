import { copyFile, mkdir, readdir, readFile, stat, symlink, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { entryAt, smallFile } from "../../dsh/sandbox/disk.ts";
import { ignoreMissing } from "../../support/errors.ts";
import { resolveLinks } from "../../support/paths.ts";

/**
 * What belongs to one checkout, and what all the worktrees of a repository share. With the hooks,
 * the sandbox protects the same scripts in the copy as in the original.
 */
const OWN = /^(HEAD|index|sharedindex\..+)$/;
const SHARED = /^(packed-refs|shallow|refs|reftable|info|hooks)$/;
/** These would tie the copy to the original's files. */
const LOCATION_SETTINGS = /^\s*(worktree|bare)\s*=.*\n?/gim;

/** Makes the paths in a text lead into the copy. */
type Relocate = (text: string) => string;

/**
 * Gives a copy a repository of its own, with the same branches and staged changes. It borrows the
 * original's objects, and git never writes to a store that it borrows from. `dotGit` is a folder,
 * or the file that stands for one in a linked worktree or a submodule.
 */
export async function copyGitFolder(dotGit: string, to: string, relocate: Relocate): Promise<void> {
  const pointer = readLine(dotGit);
  if (!pointer && !(await stat(dotGit)).isDirectory()) return;
  const own = pointer ? resolve(dirname(dotGit), pointer.replace(/^gitdir: /, "")) : dotGit;
  const shared = resolve(own, readLine(join(own, "commondir")));
  const entries = await readdir(shared, { withFileTypes: true });
  if (!entries.some((entry) => entry.name === "config" && entry.isFile())) return;

  await mkdir(join(to, "objects", "info"), { recursive: true });
  await writeFile(join(to, "objects", "info", "alternates"), `${join(shared, "objects")}\n`);
  const config = await readFile(join(shared, "config"), "utf8");
  await writeFile(join(to, "config"), relocate(config.replace(LOCATION_SETTINGS, "")));
  await copyMatching(shared, SHARED, to, relocate);
  await copyMatching(own, OWN, to, relocate);
}

/** An agent may have put a pipe there, or a link to a secret that an error would then quote. */
const readLine = (file: string): string =>
  (entryAt(file)?.isFile() && smallFile(file)?.toString().trim()) || "";

async function copyMatching(
  folder: string,
  names: RegExp,
  to: string,
  relocate: Relocate,
): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    // A lock belongs to a git that is at work in the original.
    if (!names.test(entry.name) || entry.name.endsWith(".lock")) continue;
    const [source, target] = [join(folder, entry.name), join(to, entry.name)];
    if (entry.isFile()) await copyFile(source, target).catch(ignoreMissing);
    else if (entry.isDirectory()) await copyMatching(source, /./, target, relocate);
    else if (entry.isSymbolicLink() && isHook(source)) {
      await symlink(relocate(await resolveLinks(source)), target);
    }
  }
}

/** Any other link would let git in the copy write to the original. */
const isHook = (path: string): boolean =>
  [path, dirname(path)].some((one) => basename(one) === "hooks");
