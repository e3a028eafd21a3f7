import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { withExtraPath } from "../cli/hosts/environment.ts";
import { accountsOf } from "../rehearsal/acp.ts";
import { withMcpServer } from "../rehearsal/mcp.ts";
import { CLIENT_IDS, CLIENTS, type Client, type ClientId } from "../setup/clients.ts";
import { findOwnEntry, launchOf } from "../setup/entry.ts";
import { fromDesktop, type Launch } from "../setup/launch.ts";
import { SettingsFile } from "../setup/settings-file.ts";
import { messageOf } from "../support/errors.ts";
import { findProgram } from "../support/programs.ts";
import { readSettings } from "../support/settings.ts";
import type { Check, Outcome } from "./report.ts";

const NO_CLIENT: Outcome = {
  status: "warning",
  detail: "No client's user settings start dsh-bridge.",
  remedy: "Run `dsh-bridge setup`.",
};

/** Starts each client's own command line with next to no environment, as the desktop would. */
export function clientChecks(): Check[] {
  const checks = CLIENT_IDS.flatMap((id) => {
    const run = trialOf(id);
    const remedy = `Run \`dsh-bridge setup ${id}\`, which writes absolute paths to what this shell finds.`;
    return run
      ? { id: `client:${id}`, title: CLIENTS[id].name, needs: ["profile"], remedy, run }
      : [];
  });
  return checks.length > 0
    ? checks
    : [{ id: "clients", title: "Clients", remedy: "", run: () => NO_CLIENT }];
}

function trialOf(id: ClientId): Check["run"] | undefined {
  const client = CLIENTS[id];
  try {
    const { entries } = new SettingsFile(client);
    const name = findOwnEntry(client, entries);
    return name === undefined ? undefined : () => tryLaunch(client, launchOf(entries[name]));
  } catch (error) {
    const remedy = `Until then, nothing can be said of dsh in ${client.name}.`;
    return () => ({ status: "warning", detail: messageOf(error), remedy });
  }
}

async function tryLaunch({ protocol }: Client, launch: Launch): Promise<string | Outcome> {
  const invocation = fromDesktop(launch);
  const { argv, env } = invocation;
  const missing = argv
    .slice(0, argv.indexOf(protocol))
    .find((word) => isAbsolute(word) && !existsSync(word));
  if (missing) throw new Error(`${missing} no longer exists.`);
  if (!findProgram(argv[0]!, env)) {
    throw new Error(
      `An app started from the desktop may not find "${argv[0]}": its PATH can be just ${env.PATH}.`,
    );
  }

  if (
    findProgram("bwrap", process.env) &&
    !findProgram("bwrap", withExtraPath(env, readSettings({}, env).extra_path))
  ) {
    throw new Error(
      "Your shell finds bwrap, which dsh's sandbox needs, but an app started from the desktop may not.",
    );
  }

  if (protocol === "mcp") {
    const { tools } = await withMcpServer(invocation, (server) => server.listTools());
    return `Its command starts in a bare environment, and lists ${tools.length} tools.`;
  }
  if ((await accountsOf(invocation)).length > 0) return "Its command starts in a bare environment.";
  return {
    status: "warning",
    detail: "Its command starts in a bare environment, but has no key there.",
    remedy: "Run `dsh-bridge login`, which stores a key for every app.",
  };
}
