import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bridgePath } from "../../dsh/api/home.ts";
import { TESTED_DSH } from "../../dsh/api/version.ts";
import type { ServiceName } from "../../host/services/index.ts";
import { BridgeError } from "../../support/errors.ts";
import { makePrivateFolderSync } from "../../support/files.ts";
import { ensureUsable } from "../dsh/check.ts";
import { STALE_MS, tryLock } from "../../support/lock.ts";
import { prepareProfile } from "../profile/prepare.ts";
import { bootHost } from "./boot.ts";
import type { RequestFor } from "./dial.ts";
import { joinHost, type HostConnection } from "./join.ts";
import type { Recipe } from "./recipe.ts";
import { sweepHosts } from "./sweep.ts";

const POLL_MS = 40;

/**
 * One launcher at a time starts a host in a home, while the others watch for it. That puts
 * simultaneous launchers on one host, and keeps the profile still while dsh reads it.
 */
export async function startOrJoinHost<Name extends ServiceName>(
  recipe: Recipe,
  request: RequestFor<Name>,
): Promise<HostConnection<Name>> {
  const isTested = (await ensureUsable(recipe)) === TESTED_DSH;
  const lock = join(makePrivateFolderSync(bridgePath(recipe.home)), "start");
  const deadline = performance.now() + recipe.startSeconds * 1000 + STALE_MS;
  while (performance.now() < deadline) {
    const unlock = await tryLock(lock);
    if (unlock) return start(recipe, request, isTested).finally(unlock);
    await sleep(POLL_MS);
    const joined = await joinHost(recipe, request);
    if (joined) return joined;
  }
  throw new BridgeError(
    "dsh_unavailable",
    `Other launchers have been starting dsh for over ${recipe.startSeconds} s (DSH_BRIDGE_START_SECONDS). See the logs in ${bridgePath(recipe.home, "logs")}, and try again.`,
  );
}

async function start<Name extends ServiceName>(
  recipe: Recipe,
  request: RequestFor<Name>,
  isTested: boolean,
): Promise<HostConnection<Name>> {
  prepareProfile(recipe.home, isTested);
  await sweepHosts(recipe.home);
  return (await joinHost(recipe, request)) ?? bootHost(recipe, request);
}
