// Generated from schemas/cli/ by `npm run generate`. Do not edit.

import type { Command } from "../cli/command.ts";
import type {
  AcpOptions,
  DemoOptions,
  DoctorOptions,
  LoginOptions,
  LogoutOptions,
  McpOptions,
  SetupOptions,
  StatusOptions,
  StopOptions,
} from "./command-options.gen.ts";

export const HELP =
  "Usage: dsh-bridge <command> [flags]\n\nCommands:\n  acp     Serve the Agent Client Protocol on stdio, for an editor.\n  demo    Watch dsh fix a failing test. It needs no key.\n  doctor  Check the installation, and try real turns on your dsh.\n  login   Store a DeepSeek API key in dsh's credential store.\n  logout  Remove the DeepSeek API key from dsh's credential store.\n  mcp     Serve the Model Context Protocol, so that another agent can hand dsh tasks.\n  setup   Add dsh to an editor or to another agent.\n  status  Show the running hosts, their clients and their turns.\n  stop    End the running hosts. Their turns are cancelled and saved.\n\nFlags:\n  -h, --help     Show this help.\n  -v, --version  Show the version.\n\nRun `dsh-bridge <command> --help` for a command's flags.";

export const COMMANDS: Command<never>[] = [
  {
    words: ["acp"],
    help: "Usage: dsh-bridge acp [action] [flags]\n\nServe the Agent Client Protocol on stdio, for an editor.\n\nArguments:\n  action  Sign in instead. An editor appends this to the command that it starts the agent with. One\n          of: login.\n\nFlags:\n  --preset <value>           The dsh preset of new sessions, such as standard, ptc or minimal.\n  --provider <value>         The provider of new sessions.\n  --model <value>            The model of new sessions.\n  --permission-mode <value>  The mode of new sessions. One of: read-only, ask, workspace-write,\n                             danger-full-access, plan.\n  --dsh <value>              The dsh executable to run, in place of the one that would be found.\n  --no-share                 Launchers share a host by default. With `--no-share` the host is\n                             private, and ends with its launcher.\n  --profile <value>          Join the dsh that you run with this profile, such as web or desktop,\n                             and start no host.\n  -h, --help                 Show this help.",
    arguments: [{ name: "action", field: "action", choices: ["login"] }],
    flags: {},
    settingFlags: {
      preset: { key: "preset", type: "string" },
      provider: { key: "provider", type: "string" },
      model: { key: "model", type: "string" },
      "permission-mode": { key: "permission_mode", type: "string" },
      dsh: { key: "dsh", type: "string" },
      "no-share": { key: "share", type: "boolean" },
      profile: { key: "profile", type: "string" },
    },
    load: () => import("../cli/commands/acp.ts"),
  } satisfies Command<AcpOptions>,
  {
    words: ["demo"],
    help: "Usage: dsh-bridge demo [flags]\n\nWatch dsh fix a failing test. It needs no key.\n\nThe model is a script, and all the rest is real. It runs in a scratch folder, which is removed\nafterwards.\n\nFlags:\n  --dsh <value>  The dsh executable to run, in place of the one that would be found.\n  -h, --help     Show this help.",
    arguments: [],
    flags: {},
    settingFlags: { dsh: { key: "dsh", type: "string" } },
    load: () => import("../cli/commands/demo.ts"),
  } satisfies Command<DemoOptions>,
  {
    words: ["doctor"],
    help: "Usage: dsh-bridge doctor [flags]\n\nCheck the installation, and try real turns on your dsh.\n\nThe turns use a scripted model and a scratch home, so they cost nothing. The exit code is 1 if a\ncheck fails.\n\nFlags:\n  --json         Print JSON.\n  --dsh <value>  The dsh executable to run, in place of the one that would be found.\n  -h, --help     Show this help.",
    arguments: [],
    flags: { json: { type: "boolean", field: "json" } },
    settingFlags: { dsh: { key: "dsh", type: "string" } },
    load: () => import("../cli/commands/doctor.ts"),
  } satisfies Command<DoctorOptions>,
  {
    words: ["login"],
    help: "Usage: dsh-bridge login [flags]\n\nStore a DeepSeek API key in dsh's credential store.\n\nThe key is read from the terminal without being shown, or from piped input.\n\nFlags:\n  --dsh <value>  The dsh executable to run, in place of the one that would be found.\n  -h, --help     Show this help.",
    arguments: [],
    flags: {},
    settingFlags: { dsh: { key: "dsh", type: "string" } },
    load: () => import("../cli/commands/login.ts"),
  } satisfies Command<LoginOptions>,
  {
    words: ["logout"],
    help: "Usage: dsh-bridge logout [flags]\n\nRemove the DeepSeek API key from dsh's credential store.\n\nFlags:\n  --dsh <value>  The dsh executable to run, in place of the one that would be found.\n  -h, --help     Show this help.",
    arguments: [],
    flags: {},
    settingFlags: { dsh: { key: "dsh", type: "string" } },
    load: () => import("../cli/commands/logout.ts"),
  } satisfies Command<LogoutOptions>,
  {
    words: ["mcp"],
    help: "Usage: dsh-bridge mcp [flags]\n\nServe the Model Context Protocol, so that another agent can hand dsh tasks.\n\nFlags:\n  --http                     Serve Streamable HTTP on loopback, with a token, in place of stdio.\n  --max-permission <value>   The most that work begun over MCP may do, in any session and whoever\n                             approves. One of: read-only, workspace-write, danger-full-access.\n  --port <value>             The loopback port of `mcp --http`. By default the last one used, and 0\n                             picks a new one.\n  --preset <value>           The dsh preset of new sessions, such as standard, ptc or minimal.\n  --provider <value>         The provider of new sessions.\n  --model <value>            The model of new sessions.\n  --permission-mode <value>  The mode of new sessions. One of: read-only, ask, workspace-write,\n                             danger-full-access, plan.\n  --dsh <value>              The dsh executable to run, in place of the one that would be found.\n  --no-share                 Launchers share a host by default. With `--no-share` the host is\n                             private, and ends with its launcher.\n  --profile <value>          Join the dsh that you run with this profile, such as web or desktop,\n                             and start no host.\n  -h, --help                 Show this help.",
    arguments: [],
    flags: { http: { type: "boolean", field: "http" } },
    settingFlags: {
      "max-permission": { key: "max_permission", type: "string" },
      port: { key: "port", type: "string" },
      preset: { key: "preset", type: "string" },
      provider: { key: "provider", type: "string" },
      model: { key: "model", type: "string" },
      "permission-mode": { key: "permission_mode", type: "string" },
      dsh: { key: "dsh", type: "string" },
      "no-share": { key: "share", type: "boolean" },
      profile: { key: "profile", type: "string" },
    },
    load: () => import("../cli/commands/mcp.ts"),
  } satisfies Command<McpOptions>,
  {
    words: ["setup"],
    help: "Usage: dsh-bridge setup [client] [flags]\n\nAdd dsh to an editor or to another agent.\n\nIt shows the change and asks first, then starts dsh as the client would and offers to store a key.\n\nArguments:\n  client  Without it, every client that is installed. One of: zed, paseo, claude-code, cursor,\n          vscode, codex.\n\nFlags:\n  -y, --yes      Do not ask.\n  --print        Show the change and write nothing.\n  --remove       Take dsh out of the client's settings.\n  --dsh <value>  The dsh executable to run, in place of the one that would be found.\n  -h, --help     Show this help.",
    arguments: [
      {
        name: "client",
        field: "client",
        choices: ["zed", "paseo", "claude-code", "cursor", "vscode", "codex"],
      },
    ],
    flags: {
      yes: { type: "boolean", short: "y", field: "yes" },
      print: { type: "boolean", field: "print" },
      remove: { type: "boolean", field: "remove" },
    },
    settingFlags: { dsh: { key: "dsh", type: "string" } },
    load: () => import("../cli/commands/setup.ts"),
  } satisfies Command<SetupOptions>,
  {
    words: ["status"],
    help: "Usage: dsh-bridge status [flags]\n\nShow the running hosts, their clients and their turns.\n\nFlags:\n  --json      Print JSON.\n  -h, --help  Show this help.",
    arguments: [],
    flags: { json: { type: "boolean", field: "json" } },
    settingFlags: {},
    load: () => import("../cli/commands/status.ts"),
  } satisfies Command<StatusOptions>,
  {
    words: ["stop"],
    help: "Usage: dsh-bridge stop [host] [flags]\n\nEnd the running hosts. Their turns are cancelled and saved.\n\nArguments:\n  host  The id of one host, as `status` shows it. Without it, all of them end.\n\nFlags:\n  -h, --help  Show this help.",
    arguments: [{ name: "host", field: "host" }],
    flags: {},
    settingFlags: {},
    load: () => import("../cli/commands/stop.ts"),
  } satisfies Command<StopOptions>,
];
