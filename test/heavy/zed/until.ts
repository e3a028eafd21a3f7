import { setTimeout as sleep } from "node:timers/promises";

/** Zed draws on the CPU, which other work may be using. */
const PATIENCE_MS = 90_000;

/** Calls `attempt` until it gives something, and gives that. */
export async function until(what, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await attempt();
    if (found) return found;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
