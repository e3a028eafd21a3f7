import { isDeepStrictEqual } from "node:util";
import spawn from "cross-spawn";
import { dshHome } from "../../dsh/api/home.ts";
import { findTrustedProgram } from "../../dsh/sandbox/programs.ts";
import { startFolder, trustedVariables } from "../../launcher/dsh/path.ts";
import { BridgeError } from "../../support/errors.ts";
import type { Client } from "./clients.ts";
import { advisedArguments, composeEntry, ENTRY_NAMES, findOwnEntries, launchOf } from "./entry.ts";
import type { Table } from "./formats/format.ts";
import { whyUnrunnable, type Launch } from "./launch.ts";
import { SettingsFile } from "./settings-file.ts";

export interface Change {
  client: Client;
  name: string;
  before: Table | undefined;
  after: Table | undefined;
}

const CLI_LIMIT_MS = 60_000;

/** What has to change for the client to start `launch`. The first change is that of the main entry. */
export function planSetup(client: Client, launch: Launch): [Change, ...Change[]] {
  const entries = readEntries(client);
  const [main = freeName(client, entries), ...others] = findOwnEntries(client, entries);
  const change = (name: string, env: Launch["env"], added: string[] = []) => {
    const before = entries[name];
    return { client, name, before, after: composeEntry(client, { ...launch, env }, before, added) };
  };
  // A further entry differs on purpose, so it is only repaired, and its own variables win.
  const repairs = others.flatMap((name) => {
    const own = launchOf(entries[name]);
    return whyUnrunnable(client.protocol, own) ? change(name, { ...launch.env, ...own.env }) : [];
  });
  return [change(main, launch.env, advisedArguments(client, entries[main])), ...repairs];
}

export function planRemoval(client: Client): Change[] {
  const entries = readEntries(client);
  return findOwnEntries(client, entries).map((name) => ({
    client,
    name,
    before: entries[name],
    after: undefined,
  }));
}

/** The copy has plain prototypes, whichever parser read it, so that it can be compared. */
const readEntries = (client: Client) =>
  structuredClone(new SettingsFile(client).entries) as Record<string, Table>;

function freeName(client: Client, entries: Table): string {
  const name = ENTRY_NAMES.find((candidate) => !(candidate in entries));
  if (name) return name;
  throw new BridgeError(
    "client_settings_unusable",
    `In ${client.file}, ${ENTRY_NAMES.join(" and ")} both start other programs. Rename one of them.`,
  );
}

export const isNeeded = ({ before, after }: Change): boolean => !isDeepStrictEqual(before, after);

/** The client's program, if its file is to be changed through that. */
export const ownProgram = ({ cli, programs }: Client): string | undefined =>
  cli && findTrustedProgram(programs[0]!, process.env, dshHome(), startFolder());

export function applyChange({ client, name, before, after }: Change): void {
  // Read again, since the client may have saved its settings while the question stood.
  const file = new SettingsFile(client);
  const { cli } = client;
  const program = ownProgram(client);
  if (!cli || !program) return file.write(name, after);
  if (before) runClient(program, cli.remove(name));
  try {
    if (after) runClient(program, cli.add(name, after));
  } catch (error) {
    if (before) new SettingsFile(client).write(name, before);
    throw error;
  }
}

function runClient(program: string, args: string[]): void {
  const { status, error, stdout, stderr } = spawn.sync(program, args, {
    env: trustedVariables({ env: process.env, home: dshHome() }),
    encoding: "utf8",
    timeout: CLI_LIMIT_MS,
    windowsHide: true,
  });
  if (status === 0) return;
  throw new BridgeError(
    "client_settings_unusable",
    `\`${program} ${args.slice(0, 2).join(" ")}\` failed: ${error?.message ?? `${stderr}${stdout}`.trim()}`,
  );
}
