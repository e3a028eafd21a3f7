// dsh refuses a whole log for one fault, such as the zeros that a power cut leaves at its end.
import { existsSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import writeFileAtomic from "write-file-atomic";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { tryLock } from "../../support/lock.ts";
import { mendLog } from "./log-rows.ts";
import { leaveNotice } from "./notice-file.ts";

const RETRY_MS = 100;

/**
 * Rewrites the log as far as it is whole, and keeps the original beside it. `read` has dsh read the
 * log afresh. If dsh refuses the result too, all is left as it was, and this throws.
 */
export async function repairLog(
  file: string | undefined,
  cause: unknown,
  read: () => Promise<void>,
): Promise<void> {
  const isReadable = () =>
    read().then(
      () => true,
      () => false,
    );
  if (file && /\.jsonl(\.zstd)?$/.test(file) && existsSync(file)) {
    let release;
    while (!(release = await tryLock(file))) await sleep(RETRY_MS);
    try {
      // Another host may have repaired it meanwhile.
      if ((await isReadable()) || (await rewrite(file, isReadable))) return;
    } finally {
      await release();
    }
  }
  throw new BridgeError(
    "state_unreadable",
    `This session's log is damaged, and cannot be repaired. Restore it from a backup, or start a new session. dsh says: ${messageOf(cause)}`,
  );
}

async function rewrite(file: string, isReadable: () => Promise<boolean>): Promise<boolean> {
  const original = await readFile(file);
  const mended = mendLog(original, file.endsWith(".zstd"));
  if (!mended) return false;
  const copy = join(dirname(file), `damaged-${Date.now()}.bak`);
  await writeFile(copy, original, { mode: 0o600, flush: true });
  await writeFileAtomic(file, mended.bytes);
  if (!(await isReadable())) {
    await writeFileAtomic(file, original);
    await rm(copy);
    return false;
  }
  const outcome = mended.hasLoss
    ? "It opens as far as it was whole, and what came after the damage is missing."
    : "Every message that it held is still there.";
  await leaveNotice(file, `${outcome} The damaged file is kept as ${copy}.`);
  return true;
}
