// dsh's store on disk: `<project>/<session>/<log>`. After a migration a session has one log for each format.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { hasCode } from "../../support/errors.ts";

const LOG_NAME = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/;

/** The format that the tested dsh writes. */
export const TESTED_LOG_FORMAT = 4;

/** Undefined for a file that is not a log. */
export function formatOf(fileName: string): number | undefined {
  const match = LOG_NAME.exec(fileName);
  return match ? Number(match[1] ?? 0) : undefined;
}

/** The folder of every session, from `root`. */
export function* sessionFoldersIn(root: string): Generator<string> {
  for (const project of namesIn(root)) {
    for (const session of namesIn(join(root, project))) yield join(project, session);
  }
}

export function* logFormatsIn(root: string): Generator<number> {
  for (const folder of sessionFoldersIn(root)) {
    yield* namesIn(join(root, folder)).flatMap((name) => formatOf(name) ?? []);
  }
}

/** Another process may delete a session meanwhile, and a file manager may leave stray files. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (hasCode(error, "ENOENT") || hasCode(error, "ENOTDIR")) return [];
    throw error;
  }
}
