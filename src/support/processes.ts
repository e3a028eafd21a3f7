import type { ChildProcess } from "node:child_process";
import { constants } from "node:os";
import { hasCode } from "./errors.ts";

/** Whether this user has a process with this id. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export const STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"] as const;

/** What a shell reports for a process that this signal ended. */
export const exitCodeFor = (signal: NodeJS.Signals): number => 128 + constants.signals[signal];

/** Kills a process that we spawned detached, and with it the real dsh if it is only a shim. */
export function killGroup({ pid }: ChildProcess): void {
  if (pid !== undefined) kill(process.platform === "win32" ? pid : -pid);
}

export function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (!hasCode(error, "ESRCH")) throw error;
  }
}
