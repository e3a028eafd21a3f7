// Zed on Windows puts its agent in a job that kills every process in it when the thread closes, and
// that no descendant can leave. A host that was started there must not serve other clients.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Lifecycle } from "../dsh/api/lifecycle.ts";
import { messageOf } from "../support/errors.ts";
import { log } from "../support/log.ts";

/** Of JOBOBJECT_EXTENDED_LIMIT_INFORMATION, on 64-bit Windows. */
const LIMITS = { infoClass: 9, bytes: 144, flagsOffset: 16 };
const KILL_ON_JOB_CLOSE = 0x2000;
const SILENT_BREAKAWAY_OK = 0x1000;
const QUERY_INFORMATION = 0x400;
const THIS_PROCESS = -1;

interface Koffi {
  load(library: string): { func(prototype: string): (...args: unknown[]) => number };
}

export function endsWithClient(lifecycle: Lifecycle): boolean {
  if (process.platform !== "win32") return false;
  try {
    // Node cannot ask about jobs. dsh brings this library, for its own calls to Windows.
    const koffi = createRequire(lifecycle.installedFiles.at(-1)!)("koffi") as Koffi;
    if (!isInKillingJob(koffi)) return false;
    log(
      "This host is private, because its client keeps it in a job that may end with that client.",
    );
  } catch (error) {
    log(
      `This host is private, because it cannot tell if it ends with its client: ${messageOf(error)}`,
    );
  }
  return true;
}

function isInKillingJob(koffi: Koffi): boolean {
  const kernel = koffi.load("kernel32.dll");
  const ask = kernel.func("int IsProcessInJob(intptr_t, void *, void *)");
  function isInJob(handle: number): boolean {
    const answer = Buffer.alloc(4);
    if (!ask(handle, null, answer)) throw new Error("IsProcessInJob failed.");
    return answer.readInt32LE() !== 0;
  }
  if (!isInJob(THIS_PROCESS)) return false;

  const query = kernel.func("int QueryInformationJobObject(void *, int, void *, uint32_t, void *)");
  const limits = Buffer.alloc(LIMITS.bytes);
  if (!query(null, LIMITS.infoClass, limits, LIMITS.bytes, null)) {
    throw new Error("QueryInformationJobObject failed.");
  }
  const flags = limits.readUInt32LE(LIMITS.flagsOffset);
  if (flags !== 0 && !(flags & SILENT_BREAKAWAY_OK)) return (flags & KILL_ON_JOB_CLOSE) !== 0;

  // That tells nothing of any job around this one. Node and shims make jobs that a new process leaves,
  // and Wine reports no limits at all. If a new process is in a job too, that job may end the host.
  const shell = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "cmd.exe");
  const probe = spawn(shell, ["/d"], { detached: true, windowsHide: true }).on("error", () => {});
  const open = kernel.func("intptr_t OpenProcess(uint32_t, int, uint32_t)");
  const handle = open(QUERY_INFORMATION, 0, probe.pid);
  try {
    return isInJob(handle);
  } finally {
    kernel.func("int CloseHandle(intptr_t)")(handle);
    probe.kill();
  }
}
