// Node reports real paths, which hold the version of whatever a package manager installed. A client's
// settings outlive that version, so they get a link that the manager moves when it upgrades.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import which from "which";
import { CLI_FILE } from "../../package.ts";

const VERSION_LINKS: [versioned: RegExp, link: string][] = [
  [/\/Cellar\/([^/]+)\/[^/]+\//, "/opt/$1/"], // Homebrew
  [/node-versions[/\\][^/\\]+[/\\]installation/, join("aliases", "default")], // fnm
  [/(installs[/\\]node[/\\]\d+)\.\d+\.\d+/, "$1"], // mise
  [/^\/snap\/node\/\d+\//, "/snap/node/current/"],
  [/\.pnpm[/\\][^/\\]+[/\\](?=node_modules)/, ""],
];

/** Folders of links that go away with the shell that made them. */
const PASSING_FOLDER = /fnm_multishells|[/\\]xfs-\w+[/\\]|[/\\]yarn--\d+/;

const isSameFile = (a: string, b: string) => existsSync(a) && realpathSync(a) === realpathSync(b);

/** The same file as `path`, by the first of its names that is a link kept by a manager. */
function lasting(path: string, otherNames: string[]): string {
  const links = [path, ...otherNames].flatMap((name) =>
    VERSION_LINKS.flatMap(([versioned, link]) =>
      versioned.test(name) ? name.replace(versioned, link) : [],
    ),
  );
  const candidates = [...links, ...otherNames].filter(
    (name) => name !== path && !PASSING_FOLDER.test(name),
  );
  return candidates.find((name) => isSameFile(name, path)) ?? path;
}

/** Never a shim such as asdf's or Volta's, which would run whichever Node a project pins. */
export function lastingNode(): string {
  const onPath = which.sync("node", { all: true, nothrow: true }) ?? [];
  return lasting(
    process.execPath,
    onPath.map((path) => resolve(path)),
  );
}

export function lastingCli(): string {
  const started = resolve(process.argv[1] ?? CLI_FILE);
  return lasting(CLI_FILE, basename(started) === basename(CLI_FILE) ? [started] : []);
}

/** For a program that was found on PATH, which is usually a link already. */
export function lastingProgram(path: string): string {
  return PASSING_FOLDER.test(path)
    ? lasting(join(realpathSync(dirname(path)), basename(path)), [])
    : path;
}
