# yaml-language-server: $schema=meta/config.schema.json
dsh:
  summary: The dsh executable to run, in place of the one that would be found, or `pinned` for the one that dsh-bridge installs.
  scope: launcher
  schema: { type: string, minLength: 1, examples: [/usr/local/bin/dsh] }
  env: [DSH_BRIDGE_DSH, DSH_ACP_PASEO_DSH]
  flag: dsh

extra_path:
  summary: Folders to search after PATH, for a client that is started without your shell's. They are separated as in PATH.
  scope: launcher
  schema: { type: string, minLength: 1, examples: [/opt/homebrew/bin] }
  env: [DSH_BRIDGE_EXTRA_PATH]

host_variables:
  summary: Names of further variables that a plugin of yours reads inside dsh, separated by commas. Clients that differ in one get separate hosts.
  scope: launcher
  schema: { type: string, minLength: 1, examples: ["MY_PLUGIN_TOKEN"] }
  env: [DSH_BRIDGE_HOST_VARIABLES]

share:
  summary: Launchers share a host by default. With `--no-share` the host is private, and ends with its launcher.
  scope: launcher
  schema: { type: boolean }
  default: true
  env: [DSH_BRIDGE_SHARE]
  flag: no-share

profile:
  summary: Join the dsh that you run with this profile, such as web or desktop, and start no host.
  scope: launcher
  schema: { type: string, minLength: 1, examples: [web] }
  env: [DSH_BRIDGE_PROFILE]
  flag: profile

start_seconds:
  summary: How long dsh may take to boot. The whole trial of an untested dsh gets a quarter of it.
  scope: launcher
  schema: { type: number, exclusiveMinimum: 0, maximum: 3600 }
  default: 60
  env: [DSH_BRIDGE_START_SECONDS]

cache_dir:
  summary: Holds the pinned runtime and compiled code. By default, dsh-bridge in the user's cache folder.
  scope: launcher
  schema: { type: string, minLength: 1, examples: [/var/cache/dsh-bridge] }
  env: [DSH_BRIDGE_CACHE_DIR]

idle_seconds:
  summary: How long a shared host stays after its last client has gone.
  scope: host
  schema: { type: number, minimum: 0, maximum: 604800 }
  default: 600
  env: [DSH_BRIDGE_IDLE_SECONDS]

keep_running:
  summary: Whether a session's turn and background jobs go on when an editor closes it. For editors that close a thread when you switch to another.
  scope: client
  schema: { type: boolean }
  default: false
  env: [DSH_BRIDGE_KEEP_RUNNING]

release_seconds:
  summary: How long an idle session keeps its lock and its memory.
  scope: host
  schema: { type: number, minimum: 0, maximum: 604800 }
  default: 300
  env: [DSH_BRIDGE_RELEASE_SECONDS]

checkpoint_days:
  summary: How long the copies behind diffs and undo are kept.
  scope: host
  schema: { type: number, exclusiveMinimum: 0 }
  default: 30
  env: [DSH_BRIDGE_CHECKPOINT_DAYS]

checkpoint_megabytes:
  summary: How much room those copies may take, for all sessions together. The oldest go first.
  scope: host
  schema: { type: number, minimum: 1 }
  default: 2048
  env: [DSH_BRIDGE_CHECKPOINT_MEGABYTES]

editor_buffers:
  summary: The agent reads unsaved text and edits through the editor, if the editor offers that. With `--no-editor-buffers` it works on the disk alone.
  scope: client
  schema: { type: boolean }
  default: true
  env: [DSH_BRIDGE_EDITOR_BUFFERS]
  flag: no-editor-buffers

editor_seconds:
  summary: How long the editor may take to give or to save a file, before the disk is used in its place.
  scope: client
  schema: { type: number, exclusiveMinimum: 0, maximum: 3600 }
  default: 15
  env: [DSH_BRIDGE_EDITOR_SECONDS]

preset:
  summary: The dsh preset of new sessions, such as standard, ptc or minimal.
  scope: client
  schema: { type: string, minLength: 1, examples: [minimal] }
  env: [DSH_ACP_PRESET]
  flag: preset

provider:
  summary: The provider of new sessions.
  scope: client
  schema: { type: string, minLength: 1, examples: [deepseek-official] }
  env: [DSH_ACP_PROVIDER]
  flag: provider

model:
  summary: The model of new sessions.
  scope: client
  schema: { type: string, minLength: 1, examples: [deepseek-v4-pro] }
  env: [DSH_ACP_MODEL]
  flag: model

permission_mode:
  summary: The mode of new sessions.
  scope: client
  # The generator adds the ids of modes.yaml as its enum.
  schema: { type: string }
  env: [DSH_PERMISSION_MODE]
  flag: permission-mode

writable_folders:
  summary: Folders that the agent may write in besides its workspace, such as a build tool's cache. Each is absolute, or starts with `~`.
  scope: client
  schema:
    {
      type: array,
      items: { type: string, pattern: "^(~|/|\\\\|[A-Za-z]:)" },
      examples: [["~/.gradle"]],
    }
  env: [DSH_BRIDGE_WRITABLE_FOLDERS]
  flag: writable-folder

pass_env:
  summary: Variables that commands get although they hold secrets.
  scope: client
  schema: { type: array, items: { type: string, minLength: 1 }, examples: [[NPM_TOKEN]] }
  env: [DSH_BRIDGE_PASS_ENV]
  flag: pass-env

