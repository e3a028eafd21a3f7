import type { ConfigRow, SandboxTable } from "../generated/sandbox.gen.ts";
import type { Output } from "../lib/output.ts";
import { literal, textFile } from "../lib/source.ts";
import { loadTable, type Path } from "../lib/table.ts";

export async function emit(): Promise<Output[]> {
  const table = loadTable<SandboxTable>("schemas/sandbox.yaml");
  const { git, variables, prefixes, ...lists } = table.data;

  const checked = (at: Path, source: string): string => {
    try {
      return new RegExp(source).source;
    } catch (error) {
      return table.fail(at, (error as Error).message);
    }
  };
  const anyOf = (at: Path, sources: string[]) =>
    sources.map((source, index) => checked([...at, index], source)).join("|");
  const whole = (source: string) => `/^(?:${source})$/`;
  const configRows = (name: string, rows: ConfigRow[]) => {
    const pairs = rows.map(({ key, value = ".*" }, index) => {
      const [keys, values] = [key, value].map((one) => whole(checked(["git", name, index], one)));
      return `{ key: ${keys}, value: ${values} }`;
    });
    return `[${pairs.join(",")}]`;
  };

  const constants = {
    PROTECTED_NAMES: literal(lists.protected.map(({ name }) => name)),
    PROTECTED_IN_HOME: literal(lists.protected_in_home),
    PROTECTED_IN_TEMP: literal(lists.protected_in_temp),
    UNSEARCHED_NAMES: literal(lists.unsearched),
    HARMLESS_GIT_CONFIG: configRows("harmless_config", git.harmless_config),
    HARMLESS_IN_NEW_REPOSITORY: configRows(
      "harmless_in_new_repository",
      git.harmless_in_new_repository,
    ),
    GIT_CONFIG_WRITERS: literal(git.writes_config),
    HIDDEN_NAMES: literal(lists.hidden.map(({ name }) => name)),
    SYSTEM_FOLDERS: literal(lists.system_folders),
    SETTINGS_IN_HOME: literal(lists.settings_in_home),
    CACHES: literal(lists.caches.map(({ tool: _tool, ...cache }) => cache)),
    SECRET_VARIABLE: `/${anyOf(["variables", "secret"], variables.secret)}/i`,
    NOT_SECRET_VARIABLE: `/${anyOf(["variables", "not_secret"], variables.not_secret)}/i`,
    SEARCH_PATH_VARIABLES: literal(variables.search_paths),
    PROGRAMS_WITH_SUBCOMMANDS: literal(prefixes.subcommands),
    RUNNER_PREFIX: whole(anyOf(["prefixes", "runners"], prefixes.runners)),
    UNSAFE_PREFIX: whole(anyOf(["prefixes", "never"], prefixes.never)),
  };
  const text = Object.entries(constants).map(([name, value]) => `export const ${name} = ${value};`);
  return [await textFile("src/generated/sandbox.gen.ts", table.file, text.join("\n\n"))];
}
