// Reads git's configuration files: https://git-scm.com/docs/git-config#_syntax
// A line that is not plainly understood counts as a setting that could run a program.
import { HARMLESS_GIT_CONFIG, HARMLESS_IN_NEW_REPOSITORY } from "../../generated/sandbox.gen.ts";

export interface GitSetting {
  /** Such as `branch.main.remote`, in lower case. Empty for a line that was not understood. */
  key: string;
  value: string;
  /** The setting with its section, as a file would have it. */
  text: string;
}

const HEADER = /^[ \t]*\[([a-z0-9.-]+)(?:[ \t]+"([^"\\]*)")?\]/i;
const SETTING = /^[ \t]*([a-z][a-z0-9-]*)[ \t]*(?:=(.*))?$/i;
const BLANK = /^[ \t]*([#;].*)?$/;

export function parseGitConfig(text: string): GitSetting[] {
  const settings: GitSetting[] = [];
  let section = "";
  let header = "";
  for (const line of text.replace(/^\uFEFF/, "").split(/\r?\n/)) {
    const opening = HEADER.exec(line);
    if (opening) {
      header = opening[0];
      section = opening
        .slice(1)
        .filter((part) => part !== undefined)
        .join(".");
    }
    const rest = line.slice(opening?.[0].length ?? 0);
    if (BLANK.test(rest)) continue;
    // After a backslash git reads the next line as more of the value, whatever it looks like.
    const [, name, value = ""] = (!rest.endsWith("\\") && SETTING.exec(rest)) || [];
    if (name === undefined) section = "";
    settings.push({
      key: section && `${section}.${name}`.toLowerCase(),
      value: name === undefined ? rest : unquote(value),
      text: `${header}\n${rest}\n`,
    });
  }
  return settings;
}

const unquote = (value: string): string =>
  value
    .replace(
      /\\(.)|"((?:\\.|[^"\\])*)"|[#;].*/g,
      (_, escaped?: string, quoted?: string) => escaped ?? quoted?.replace(/\\(.)/g, "$1") ?? "",
    )
    .trim();

function isHarmless({ key, value }: GitSetting, isNewRepository = false): boolean {
  const rows = [...HARMLESS_GIT_CONFIG, ...(isNewRepository ? HARMLESS_IN_NEW_REPOSITORY : [])];
  return rows.some((row) => row.key.test(key) && row.value.test(value));
}

/** Whether two versions of a file differ only in harmless settings. With no `before`, it is a new repository's. */
export function isHarmlessChange(before: string | undefined, after: string): boolean {
  const risky = (text: string) =>
    JSON.stringify(
      parseGitConfig(text)
        .filter((setting) => !isHarmless(setting, before === undefined))
        .map(({ key, value }) => [key, value]),
    );
  return risky(before ?? "") === risky(after);
}

/** What a new repository may keep of its configuration. */
export const harmlessPartOf = (text: string): string =>
  parseGitConfig(text)
    .filter((setting) => isHarmless(setting, true))
    .map((setting) => setting.text)
    .join("");
