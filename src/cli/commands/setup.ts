import type { SetupOptions } from "../../generated/command-options.gen.ts";
import { applyChange, isNeeded, planChange, showChange, type Change } from "../../setup/change.ts";
import { CLIENT_IDS, CLIENTS, isInstalled, type Client } from "../../setup/clients.ts";
import { confirm } from "../../setup/confirm.ts";
import { launchOf } from "../../setup/entry.ts";
import { firstStart } from "../../setup/first-start.ts";
import { launchFor } from "../../setup/launch.ts";
import { BridgeError } from "../../support/errors.ts";
import { log } from "../../support/log.ts";
import { paint } from "../paint.ts";

export async function run(options: SetupOptions): Promise<number> {
  const clients = options.client ? [CLIENTS[options.client]] : installedClients();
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

function installedClients(): Client[] {
  const clients = Object.values(CLIENTS).filter(isInstalled);
  if (clients.length === 0) {
    throw new BridgeError(
      "invalid_usage",
      `No client was found. Name one: dsh-bridge setup ${CLIENT_IDS.join("|")}`,
    );
  }
  console.log(`Found ${clients.map(({ name }) => name).join(", ")}.\n`);
  return clients;
}

/** Gives the change if the client's settings now hold it. */
async function setUp(client: Client, options: SetupOptions): Promise<Change | undefined> {
  const launch = options.remove ? undefined : launchFor(client.protocol, options.settings);
  const change = planChange(client, launch);
  console.log(`${paint("bold", client.name)} (${client.file})`);
  if (!isNeeded(change)) {
    console.log(launch ? `"${change.name}" is already set up.` : "There is nothing to remove.");
    return change;
  }
  console.log(showChange(change));
  if (options.print) return undefined;

  const isWanted = options.yes || (await confirm("Make this change?"));
  if (isWanted === undefined) {
    throw new BridgeError(
      "invalid_usage",
      `No answer, so ${client.name} was not changed. --yes skips the question.`,
    );
  }
  if (!isWanted) return void console.log("Left as it is.");
  applyChange(change);
  console.log(`${launch ? (change.before ? "Updated" : "Added") : "Removed"} "${change.name}".`);
  return change;
}
