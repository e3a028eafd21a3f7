import { dirname, join, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { isWithin } from "../../../support/paths.ts";
import type { IndexFile } from "../git/index-file.ts";
import { CONVERTING_ATTRIBUTE, readGitFile, Repository } from "../git/repository.ts";
import { isFolder, statsOf } from "../store/version.ts";

/** Version control's own folders, and those in which dsh and the bridge stage a write. */
const NEVER_SCANNED = /^\.(git|hg|svn|jj|.*\.[\da-f-]{36}\.tmp(dir)?)$/;

/** Where no repository says what to ignore, these are still nobody's work. */
const USUAL_EXCLUDES = "node_modules/\n__pycache__/\n.venv/\n.DS_Store";

interface Patterns {
  folder: string;
  text: string;
  matcher?: Ignore;
}

/** A repository for the length of one scan, in which its index is read at most once. */
interface Git {
  repository: Repository;
  /** False if a command that deletes the files could take the repository along. */
  isLasting: boolean;
  index?: Promise<IndexFile>;
}

/** What holds in one folder during one scan: what is ignored, and what git has a copy of. */
export class Rules {
  readonly git: Git | undefined;
  /** Whether git may store other bytes than a file here has. */
  readonly converts: boolean;
  /** Differs between two scans if the patterns do. */
  readonly signature: string;
  readonly #root: string;
  /** The nearest first. */
  readonly #patterns: Patterns[];

  private constructor(root: string, git: Git | undefined, converts: boolean, patterns: Patterns[]) {
    this.#root = root;
    this.git = git;
    this.converts = converts;
    this.#patterns = patterns;
    this.signature = patterns.map(({ text }) => text).join("\0");
  }

  /** What the folders above `root` say. `open` gives the same repository from scan to scan. */
  static async above(root: string, open: (top: string) => Repository | undefined): Promise<Rules> {
    const none = new Rules(root, undefined, false, [{ folder: root, text: USUAL_EXCLUDES }]);
    const top = isFolder(statsOf(root)) ? Repository.around(dirname(root))?.root : undefined;
    if (top === undefined) return none;
    const folders: string[] = [];
    for (let folder = root; folder !== top;) folders.unshift((folder = dirname(folder)));
    const rules = folders.reduce(
      (outer, folder) => outer.inside(folder, (name) => name !== ".git" || folder === top, open),
      none,
    );
    // A workspace in an ignored folder is no part of that repository.
    return (await rules.ignores(root, "", true)) ? none : rules;
  }

  /** The rules in a subfolder. `has` says whether a name may be in it. */
  inside(
    folder: string,
    has: (name: string) => boolean,
    open: (top: string) => Repository | undefined,
  ): Rules {
    let { git, converts } = this;
    let patterns = this.#patterns;
    const repository = has(".git") ? open(folder) : undefined;
    if (repository) {
      const settings = repository.readSettings();
      const isLasting = isWithin(folder, this.#root) || !isWithin(folder, repository.objects);
      git = { repository, isLasting };
      converts = settings.converts;
      patterns = [{ folder, text: settings.excludes }];
    }
    if (has(".gitignore")) {
      patterns = [{ folder, text: readGitFile(join(folder, ".gitignore")) }, ...patterns];
    }
    converts ||=
      has(".gitattributes") &&
      CONVERTING_ATTRIBUTE.test(readGitFile(join(folder, ".gitattributes")));
    const isSame = patterns === this.#patterns && converts === this.converts;
    return isSame ? this : new Rules(this.#root, git, converts, patterns);
  }

  get index(): Promise<IndexFile> | undefined {
    return this.git && (this.git.index ??= this.git.repository.readIndex());
  }

  async ignores(path: string, name: string, asFolder: boolean): Promise<boolean> {
    if (NEVER_SCANNED.test(name)) return true;
    if ((await this.index)?.tracks(this.git!.repository.nameOf(path))) return false;
    for (const patterns of this.#patterns) {
      patterns.matcher ??= ignore({ ignorecase: false, allowRelativePaths: true }).add(
        patterns.text,
      );
      const start = patterns.folder.length + (patterns.folder.endsWith(sep) ? 0 : 1);
      const relative = path.slice(start).replaceAll(sep, "/");
      const { ignored, unignored } = patterns.matcher.test(asFolder ? `${relative}/` : relative);
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}
