import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hasCode } from "./errors.ts";

export const isNoSpace = (error: unknown): boolean =>
  hasCode(error, "ENOSPC") || hasCode(error, "EDQUOT");

/** Tries a write, since a quota does not show in the free space. */
export function isFull(folder: string): boolean {
  const probe = join(folder, `.room-${process.pid}`);
  try {
    writeFileSync(probe, Buffer.alloc(64 * 1024));
    return false;
  } catch (error) {
    return isNoSpace(error);
  } finally {
    rmSync(probe, { force: true });
  }
}

export const diskIsFull = (folder: string): string =>
  `The disk that holds ${folder} is full. Free some space there, and try again.`;
