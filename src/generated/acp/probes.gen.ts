// Generated from schemas/acp/methods.yaml by `npm run generate`. Do not edit.

import type { Capability } from "./capabilities.gen.ts";

/** `$session` and `$cwd` stand for a new session and its folder. */
export interface Probe {
  name: string;
  params: unknown;
  isAccepted: boolean;
  result?: object;
}

export interface MethodProbes {
  method: string;
  side: "agent" | "client";
  isRequest: boolean;
  advertises?: object;
  needs?: Capability;
  probes: Probe[];
}

export const METHOD_PROBES: MethodProbes[] = [
  {
    method: "initialize",
    side: "agent",
    isRequest: true,
    probes: [
      {
        name: "accepts example 1",
        params: {
          protocolVersion: 1,
          clientCapabilities: { terminal: true },
          clientInfo: { name: "my-editor", version: "1.0.0" },
        },
        isAccepted: true,
        result: { protocolVersion: 1 },
      },
      {
        name: "refuses a mistyped protocolVersion",
        params: {
          protocolVersion: [[7]],
          clientCapabilities: { terminal: true },
          clientInfo: { name: "my-editor", version: "1.0.0" },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing protocolVersion",
        params: {
          clientCapabilities: { terminal: true },
          clientInfo: { name: "my-editor", version: "1.0.0" },
        },
        isAccepted: false,
      },
      {
        name: "forgives a mistyped clientCapabilities",
        params: {
          protocolVersion: 1,
          clientCapabilities: [[7]],
          clientInfo: { name: "my-editor", version: "1.0.0" },
        },
        isAccepted: true,
      },
      {
        name: "forgives a mistyped clientCapabilities.terminal",
        params: {
          protocolVersion: 1,
          clientCapabilities: { terminal: [[7]] },
          clientInfo: { name: "my-editor", version: "1.0.0" },
        },
        isAccepted: true,
      },
      {
        name: "forgives a mistyped clientInfo",
        params: { protocolVersion: 1, clientCapabilities: { terminal: true }, clientInfo: [[7]] },
        isAccepted: true,
      },
      {
        name: "forgives a mistyped clientInfo.name",
        params: {
          protocolVersion: 1,
          clientCapabilities: { terminal: true },
          clientInfo: { name: [[7]], version: "1.0.0" },
        },
        isAccepted: true,
      },
      {
        name: "forgives a missing clientInfo.name",
        params: {
          protocolVersion: 1,
          clientCapabilities: { terminal: true },
          clientInfo: { version: "1.0.0" },
        },
        isAccepted: true,
      },
      {
        name: "forgives a mistyped clientInfo.version",
        params: {
          protocolVersion: 1,
          clientCapabilities: { terminal: true },
          clientInfo: { name: "my-editor", version: [[7]] },
        },
        isAccepted: true,
      },
      {
        name: "forgives a missing clientInfo.version",
        params: {
          protocolVersion: 1,
          clientCapabilities: { terminal: true },
          clientInfo: { name: "my-editor" },
        },
        isAccepted: true,
      },
      {
        name: "forgives a mistyped _meta",
        params: {
          protocolVersion: 1,
          clientCapabilities: { terminal: true },
          clientInfo: { name: "my-editor", version: "1.0.0" },
          _meta: [[7]],
        },
        isAccepted: true,
      },
    ],
  },
  {
    method: "authenticate",
    side: "agent",
    isRequest: true,
    probes: [
      {
        name: "accepts example 1",
        params: { methodId: "deepseek-api-key" },
        isAccepted: true,
        result: {},
      },
      { name: "refuses a mistyped methodId", params: { methodId: [[7]] }, isAccepted: false },
      { name: "refuses a missing methodId", params: {}, isAccepted: false },
      {
        name: "forgives a mistyped _meta",
        params: { methodId: "deepseek-api-key", _meta: [[7]] },
        isAccepted: true,
      },
    ],
  },
  {
    method: "auth/status",
    side: "agent",
    isRequest: true,
    advertises: { agentCapabilities: { auth: { status: {} } } },
    probes: [
      {
        name: "accepts example 1",
        params: {},
        isAccepted: true,
        result: { state: "authenticated" },
      },
      { name: "forgives a mistyped _meta", params: { _meta: [[7]] }, isAccepted: true },
    ],
  },
  {
    method: "logout",
    side: "agent",
    isRequest: true,
    advertises: { agentCapabilities: { auth: { logout: {} } } },
    probes: [
      { name: "accepts example 1", params: {}, isAccepted: true, result: {} },
      { name: "forgives a mistyped _meta", params: { _meta: [[7]] }, isAccepted: true },
    ],
  },
  {
    method: "session/new",
    side: "agent",
    isRequest: true,
    advertises: {
      agentCapabilities: {
        mcpCapabilities: { http: true },
        sessionCapabilities: { additionalDirectories: {}, systemPrompt: {} },
      },
    },
    probes: [
      {
        name: "accepts example 1",
        params: { cwd: "$cwd", mcpServers: [] },
        isAccepted: true,
        result: { sessionId: "$session" },
      },
      { name: "refuses a mistyped cwd", params: { cwd: [[7]], mcpServers: [] }, isAccepted: false },
      { name: "refuses a missing cwd", params: { mcpServers: [] }, isAccepted: false },
      {
        name: "refuses a mistyped mcpServers",
        params: { cwd: "$cwd", mcpServers: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped additionalDirectories",
        params: { cwd: "$cwd", mcpServers: [], additionalDirectories: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped systemPrompt",
        params: { cwd: "$cwd", mcpServers: [], systemPrompt: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped configOptions",
        params: { cwd: "$cwd", mcpServers: [], configOptions: [[7]] },
        isAccepted: false,
      },
      {
        name: "forgives a mistyped _meta",
        params: { cwd: "$cwd", mcpServers: [], _meta: [[7]] },
        isAccepted: true,
      },
      {
        name: "accepts example 2",
        params: {
          cwd: "$cwd",
          additionalDirectories: ["$cwd"],
          mcpServers: [{ name: "docs", command: "docs-server", args: ["--stdio"], env: [] }],
        },
        isAccepted: true,
        result: { sessionId: "$session" },
      },
      {
        name: "refuses a mistyped additionalDirectories.0",
        params: {
          cwd: "$cwd",
          additionalDirectories: [[[7]]],
          mcpServers: [{ name: "docs", command: "docs-server", args: ["--stdio"], env: [] }],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped mcpServers.0",
        params: { cwd: "$cwd", additionalDirectories: ["$cwd"], mcpServers: [[[7]]] },
        isAccepted: false,
      },
    ],
  },
  {
    method: "session/load",
    side: "agent",
    isRequest: true,
    advertises: { agentCapabilities: { loadSession: true } },
    probes: [
      {
        name: "accepts example 1",
        params: { sessionId: "$session", cwd: "$cwd", mcpServers: [] },
        isAccepted: true,
        result: {},
      },
      {
        name: "refuses a mistyped sessionId",
        params: { sessionId: [[7]], cwd: "$cwd", mcpServers: [] },
        isAccepted: false,
      },
      {
        name: "refuses a missing sessionId",
        params: { cwd: "$cwd", mcpServers: [] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped cwd",
        params: { sessionId: "$session", cwd: [[7]], mcpServers: [] },
        isAccepted: false,
      },
      {
        name: "refuses a missing cwd",
        params: { sessionId: "$session", mcpServers: [] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped mcpServers",
        params: { sessionId: "$session", cwd: "$cwd", mcpServers: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped additionalDirectories",
        params: {
          sessionId: "$session",
          cwd: "$cwd",
          mcpServers: [],
          additionalDirectories: [[7]],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped systemPrompt",
        params: { sessionId: "$session", cwd: "$cwd", mcpServers: [], systemPrompt: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped configOptions",
        params: { sessionId: "$session", cwd: "$cwd", mcpServers: [], configOptions: [[7]] },
        isAccepted: false,
      },
      {
        name: "forgives a mistyped _meta",
        params: { sessionId: "$session", cwd: "$cwd", mcpServers: [], _meta: [[7]] },
        isAccepted: true,
      },
    ],
  },
  {
    method: "session/resume",
    side: "agent",
    isRequest: true,
    advertises: { agentCapabilities: { sessionCapabilities: { resume: {} } } },
    probes: [
      {
        name: "accepts example 1",
        params: { sessionId: "$session", cwd: "$cwd" },
        isAccepted: true,
        result: {},
      },
      {
        name: "refuses a mistyped sessionId",
        params: { sessionId: [[7]], cwd: "$cwd" },
        isAccepted: false,
      },
      { name: "refuses a missing sessionId", params: { cwd: "$cwd" }, isAccepted: false },
      {
        name: "refuses a mistyped cwd",
        params: { sessionId: "$session", cwd: [[7]] },
        isAccepted: false,
      },
      { name: "refuses a missing cwd", params: { sessionId: "$session" }, isAccepted: false },
      {
        name: "refuses a mistyped additionalDirectories",
        params: { sessionId: "$session", cwd: "$cwd", additionalDirectories: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped mcpServers",
        params: { sessionId: "$session", cwd: "$cwd", mcpServers: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped systemPrompt",
        params: { sessionId: "$session", cwd: "$cwd", systemPrompt: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped configOptions",
        params: { sessionId: "$session", cwd: "$cwd", configOptions: [[7]] },
        isAccepted: false,
      },
      {
        name: "forgives a mistyped _meta",
        params: { sessionId: "$session", cwd: "$cwd", _meta: [[7]] },
        isAccepted: true,
      },
    ],
  },
  {
    method: "session/fork",
    side: "agent",
    isRequest: true,
    advertises: { agentCapabilities: { sessionCapabilities: { fork: {} } } },
    probes: [
      {
        name: "accepts example 1",
        params: { sessionId: "$session", cwd: "$cwd" },
        isAccepted: true,
        result: { sessionId: "$session" },
      },
      {
        name: "refuses a mistyped sessionId",
        params: { sessionId: [[7]], cwd: "$cwd" },
        isAccepted: false,
      },
      { name: "refuses a missing sessionId", params: { cwd: "$cwd" }, isAccepted: false },
      {
        name: "refuses a mistyped cwd",
        params: { sessionId: "$session", cwd: [[7]] },
        isAccepted: false,
      },
      { name: "refuses a missing cwd", params: { sessionId: "$session" }, isAccepted: false },
      {
        name: "refuses a mistyped cursorId",
        params: { sessionId: "$session", cwd: "$cwd", cursorId: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped additionalDirectories",
        params: { sessionId: "$session", cwd: "$cwd", additionalDirectories: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped mcpServers",
        params: { sessionId: "$session", cwd: "$cwd", mcpServers: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped systemPrompt",
        params: { sessionId: "$session", cwd: "$cwd", systemPrompt: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped configOptions",
        params: { sessionId: "$session", cwd: "$cwd", configOptions: [[7]] },
        isAccepted: false,
      },
      {
        name: "forgives a mistyped _meta",
        params: { sessionId: "$session", cwd: "$cwd", _meta: [[7]] },
        isAccepted: true,
      },
    ],
  },
  {
    method: "session/list",
    side: "agent",
    isRequest: true,
    advertises: { agentCapabilities: { sessionCapabilities: { list: {} } } },
    probes: [
      {
        name: "accepts example 1",
        params: { cwd: "$cwd" },
        isAccepted: true,
        result: { sessions: [] },
      },
      { name: "refuses a mistyped cwd", params: { cwd: [[7]] }, isAccepted: false },
      {
        name: "refuses a mistyped cursor",
        params: { cwd: "$cwd", cursor: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped archived",
        params: { cwd: "$cwd", archived: [[7]] },
        isAccepted: false,
      },
      {
        name: "forgives a mistyped _meta",
        params: { cwd: "$cwd", _meta: [[7]] },
        isAccepted: true,
      },
    ],
  },
  {
    method: "session/set_title",
    side: "agent",
    isRequest: true,
    advertises: { agentCapabilities: { sessionCapabilities: { title: {} } } },
    probes: [
      {
        name: "accepts example 1",
        params: { sessionId: "$session", title: "Fix the parser" },
        isAccepted: true,
        result: { title: "Fix the parser" },
      },
      {
        name: "refuses a mistyped sessionId",
        params: { sessionId: [[7]], title: "Fix the parser" },
        isAccepted: false,
      },
      {
        name: "refuses a missing sessionId",
        params: { title: "Fix the parser" },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped title",
        params: { sessionId: "$session", title: [[7]] },
        isAccepted: false,
      },
      { name: "refuses a missing title", params: { sessionId: "$session" }, isAccepted: false },
      {
        name: "forgives a mistyped _meta",
        params: { sessionId: "$session", title: "Fix the parser", _meta: [[7]] },
        isAccepted: true,
      },
    ],
  },
  {
    method: "session/close",
    side: "agent",
    isRequest: true,
    advertises: { agentCapabilities: { sessionCapabilities: { close: {} } } },
    probes: [
      {
        name: "accepts example 1",
        params: { sessionId: "$session" },
        isAccepted: true,
        result: {},
      },
      { name: "refuses a mistyped sessionId", params: { sessionId: [[7]] }, isAccepted: false },
      { name: "refuses a missing sessionId", params: {}, isAccepted: false },
      {
        name: "forgives a mistyped _meta",
        params: { sessionId: "$session", _meta: [[7]] },
        isAccepted: true,
      },
    ],
  },
  {
    method: "session/delete",
    side: "agent",
    isRequest: true,
    advertises: { agentCapabilities: { sessionCapabilities: { delete: {} } } },
    probes: [
      {
        name: "accepts example 1",
        params: { sessionId: "$session" },
        isAccepted: true,
        result: {},
      },
      { name: "refuses a mistyped sessionId", params: { sessionId: [[7]] }, isAccepted: false },
      { name: "refuses a missing sessionId", params: {}, isAccepted: false },
      {
        name: "forgives a mistyped _meta",
        params: { sessionId: "$session", _meta: [[7]] },
        isAccepted: true,
      },
    ],
  },
  {
    method: "session/prompt",
    side: "agent",
    isRequest: true,
    advertises: {
      agentCapabilities: { promptCapabilities: { image: true, embeddedContext: true } },
    },
    probes: [
      {
        name: "accepts example 1",
        params: {
          sessionId: "$session",
          prompt: [
            { type: "text", text: "Explain this file." },
            { type: "resource_link", name: "main.py", uri: "file:///project/main.py" },
          ],
        },
        isAccepted: true,
        result: { stopReason: "end_turn" },
      },
      {
        name: "refuses a mistyped sessionId",
        params: {
          sessionId: [[7]],
          prompt: [
            { type: "text", text: "Explain this file." },
            { type: "resource_link", name: "main.py", uri: "file:///project/main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing sessionId",
        params: {
          prompt: [
            { type: "text", text: "Explain this file." },
            { type: "resource_link", name: "main.py", uri: "file:///project/main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped prompt",
        params: { sessionId: "$session", prompt: [[7]] },
        isAccepted: false,
      },
      { name: "refuses a missing prompt", params: { sessionId: "$session" }, isAccepted: false },
      {
        name: "refuses a mistyped prompt.0",
        params: {
          sessionId: "$session",
          prompt: [
            [[7]],
            { type: "resource_link", name: "main.py", uri: "file:///project/main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped prompt.0.type",
        params: {
          sessionId: "$session",
          prompt: [
            { type: [[7]], text: "Explain this file." },
            { type: "resource_link", name: "main.py", uri: "file:///project/main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing prompt.0.type",
        params: {
          sessionId: "$session",
          prompt: [
            { text: "Explain this file." },
            { type: "resource_link", name: "main.py", uri: "file:///project/main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped prompt.0.text",
        params: {
          sessionId: "$session",
          prompt: [
            { type: "text", text: [[7]] },
            { type: "resource_link", name: "main.py", uri: "file:///project/main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing prompt.0.text",
        params: {
          sessionId: "$session",
          prompt: [
            { type: "text" },
            { type: "resource_link", name: "main.py", uri: "file:///project/main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped prompt.1",
        params: {
          sessionId: "$session",
          prompt: [{ type: "text", text: "Explain this file." }, [[7]]],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped prompt.1.type",
        params: {
          sessionId: "$session",
          prompt: [
            { type: "text", text: "Explain this file." },
            { type: [[7]], name: "main.py", uri: "file:///project/main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing prompt.1.type",
        params: {
          sessionId: "$session",
          prompt: [
            { type: "text", text: "Explain this file." },
            { name: "main.py", uri: "file:///project/main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped prompt.1.name",
        params: {
          sessionId: "$session",
          prompt: [
            { type: "text", text: "Explain this file." },
            { type: "resource_link", name: [[7]], uri: "file:///project/main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing prompt.1.name",
        params: {
          sessionId: "$session",
          prompt: [
            { type: "text", text: "Explain this file." },
            { type: "resource_link", uri: "file:///project/main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped prompt.1.uri",
        params: {
          sessionId: "$session",
          prompt: [
            { type: "text", text: "Explain this file." },
            { type: "resource_link", name: "main.py", uri: [[7]] },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing prompt.1.uri",
        params: {
          sessionId: "$session",
          prompt: [
            { type: "text", text: "Explain this file." },
            { type: "resource_link", name: "main.py" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "forgives a mistyped _meta",
        params: {
          sessionId: "$session",
          prompt: [
            { type: "text", text: "Explain this file." },
            { type: "resource_link", name: "main.py", uri: "file:///project/main.py" },
          ],
          _meta: [[7]],
        },
        isAccepted: true,
      },
    ],
  },
  {
    method: "_session/steering",
    side: "agent",
    isRequest: true,
    advertises: { _meta: { steering: { supported: true } } },
    probes: [
      {
        name: "accepts example 1",
        params: {
          sessionId: "$session",
          prompt: [{ type: "text", text: "Use tabs." }],
          _meta: { steering: { idleBehavior: "promptRequired" } },
        },
        isAccepted: true,
        result: { outcome: "promptRequired", reason: "noRunningTurn" },
      },
      {
        name: "refuses a mistyped sessionId",
        params: {
          sessionId: [[7]],
          prompt: [{ type: "text", text: "Use tabs." }],
          _meta: { steering: { idleBehavior: "promptRequired" } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing sessionId",
        params: {
          prompt: [{ type: "text", text: "Use tabs." }],
          _meta: { steering: { idleBehavior: "promptRequired" } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped prompt",
        params: {
          sessionId: "$session",
          prompt: [[7]],
          _meta: { steering: { idleBehavior: "promptRequired" } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing prompt",
        params: { sessionId: "$session", _meta: { steering: { idleBehavior: "promptRequired" } } },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped prompt.0",
        params: {
          sessionId: "$session",
          prompt: [[[7]]],
          _meta: { steering: { idleBehavior: "promptRequired" } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped prompt.0.type",
        params: {
          sessionId: "$session",
          prompt: [{ type: [[7]], text: "Use tabs." }],
          _meta: { steering: { idleBehavior: "promptRequired" } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing prompt.0.type",
        params: {
          sessionId: "$session",
          prompt: [{ text: "Use tabs." }],
          _meta: { steering: { idleBehavior: "promptRequired" } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped prompt.0.text",
        params: {
          sessionId: "$session",
          prompt: [{ type: "text", text: [[7]] }],
          _meta: { steering: { idleBehavior: "promptRequired" } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing prompt.0.text",
        params: {
          sessionId: "$session",
          prompt: [{ type: "text" }],
          _meta: { steering: { idleBehavior: "promptRequired" } },
        },
        isAccepted: false,
      },
      {
        name: "forgives a mistyped _meta",
        params: {
          sessionId: "$session",
          prompt: [{ type: "text", text: "Use tabs." }],
          _meta: [[7]],
        },
        isAccepted: true,
      },
      {
        name: "forgives a mistyped _meta.steering",
        params: {
          sessionId: "$session",
          prompt: [{ type: "text", text: "Use tabs." }],
          _meta: { steering: [[7]] },
        },
        isAccepted: true,
      },
      {
        name: "forgives a mistyped _meta.steering.idleBehavior",
        params: {
          sessionId: "$session",
          prompt: [{ type: "text", text: "Use tabs." }],
          _meta: { steering: { idleBehavior: [[7]] } },
        },
        isAccepted: true,
      },
    ],
  },
  {
    method: "session/cancel",
    side: "agent",
    isRequest: false,
    probes: [
      { name: "accepts example 1", params: { sessionId: "$session" }, isAccepted: true },
      { name: "refuses a mistyped sessionId", params: { sessionId: [[7]] }, isAccepted: false },
      { name: "refuses a missing sessionId", params: {}, isAccepted: false },
      {
        name: "forgives a mistyped _meta",
        params: { sessionId: "$session", _meta: [[7]] },
        isAccepted: true,
      },
    ],
  },
  {
    method: "session/set_config_option",
    side: "agent",
    isRequest: true,
    probes: [
      {
        name: "accepts example 1",
        params: { sessionId: "$session", configId: "thought_level", value: "low" },
        isAccepted: true,
        result: { configOptions: [] },
      },
      {
        name: "refuses a mistyped sessionId",
        params: { sessionId: [[7]], configId: "thought_level", value: "low" },
        isAccepted: false,
      },
      {
        name: "refuses a missing sessionId",
        params: { configId: "thought_level", value: "low" },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped configId",
        params: { sessionId: "$session", configId: [[7]], value: "low" },
        isAccepted: false,
      },
      {
        name: "refuses a missing configId",
        params: { sessionId: "$session", value: "low" },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped value",
        params: { sessionId: "$session", configId: "thought_level", value: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a missing value",
        params: { sessionId: "$session", configId: "thought_level" },
        isAccepted: false,
      },
      {
        name: "forgives a mistyped _meta",
        params: { sessionId: "$session", configId: "thought_level", value: "low", _meta: [[7]] },
        isAccepted: true,
      },
    ],
  },
  {
    method: "session/set_mode",
    side: "agent",
    isRequest: true,
    probes: [
      {
        name: "accepts example 1",
        params: { sessionId: "$session", modeId: "plan" },
        isAccepted: true,
        result: {},
      },
      {
        name: "refuses a mistyped sessionId",
        params: { sessionId: [[7]], modeId: "plan" },
        isAccepted: false,
      },
      { name: "refuses a missing sessionId", params: { modeId: "plan" }, isAccepted: false },
      {
        name: "refuses a mistyped modeId",
        params: { sessionId: "$session", modeId: [[7]] },
        isAccepted: false,
      },
      { name: "refuses a missing modeId", params: { sessionId: "$session" }, isAccepted: false },
      {
        name: "forgives a mistyped _meta",
        params: { sessionId: "$session", modeId: "plan", _meta: [[7]] },
        isAccepted: true,
      },
    ],
  },
  {
    method: "session/set_model",
    side: "agent",
    isRequest: true,
    probes: [
      {
        name: "accepts example 1",
        params: { sessionId: "$session", modelId: "deepseek-official/deepseek-v4-pro" },
        isAccepted: true,
        result: {},
      },
      {
        name: "refuses a mistyped sessionId",
        params: { sessionId: [[7]], modelId: "deepseek-official/deepseek-v4-pro" },
        isAccepted: false,
      },
      {
        name: "refuses a missing sessionId",
        params: { modelId: "deepseek-official/deepseek-v4-pro" },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped modelId",
        params: { sessionId: "$session", modelId: [[7]] },
        isAccepted: false,
      },
      { name: "refuses a missing modelId", params: { sessionId: "$session" }, isAccepted: false },
    ],
  },
  {
    method: "session/update",
    side: "client",
    isRequest: false,
    probes: [
      {
        name: "accepts example 1",
        params: {
          sessionId: "$session",
          update: {
            sessionUpdate: "agent_message_chunk",
            content: { type: "text", text: "Hello" },
          },
        },
        isAccepted: true,
      },
      {
        name: "refuses a mistyped sessionId",
        params: {
          sessionId: [[7]],
          update: {
            sessionUpdate: "agent_message_chunk",
            content: { type: "text", text: "Hello" },
          },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing sessionId",
        params: {
          update: {
            sessionUpdate: "agent_message_chunk",
            content: { type: "text", text: "Hello" },
          },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped update",
        params: { sessionId: "$session", update: [[7]] },
        isAccepted: false,
      },
      { name: "refuses a missing update", params: { sessionId: "$session" }, isAccepted: false },
      {
        name: "refuses a mistyped update.sessionUpdate",
        params: {
          sessionId: "$session",
          update: { sessionUpdate: [[7]], content: { type: "text", text: "Hello" } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing update.sessionUpdate",
        params: { sessionId: "$session", update: { content: { type: "text", text: "Hello" } } },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped update.content",
        params: {
          sessionId: "$session",
          update: { sessionUpdate: "agent_message_chunk", content: [[7]] },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing update.content",
        params: { sessionId: "$session", update: { sessionUpdate: "agent_message_chunk" } },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped update.content.type",
        params: {
          sessionId: "$session",
          update: { sessionUpdate: "agent_message_chunk", content: { type: [[7]], text: "Hello" } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing update.content.type",
        params: {
          sessionId: "$session",
          update: { sessionUpdate: "agent_message_chunk", content: { text: "Hello" } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped update.content.text",
        params: {
          sessionId: "$session",
          update: { sessionUpdate: "agent_message_chunk", content: { type: "text", text: [[7]] } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing update.content.text",
        params: {
          sessionId: "$session",
          update: { sessionUpdate: "agent_message_chunk", content: { type: "text" } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped _meta",
        params: {
          sessionId: "$session",
          update: {
            sessionUpdate: "agent_message_chunk",
            content: { type: "text", text: "Hello" },
          },
          _meta: [[7]],
        },
        isAccepted: false,
      },
    ],
  },
  {
    method: "session/request_permission",
    side: "client",
    isRequest: true,
    probes: [
      {
        name: "accepts example 1",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: true,
        result: { outcome: { outcome: "selected", optionId: "allow_once" } },
      },
      {
        name: "refuses a mistyped sessionId",
        params: {
          sessionId: [[7]],
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing sessionId",
        params: {
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped toolCall",
        params: {
          sessionId: "$session",
          toolCall: [[7]],
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing toolCall",
        params: {
          sessionId: "$session",
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped toolCall.toolCallId",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: [[7]], title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing toolCall.toolCallId",
        params: {
          sessionId: "$session",
          toolCall: { title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped toolCall.title",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: [[7]], kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped toolCall.kind",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: [[7]] },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped options",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [[7]],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing options",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped options.0",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [[[7]], { optionId: "reject_once", name: "Reject", kind: "reject_once" }],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped options.0.optionId",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: [[7]], name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing options.0.optionId",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped options.0.name",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: [[7]], kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing options.0.name",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped options.0.kind",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: [[7]] },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing options.0.kind",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped options.1",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [{ optionId: "allow_once", name: "Allow once", kind: "allow_once" }, [[7]]],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped options.1.optionId",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: [[7]], name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing options.1.optionId",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { name: "Reject", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped options.1.name",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: [[7]], kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing options.1.name",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", kind: "reject_once" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped options.1.kind",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: [[7]] },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing options.1.kind",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject" },
          ],
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped _meta",
        params: {
          sessionId: "$session",
          toolCall: { toolCallId: "call_1", title: "npm install", kind: "execute" },
          options: [
            { optionId: "allow_once", name: "Allow once", kind: "allow_once" },
            { optionId: "reject_once", name: "Reject", kind: "reject_once" },
          ],
          _meta: [[7]],
        },
        isAccepted: false,
      },
    ],
  },
  {
    method: "elicitation/create",
    side: "client",
    isRequest: true,
    needs: "forms",
    probes: [
      {
        name: "accepts example 1",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: { type: "object", properties: { answer_1: { type: "string" } } },
        },
        isAccepted: true,
        result: { action: "accept", content: { answer_1: "SQLite" } },
      },
      {
        name: "refuses a mistyped mode",
        params: {
          mode: [[7]],
          sessionId: "$session",
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: { type: "object", properties: { answer_1: { type: "string" } } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing mode",
        params: {
          sessionId: "$session",
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: { type: "object", properties: { answer_1: { type: "string" } } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped sessionId",
        params: {
          mode: "form",
          sessionId: [[7]],
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: { type: "object", properties: { answer_1: { type: "string" } } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing sessionId",
        params: {
          mode: "form",
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: { type: "object", properties: { answer_1: { type: "string" } } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped toolCallId",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: [[7]],
          message: "Which database?",
          requestedSchema: { type: "object", properties: { answer_1: { type: "string" } } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped message",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: "call_1",
          message: [[7]],
          requestedSchema: { type: "object", properties: { answer_1: { type: "string" } } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing message",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: "call_1",
          requestedSchema: { type: "object", properties: { answer_1: { type: "string" } } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped requestedSchema",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: [[7]],
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing requestedSchema",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: "call_1",
          message: "Which database?",
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped requestedSchema.type",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: { type: [[7]], properties: { answer_1: { type: "string" } } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped requestedSchema.properties",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: { type: "object", properties: [[7]] },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped requestedSchema.properties.answer_1",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: { type: "object", properties: { answer_1: [[7]] } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped requestedSchema.properties.answer_1.type",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: { type: "object", properties: { answer_1: { type: [[7]] } } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a missing requestedSchema.properties.answer_1.type",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: { type: "object", properties: { answer_1: {} } },
        },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped _meta",
        params: {
          mode: "form",
          sessionId: "$session",
          toolCallId: "call_1",
          message: "Which database?",
          requestedSchema: { type: "object", properties: { answer_1: { type: "string" } } },
          _meta: [[7]],
        },
        isAccepted: false,
      },
    ],
  },
  {
    method: "auth/status_update",
    side: "client",
    isRequest: false,
    probes: [
      {
        name: "accepts example 1",
        params: { state: "authenticated", accounts: [{ label: "DeepSeek API key" }] },
        isAccepted: true,
      },
      {
        name: "refuses a mistyped state",
        params: { state: [[7]], accounts: [{ label: "DeepSeek API key" }] },
        isAccepted: false,
      },
      {
        name: "refuses a missing state",
        params: { accounts: [{ label: "DeepSeek API key" }] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped accounts",
        params: { state: "authenticated", accounts: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped accounts.0",
        params: { state: "authenticated", accounts: [[[7]]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped accounts.0.label",
        params: { state: "authenticated", accounts: [{ label: [[7]] }] },
        isAccepted: false,
      },
      {
        name: "refuses a missing accounts.0.label",
        params: { state: "authenticated", accounts: [{}] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped _meta",
        params: { state: "authenticated", accounts: [{ label: "DeepSeek API key" }], _meta: [[7]] },
        isAccepted: false,
      },
    ],
  },
  {
    method: "fs/read_text_file",
    side: "client",
    isRequest: true,
    needs: "readsBuffers",
    probes: [
      {
        name: "accepts example 1",
        params: { sessionId: "$session", path: "/project/a.py" },
        isAccepted: true,
        result: { content: "x = 1\n" },
      },
      {
        name: "refuses a mistyped sessionId",
        params: { sessionId: [[7]], path: "/project/a.py" },
        isAccepted: false,
      },
      { name: "refuses a missing sessionId", params: { path: "/project/a.py" }, isAccepted: false },
      {
        name: "refuses a mistyped path",
        params: { sessionId: "$session", path: [[7]] },
        isAccepted: false,
      },
      { name: "refuses a missing path", params: { sessionId: "$session" }, isAccepted: false },
      {
        name: "refuses a mistyped line",
        params: { sessionId: "$session", path: "/project/a.py", line: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped limit",
        params: { sessionId: "$session", path: "/project/a.py", limit: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped _meta",
        params: { sessionId: "$session", path: "/project/a.py", _meta: [[7]] },
        isAccepted: false,
      },
    ],
  },
  {
    method: "fs/write_text_file",
    side: "client",
    isRequest: true,
    needs: "writesBuffers",
    probes: [
      {
        name: "accepts example 1",
        params: { sessionId: "$session", path: "/project/a.py", content: "x = 2\n" },
        isAccepted: true,
        result: {},
      },
      {
        name: "refuses a mistyped sessionId",
        params: { sessionId: [[7]], path: "/project/a.py", content: "x = 2\n" },
        isAccepted: false,
      },
      {
        name: "refuses a missing sessionId",
        params: { path: "/project/a.py", content: "x = 2\n" },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped path",
        params: { sessionId: "$session", path: [[7]], content: "x = 2\n" },
        isAccepted: false,
      },
      {
        name: "refuses a missing path",
        params: { sessionId: "$session", content: "x = 2\n" },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped content",
        params: { sessionId: "$session", path: "/project/a.py", content: [[7]] },
        isAccepted: false,
      },
      {
        name: "refuses a missing content",
        params: { sessionId: "$session", path: "/project/a.py" },
        isAccepted: false,
      },
      {
        name: "refuses a mistyped _meta",
        params: { sessionId: "$session", path: "/project/a.py", content: "x = 2\n", _meta: [[7]] },
        isAccepted: false,
      },
    ],
  },
  {
    method: "$/cancel_request",
    side: "client",
    isRequest: false,
    probes: [
      { name: "accepts example 1", params: { requestId: 3 }, isAccepted: true },
      { name: "refuses a mistyped requestId", params: { requestId: [[7]] }, isAccepted: false },
      { name: "refuses a missing requestId", params: {}, isAccepted: false },
      {
        name: "refuses a mistyped _meta",
        params: { requestId: 3, _meta: [[7]] },
        isAccepted: false,
      },
    ],
  },
];
