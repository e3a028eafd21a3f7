// Generated from schemas/config.yaml by `npm run generate`. Do not edit.

import type { Schemastery } from "../dsh/api/plugin-config.ts";

export const describeSettings = (z: Schemastery) =>
  z.object({
    idle_seconds: z
      .number()
      .min(0)
      .max(604800)
      .description("How long a shared host stays after its last client has gone.")
      .default(600),
    keep_running: z
      .boolean()
      .description(
        "Whether a session's turn and background jobs go on when an editor closes it. For editors that close a thread when you switch to another.",
      )
      .default(false),
    release_seconds: z
      .number()
      .min(0)
      .max(604800)
      .description("How long an idle session keeps its lock and its memory.")
      .default(300),
    checkpoint_days: z
      .number()
      .min(0)
      .description("How long the copies behind diffs and undo are kept.")
      .default(30),
    checkpoint_megabytes: z
      .number()
      .min(1)
      .description(
        "How much room those copies may take, for all sessions together. The oldest go first.",
      )
      .default(2048),
    editor_buffers: z
      .boolean()
      .description(
        "The agent reads unsaved text and edits through the editor, if the editor offers that. With `--no-editor-buffers` it works on the disk alone.",
      )
      .default(true),
    editor_seconds: z
      .number()
      .min(0)
      .max(3600)
      .description(
        "How long the editor may take to give or to save a file, before the disk is used in its place.",
      )
      .default(15),
    preset: z
      .string()
      .min(1)
      .description("The dsh preset of new sessions, such as standard, ptc or minimal."),
    provider: z.string().min(1).description("The provider of new sessions."),
    model: z.string().min(1).description("The model of new sessions."),
    permission_mode: z
      .union(["read-only", "ask", "workspace-write", "danger-full-access", "plan"])
      .description("The mode of new sessions."),
    writable_folders: z
      .array(z.string().pattern(/^(~|\/|\\|[A-Za-z]:)/))
      .description(
        "Folders that the agent may write in besides its workspace, such as a build tool's cache. Each is absolute, or starts with `~`.",
      ),
    pass_env: z
      .array(z.string().min(1))
      .description("Variables that commands get although they hold secrets."),
    prices: z
      .dict(
        z.object({
          input: z.number().min(0).required(),
          output: z.number().min(0).required(),
          cache_read: z.number().min(0),
          cache_write: z.number().min(0),
        }),
      )
      .description(
        "Prices per million tokens, by `model` or `provider/model`. Cost is reported only for these.",
      ),
    currency: z
      .string()
      .pattern(/^[A-Z]{3}$/)
      .description("The ISO 4217 code of the currency that the prices are in.")
      .default("USD"),
    silence_seconds: z
      .number()
      .min(0.1)
      .max(3600)
      .description(
        "How long the model may send nothing before an editor is told that dsh is still waiting.",
      )
      .default(30),
    max_permission: z
      .union(["read-only", "workspace-write", "danger-full-access"])
      .description("The most that work begun over MCP may do, in any session and whoever approves.")
      .default("workspace-write"),
    max_steps: z
      .number()
      .step(1)
      .min(1)
      .description(
        "The most requests to the model that one message from an MCP client or from `run` may take, subagents included.",
      ),
    max_tokens: z
      .number()
      .step(1)
      .min(1)
      .description(
        "The most tokens that one message from an MCP client or from `run` may take, subagents included.",
      ),
    max_seconds: z
      .number()
      .min(0)
      .max(604800)
      .description(
        "The most seconds that one message from an MCP client or from `run` may take, subagents included.",
      ),
    max_cost: z
      .number()
      .min(0)
      .description(
        "The most that one message from an MCP client or from `run` may cost, subagents included. It needs `prices`.",
      ),
    tools: z
      .union(["all", "essential"])
      .description(
        "The tools that an MCP client is shown. `essential` is a short list with short results, which costs the calling agent far fewer tokens.",
      )
      .default("all"),
    allow_roots: z
      .array(z.string().pattern(/^(~|\/|\\|[A-Za-z]:)/))
      .description(
        "Folders that an MCP caller may work in besides its client's project. Each is absolute, or starts with `~`.",
      ),
    approval_seconds: z
      .number()
      .min(0)
      .max(86400)
      .description("How long the person at an MCP client has to approve an action or a plan.")
      .default(120),
    auto_stop_owned_sessions: z
      .boolean()
      .description("Whether an MCP client's turns are cancelled when it goes.")
      .default(true),
    client_lease_seconds: z
      .number()
      .min(0)
      .max(604800)
      .description(
        "How long an HTTP client may have no request or stream open before it counts as gone. 0 is for ever.",
      )
      .default(120),
    client_disconnect_grace_seconds: z
      .number()
      .min(0)
      .max(604800)
      .description("How long an HTTP client that dropped a request or its stream has to come back.")
      .default(30),
    port: z
      .number()
      .step(1)
      .min(0)
      .max(65535)
      .description(
        "The loopback port of `mcp --http`. By default the last one used, and 0 picks a new one.",
      ),
    path: z
      .string()
      .pattern(/^(\/[\w~-][\w.~-]*)+$/)
      .description("The URL path of MCP over HTTP.")
      .default("/mcp"),
    token: z
      .string()
      .min(16)
      .pattern(/^[!-~]+$/)
      .role("secret")
      .description("The bearer token of MCP over HTTP, in place of the generated one."),
    endpoint_file: z
      .string()
      .min(1)
      .description(
        "Where the HTTP address is published. By default, mcp-bridge-endpoint.json in DSH_HOME, where a relative path also starts.",
      ),
  });
