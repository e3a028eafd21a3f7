import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, parse } from "node:path";
import { PINNED } from "../../launcher/dsh/find.ts";
import { cacheFolder } from "../../launcher/dsh/pinned.ts";
import { dshHome } from "../../dsh/api/home.ts";
import { SETTINGS } from "../../generated/settings.gen.ts";
import { hostVariableNames } from "../../launcher/hosts/environment.ts";
import type { Invocation } from "../../launcher/rehearsal/launcher.ts";
import { findUsersDsh } from "../../launcher/rehearsal/users-dsh.ts";
import { findProgram } from "../../support/programs.ts";
import { SETTING_VARIABLES, type SettingFlags } from "../../support/settings.ts";
import { lastingCli, lastingNode, lastingProgram } from "./lasting-paths.ts";

/** How a client starts dsh-bridge. */
export interface Launch {
  argv: string[];
  env: Record<string, string>;
  /** The names of the variables that it needs from the client's own environment. */
  inherited?: string[];
}

/** Finds what this shell finds, with nothing taken from the shell. PATH stays the client's own. */
export function launchFor(protocol: string, flags: SettingFlags): Launch {
  const { dsh, home, cacheDir, env: shell } = findUsersDsh(flags);
  const env: Launch["env"] = {};
  if (home !== dshHome({})) env.DSH_HOME = home;
  if (dsh.source === "setting" || dsh.source === "path") {
    env[SETTINGS.dsh.env[0]] = lastingProgram(dsh.path);
  }
  if (flags.dsh === PINNED) env[SETTINGS.dsh.env[0]] = PINNED;
  if (dsh.source === "pinned" && cacheDir !== cacheFolder({}, desktopEnvironment())) {
    env[SETTINGS.cache_dir.env[0]] = cacheDir;
  }
  const sandbox = findProgram("bwrap", shell);
  if (sandbox && !findProgram("bwrap", desktopEnvironment())) {
    env[SETTINGS.extra_path.env[0]] = dirname(lastingProgram(sandbox));
  }
  const inherited = [...hostVariableNames(home, shell), ...settingNames(shell)];
  return { argv: [lastingNode(), lastingCli(), protocol], env, inherited };
}

/** Settings that this shell has, so that a client that is started from it joins the same host. */
const settingNames = (shell: NodeJS.ProcessEnv): string[] =>
  SETTING_VARIABLES.filter((name) => shell[name] !== undefined);

/** Only an absolute path can be judged: a name is looked up, and a client fills in `${userHome}`. */
export const isGone = (path: string): boolean => isAbsolute(path) && !existsSync(path);

/** Why an app started from the desktop could not even run this command line. */
export function whyUnrunnable(protocol: string, launch: Launch): string | undefined {
  const { argv, env } = fromDesktop(launch);
  const gone = argv.slice(0, argv.indexOf(protocol)).find(isGone);
  if (gone) return `${gone} no longer exists.`;
  if (findProgram(argv[0]!, env)) return undefined;
  return `An app started from the desktop may not find "${argv[0]}": its PATH can be just ${env.PATH}.`;
}

/** The home of an entry's dsh, unless it is this shell's. A key is stored in one home only. */
export function otherHome(env: Launch["env"]): string | undefined {
  return dshHome(env) === dshHome() ? undefined : dshHome(env);
}

const DESKTOP_VARIABLES =
  /^(HOME|USER|LOGNAME|LANG|TMPDIR|SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|PATHEXT|TE?MP|USER(NAME|PROFILE)|(LOCAL)?APPDATA|PROGRAM(DATA|FILES))$/i;

/** The least that an app gets when it is started from the Dock or a menu, and not from a shell. */
function desktopEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => DESKTOP_VARIABLES.test(name));
  const PATH =
    process.platform === "win32"
      ? join(process.env.SystemRoot ?? "", "System32")
      : "/usr/bin:/bin:/usr/sbin:/sbin";
  return { ...Object.fromEntries(kept), PATH };
}

/** A client fills these in from its own environment, and the desktop's has nothing for them. */
const withoutReferences = (env: Launch["env"]) =>
  Object.fromEntries(Object.entries(env).filter(([, value]) => !/^\$\{\w+:-\}$/.test(value)));

/** For a trial start, far from any project's .env. */
export const fromDesktop = ({ argv, env }: Launch): Invocation => ({
  argv,
  env: { ...desktopEnvironment(), DSH_TELEMETRY_DISABLED: "1", ...withoutReferences(env) },
  cwd: parse(homedir()).root,
});
