// Folders that have a meaning of their own on the user's machine. All paths here are real paths.
import { homedir, tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { SETTINGS_IN_HOME, SYSTEM_FOLDERS } from "../../generated/sandbox.gen.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";

export type Variables = Readonly<Record<string, string | null | undefined>>;

let home: string | undefined;
let system: string[] | undefined;

export const userHome = (): string => (home ??= resolveLinksSync(homedir()));

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

export function systemFolders(): string[] {
  system ??= unique(
    SYSTEM_FOLDERS.flatMap((name) =>
      name.startsWith("$") ? (process.env[name.slice(1)] ?? []) : name,
    ).map(resolveLinksSync),
  );
  return system;
}

export function tempFolders(env: Variables): string[] {
  const folders = process.platform === "win32" ? [tmpdir()] : ["/tmp", env.TMPDIR ?? ""];
  const absolute = folders.filter((folder) => dirname(folder) !== ".").map(resolveLinksSync);
  // TMPDIR=~ must not make the whole home writable.
  return unique(absolute).filter((folder) => !isWithin(folder, userHome()) || folder === "/tmp");
}

export const isSettingsName = (name: string): boolean =>
  (name.startsWith(".") && name !== "..") || SETTINGS_IN_HOME.includes(name);

/**
 * The system folder, or the dot entry of the home folder, that holds `path`. Programs and their
 * settings live there, so write access to a folder above it does not reach into it.
 */
export function reservedFolderOf(path: string): string | undefined {
  if (!isWithin(userHome(), path)) return systemFolders().find((folder) => isWithin(folder, path));
  const [name = ""] = relative(userHome(), path).split(sep);
  return isSettingsName(name) ? join(userHome(), name) : undefined;
}

/** `path` and each folder above it, from the nearest. */
export function ancestry(path: string): string[] {
  const paths = [path];
  while (dirname(paths.at(-1)!) !== paths.at(-1)) paths.push(dirname(paths.at(-1)!));
  return paths;
}
