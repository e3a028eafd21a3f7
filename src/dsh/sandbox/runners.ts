// dsh confines a command by putting a runner in front of it. These add a plan to the arguments
// of a runner that allows no writing.
import { readlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { HIDDEN_NAMES } from "../../generated/sandbox.gen.ts";
import { isWithin } from "../../support/paths.ts";
import { entriesIn, entryAt } from "./disk.ts";
import { ancestry, unique } from "./places.ts";
import { isHidden, isHiddenName, isWritable, type Plan } from "./plan.ts";

export interface Rendering {
  runner: string[];
  /** Those of the protected paths that this runner keeps read-only. The rest must be watched. */
  locked: string[];
}

/** A private folder that a command sees, and can write, at the path of one of the user's. */
export interface Cover {
  source: string;
  target: string;
  variables: Record<string, string>;
}

export const hasMounts = (runner: string[]): boolean => runner.includes("--ro-bind");

/** Each mount slows the start of a command, and bubblewrap takes 9,000 arguments at most. */
const MOST_LOCKS = 200;

/** What root needs to install and unpack things. With the rest it could undo the mounts. */
const ROOT_CAPABILITIES = [
  "CHOWN",
  "DAC_OVERRIDE",
  "FOWNER",
  "FSETID",
  "KILL",
  "SETGID",
  "SETUID",
  "NET_BIND_SERVICE",
];

export function render(runner: string[], plan: Plan, protect: string[], cover?: Cover): Rendering {
  if (hasMounts(runner)) return bubblewrap(runner, plan, protect, cover);
  if (runner.includes("--ro")) return landlock(runner, plan);
  if (runner.at(-2) === "-p") return seatbelt(runner, plan, protect);
  throw new Error(
    `dsh-bridge does not know the sandbox ${runner[0]}, so it cannot protect your files with it. Ask for approval to run the command with full access.`,
  );
}

const outermostFirst = (a: string, b: string) => a.length - b.length;

/** The folders between a writable folder and `paths`. Renaming one would leave the path free for a copy. */
const foldersAbove = (plan: Plan, paths: string[]): string[] =>
  unique(paths.flatMap((path) => ancestry(dirname(path))))
    .filter((folder) => isWritable(plan, folder) && !plan.writable.includes(folder))
    .sort(outermostFirst);

/** A mount needs something to cover, and one on a link would cover its target. */
function bubblewrap(runner: string[], plan: Plan, protect: string[], cover?: Cover): Rendering {
  const { writable, reserved, hidden } = plan;
  const locked = protect
    .filter((path) => entryAt(path)?.isSymbolicLink() === false)
    .slice(0, MOST_LOCKS);
  const readOnly = [...reserved, ...locked];
  const mount = (path: string, ...args: string[]) => ({ path, args: [...args, path] });
  const mounts = [
    ...writable.map((path) => mount(path, "--bind", path)),
    ...readOnly.map((path) => mount(path, "--ro-bind-try", path)),
    ...(cover ? [mount(cover.target, "--bind", cover.source)] : []),
    // dsh replaces its credential store by renaming, which would shake off a mount on the file.
    // So its home is covered whole, and all else in it is put back.
    ...hidden.homes.flatMap((home) => [
      mount(home, "--tmpfs"),
      ...(entriesIn(home) ?? []).flatMap((entry) => {
        const path = join(home, entry.name);
        if (isHiddenName(entry.name) || writable.includes(path)) return [];
        return entry.isSymbolicLink()
          ? mount(path, "--symlink", readlinkSync(path))
          : mount(path, "--ro-bind-try", path);
      }),
    ]),
    ...hidden.paths.flatMap((path) => {
      const entry = entryAt(path);
      if (!entry) return [];
      return entry.isDirectory() ? mount(path, "--tmpfs") : mount(path, "--ro-bind", "/dev/null");
    }),
    ...(writable.includes("/") ? [mount("/dev", "--dev"), mount("/proc", "--proc")] : []),
  ].sort((a, b) => outermostFirst(a.path, b.path));
  // A mount point cannot be renamed, even under a later mount that hides it. Hidden, it is no
  // boundary for hard links and renames.
  const pins = foldersAbove(plan, readOnly).flatMap((path) => ["--bind-try", path, path]);
  const capabilities =
    process.getuid?.() === 0
      ? ["--cap-drop", "ALL", ...ROOT_CAPABILITIES.flatMap((name) => ["--cap-add", `CAP_${name}`])]
      : [];
  const sealed = hidden.homes.flatMap((home) => ["--remount-ro", home]);
  return {
    runner: [...runner, ...capabilities, ...pins, ...mounts.flatMap(({ args }) => args), ...sealed],
    locked,
  };
}

/** Landlock can only allow a folder with all that is in it. */
function landlock(runner: string[], plan: Plan): Rendering {
  const { writable, hidden } = plan;
  const closed = [...hidden.paths, ...hidden.homes.map((home) => join(home, HIDDEN_NAMES[0]!))];
  const exposed = [...plan.reserved, ...closed].find((path) =>
    writable.some((folder) => isWithin(folder, path)),
  );
  if (exposed !== undefined) {
    throw new Error(
      `This machine's sandbox, Landlock, cannot protect ${exposed}, which lies in a writable folder. Install bubblewrap, open a narrower folder, or ask for approval to run the command with full access.`,
    );
  }
  const readableIn = (folder: string): string[] =>
    (entriesIn(folder) ?? []).flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isSymbolicLink() || isHidden(hidden, path)) return [];
      return closed.some((one) => isWithin(path, one)) ? readableIn(path) : [path];
    });
  const start = runner.indexOf("--ro");
  const grants = [
    ...readableIn("/").flatMap((path) => ["--ro", path]),
    ...writable.flatMap((path) => ["--rw", path]),
  ];
  return { runner: runner.toSpliced(start, 2, ...grants), locked: [] };
}

/** The last rule that matches decides. A rule holds for a path that does not exist yet. */
function seatbelt(runner: string[], plan: Plan, protect: string[]): Rendering {
  const { writable, reserved, hidden } = plan;
  const locked = protect.slice(0, MOST_LOCKS);
  const readOnly = [...reserved, ...locked];
  const quoted = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;
  const rule = (action: string, filter: string) => (path: string) => ({
    path,
    text: `(${action} (${filter} ${quoted(path)}))`,
  });
  const writes = [
    ...writable.map(rule("allow file-write*", "subpath")),
    ...readOnly.map(rule("deny file-write*", "subpath")),
  ].sort((a, b) => outermostFirst(a.path, b.path));
  const rules = [
    ...writes,
    ...[...writable, ...foldersAbove(plan, readOnly)].map(
      rule("deny file-write-unlink", "literal"),
    ),
    ...hidden.paths.map(rule("deny file-read* file-write*", "subpath")),
    ...hidden.homes
      .flatMap((home) => HIDDEN_NAMES.map((name) => join(home, name)))
      .map(rule("deny file-read* file-write*", "prefix")),
  ];
  return {
    runner: runner.with(-1, [runner.at(-1), ...rules.map(({ text }) => text)].join(" ")),
    locked,
  };
}
