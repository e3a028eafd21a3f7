import lockfile from "proper-lockfile";
import { hasCode } from "./errors.ts";

/** How long the lock of a killed process stands. */
export const STALE_MS = 5000;

/** Takes the lock on `path` and returns its release, or undefined if another process has it. */
export async function tryLock(path: string): Promise<(() => Promise<void>) | undefined> {
  try {
    // These locks only save duplicate work, so losing one to a long pause is no failure.
    const release = await lockfile.lock(path, {
      realpath: false,
      stale: STALE_MS,
      update: 1000,
      onCompromised() {},
    });
    return () => release().catch(() => {});
  } catch (error) {
    if (hasCode(error, "ELOCKED")) return undefined;
    throw error;
  }
}
