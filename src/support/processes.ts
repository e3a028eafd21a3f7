import { join } from "node:path";
import type * as ChildProcesses from "node:child_process";
import { createRequire } from "node:module";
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
export function killGroup({ pid }: { pid?: number | undefined }): void {
  if (pid === undefined) return;
  if (process.platform !== "win32") return kill(-pid);
  // Windows has no groups to signal. Loaded here, because no launch that goes well needs it.
  const { spawnSync } = createRequire(process.execPath)(
    "node:child_process",
  ) as typeof ChildProcesses;
  const taskkill = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
  spawnSync(taskkill, ["/pid", String(pid), "/t", "/f"], { stdio: "ignore", windowsHide: true });
  kill(pid);
}

export function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (!hasCode(error, "ESRCH")) throw error;
  }
}
