// Where a calling agent may work. It names folders itself, so unlike a person at an editor it is not trusted to.
import { basename, delimiter, isAbsolute, relative, resolve, sep } from "node:path";
import { isProtectedName } from "../../dsh/sandbox/folder-search.ts";
import { checkoutOf, isGitFolder, worktreesOf } from "../../dsh/sandbox/git-layout.ts";
import {
  ancestry,
  reservedFolderOf,
  systemFolders,
  tempFolders,
  userHome,
  type Variables,
} from "../../dsh/sandbox/places.ts";
import { planFor } from "../../dsh/sandbox/plan.ts";
import { isProtected } from "../../dsh/sandbox/protected.ts";
import { UNSEARCHED_NAMES } from "../../generated/sandbox.gen.ts";
import { expandTilde, isWithin, resolveLinksSync } from "../../support/paths.ts";

export interface FolderObjection {
  cause: string;
  /** Whether the person may be asked for it. Otherwise only `--allow-root` opens it. */
  canBeApproved: boolean;
}

/** The folders that one caller may make writable. */
export class CallerFolders {
  readonly #home: string;
  readonly #env: Variables;
  readonly #started: string[];
  /** From `--allow-root`, the settings and the person. */
  readonly #allowed: string[];
  #clientRoots: string[] = [];

  /** `home` is dsh's, and `started` is the launcher's folder. */
  constructor(home: string, env: Variables, started: string | undefined, allowed: string[]) {
    this.#home = home;
    this.#env = env;
    this.#started = started === undefined ? [] : [resolveLinksSync(started)];
    this.#allowed = allowed.map((path) => resolveLinksSync(resolve(expandTilde(path))));
  }

  /** The client's own folders. Desktop apps start their servers in the home folder or in `/`, which is no project. */
  get project(): string[] {
    return [...this.#started, ...this.#clientRoots].filter(
      (folder) => !isWithin(folder, userHome()) && !systemFolders().includes(folder),
    );
  }

  setClientRoots(roots: string[]): void {
    this.#clientRoots = roots.map(resolveLinksSync);
  }

  allow(folder: string): void {
    this.#allowed.push(folder);
  }

  /** `folder` is a real path. */
  objection(folder: string): FolderObjection | undefined {
    const { project } = this;
    const given = [...this.#allowed, ...project];
    if (given.includes(folder)) return undefined;
    const refused = (cause: string) => ({ cause, canBeApproved: false });
    if (this.#holdsHooks(folder, given)) {
      return refused("it holds git's own files, or the settings of an editor or an agent");
    }

    const reserved = tempFolders(this.#env).some((temp) => isWithin(temp, folder))
      ? undefined
      : reservedFolderOf(folder);
    const holds = (root: string) =>
      isWithin(root, folder) && (!reserved || isWithin(reserved, root));
    const worktrees = () =>
      project.flatMap((root) => {
        const checkout = checkoutOf(root);
        return checkout && !isWithin(checkout.top, userHome()) ? worktreesOf(checkout) : [];
      });
    if (given.some(holds) || worktrees().some(holds)) return undefined;

    if (reserved) return refused(`${reserved} holds programs or their settings`);
    if (this.#isOnPath(folder)) return refused("programs on PATH are found in it");
    if (project.length === 0) return undefined;
    return { cause: `it is outside the client's project, ${project[0]}`, canBeApproved: true };
  }

  /** Names count from the nearest checkout or given folder: some agents keep worktrees under `.claude`. */
  #holdsHooks(folder: string, given: string[]): boolean {
    const top = checkoutOf(folder)?.top;
    const steps = ancestry(folder);
    const end = steps.findIndex((step) => step === top || given.includes(step));
    const below = end === -1 ? steps : steps.slice(0, end);
    if (below.some((step) => isProtectedName(basename(step)) || isGitFolder(step))) return true;
    return (
      top !== undefined &&
      isProtected(planFor({ home: this.#home, folders: [top], env: this.#env }), folder)
    );
  }

  /** A project whose own .venv or node_modules is on PATH is still an ordinary folder. */
  #isOnPath(folder: string): boolean {
    const entries = (this.#env.PATH ?? this.#env.Path ?? "").split(delimiter).filter(isAbsolute);
    return entries.map(resolveLinksSync).some(
      (entry) =>
        isWithin(folder, entry) &&
        !relative(folder, entry)
          .split(sep)
          .some((name) => UNSEARCHED_NAMES.includes(name)),
    );
  }
}
