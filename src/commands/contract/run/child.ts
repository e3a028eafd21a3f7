import type { ChildProcess, ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import spawn from "cross-spawn";
import { BridgeError, hasCode, messageOf } from "../../../support/errors.ts";
import { killGroup } from "../../../support/processes.ts";
import { sentence } from "../../../support/text.ts";

const GRACE_MS = 2000;
const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach(killGroup));

/** Starts a driver or an agent in a process group of its own, so that a hung one ends with all that it started. */
export async function startChild(
  [command = "", ...args]: string[],
  onLog: (line: string) => void,
): Promise<ChildProcessWithoutNullStreams> {
  try {
    const child = spawn(command, args, {
      detached: process.platform !== "win32",
    }) as ChildProcessWithoutNullStreams;
    await once(child, "spawn");
    running.add(child);
    child.stdin.on("error", () => undefined);
    createInterface({ input: child.stderr }).on("line", onLog);
    return child;
  } catch (error) {
    throw new BridgeError("invalid_usage", `Cannot start '${command}': ${whyNot(command, error)}`);
  }
}

function whyNot(command: string, error: unknown): string {
  if (hasCode(error, "EACCES")) return "it is not executable. Put its interpreter before it.";
  if (!hasCode(error, "ENOENT")) return sentence(messageOf(error));
  return /\s/.test(command)
    ? "it was not found. After --, give a program and its arguments as separate words."
    : "it was not found. Give its path, or a program that is on PATH.";
}

export const isRunning = ({ exitCode, signalCode }: ChildProcess): boolean =>
  exitCode === null && signalCode === null;

/** Closes its stdin, gives it a moment to clean up, and kills whatever is left. */
export async function stopChild(child: ChildProcessWithoutNullStreams): Promise<void> {
  child.stdin.end();
  if (isRunning(child)) {
    await Promise.race([once(child, "exit"), sleep(GRACE_MS, undefined, { ref: false })]);
  }
  killGroup(child);
  running.delete(child);
  child.stdout.destroy();
  child.stderr.destroy();
}
