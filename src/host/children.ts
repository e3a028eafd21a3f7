// dsh stops its commands when it exits, but cannot when it is killed outright. So a small shell is
// told which process groups are running, and kills them when its pipe from this process closes.
import { spawn, type ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { isAlive } from "../support/processes.ts";

const WATCHDOG = "while read -r line; do targets=$line; done; kill -s KILL -- $targets";
/** The id of a group that has ended must be forgotten before the system gives it out again. */
const FORGET_MS = 1000;

/** On Windows, dsh and Node already put their children in jobs that end with the process. */
export function endChildrenWithProcess(): void {
  if (process.platform === "win32") return;
  /** Arguments for `kill`: a process id, or a group's with a minus sign. */
  let targets: number[] = [];
  let watchdog: ChildProcess | "starting" | undefined;
  let timer: NodeJS.Timeout | undefined;

  function report(added: number[] = []): void {
    targets = [...targets.filter(isAlive), ...added];
    if (watchdog === undefined) {
      watchdog = "starting";
      watchdog = startWatchdog();
    }
    if (watchdog !== "starting") watchdog.stdin?.write(`${targets.join(" ")}\n`);
    clearTimeout(timer);
    if (targets.length > 0) timer = setTimeout(report, FORGET_MS).unref();
  }

  subscribe("child_process", (message) => {
    if (watchdog === "starting") return;
    const { process: child } = message as { process: ChildProcess };
    child.once("spawn", () => report([child.pid!, -child.pid!])).once("exit", () => report());
  });
}

function startWatchdog(): ChildProcess {
  const shell = spawn("/bin/sh", ["-c", WATCHDOG, "dsh-bridge-watchdog"], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  shell.on("error", () => {}).unref();
  (shell.stdin as Socket | null)?.on("error", () => {}).unref();
  return shell;
}