prices:
  summary: Prices per million tokens, by `model` or `provider/model`. Cost is reported only for these.
  scope: client
  schema:
    type: object
    additionalProperties:
      type: object
      additionalProperties: false
      required: [input, output]
      properties:
        input: { type: number, minimum: 0 }
        output: { type: number, minimum: 0 }
        cache_read: { type: number, minimum: 0 }
        cache_write: { type: number, minimum: 0 }
    examples: [{ deepseek-flash: { input: 0.3, output: 1.2 } }]
  env: [DSH_BRIDGE_PRICES]

currency:
  summary: The ISO 4217 code of the currency that the prices are in.
  scope: client
  schema: { type: string, pattern: "^[A-Z]{3}$" }
  default: USD
  env: [DSH_BRIDGE_CURRENCY]

silence_seconds:
  summary: How long the model may send nothing before an editor is told that dsh is still waiting.
  scope: client
  schema: { type: number, minimum: 0.1, maximum: 3600 }
  default: 30
  env: [DSH_BRIDGE_SILENCE_SECONDS]

max_permission:
  summary: The most that work begun over MCP may do, in any session and whoever approves.
  scope: client
  schema: { type: string, enum: [read-only, workspace-write, danger-full-access] }
  default: workspace-write
  env: [DSH_BRIDGE_MAX_PERMISSION]
  flag: max-permission

max_steps:
  summary: The most requests to the model that one message from an MCP client or from `run` may take, subagents included.
  scope: client
  schema: { type: integer, minimum: 1, examples: [100] }
  env: [DSH_BRIDGE_MAX_STEPS]
  flag: max-steps

max_tokens:
  summary: The most tokens that one message from an MCP client or from `run` may take, subagents included.
  scope: client
  schema: { type: integer, minimum: 1, examples: [2000000] }
  env: [DSH_BRIDGE_MAX_TOKENS]
  flag: max-tokens

max_seconds:
  summary: The most seconds that one message from an MCP client or from `run` may take, subagents included.
  scope: client
  schema: { type: number, exclusiveMinimum: 0, maximum: 604800, examples: [900] }
  env: [DSH_BRIDGE_MAX_SECONDS]
  flag: max-seconds

max_cost:
  summary: The most that one message from an MCP client or from `run` may cost, subagents included. It needs `prices`.
  scope: client
  schema: { type: number, exclusiveMinimum: 0, examples: [0.5] }
  env: [DSH_BRIDGE_MAX_COST]
  flag: max-cost

tools:
  summary: The tools that an MCP client is shown. `essential` is a short list with short results, which costs the calling agent far fewer tokens.
  scope: client
  schema: { type: string, enum: [all, essential] }
  default: all
  env: [DSH_BRIDGE_TOOLS]
  flag: tools

allow_roots:
  summary: Folders that an MCP caller may work in besides its client's project. Each is absolute, or starts with `~`.
  scope: client
  schema:
    {
      type: array,
      items: { type: string, pattern: "^(~|/|\\\\|[A-Za-z]:)" },
      examples: [["~/code"]],
    }
  env: [DSH_BRIDGE_ALLOW_ROOTS]
  flag: allow-root

approval_seconds:
  summary: How long the person at an MCP client has to approve an action or a plan.
  scope: client
  schema: { type: number, exclusiveMinimum: 0, maximum: 86400 }
  default: 120
  env: [DSH_BRIDGE_APPROVAL_SECONDS]

auto_stop_owned_sessions:
  summary: Whether an MCP client's turns are cancelled when it goes.
  scope: client
  schema: { type: boolean }
  default: true
  env: [DSH_BRIDGE_AUTO_STOP_OWNED_SESSIONS]

client_lease_seconds:
  summary: How long an HTTP client may have no request or stream open before it counts as gone. 0 is for ever.
  scope: client
  schema: { type: number, minimum: 0, maximum: 604800 }
  default: 120
  env: [DSH_BRIDGE_CLIENT_LEASE_SECONDS]

client_disconnect_grace_seconds:
  summary: How long an HTTP client that dropped a request or its stream has to come back.
  scope: client
  schema: { type: number, minimum: 0, maximum: 604800 }
  default: 30
  env: [DSH_BRIDGE_CLIENT_DISCONNECT_GRACE_SECONDS]

port:
  summary: The loopback port of `mcp --http`. By default the last one used, and 0 picks a new one.
  scope: client
  schema: { type: integer, minimum: 0, maximum: 65535, examples: [8750] }
  env: [DSH_BRIDGE_PORT]
  flag: port

path:
  summary: The URL path of MCP over HTTP.
  scope: client
  schema: { type: string, pattern: "^(/[\\w~-][\\w.~-]*)+$" }
  default: /mcp
  env: [DSH_BRIDGE_PATH]

token:
  summary: The bearer token of MCP over HTTP, in place of the generated one.
  scope: client
  schema:
    {
      type: string,
      minLength: 16,
      pattern: "^[!-~]+$",
      writeOnly: true,
      examples: [replace-with-32-random-characters],
    }
  env: [DSH_BRIDGE_TOKEN]

endpoint_file:
  summary: Where the HTTP address is published. By default, mcp-bridge-endpoint.json in DSH_HOME, where a relative path also starts.
  scope: client
  schema: { type: string, minLength: 1, examples: [endpoint.json] }
  env: [DSH_BRIDGE_ENDPOINT_FILE]
