import { withExtraPath } from "../../launcher/dsh/path.ts";
import { SETTINGS } from "../../generated/settings.gen.ts";
import { accountsOf } from "../../launcher/rehearsal/acp.ts";
import { withMcpServer } from "../../launcher/rehearsal/mcp.ts";
import { CLIENT_IDS, CLIENTS, type Client, type ClientId } from "../setup/clients.ts";
import { findOwnEntries, launchOf } from "../setup/entry.ts";
import type { Table } from "../setup/formats/format.ts";
import { fromDesktop, otherHome, whyUnrunnable, type Launch } from "../setup/launch.ts";
import { SettingsFile } from "../setup/settings-file.ts";
import { messageOf } from "../../support/errors.ts";
import { findProgram } from "../../support/programs.ts";
import { readSettings } from "../../support/settings.ts";
import type { Check, Outcome } from "./report.ts";

/** Starts each client's own command line with next to no environment, as the desktop would. */
export function clientChecks(): Check[] {
  const checks = CLIENT_IDS.flatMap(checksOf);
  if (checks.length > 0) return checks;
  const detail = "No client's user settings start dsh-bridge.";
  return [warning("clients", "Clients", detail, "Run `dsh-bridge setup`.")];
}

const warning = (id: string, title: string, detail: string, remedy: string): Check => ({
  id,
  title,
  remedy,
  run: () => ({ status: "warning", detail, remedy }),
});

function checksOf(id: ClientId): Check[] {
  const client = CLIENTS[id];
  let entries: Table;
  try {
    ({ entries } = new SettingsFile(client));
  } catch (error) {
    const remedy = `Until then, nothing can be said of dsh in ${client.name}.`;
    return [warning(`client:${id}`, client.name, messageOf(error), remedy)];
  }
  return findOwnEntries(client, entries).map((name, i) => ({
    id: i === 0 ? `client:${id}` : `client:${id}:${name}`,
    title: client.name,
    needs: ["profile"],
    remedy: `Run \`dsh-bridge setup ${id}\`, which writes absolute paths to what this shell finds, or correct "${name}" in ${client.file}.`,
    async run() {
      const outcome = await tryEntry(client, name, launchOf(entries[name]));
      return (outcome.status === "ok" && ignoredMode(client, name, entries[name])) || outcome;
    },
  }));
}

/** Zed applies `default_mode` only to an agent that has no config options, so sessions would start in another mode. */
function ignoredMode(client: Client, name: string, entry: unknown): Outcome | undefined {
  const { default_mode: mode, default_config_options: options } = Object(entry) as Table;
  if (client !== CLIENTS.zed || typeof mode !== "string" || "mode" in Object(options)) {
    return undefined;
  }
  return {
    status: "warning",
    detail: `Zed ignores "default_mode" in "${name}", so threads do not start in ${mode}.`,
    remedy: `Replace it with "default_config_options": { "mode": ${JSON.stringify(mode)} }.`,
  };
}

async function tryEntry({ protocol }: Client, name: string, launch: Launch): Promise<Outcome> {
  const problem = whyUnrunnable(protocol, launch) ?? whyNoSandbox(launch);
  if (problem) throw new Error(problem);
  try {
    return await handshake(protocol, name, launch);
  } catch (error) {
    if (!joinsProfile(launch)) throw error;
    const remedy = `"${name}" works only while that dsh runs. Start it, and run the doctor again.`;
    return { status: "warning", detail: messageOf(error), remedy };
  }
}

function whyNoSandbox(launch: Launch): string | undefined {
  const { env } = fromDesktop(launch);
  const desktop = withExtraPath(env, readSettings({}, env).extra_path);
  if (!findProgram("bwrap", process.env) || findProgram("bwrap", desktop)) return undefined;
  return "Your shell finds bwrap, which dsh's sandbox needs, but an app started from the desktop may not.";
}

const joinsProfile = ({ argv, env }: Launch): boolean =>
  argv.some((word) => word.split("=")[0] === `--${SETTINGS.profile.flag}`) ||
  readSettings({}, env).profile !== undefined;

async function handshake(protocol: string, name: string, launch: Launch): Promise<Outcome> {
  const invocation = fromDesktop(launch);
  const starts = `"${name}" starts in a bare environment`;
  if (protocol === "mcp") {
    const { tools } = await withMcpServer(invocation, async (server) => {
      // A launcher lists the tools by itself. Only a call shows that dsh starts.
      await server.callTool({ name: "dsh_get_status", arguments: {} });
      return server.listTools();
    });
    return { status: "ok", detail: `${starts}, and lists ${tools.length} tools.` };
  }
  if ((await accountsOf(invocation)).length > 0) return { status: "ok", detail: `${starts}.` };
  const home = otherHome(launch.env);
  return {
    status: "warning",
    detail: `${starts}, but has no key there.`,
    remedy: home
      ? `Run \`dsh-bridge login\` with DSH_HOME set to ${home}.`
      : "Run `dsh-bridge login`, which stores a key for every app.",
  };
}
