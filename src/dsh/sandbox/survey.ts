import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { entryAt } from "./disk.ts";
import { FolderSearch, type Listing } from "./folder-search.ts";
import type { Checkout } from "./git-layout.ts";
import { isWritable, type Plan } from "./plan.ts";
import { distinct, protectedAtTop, protectedIn, type Protected } from "./protected.ts";

const LARGEST_INDEX_LISTING = 256 * 1024 * 1024;

/** Finds what is protected in a workspace. It remembers enough to make the next time quick. */
export class Survey {
  readonly #search = new FolderSearch();
  readonly #submodules = new Map<string, { stamp: string; folders: string[] }>();

  /** `depth` is that of an earlier survey. */
  async find(plan: Plan, depth?: number): Promise<{ found: Protected[]; depth: number }> {
    const roots = plan.roots.filter((root) => isWritable(plan, root));
    const search = await this.#search.search(
      roots,
      (folder) => !plan.reserved.includes(folder),
      depth,
    );
    return {
      found: distinct([...protectedAtTop(plan), ...protectedIn(plan, search.found)]),
      depth: search.depth,
    };
  }

  /**
   * `git status` runs git again in each repository that the index lists, with that repository's
   * configuration. Such a one can lie where no search goes, as in node_modules.
   */
  async findListedRepositories(plan: Plan, git: string | undefined): Promise<Protected[]> {
    if (git === undefined) return [];
    const lists = await Promise.all(
      plan.checkouts.map((checkout) => this.#submodulesOf(checkout, git)),
    );
    const listings = lists
      .flat()
      .filter((folder) => resolveLinksSync(folder) === folder)
      .map((folder): Listing => ({ folder, names: [".git"], isGitFolder: false }));
    return protectedIn(plan, listings);
  }

  async #submodulesOf({ top, gitFolder }: Checkout, git: string): Promise<string[]> {
    const index = entryAt(join(gitFolder, "index"));
    if (!index?.isFile()) return [];
    const stamp = `${index.ino}:${index.ctimeMs}`;
    const known = this.#submodules.get(gitFolder);
    if (known?.stamp === stamp) return known.folders;
    // With these settings the command runs nothing that the repository names.
    const args = [
      `--git-dir=${gitFolder}`,
      "-c",
      "core.fsmonitor=",
      "-c",
      "protocol.allow=never",
      "ls-files",
      "--stage",
      "-z",
    ];
    const env = {
      GIT_NO_LAZY_FETCH: "1",
      GIT_ALLOW_PROTOCOL: "none",
      SystemRoot: process.env.SystemRoot,
    };
    const options = {
      cwd: top,
      env,
      maxBuffer: LARGEST_INDEX_LISTING,
      timeout: 10_000,
      windowsHide: true,
    };
    const listed = await promisify(execFile)(git, args, options).catch(() => undefined);
    // An index that git cannot read leads the user's git nowhere either.
    if (!listed) return [];
    const folders = [...listed.stdout.matchAll(/(?<=^|\0)160000 \w+ \d\t([^\0]+)/g)]
      .map(([, path]) => join(top, path!))
      .filter((folder) => isWithin(top, folder));
    this.#submodules.set(gitFolder, { stamp, folders });
    return folders;
  }
}
