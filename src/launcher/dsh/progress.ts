import { setTimeout as sleep } from "node:timers/promises";
import { tryLock } from "../../support/lock.ts";
import { log } from "../../support/log.ts";
import type { Situation } from "./find.ts";

const POLL_MS = 200;

export const report = ({ onProgress = log }: Pick<Situation, "onProgress">, text: string): void =>
  onProgress(text);

/** Runs slow `work` while no other process does. It should first look whether one has done it meanwhile. */
export async function inTurn<Result>(
  lock: string,
  onWait: () => void,
  work: () => Promise<Result>,
): Promise<Result> {
  for (let attempt = 0; ; attempt++) {
    const unlock = await tryLock(lock);
    if (unlock) return work().finally(unlock);
    if (attempt === 0) onWait();
    await sleep(POLL_MS);
  }
}
