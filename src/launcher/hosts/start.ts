import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bridgePath, separateHome } from "../../dsh/api/home.ts";
import { TESTED_DSH } from "../../dsh/api/version.ts";
import { separateProcesses } from "../../dsh/store/separate-home.ts";
import { listHosts } from "../../host/folder.ts";
import type { ServiceName } from "../../host/services/index.ts";
import { BridgeError } from "../../support/errors.ts";
import { makePrivateFolderSync } from "../../support/files.ts";
import { refreshSeparateHome } from "../dsh/homes.ts";
import { returnKeys } from "../dsh/key-copy.ts";
import { STALE_MS, tryLock } from "../../support/lock.ts";
import { checkUserPatches, completeEmptyPatches } from "../profile/check-patches.ts";
import { prepareProfile } from "../profile/prepare.ts";
import { chooseAgain, chooseDsh, type Choice } from "../trial/choose.ts";
import { bootHost } from "./boot.ts";
import { askStatus, dial, type RequestFor } from "./dial.ts";
import { joinHost, type HostConnection } from "./join.ts";
import type { Recipe } from "./recipe.ts";
import { sweepHosts } from "./sweep.ts";
import { waitForUnfinishedBoots } from "./unfinished-boots.ts";

const POLL_MS = 40;

/** Boots the dsh that has proved itself. If that fails through no fault of the user's, another takes its place. */
export async function startOrJoinHost<Name extends ServiceName>(
  recipe: Recipe,
  request: RequestFor<Name>,
): Promise<HostConnection<Name>> {
  const choice = await chooseDsh(recipe);
  try {
    return await startInTurn(recipe, request, choice);
  } catch (error) {
    // Only a dsh that was started has a log.
    const hasBooted = error instanceof BridgeError && "log" in error.details;
    const other = hasBooted && (await chooseAgain(recipe, choice));
    if (!other) throw error;
    return startInTurn(recipe, request, other);
  }
}

/**
 * One launcher at a time starts a host in a home, while the others watch for it. That puts
 * simultaneous launchers on one host, and keeps the profile still while dsh reads it.
 */
async function startInTurn<Name extends ServiceName>(
  recipe: Recipe,
  request: RequestFor<Name>,
  choice: Choice,
): Promise<HostConnection<Name>> {
  const lock = join(makePrivateFolderSync(bridgePath(recipe.home)), "start");
  const deadline = performance.now() + recipe.startSeconds * 1000 + STALE_MS;
  while (performance.now() < deadline) {
    const unlock = await tryLock(lock);
    if (unlock) return start(recipe, request, choice).finally(unlock);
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
  choice: Choice,
): Promise<HostConnection<Name>> {
  const { home } = recipe;
  await waitForUnfinishedBoots(home);
  checkUserPatches(home);
  if (choice.homeUse !== "separate") completeEmptyPatches(home);
  if (choice.homeUse === "separate") refreshSeparateHome(home);
  else if (existsSync(separateHome(home))) await takeOver(home);
  prepareProfile(choice.home, {
    isTested: choice.version === TESTED_DSH,
    sharesHome: choice.homeUse === "shared",
  });
  await sweepHosts(home);
  return (await joinHost(recipe, request)) ?? bootHost(recipe, request, choice);
}

/** The sessions of the separate home can move only once its hosts have ended, so idle ones are asked to. */
async function takeOver(home: string): Promise<void> {
  returnKeys(home);
  for (const folder of listHosts(home)) {
    if (!separateProcesses(home).includes(folder.readPid()!)) continue;
    const status = await askStatus(folder);
    if (typeof status !== "object" || status.clients.length > 0) continue;
    if (status.sessions.some(({ running }) => running)) continue;
    const answer = await dial(folder, { service: "stop", params: {} });
    // The host leaves this connection open, so it closes when the process ends.
    if (typeof answer === "object") {
      await new Promise((end) => answer.socket.once("close", end).resume());
    }
  }
}
