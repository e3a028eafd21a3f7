// Clients end an agent by killing its process, its group or its whole tree. A shared host serves
// other clients too, so it is started by a go-between that exits at once and leaves it an orphan.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { dirname, resolve } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import spawn from "cross-spawn";
import readCmdShim from "read-cmd-shim";
import { isAlive, killGroup } from "../../support/processes.ts";

export interface HostProcess {
  /** Says how it ended, in words that follow "dsh". */
  ended: Promise<string>;
  kill(): void;
  /** A shared host goes on without this launcher, and a private one begins to stop. */
  release(): void;
}

export interface SpawnOptions {
  cwd: string;
  env: Record<string, string>;
  /** The open log file. */
  log: number;
  /** For a shared host: gets its process id, or that of its group with a minus sign. */
  onSpawn(target: number): void;
}

/** The subshell stays, to report the exit code on descriptor 3. */
const POSIX_GO_BETWEEN = '("$@" 3>&-; echo $? >&3) &';
const WINDOWS_GO_BETWEEN = `
const [program, ...args] = process.argv.slice(1);
const host = require("child_process").spawn(program, args, { detached: true, windowsHide: true, stdio: ["ignore", 2, 2] });
console.log(String(host.pid));
host.unref();`;
const WINDOWS_POLL_MS = 50;

/** The launcher holds the other end of its stdin, so it stops however the launcher ends. */
export function spawnPrivate(
  command: string[],
  { log, onSpawn: _onSpawn, ...options }: SpawnOptions,
): HostProcess {
  const [program, ...args] = withoutShim(command);
  const child = spawn(program!, args, {
    ...options,
    stdio: ["pipe", log, log],
    // Editors kill the launcher's whole process group, and the host has turns to save.
    detached: true,
    windowsHide: true,
  });
  const exited = new Promise<string>((resolve) =>
    child.once("exit", (code, signal) => resolve(exitedWith(signal ?? `code ${code}`))),
  );
  return {
    ended: Promise.race([exited, failedToRun(child)]),
    kill: () => killGroup(child),
    release: () => void child.stdin?.destroy(),
  };
}

export const spawnShared = (command: string[], options: SpawnOptions): HostProcess =>
  (process.platform === "win32" ? orphanOnWindows : orphanOnPosix)(withoutShim(command), options);

function orphanOnPosix(command: string[], { log, onSpawn, ...options }: SpawnOptions): HostProcess {
  const shell = spawn("/bin/sh", ["-c", POSIX_GO_BETWEEN, "dsh-bridge-host", ...command], {
    ...options,
    stdio: ["ignore", log, log, "pipe"],
    detached: true,
  });
  if (shell.pid !== undefined) onSpawn(-shell.pid);
  const report = shell.stdio[3] as Readable;
  const exited = text(report).then(describeStatus, () => "is no longer watched");
  return {
    ended: Promise.race([exited, failedToRun(shell)]),
    kill: () => killGroup(shell),
    release: () => void report.destroy(),
  };
}

function orphanOnWindows(
  command: string[],
  { log, onSpawn, ...options }: SpawnOptions,
): HostProcess {
  // Node runs a batch file only through cmd.exe, whose `call` keeps the quotes around its path.
  const direct = isBatchFile(command[0]!) ? ["cmd.exe", "/d", "/c", "call", ...command] : command;
  const goBetween = spawn(process.execPath, ["-e", WINDOWS_GO_BETWEEN, "--", ...direct], {
    ...options,
    stdio: ["ignore", "pipe", log],
    windowsHide: true,
  });
  const pid = once(goBetween.stdout!, "data").then(Number);
  let isWatched = true;
  const exited = once(goBetween, "exit").then(async ([code]) => {
    if (code !== 0) return "could not be run";
    onSpawn(await pid);
    while (isAlive(await pid)) await sleep(WINDOWS_POLL_MS, undefined, { ref: isWatched });
    return "exited while starting";
  });
  return {
    ended: exited.catch(() => "could not be run"),
    kill: () => void pid.then((pid) => killGroup({ pid })),
    release() {
      isWatched = false;
      goBetween.stdout!.destroy();
    },
  };
}

const isBatchFile = (file: string) => process.platform === "win32" && /\.(?:cmd|bat)$/i.test(file);

/** npm's dsh.cmd needs Node on PATH, and a detached cmd.exe opens a console that swallows the log. */
function withoutShim([program, ...args]: string[]): string[] {
  if (!isBatchFile(program!)) return [program!, ...args];
  try {
    const target = resolve(dirname(program!), readCmdShim.sync(program!.replace(/cmd$/i, "cmd")));
    return /\.exe$/i.test(target) ? [target, ...args] : [process.execPath, target, ...args];
  } catch {
    return [program!, ...args];
  }
}

const failedToRun = (child: ChildProcess) =>
  new Promise<string>((resolve) =>
    child.once("error", (error) => resolve(`could not be run (${error.message})`)),
  );

const exitedWith = (how: string) => `exited while starting (${how})`;

/** A shell gives 128 and its number for a signal. There is no report if the shell was killed too. */
function describeStatus(report: string): string {
  if (report === "") return exitedWith("SIGKILL");
  const status = Number(report);
  const signal = Object.entries(constants.signals).find(([, number]) => number === status - 128);
  return exitedWith(signal?.[0] ?? `code ${status}`);
}
