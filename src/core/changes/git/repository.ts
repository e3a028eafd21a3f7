import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { expandTilde } from "../../../support/paths.ts";
import { readRegularFile } from "../../../support/regular-file.ts";
import { isFile, isFolder, statsOf } from "../store/version.ts";
import { IndexFile } from "./index-file.ts";

/** Attributes under which git stores other bytes than a file has. */
export const CONVERTING_ATTRIBUTE =
  /^[^#\n]*\s(text|eol|crlf|filter|ident|working-tree-encoding)\b/m;
/** The same among settings. An included file could hold any. */
const CONVERTING_SETTING = /^\s*(autocrlf\b(?!\s*=\s*false)|attributesfile|\[include)/im;

/** A small file of git's. Empty if there is none. */
export const readGitFile = (path: string): string =>
  new TextDecoder().decode(readRegularFile(path, 1024 * 1024));

/** What the bridge reads of a git repository. It never writes to one. */
export class Repository {
  readonly root: string;
  readonly objects: string;
  readonly hashAlgorithm: "sha1" | "sha256";
  readonly #folder: string;
  readonly #common: string;
  readonly #identity: string;
  #index: { stamp: string; file: IndexFile } | undefined;

  private constructor(root: string, folder: string) {
    this.root = root;
    this.#folder = folder;
    this.#common = resolve(folder, readGitFile(join(folder, "commondir")).trim());
    this.objects = join(this.#common, "objects");
    this.#identity = this.#readIdentity();
    const config = readGitFile(join(this.#common, "config"));
    this.hashAlgorithm = /^\s*objectformat\s*=\s*sha256/im.test(config) ? "sha256" : "sha1";
  }

  /** The repository whose top is `root`. In a linked worktree or a submodule, `.git` is a pointer. */
  static at(root: string): Repository | undefined {
    const pointer = /^gitdir: (.+)/.exec(readGitFile(join(root, ".git")))?.[1];
    const folder = resolve(root, pointer?.trim() ?? ".git");
    return statsOf(join(folder, "HEAD")) ? new Repository(root, folder) : undefined;
  }

  /** The nearest repository that `folder` is in. */
  static around(folder: string): Repository | undefined {
    const parent = dirname(folder);
    return Repository.at(folder) ?? (parent === folder ? undefined : Repository.around(parent));
  }

  /** False once it has been deleted, even if a new one has taken its place. */
  get exists(): boolean {
    return this.#readIdentity() === this.#identity;
  }

  /** A path as the index has it. */
  nameOf(path: string): string {
    const name = path.slice(this.root.length + (this.root.endsWith(sep) ? 0 : 1));
    return sep === "/" ? name : name.replaceAll(sep, "/");
  }

  /** The ignore patterns that no `.gitignore` holds, and whether git may convert any file. */
  readSettings(): { excludes: string; converts: boolean } {
    const userFolder = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "git");
    const configs = [join(userFolder, "config"), join(homedir(), ".gitconfig")];
    const config = ["/etc/gitconfig", ...configs, join(this.#common, "config")]
      .map(readGitFile)
      .join("\n");
    const named = [...config.matchAll(/^\s*excludesfile\s*=\s*"?(.*?)"?\s*$/gim)].at(-1)?.[1];
    const userExcludes = named
      ? resolve(this.root, expandTilde(named))
      : join(userFolder, "ignore");
    const attributes = [join(userFolder, "attributes"), join(this.#common, "info", "attributes")];
    return {
      excludes: [userExcludes, join(this.#common, "info", "exclude")].map(readGitFile).join("\n"),
      converts:
        process.platform === "win32" ||
        this.hashAlgorithm !== "sha1" ||
        CONVERTING_SETTING.test(config) ||
        attributes.some((file) => CONVERTING_ATTRIBUTE.test(readGitFile(file))),
    };
  }

  async readIndex(): Promise<IndexFile> {
    const path = join(this.#folder, "index");
    const stats = statsOf(path);
    const stamp = `${stats?.ino} ${stats?.ctimeMs} ${stats?.size}`;
    if (this.#index?.stamp !== stamp) {
      const bytes = isFile(stats) ? await readFile(path).catch(() => undefined) : undefined;
      const idBytes = this.hashAlgorithm === "sha1" ? 20 : 32;
      const file = await IndexFile.parse(bytes ?? Buffer.alloc(0), stats?.mtimeMs ?? 0, idBytes);
      this.#index = { stamp, file };
    }
    return this.#index.file;
  }

  #readIdentity(): string {
    const stats = statsOf(this.objects);
    return isFolder(stats) ? `${stats!.ino} ${stats!.birthtimeMs}` : "";
  }
}
