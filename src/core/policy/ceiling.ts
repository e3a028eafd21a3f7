import { homedir } from "node:os";
import { dirname, join, parse } from "node:path";
import type { Dsh } from "../../dsh/dsh.ts";
import { BridgeError } from "../../support/errors.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { oneLine } from "../../support/text.ts";
import type { DefaultedSettings } from "../../support/settings.ts";
import { CallerFolders } from "./caller-folders.ts";
import { changeForMode, levelOf, widthOf } from "./modes.ts";

const FULL_ACCESS = widthOf("danger-full-access");
const RAISING = "Only the operator can raise it, with `dsh-bridge mcp --max-permission`.";

/** The most that work begun by one client may do, in any session, whoever approves. */
export class Ceiling {
  readonly max: string;
  readonly folders: CallerFolders;
  readonly #dsh: Dsh;

  /** `cwd` and `env` are those of the client's launcher. */
  constructor(
    dsh: Dsh,
    settings: DefaultedSettings,
    { cwd, env }: { cwd?: string; env: Record<string, string> },
  ) {
    const { max_permission, allow_roots = [], writable_folders = [] } = settings;
    this.#dsh = dsh;
    this.max = max_permission;
    this.folders = new CallerFolders(dsh.home, env, cwd, [...allow_roots, ...writable_folders]);
  }

  /** Why a permission level with these writable folders is too much, if it is. */
  objection(level: string, folders: readonly string[] = []): string | undefined {
    if (widthOf(this.max) === FULL_ACCESS) return undefined;
    if (this.#widthOf(level) > widthOf(this.max)) {
      return `${level} is above the ceiling, ${this.max}. ${RAISING}`;
    }
    for (const folder of this.#toCheck(level, folders)) {
      if (this.#isProtected(folder)) {
        return `${folder} cannot be writable under the ceiling, ${this.max}: it is the root, or holds the home folder, or overlaps DSH_HOME. Name a project's own folder, or use read-only.`;
      }
      const cause = this.folders.objection(folder)?.cause;
      if (cause) {
        return `${folder} cannot be writable: ${cause}. Name a folder of the project, or use read-only. Only the operator can open it, by starting the server with \`--allow-root\` and that path.`;
      }
    }
    return undefined;
  }

  /** The folders that are refused only because the person has not approved them. */
  needingApproval(level: string, folders: readonly string[]): string[] {
    if (widthOf(this.max) === FULL_ACCESS || this.objection(level)) return [];
    return this.#toCheck(level, folders).filter(
      (folder) => !this.#isProtected(folder) && this.folders.objection(folder)?.canBeApproved,
    );
  }

  check(level: string, folders: readonly string[], remedy = ""): void {
    const objection = this.objection(level, folders);
    if (!objection) return;
    throw new BridgeError("permission_denied", `${objection} ${remedy}`.trim(), {
      max_permission: this.max,
    });
  }

  /** A message can be the command that changes the level. */
  checkMessage(text: string, folders: readonly string[]): void {
    const typed = /^\/permission\s+(\S.*)/s.exec(text)?.[1];
    if (!typed) return;
    const level = changeForMode(oneLine(typed, 200)).permission;
    if (!level) return;
    const allowed = this.#dsh.permissions.names.filter((name) => !this.objection(name, folders));
    this.check(level, folders, `Pick one of: ${allowed.join(", ")}.`);
  }

  #widthOf(level: string): number {
    return widthOf(levelOf(this.#dsh, level).sandbox);
  }

  /** An isolated task's copy is the bridge's own. The caller's right to its project was checked when it was made. */
  #toCheck(level: string, folders: readonly string[]): string[] {
    if (this.#widthOf(level) === 0) return [];
    const copies = resolveLinksSync(join(this.#dsh.stateFolder, "isolated"));
    const isInCopy = (folder: string) => isWithin(copies, dirname(dirname(folder)));
    return folders.map(resolveLinksSync).filter((folder) => !isInCopy(folder));
  }

  /** Writing to any of these could lift the ceiling: they hold settings, keys and start-up files. */
  #isProtected(folder: string): boolean {
    // A link to a home is as good as the home, since it can be pointed elsewhere.
    const homes = [homedir(), this.#dsh.home].flatMap((home) => [home, resolveLinksSync(home)]);
    return (
      folder === parse(folder).root ||
      homes.some((home) => isWithin(folder, home)) ||
      isWithin(resolveLinksSync(this.#dsh.home), folder)
    );
  }
}
