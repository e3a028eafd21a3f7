import { homedir } from "node:os";
import { parse } from "node:path";
import type { Dsh } from "../../dsh/dsh.ts";
import { BridgeError } from "../../support/errors.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { oneLine } from "../../support/text.ts";
import { changeForMode, levelOf, widthOf } from "./modes.ts";

const FULL_ACCESS = widthOf("danger-full-access");
const RAISING = "Only the operator can raise it, with `dsh-bridge mcp --max-permission`.";

/** The most that work begun by one client may do, in any session, whoever approves. */
export class Ceiling {
  readonly max: string;
  readonly #dsh: Dsh;

  constructor(dsh: Dsh, max: string) {
    this.#dsh = dsh;
    this.max = max;
  }

  /** Why a permission level with these writable folders is too much, if it is. */
  objection(level: string, folders: readonly string[] = []): string | undefined {
    if (widthOf(this.max) === FULL_ACCESS) return undefined;
    const width = widthOf(levelOf(this.#dsh, level).sandbox);
    if (width > widthOf(this.max)) return `${level} is above the ceiling, ${this.max}. ${RAISING}`;
    const folder = width > 0 ? folders.find((path) => this.#isProtected(path)) : undefined;
    return (
      folder &&
      `${folder} cannot be writable under the ceiling, ${this.max}: it is the root, or holds the home folder, or overlaps DSH_HOME. Name a project's own folder, or use read-only.`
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

  /** Writing to any of these could lift the ceiling: they hold settings, keys and start-up files. */
  #isProtected(path: string): boolean {
    const folder = resolveLinksSync(path);
    // A link to a home is as good as the home, since it can be pointed elsewhere.
    const homes = [homedir(), this.#dsh.home].flatMap((home) => [home, resolveLinksSync(home)]);
    return (
      folder === parse(folder).root ||
      homes.some((home) => isWithin(folder, home)) ||
      isWithin(resolveLinksSync(this.#dsh.home), folder)
    );
  }
}
