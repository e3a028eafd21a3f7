import { statSync } from "node:fs";
import { delimiter } from "node:path";
import { parseEnv } from "node:util";
import { PLAN_VARIABLE } from "../../host/handshake.ts";
import { messageOf } from "../../support/errors.ts";
import { readText } from "../../support/files.ts";
import { log } from "../../support/log.ts";
import { SETTING_VARIABLES } from "../../support/settings.ts";

/**
 * Variables that differ between launches and mean nothing to dsh itself. They do not split hosts:
 * the host runs without them, and each session's commands get those of its own client.
 */
const PER_LAUNCH_VARIABLES = new Set(
  [
    ["_", "PWD", "OLDPWD", "SHLVL", "INIT_CWD", "COLUMNS", "LINES", "GPG_TTY"],
    [
      "TERM_SESSION_ID",
      "ITERM_SESSION_ID",
      "WT_SESSION",
      "WINDOWID",
      "TMUX_PANE",
      "ZELLIJ_PANE_ID",
    ],
    ["KITTY_WINDOW_ID", "WEZTERM_PANE", "ALACRITTY_WINDOW_ID", "GNOME_TERMINAL_SCREEN"],
    ["SSH_TTY", "SSH_CLIENT", "SSH_CONNECTION", "XDG_SESSION_ID", "SECURITYSESSIONID"],
    ["INVOCATION_ID", "JOURNAL_STREAM", "SYSTEMD_EXEC_PID", "DESKTOP_STARTUP_ID"],
    ["PASEO_AGENT_ID", "PASEO_AGENT_CWD", "PASEO_WORKSPACE_ID", "PASEO_TERMINAL_ID"],
    ["CLAUDE_CODE_SESSION_ID", "CLAUDE_CODE_SSE_PORT", "CLAUDE_PROJECT_DIR", "CODEX_THREAD_ID"],
    ["VSCODE_PID", "VSCODE_CWD", "VSCODE_IPC_HOOK_CLI", "CURSOR_TRACE_ID"],
  ].flat(),
);

export interface SplitEnvironment {
  host: Record<string, string>;
  perLaunch: Record<string, string>;
}

/** Settings go to neither side: they travel parsed, and dsh would misread DSH_PERMISSION_MODE. */
export function splitEnvironment(env: NodeJS.ProcessEnv, home: string): SplitEnvironment {
  const split: SplitEnvironment = { host: {}, perLaunch: {} };
  for (const [name, value] of Object.entries({ ...projectKeys(), ...env, DSH_HOME: home })) {
    if (name === PLAN_VARIABLE || SETTING_VARIABLES.includes(name)) continue;
    split[PER_LAUNCH_VARIABLES.has(name) ? "perLaunch" : "host"][name] = value;
  }
  return split;
}

export function withExtraPath(
  env: NodeJS.ProcessEnv,
  extra: string | undefined,
): NodeJS.ProcessEnv {
  if (extra === undefined) return env;
  const name = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  const folders = [env[name], extra].flatMap((list) => (list ? list.split(delimiter) : []));
  return { ...env, [name]: [...new Set(folders)].join(delimiter) };
}

/** dsh would read the project's .env itself, but refuses to boot over ordinary names such as EDITOR. */
function projectKeys(): NodeJS.Dict<string> {
  try {
    // Python projects have a folder of that name, and secret managers a pipe.
    if (!statSync(".env", { throwIfNoEntry: false })?.isFile()) return {};
    const variables = Object.entries(parseEnv(readText(".env")));
    return Object.fromEntries(variables.filter(([name]) => name.endsWith("_API_KEY")));
  } catch (error) {
    log(`Ignoring the project's .env: ${messageOf(error)}`);
    return {};
  }
}
