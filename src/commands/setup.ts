import type { SetupOptions } from "../generated/command-options.gen.ts";
import { applyChange, isNeeded, planRemoval, planSetup, type Change } from "./setup/change.ts";
import { CLIENT_IDS, CLIENTS, isInstalled, type Client } from "./setup/clients.ts";
import { confirm } from "./setup/confirm.ts";
import { launchOf } from "./setup/entry.ts";
import { firstStart } from "./setup/first-start.ts";
import { launchFor } from "./setup/launch.ts";
import { showChange } from "./setup/preview.ts";
import { BridgeError } from "../support/errors.ts";
import { log } from "../support/log.ts";
import { paint } from "../support/paint.ts";

export async function run(options: SetupOptions): Promise<number> {
  const clients = options.client ? [CLIENTS[options.client]] : installedClients(options);
  const settled: Change[] = [];
  let exitCode = 0;
  for (const client of clients) {
    try {
      const change = await setUp(client, options);
      if (change?.after) settled.push(change);
    } catch (error) {
      if (!(error instanceof BridgeError) || error.code !== "client_settings_unusable") throw error;
      log(error.message);
      exitCode = 1;
    }
    if (clients.length > 1 || settled.length > 0) console.log();
  }
  if (settled[0] && !options.print) {
    await firstStart(options, launchOf(settled[0].after).env);
    for (const { client } of settled) {
      console.log(`${paint("bold", client.name)}: ${client.nextStep}`);
    }
  }
  return exitCode;
}

function installedClients({ remove }: SetupOptions): Client[] {
  const clients = Object.values(CLIENTS).filter(isInstalled);
  if (clients.length > 0) console.log(`Found ${clients.map(({ name }) => name).join(", ")}.\n`);
  else if (remove) console.log("No client was found, so there is nothing to remove.");
  else {
    throw new BridgeError(
      "invalid_usage",
      `No client was found. Name one: dsh-bridge setup ${CLIENT_IDS.join("|")}`,
    );
  }
  return clients;
}

/** Gives the change of the main entry, if the client's settings now hold it. */
async function setUp(client: Client, options: SetupOptions): Promise<Change | undefined> {
  const [main, ...others] = options.remove
    ? planRemoval(client)
    : planSetup(client, launchFor(client.protocol, options.settings));
  console.log(`${paint("bold", client.name)} (${client.file})`);
  if (!main) return void console.log("There is nothing to remove.");
  const isSettled = await offer(main, options);
  for (const change of others) await offer(change, options);
  return isSettled ? main : undefined;
}

/** Whether the client's settings hold the change afterwards. */
async function offer(change: Change, { print, yes }: SetupOptions): Promise<boolean> {
  const { client, name, before, after } = change;
  if (!isNeeded(change)) {
    console.log(`"${name}" is already set up.`);
    return true;
  }
  if (before && after) console.log(`"${name}" is there, but needs an update.`);
  console.log(showChange(change));
  if (print) return false;

  const isWanted = yes || (await confirm("Make this change?"));
  if (isWanted === undefined) {
    throw new BridgeError(
      "invalid_usage",
      `No answer, so "${name}" in ${client.name} was not changed. --yes skips the question.`,
    );
  }
  if (!isWanted) {
    console.log("Left as it is.");
    return false;
  }
  applyChange(change);
  console.log(`${after ? (before ? "Updated" : "Added") : "Removed"} "${name}".`);
  return true;
}
