// Generated from schemas/cases/ by `npm run generate`. Do not edit.

import type { Fields, Protocol, Step } from "../../commands/contract/steps.ts";

export interface Stage {
  capabilities: Record<string, Fields>;
  usual: Record<string, Fields>;
  openings: Record<"nothing" | "connected" | "ready", Step[]>;
  actions: Record<string, { summary: string; fields: string[] }>;
  shows: Record<string, string>;
}

export const STAGES: Record<Protocol, Stage> = {
  acp: {
    actions: {
      start: {
        summary:
          "Launch `command`, a list of words, as the agent for the folder `cwd`, and initialize it.",
        fields: ["command", "cwd"],
      },
      new: { summary: "Open a new session in that folder.", fields: [] },
      prompt: { summary: "Send `text`.", fields: ["sessionId", "text"] },
      cancel: { summary: "Stop the running turn.", fields: ["sessionId"] },
      choose: {
        summary: "Pick the option `optionId` of the oldest open permission request.",
        fields: ["sessionId", "optionId"],
      },
      submit: {
        summary: "Fill in the open form with `content`, and send it.",
        fields: ["sessionId", "content"],
      },
      decline: { summary: "Decline the open form.", fields: ["sessionId"] },
      steer: { summary: "Add `text` to the running turn.", fields: ["sessionId", "text"] },
      load: { summary: "Open a stored session with its history.", fields: ["sessionId"] },
      resume: { summary: "Open a stored session without its history.", fields: ["sessionId"] },
      fork: { summary: "Copy a session, and open the copy.", fields: ["sessionId"] },
      list: { summary: "Open the list of stored sessions, and scroll to its end.", fields: [] },
      rename: { summary: "Give a session the `title`.", fields: ["sessionId", "title"] },
      close: { summary: "Close a session.", fields: ["sessionId"] },
      delete: { summary: "Delete a session.", fields: ["sessionId"] },
      set_option: {
        summary: "Pick `value` in the config option `configId`.",
        fields: ["sessionId", "configId", "value"],
      },
      set_mode: {
        summary: "Pick `modeId` among the session's `modes`.",
        fields: ["sessionId", "modeId"],
      },
      set_model: {
        summary: "Pick `modelId` among the session's `models`.",
        fields: ["sessionId", "modelId"],
      },
      sign_in: { summary: "Sign in with the method `methodId`.", fields: ["methodId"] },
      sign_out: { summary: "Sign out.", fields: [] },
      account: { summary: "Look up whether the user is signed in.", fields: [] },
    },
    shows: {
      connection: "`starting`, then `ready` once initialized, and `closed` once the agent is gone.",
      error: "The text of the latest error, whichever request it came from.",
      turn: "Absent until the session is open. Then `idle`, `running`, the last stop reason, or `failed`.",
      prompts: "All of the user's text, typed or replayed, joined.",
      answer: "All of the agent's text, joined.",
      thought: "All of the agent's reasoning, joined.",
      order:
        "The thread's blocks, each `user`, `agent`, `thought` or `tool`. Chunks of one kind in a row are one block.",
      "cards.title": "`cards` lists the tool calls, oldest first. This is a card's title.",
      "cards.kind": "Its kind.",
      "cards.status": "Its status.",
      "cards.text": "The text of its content, joined.",
      "cards.diffs": "Its diffs, each `{path, oldText, newText}`.",
      "cards.locations": "Its locations, each `{path, line}`.",
      "cards.terminal": "The output in its terminal.",
      "cards.exit": "The exit code of its terminal, or the signal.",
      permissions:
        "The open permission requests, oldest first, each `{title, options, diffs}`. `options` are names.",
      form: "The open form, as `{message, fields}`. `fields` are property names.",
      plan: "The entries of all plans, each `{content, status}`.",
      commands: "The names in the slash command menu.",
      mode: "The id of the current mode.",
      model: "The id of the current model, from `models`.",
      options: "The config options in order, each `{id, value}`.",
      title: "The session's title.",
      usage: "Context use, as `{used, size}`.",
      notices: "The titles of the notices.",
      compactions: "The status of each compaction.",
      subagents: "The title of each subagent. Its own thread is the view of its session id.",
      history: "The titles in the list of stored sessions.",
      account: "The state that `auth/status` or `auth/status_update` last gave.",
    },
    capabilities: {
      terminals: { _meta: { terminal_output: true } },
      forms: { elicitation: { form: {} } },
      notices: { session: { notices: {} } },
      compaction: { session: { compaction: {} } },
      plans: { plan: {} },
      subagents: { subagents: {} },
      readsBuffers: { fs: { readTextFile: true } },
      writesBuffers: { fs: { writeTextFile: true } },
      terminalAuth: { auth: { terminal: true } },
      terminalAuthMeta: { _meta: { "terminal-auth": true } },
    },
    usual: {
      initialize: {
        protocolVersion: 1,
        agentInfo: { name: "dsh-bridge-contract", version: "1" },
        authMethods: [{ id: "deepseek-api-key", name: "Enter a DeepSeek API key" }],
        agentCapabilities: {
          auth: { status: {}, logout: {} },
          mcpCapabilities: { http: true },
          sessionCapabilities: {
            additionalDirectories: {},
            systemPrompt: {},
            resume: {},
            fork: {},
            list: {},
            title: {},
            close: {},
            delete: {},
          },
          loadSession: true,
          promptCapabilities: { image: true, embeddedContext: true },
        },
        _meta: { steering: { supported: true } },
      },
      authenticate: {},
      "auth/status": { state: "authenticated" },
      logout: {},
      "session/new": {
        sessionId: "$session",
        modes: {
          currentModeId: "workspace-write",
          availableModes: [
            { id: "workspace-write", name: "Workspace write" },
            { id: "plan", name: "Plan" },
          ],
        },
        models: {
          currentModelId: "deepseek-official/deepseek-flash",
          availableModels: [
            { modelId: "deepseek-official/deepseek-flash", name: "Flash" },
            { modelId: "deepseek-official/deepseek-v4-pro", name: "Pro" },
          ],
        },
        configOptions: [
          {
            id: "mode",
            name: "Mode",
            category: "mode",
            type: "select",
            currentValue: "workspace-write",
            options: [
              { value: "workspace-write", name: "Workspace write" },
              { value: "plan", name: "Plan" },
            ],
          },
          {
            id: "thought_level",
            name: "Thinking",
            category: "thought_level",
            type: "select",
            currentValue: "high",
            options: [
              { value: "low", name: "Low" },
              { value: "high", name: "High" },
            ],
          },
        ],
      },
      "session/load": {
        modes: {
          currentModeId: "workspace-write",
          availableModes: [
            { id: "workspace-write", name: "Workspace write" },
            { id: "plan", name: "Plan" },
          ],
        },
        models: {
          currentModelId: "deepseek-official/deepseek-flash",
          availableModels: [
            { modelId: "deepseek-official/deepseek-flash", name: "Flash" },
            { modelId: "deepseek-official/deepseek-v4-pro", name: "Pro" },
          ],
        },
        configOptions: [
          {
            id: "mode",
            name: "Mode",
            category: "mode",
            type: "select",
            currentValue: "workspace-write",
            options: [
              { value: "workspace-write", name: "Workspace write" },
              { value: "plan", name: "Plan" },
            ],
          },
          {
            id: "thought_level",
            name: "Thinking",
            category: "thought_level",
            type: "select",
            currentValue: "high",
            options: [
              { value: "low", name: "Low" },
              { value: "high", name: "High" },
            ],
          },
        ],
      },
      "session/resume": {
        modes: {
          currentModeId: "workspace-write",
          availableModes: [
            { id: "workspace-write", name: "Workspace write" },
            { id: "plan", name: "Plan" },
          ],
        },
        models: {
          currentModelId: "deepseek-official/deepseek-flash",
          availableModels: [
            { modelId: "deepseek-official/deepseek-flash", name: "Flash" },
            { modelId: "deepseek-official/deepseek-v4-pro", name: "Pro" },
          ],
        },
        configOptions: [
          {
            id: "mode",
            name: "Mode",
            category: "mode",
            type: "select",
            currentValue: "workspace-write",
            options: [
              { value: "workspace-write", name: "Workspace write" },
              { value: "plan", name: "Plan" },
            ],
          },
          {
            id: "thought_level",
            name: "Thinking",
            category: "thought_level",
            type: "select",
            currentValue: "high",
            options: [
              { value: "low", name: "Low" },
              { value: "high", name: "High" },
            ],
          },
        ],
      },
      "session/fork": {
        sessionId: "copy",
        modes: {
          currentModeId: "workspace-write",
          availableModes: [
            { id: "workspace-write", name: "Workspace write" },
            { id: "plan", name: "Plan" },
          ],
        },
        models: {
          currentModelId: "deepseek-official/deepseek-flash",
          availableModels: [
            { modelId: "deepseek-official/deepseek-flash", name: "Flash" },
            { modelId: "deepseek-official/deepseek-v4-pro", name: "Pro" },
          ],
        },
        configOptions: [
          {
            id: "mode",
            name: "Mode",
            category: "mode",
            type: "select",
            currentValue: "workspace-write",
            options: [
              { value: "workspace-write", name: "Workspace write" },
              { value: "plan", name: "Plan" },
            ],
          },
          {
            id: "thought_level",
            name: "Thinking",
            category: "thought_level",
            type: "select",
            currentValue: "high",
            options: [
              { value: "low", name: "Low" },
              { value: "high", name: "High" },
            ],
          },
        ],
      },
      "session/list": { sessions: [] },
      "session/set_title": { title: "Fix the parser" },
      "session/close": {},
      "session/delete": {},
      "session/prompt": { stopReason: "end_turn" },
      "_session/steering": { outcome: "promptRequired", reason: "noRunningTurn" },
      "session/set_config_option": { configOptions: [] },
      "session/set_mode": {},
      "session/set_model": {},
    },
    openings: {
      nothing: [],
      connected: [
        { user: { do: "start" } },
        { client: "initialize" },
        { usual: {} },
        { ready: { connection: "ready" } },
      ],
      ready: [
        { user: { do: "start" } },
        { client: "initialize" },
        { usual: {} },
        { ready: { connection: "ready" } },
        { user: { do: "new" } },
        { client: "session/new" },
        { usual: {} },
        { ready: { turn: "idle" } },
      ],
    },
  },
  mcp: {
    actions: {
      start: {
        summary:
          "Launch `command`, a list of words, as a stdio server in the folder `cwd`, connect, and list its tools.",
        fields: ["command", "cwd"],
      },
      call: {
        summary: "Call the tool `name` with `arguments`, as the model would.",
        fields: ["name", "arguments"],
      },
      cancel: { summary: "Interrupt the latest call.", fields: [] },
      submit: {
        summary: "Fill in the open form with `content`, and send it.",
        fields: ["content"],
      },
      decline: { summary: "Decline the open form.", fields: [] },
    },
    shows: {
      connection:
        "`starting`, then `ready` once the tools are listed, and `closed` once the server is gone.",
      tools: "The names of the tools that the model is offered.",
      "calls.status":
        "`calls` lists the calls, oldest first. A call is `running`, `done`, `failed` or `cancelled`.",
      "calls.text": "The text of its result or error, as the model gets it.",
      "calls.structured": "Its structured result.",
      "calls.progress": "The message of its latest progress notification.",
      form: "The open form, as `{message, fields}`. `fields` are property names.",
    },
    capabilities: { elicitation: { elicitation: {} } },
    usual: {
      initialize: {
        protocolVersion: "$version",
        capabilities: { tools: {} },
        serverInfo: { name: "dsh-bridge-contract", version: "1" },
      },
      ping: {},
    },
    openings: {
      nothing: [],
      connected: [{ user: { do: "start" } }, { client: "initialize" }, { usual: {} }],
      ready: [
        { user: { do: "start" } },
        { client: "initialize" },
        { usual: {} },
        { ready: { connection: "ready" } },
      ],
    },
  },
};
