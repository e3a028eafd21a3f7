# yaml-language-server: $schema=meta/config.schema.json
dsh:
  summary: The dsh executable to run, in place of the one that would be found.
  scope: launcher
  schema: { type: string, minLength: 1 }
  env: [DSH_BRIDGE_DSH, DSH_ACP_PASEO_DSH]
  flag: dsh

share:
  summary: Launchers share a host by default. With `--no-share` the host is private, and ends with its launcher.
  scope: launcher
  schema: { type: boolean }
  default: true
  env: [DSH_BRIDGE_SHARE]
  flag: no-share

start_seconds:
  summary: How long dsh may take to boot.
  scope: launcher
  schema: { type: number, exclusiveMinimum: 0, maximum: 3600 }
  default: 60
  env: [DSH_BRIDGE_START_SECONDS]

cache_dir:
  summary: Holds the pinned runtime and compiled code. By default, dsh-bridge in the user's cache folder.
  scope: launcher
  schema: { type: string, minLength: 1 }
  env: [DSH_BRIDGE_CACHE_DIR]

idle_seconds:
  summary: How long a shared host stays after its last client has gone.
  scope: host
  schema: { type: number, minimum: 0, maximum: 604800 }
  default: 600
  env: [DSH_BRIDGE_IDLE_SECONDS]

release_seconds:
  summary: How long an idle session keeps its lock and its memory.
  scope: host
  schema: { type: number, minimum: 0, maximum: 604800 }
  default: 300
  env: [DSH_BRIDGE_RELEASE_SECONDS]

preset:
  summary: The dsh preset of new sessions, such as standard, ptc or minimal.
  scope: client
  schema: { type: string, minLength: 1 }
  env: [DSH_ACP_PRESET]
  flag: preset

provider:
  summary: The provider of new sessions.
  scope: client
  schema: { type: string, minLength: 1 }
  env: [DSH_ACP_PROVIDER]
  flag: provider

model:
  summary: The model of new sessions.
  scope: client
  schema: { type: string, minLength: 1 }
  env: [DSH_ACP_MODEL]
  flag: model

permission_mode:
  summary: The mode of new sessions.
  scope: client
  schema: { type: string, enum: [read-only, ask, workspace-write, danger-full-access, plan] }
  env: [DSH_PERMISSION_MODE]
  flag: permission-mode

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
  env: [DSH_BRIDGE_PRICES]

currency:
  summary: The ISO 4217 code of the currency that the prices are in.
  scope: client
  schema: { type: string, pattern: "^[A-Z]{3}$" }
  default: USD
  env: [DSH_BRIDGE_CURRENCY]
