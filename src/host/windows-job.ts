// Zed on Windows puts its agent in a job that kills every process in it when the thread closes, and
// that no descendant can leave. A host that was started there must not serve other clients.
import { createRequire } from "node:module";
import type { Lifecycle } from "../dsh/api/lifecycle.ts";
import { messageOf } from "../support/errors.ts";
import { log } from "../support/log.ts";

/** Of JOBOBJECT_EXTENDED_LIMIT_INFORMATION, on 64-bit Windows. */
const LIMITS = { infoClass: 9, bytes: 144, flagsOffset: 16 };
const KILL_ON_JOB_CLOSE = 0x2000;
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
    log("This host is private, because its client keeps it in a job that ends with that client.");
  } catch (error) {
    log(
      `This host is private, because it cannot tell if it ends with its client: ${messageOf(error)}`,
    );
  }
  return true;
}

function isInKillingJob(koffi: Koffi): boolean {
  const kernel = koffi.load("kernel32.dll");
  const isInJob = kernel.func("int IsProcessInJob(intptr_t, void *, void *)");
  const query = kernel.func("int QueryInformationJobObject(void *, int, void *, uint32_t, void *)");
  const [answer, limits] = [Buffer.alloc(4), Buffer.alloc(LIMITS.bytes)];
  if (!isInJob(THIS_PROCESS, null, answer)) throw new Error("IsProcessInJob failed.");
  if (answer.readInt32LE() === 0) return false;
  if (!query(null, LIMITS.infoClass, limits, LIMITS.bytes, null)) {
    throw new Error("QueryInformationJobObject failed.");
  }
  return (limits.readUInt32LE(LIMITS.flagsOffset) & KILL_ON_JOB_CLOSE) !== 0;
}
