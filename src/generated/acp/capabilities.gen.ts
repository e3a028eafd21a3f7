// Generated from schemas/acp/ by `npm run generate`. Do not edit.

import type { ClientCapabilities } from "./types.gen.ts";

export const CAPABILITY_DECLARATIONS = {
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
} satisfies Record<string, ClientCapabilities>;

export type Capability = keyof typeof CAPABILITY_DECLARATIONS;

export type Capabilities = Record<Capability, boolean>;

export function readCapabilities(declared: ClientCapabilities | undefined): Capabilities {
  return {
    terminals: Boolean(declared?.["_meta"]?.["terminal_output"]),
    forms: Boolean(declared?.["elicitation"]?.["form"]),
    notices: Boolean(declared?.["session"]?.["notices"]),
    compaction: Boolean(declared?.["session"]?.["compaction"]),
    plans: Boolean(declared?.["plan"]),
    subagents: Boolean(declared?.["subagents"]),
    readsBuffers: Boolean(declared?.["fs"]?.["readTextFile"]),
    writesBuffers: Boolean(declared?.["fs"]?.["writeTextFile"]),
    terminalAuth: Boolean(declared?.["auth"]?.["terminal"]),
    terminalAuthMeta: Boolean(declared?.["_meta"]?.["terminal-auth"]),
  };
}

export const UPDATE_KINDS = [
  "user_message_chunk",
  "agent_message_chunk",
  "agent_thought_chunk",
  "tool_call",
  "tool_call_update",
  "plan",
  "plan_update",
  "plan_removed",
  "available_commands_update",
  "current_mode_update",
  "config_option_update",
  "session_info_update",
  "usage_update",
  "notice",
  "compaction_update",
  "compaction_summary_chunk",
  "subagent_update",
  "session_message",
] as const;

export const UPDATE_NEEDS: Partial<Record<string, Capability>> = {
  plan_update: "plans",
  plan_removed: "plans",
  notice: "notices",
  compaction_update: "compaction",
  compaction_summary_chunk: "compaction",
  subagent_update: "subagents",
  session_message: "subagents",
};

export const METHOD_NEEDS: Partial<Record<string, Capability>> = {
  "elicitation/create": "forms",
  "fs/read_text_file": "readsBuffers",
  "fs/write_text_file": "writesBuffers",
};
