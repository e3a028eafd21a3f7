import { existsSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { SETTINGS } from "../../generated/settings.gen.ts";
import { readIfPresent } from "../../support/files.ts";
import type { Client } from "./clients.ts";
import { isTable, type Table } from "./formats/format.ts";
import { isGone, type Launch } from "./launch.ts";

const [DSH] = SETTINGS.dsh.env;
const [TOOLS] = SETTINGS.tools.env;
const [EXTRA_PATH] = SETTINGS.extra_path.env;

/** The second is for when another bridge has the first, since that entry is not ours to replace. */
export const ENTRY_NAMES = ["dsh", "dsh-bridge"];

export function launchOf(entry: unknown): Launch {
  const { command, args, environment, env = environment } = isTable(entry) ? entry : ({} as Table);
  const argv = [command, args].flat().filter((word) => typeof word === "string");
  return { argv, env: isTable(env) ? (env as Launch["env"]) : {} };
}

/** Behind anything else, such as ssh or docker, dsh-bridge may run where our paths mean nothing. */
const RUNNER = /^(node[\w.-]*|(np[mx]|pnp[mx]|yarn|bunx?|cmd)(\.\w+)?)$/i;

/** The names of the entries that start dsh-bridge, whether `setup` wrote them or a person did. */
export function findOwnEntries({ protocol }: Client, entries: Table): string[] {
  return [...new Set([...ENTRY_NAMES, ...Object.keys(entries)])].filter((name) => {
    const { argv } = launchOf(entries[name]);
    const at = argv.indexOf(protocol) - 1;
    if (at < 0 || (at > 0 && !RUNNER.test(basename(argv[0]!)))) return false;
    return isOwnProgram(argv[at]!, ENTRY_NAMES.includes(name));
  });
}

function isOwnProgram(program: string, hasOwnName: boolean): boolean {
  if (/(^|[/\\])dsh-bridge(@[^/\\]*|\.cmd|[/\\]dist[/\\]cli\.js)?$/.test(program)) return true;
  if (!/[/\\](dist[/\\]cli\.js|scripts[/\\]start)$/.test(program)) return false;
  // A checkout can have any name, and one that has been moved cannot be asked for it.
  if (!existsSync(program)) return hasOwnName;
  return /"name":\s*"dsh-bridge"/.test(
    readIfPresent(join(dirname(program), "..", "package.json")) ?? "",
  );
}

/** The entry for `launch`, with the flags, variables and fields that the user added to the old one. */
export function composeEntry(
  client: Client,
  launch: Launch,
  old: Table = {},
  added: string[] = [],
): Table {
  const previous = launchOf(old);
  const argv = [
    ...launch.argv,
    ...previous.argv.slice(previous.argv.indexOf(client.protocol) + 1),
    ...added,
  ];
  const env = { ...previous.env, ...launch.env };
  // A dsh that has been removed would otherwise be asked for forever.
  if (isGone(env[DSH] ?? "")) delete env[DSH];
  const folders = [previous.env[EXTRA_PATH], launch.env[EXTRA_PATH]].flatMap(
    (list) => list?.split(delimiter) ?? [],
  );
  if (folders.length > 0) env[EXTRA_PATH] = [...new Set(folders)].join(delimiter);
  const { envField = "env" } = client;
  const entry = {
    ...client.fields,
    ...old,
    ...(client.hasCommandList ? { command: argv } : { command: argv[0], args: argv.slice(1) }),
    ...((old[envField] !== undefined || Object.keys(env).length > 0) && { [envField]: env }),
  };
  return { ...entry, ...client.passOn?.(launch.inherited ?? [], entry) };
}

/** The arguments that a client is best started with, less those on which its user has decided. */
export function advisedArguments({ protocol }: Client, old: Table | undefined): string[] {
  const { argv, env } = launchOf(old);
  const flag = `--${SETTINGS.tools.flag}`;
  const isDecided = TOOLS in env || argv.some((word) => word.split("=")[0] === flag);
  return protocol === "mcp" && !isDecided ? [flag, "essential"] : [];
}
