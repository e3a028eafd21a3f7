// Generated from schemas/mcp/ by `npm run generate`. Do not edit.

import type { ToolName } from "./types.gen.ts";

/** schemas/meta/mcp-tool.schema.json explains `given` and the values that start with `$`. */
export interface ToolExample {
  given?: "turn" | "isolated" | "question";
  arguments: object;
  result: object;
}

/** Arguments that must be refused, with a message that holds each of `mentions`. */
export interface ToolRefusal {
  fault: string;
  arguments: object;
  mentions: string[];
}

export interface ToolProbes {
  name: ToolName;
  examples: ToolExample[];
  refusals: ToolRefusal[];
}

export const TOOL_PROBES: ToolProbes[] = [
  {
    name: "dsh_answer_question",
    examples: [
      {
        given: "question",
        arguments: {
          session_id: "$session",
          call_id: "$call",
          answers: [{ id: "colour", selected: ["Blue"] }],
        },
        result: { accepted: true, delivery: "tool_result" },
      },
    ],
    refusals: [
      {
        fault: "session_id mistyped",
        arguments: {
          session_id: [7],
          call_id: "$call",
          answers: [{ id: "colour", selected: ["Blue"] }],
        },
        mentions: ["session_id"],
      },
      {
        fault: "session_id missing",
        arguments: { call_id: "$call", answers: [{ id: "colour", selected: ["Blue"] }] },
        mentions: ["session_id"],
      },
      {
        fault: "call_id mistyped",
        arguments: {
          session_id: "$session",
          call_id: [7],
          answers: [{ id: "colour", selected: ["Blue"] }],
        },
        mentions: ["call_id"],
      },
      {
        fault: "call_id missing",
        arguments: { session_id: "$session", answers: [{ id: "colour", selected: ["Blue"] }] },
        mentions: ["call_id"],
      },
      {
        fault: "answers mistyped",
        arguments: { session_id: "$session", call_id: "$call", answers: "seven or eight" },
        mentions: ["answers"],
      },
      {
        fault: "answers missing",
        arguments: { session_id: "$session", call_id: "$call" },
        mentions: ["answers"],
      },
      {
        fault: "colour unknown",
        arguments: {
          session_id: "$session",
          call_id: "$call",
          answers: [{ id: "colour", selected: ["Blue"] }],
          colour: 1,
        },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_apply_changes",
    examples: [
      {
        given: "isolated",
        arguments: { session_id: "$session" },
        result: { applied: true, files: ["hello.txt"], conflicts: [], project: "$cwd" },
      },
    ],
    refusals: [
      { fault: "session_id mistyped", arguments: { session_id: [7] }, mentions: ["session_id"] },
      { fault: "session_id missing", arguments: {}, mentions: ["session_id"] },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_archive_session",
    examples: [
      {
        given: "turn",
        arguments: { session_id: "$session", remove_workspace: true },
        result: { archived: true, workspace_removed: true, workspace_remaining_sessions: 0 },
      },
    ],
    refusals: [
      {
        fault: "session_id mistyped",
        arguments: { session_id: [7], remove_workspace: true },
        mentions: ["session_id"],
      },
      {
        fault: "session_id missing",
        arguments: { remove_workspace: true },
        mentions: ["session_id"],
      },
      {
        fault: "remove_workspace mistyped",
        arguments: { session_id: "$session", remove_workspace: "seven or eight" },
        mentions: ["remove_workspace"],
      },
      {
        fault: "restore mistyped",
        arguments: { session_id: "$session", remove_workspace: true, restore: "seven or eight" },
        mentions: ["restore"],
      },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", remove_workspace: true, colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_create_session",
    examples: [
      {
        arguments: { workspace: "$cwd", model: "deepseek/pro", reasoning_effort: "low" },
        result: {
          workspace: "$cwd",
          mode: "standard",
          model: { model: "deepseek-v4-pro", reasoning_effort: "low" },
          permission: { preset: "workspace-write", sandbox: "workspace-write", approval: "ask" },
        },
      },
      {
        arguments: { workspace_id: "$workspace", permission: "read-only" },
        result: { workspace_id: "$workspace", permission: { preset: "read-only" } },
      },
    ],
    refusals: [
      {
        fault: "agent_preset mistyped",
        arguments: {
          workspace: "$cwd",
          model: "deepseek/pro",
          reasoning_effort: "low",
          agent_preset: [7],
        },
        mentions: ["agent_preset"],
      },
      {
        fault: "workspace mistyped",
        arguments: { workspace: [7], model: "deepseek/pro", reasoning_effort: "low" },
        mentions: ["workspace"],
      },
      {
        fault: "workspace_id mistyped",
        arguments: {
          workspace: "$cwd",
          model: "deepseek/pro",
          reasoning_effort: "low",
          workspace_id: [7],
        },
        mentions: ["workspace_id"],
      },
      {
        fault: "mode mistyped",
        arguments: { workspace: "$cwd", model: "deepseek/pro", reasoning_effort: "low", mode: [7] },
        mentions: ["mode"],
      },
      {
        fault: "permission mistyped",
        arguments: {
          workspace: "$cwd",
          model: "deepseek/pro",
          reasoning_effort: "low",
          permission: [7],
        },
        mentions: ["permission"],
      },
      {
        fault: "register_workspace mistyped",
        arguments: {
          workspace: "$cwd",
          model: "deepseek/pro",
          reasoning_effort: "low",
          register_workspace: "seven or eight",
        },
        mentions: ["register_workspace"],
      },
      {
        fault: "writable_roots mistyped",
        arguments: {
          workspace: "$cwd",
          model: "deepseek/pro",
          reasoning_effort: "low",
          writable_roots: "seven or eight",
        },
        mentions: ["writable_roots"],
      },
      {
        fault: "model mistyped",
        arguments: { workspace: "$cwd", model: [7], reasoning_effort: "low" },
        mentions: ["model"],
      },
      {
        fault: "provider mistyped",
        arguments: {
          workspace: "$cwd",
          model: "deepseek/pro",
          reasoning_effort: "low",
          provider: [7],
        },
        mentions: ["provider"],
      },
      {
        fault: "reasoning_effort mistyped",
        arguments: { workspace: "$cwd", model: "deepseek/pro", reasoning_effort: [7] },
        mentions: ["reasoning_effort"],
      },
      {
        fault: "colour unknown",
        arguments: { workspace: "$cwd", model: "deepseek/pro", reasoning_effort: "low", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_discard_changes",
    examples: [
      {
        given: "isolated",
        arguments: { session_id: "$session" },
        result: { discarded: true, files: [] },
      },
      {
        given: "turn",
        arguments: { session_id: "$session" },
        result: { discarded: true, files: ["hello.txt"] },
      },
    ],
    refusals: [
      { fault: "session_id mistyped", arguments: { session_id: [7] }, mentions: ["session_id"] },
      { fault: "session_id missing", arguments: {}, mentions: ["session_id"] },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_get_changes",
    examples: [
      {
        given: "turn",
        arguments: { session_id: "$session" },
        result: {
          files_changed: [{ path: "hello.txt", change: "created" }],
          diff: "diff --git a/hello.txt b/hello.txt\nnew file mode 100644\n--- /dev/null\n+++ b/hello.txt\n@@ -0,0 +1,1 @@\n+Hello\n",
          has_more: false,
        },
      },
    ],
    refusals: [
      { fault: "session_id mistyped", arguments: { session_id: [7] }, mentions: ["session_id"] },
      { fault: "session_id missing", arguments: {}, mentions: ["session_id"] },
      {
        fault: "turn mistyped",
        arguments: { session_id: "$session", turn: "seven or eight" },
        mentions: ["turn"],
      },
      {
        fault: "turn too small",
        arguments: { session_id: "$session", turn: -1 },
        mentions: ["turn", "0"],
      },
      {
        fault: "request_id mistyped",
        arguments: { session_id: "$session", request_id: [7] },
        mentions: ["request_id"],
      },
      {
        fault: "max_chars mistyped",
        arguments: { session_id: "$session", max_chars: "seven or eight" },
        mentions: ["max_chars"],
      },
      {
        fault: "max_chars too small",
        arguments: { session_id: "$session", max_chars: 199 },
        mentions: ["max_chars", "200"],
      },
      {
        fault: "max_chars too large",
        arguments: { session_id: "$session", max_chars: 40001 },
        mentions: ["max_chars", "40000"],
      },
      {
        fault: "cursor mistyped",
        arguments: { session_id: "$session", cursor: [7] },
        mentions: ["cursor"],
      },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_get_messages",
    examples: [
      {
        given: "turn",
        arguments: { session_id: "$session" },
        result: {
          messages: [{ role: "user" }, { role: "assistant", text: "Done." }],
          has_more: false,
          next_before_seq: null,
        },
      },
    ],
    refusals: [
      { fault: "session_id mistyped", arguments: { session_id: [7] }, mentions: ["session_id"] },
      { fault: "session_id missing", arguments: {}, mentions: ["session_id"] },
      {
        fault: "limit mistyped",
        arguments: { session_id: "$session", limit: "seven or eight" },
        mentions: ["limit"],
      },
      {
        fault: "limit too small",
        arguments: { session_id: "$session", limit: 0 },
        mentions: ["limit", "1"],
      },
      {
        fault: "limit too large",
        arguments: { session_id: "$session", limit: 201 },
        mentions: ["limit", "200"],
      },
      {
        fault: "max_chars mistyped",
        arguments: { session_id: "$session", max_chars: "seven or eight" },
        mentions: ["max_chars"],
      },
      {
        fault: "max_chars too small",
        arguments: { session_id: "$session", max_chars: 199 },
        mentions: ["max_chars", "200"],
      },
      {
        fault: "max_chars too large",
        arguments: { session_id: "$session", max_chars: 40001 },
        mentions: ["max_chars", "40000"],
      },
      {
        fault: "before_seq mistyped",
        arguments: { session_id: "$session", before_seq: "seven or eight" },
        mentions: ["before_seq"],
      },
      {
        fault: "before_seq too small",
        arguments: { session_id: "$session", before_seq: -1 },
        mentions: ["before_seq", "0"],
      },
      {
        fault: "text_offset mistyped",
        arguments: { session_id: "$session", text_offset: "seven or eight" },
        mentions: ["text_offset"],
      },
      {
        fault: "text_offset too small",
        arguments: { session_id: "$session", text_offset: -1 },
        mentions: ["text_offset", "0"],
      },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_get_questions",
    examples: [
      {
        given: "question",
        arguments: { session_id: "$session" },
        result: {
          count: 1,
          pending_questions: [
            {
              call_id: "$call",
              answerable: true,
              questions: [{ id: "colour", options: [{ label: "Red" }, { label: "Blue" }] }],
            },
          ],
        },
      },
    ],
    refusals: [
      { fault: "session_id mistyped", arguments: { session_id: [7] }, mentions: ["session_id"] },
      { fault: "session_id missing", arguments: {}, mentions: ["session_id"] },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_get_session",
    examples: [
      {
        given: "turn",
        arguments: { session_id: "$session", message_limit: 1 },
        result: {
          workspace: "$cwd",
          mode: "standard",
          blank: false,
          messages: [{ role: "assistant", text: "Done." }],
        },
      },
    ],
    refusals: [
      {
        fault: "session_id mistyped",
        arguments: { session_id: [7], message_limit: 1 },
        mentions: ["session_id"],
      },
      { fault: "session_id missing", arguments: { message_limit: 1 }, mentions: ["session_id"] },
      {
        fault: "include_messages mistyped",
        arguments: { session_id: "$session", message_limit: 1, include_messages: "seven or eight" },
        mentions: ["include_messages"],
      },
      {
        fault: "message_limit mistyped",
        arguments: { session_id: "$session", message_limit: "seven or eight" },
        mentions: ["message_limit"],
      },
      {
        fault: "message_limit too small",
        arguments: { session_id: "$session", message_limit: 0 },
        mentions: ["message_limit", "1"],
      },
      {
        fault: "message_limit too large",
        arguments: { session_id: "$session", message_limit: 201 },
        mentions: ["message_limit", "200"],
      },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", message_limit: 1, colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_get_status",
    examples: [
      {
        given: "turn",
        arguments: { session_id: "$session" },
        result: {
          status: "idle",
          running: false,
          queue: { total: 0 },
          last_turn: { turn: 1, ok: true },
        },
      },
    ],
    refusals: [
      { fault: "session_id mistyped", arguments: { session_id: [7] }, mentions: ["session_id"] },
      { fault: "session_id missing", arguments: {}, mentions: ["session_id"] },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_get_turn_result",
    examples: [
      {
        given: "turn",
        arguments: { session_id: "$session", turn: 1 },
        result: {
          turn: 1,
          open: false,
          ok: true,
          outcome: "success",
          tool_calls: 1,
          reply: "Done.",
        },
      },
      { arguments: { session_id: "$session" }, result: { turn: null, ok: null, outcome: "none" } },
    ],
    refusals: [
      {
        fault: "session_id mistyped",
        arguments: { session_id: [7], turn: 1 },
        mentions: ["session_id"],
      },
      { fault: "session_id missing", arguments: { turn: 1 }, mentions: ["session_id"] },
      {
        fault: "turn mistyped",
        arguments: { session_id: "$session", turn: "seven or eight" },
        mentions: ["turn"],
      },
      {
        fault: "turn too small",
        arguments: { session_id: "$session", turn: -1 },
        mentions: ["turn", "0"],
      },
      {
        fault: "request_id mistyped",
        arguments: { session_id: "$session", turn: 1, request_id: [7] },
        mentions: ["request_id"],
      },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", turn: 1, colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_list_client_sessions",
    examples: [
      {
        given: "question",
        arguments: { only_running: true },
        result: { sessions: [{ session_id: "$session", running: true, queued: 0 }], total: 1 },
      },
    ],
    refusals: [
      {
        fault: "only_running mistyped",
        arguments: { only_running: "seven or eight" },
        mentions: ["only_running"],
      },
      {
        fault: "include_archived mistyped",
        arguments: { only_running: true, include_archived: "seven or eight" },
        mentions: ["include_archived"],
      },
      {
        fault: "limit mistyped",
        arguments: { only_running: true, limit: "seven or eight" },
        mentions: ["limit"],
      },
      {
        fault: "limit too small",
        arguments: { only_running: true, limit: 0 },
        mentions: ["limit", "1"],
      },
      {
        fault: "limit too large",
        arguments: { only_running: true, limit: 201 },
        mentions: ["limit", "200"],
      },
      {
        fault: "colour unknown",
        arguments: { only_running: true, colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_list_models",
    examples: [
      {
        arguments: { provider: "deepseek-official" },
        result: {
          providers: [
            {
              provider: "deepseek-official",
              models: [
                { id: "deepseek-flash", alias: "deepseek/flash", accepts_images: true },
                { id: "deepseek-v4-pro", alias: "deepseek/pro" },
              ],
            },
          ],
        },
      },
    ],
    refusals: [
      { fault: "provider mistyped", arguments: { provider: [7] }, mentions: ["provider"] },
      {
        fault: "limit mistyped",
        arguments: { provider: "deepseek-official", limit: "seven or eight" },
        mentions: ["limit"],
      },
      {
        fault: "limit too small",
        arguments: { provider: "deepseek-official", limit: 0 },
        mentions: ["limit", "1"],
      },
      {
        fault: "limit too large",
        arguments: { provider: "deepseek-official", limit: 201 },
        mentions: ["limit", "200"],
      },
      {
        fault: "offset mistyped",
        arguments: { provider: "deepseek-official", offset: "seven or eight" },
        mentions: ["offset"],
      },
      {
        fault: "offset too small",
        arguments: { provider: "deepseek-official", offset: -1 },
        mentions: ["offset", "0"],
      },
      {
        fault: "colour unknown",
        arguments: { provider: "deepseek-official", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_list_modes",
    examples: [{ arguments: {}, result: { default_mode: "standard", mcp_default: "standard" } }],
    refusals: [{ fault: "colour unknown", arguments: { colour: 1 }, mentions: ["colour"] }],
  },
  {
    name: "dsh_list_permissions",
    examples: [
      {
        arguments: {},
        result: { mcp_default: "workspace-write", max_permission: "workspace-write" },
      },
    ],
    refusals: [{ fault: "colour unknown", arguments: { colour: 1 }, mentions: ["colour"] }],
  },
  {
    name: "dsh_list_sessions",
    examples: [
      {
        given: "turn",
        arguments: { workspace: "$cwd" },
        result: {
          sessions: [{ session_id: "$session", status: "idle", blank: false }],
          has_more: false,
        },
      },
      {
        arguments: { workspace: "$cwd", include_blank: true },
        result: { sessions: [{ session_id: "$session", blank: true }] },
      },
    ],
    refusals: [
      { fault: "workspace mistyped", arguments: { workspace: [7] }, mentions: ["workspace"] },
      {
        fault: "limit mistyped",
        arguments: { workspace: "$cwd", limit: "seven or eight" },
        mentions: ["limit"],
      },
      {
        fault: "limit too small",
        arguments: { workspace: "$cwd", limit: 0 },
        mentions: ["limit", "1"],
      },
      {
        fault: "limit too large",
        arguments: { workspace: "$cwd", limit: 201 },
        mentions: ["limit", "200"],
      },
      {
        fault: "include_blank mistyped",
        arguments: { workspace: "$cwd", include_blank: "seven or eight" },
        mentions: ["include_blank"],
      },
      {
        fault: "cursor mistyped",
        arguments: { workspace: "$cwd", cursor: [7] },
        mentions: ["cursor"],
      },
      {
        fault: "colour unknown",
        arguments: { workspace: "$cwd", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_list_workspaces",
    examples: [
      {
        arguments: { limit: 1 },
        result: { workspaces: [{ workspace_id: "$workspace", path: "$cwd", session_count: 1 }] },
      },
    ],
    refusals: [
      { fault: "limit mistyped", arguments: { limit: "seven or eight" }, mentions: ["limit"] },
      { fault: "limit too small", arguments: { limit: 0 }, mentions: ["limit", "1"] },
      { fault: "limit too large", arguments: { limit: 201 }, mentions: ["limit", "200"] },
      {
        fault: "offset mistyped",
        arguments: { limit: 1, offset: "seven or eight" },
        mentions: ["offset"],
      },
      { fault: "offset too small", arguments: { limit: 1, offset: -1 }, mentions: ["offset", "0"] },
      { fault: "colour unknown", arguments: { limit: 1, colour: 1 }, mentions: ["colour"] },
    ],
  },
  {
    name: "dsh_remove_workspace",
    examples: [
      {
        arguments: { workspace_id: "$workspace", only_if_empty: false },
        result: { removed: true, path: "$cwd", session_count: 1 },
      },
    ],
    refusals: [
      {
        fault: "workspace_id mistyped",
        arguments: { workspace_id: [7], only_if_empty: false },
        mentions: ["workspace_id"],
      },
      {
        fault: "workspace_id missing",
        arguments: { only_if_empty: false },
        mentions: ["workspace_id"],
      },
      {
        fault: "only_if_empty mistyped",
        arguments: { workspace_id: "$workspace", only_if_empty: "seven or eight" },
        mentions: ["only_if_empty"],
      },
      {
        fault: "colour unknown",
        arguments: { workspace_id: "$workspace", only_if_empty: false, colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_run",
    examples: [
      {
        arguments: { workspace: "$cwd", message: "Check that the tests pass." },
        result: { pending: false, finish_reason: "completed", reply: "Done.", files_changed: [] },
      },
      {
        arguments: {
          workspace: "$cwd",
          message: "Fix the parser.",
          isolate: true,
          verify: "exit 3",
          budget: { steps: 20 },
        },
        result: {
          ok: false,
          verified: { ok: false, exit_code: 3 },
          isolation: { state: "unapplied", project: "$cwd" },
        },
      },
    ],
    refusals: [
      {
        fault: "isolate mistyped",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          isolate: "seven or eight",
        },
        mentions: ["isolate"],
      },
      {
        fault: "title mistyped",
        arguments: { workspace: "$cwd", message: "Check that the tests pass.", title: [7] },
        mentions: ["title"],
      },
      {
        fault: "message mistyped",
        arguments: { workspace: "$cwd", message: [7] },
        mentions: ["message"],
      },
      { fault: "message missing", arguments: { workspace: "$cwd" }, mentions: ["message"] },
      {
        fault: "verify mistyped",
        arguments: { workspace: "$cwd", message: "Check that the tests pass.", verify: [7] },
        mentions: ["verify"],
      },
      {
        fault: "verify_retries mistyped",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          verify_retries: "seven or eight",
        },
        mentions: ["verify_retries"],
      },
      {
        fault: "verify_retries too small",
        arguments: { workspace: "$cwd", message: "Check that the tests pass.", verify_retries: -1 },
        mentions: ["verify_retries", "0"],
      },
      {
        fault: "verify_retries too large",
        arguments: { workspace: "$cwd", message: "Check that the tests pass.", verify_retries: 11 },
        mentions: ["verify_retries", "10"],
      },
      {
        fault: "output_schema mistyped",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          output_schema: "seven or eight",
        },
        mentions: ["output_schema"],
      },
      {
        fault: "budget mistyped",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          budget: "seven or eight",
        },
        mentions: ["budget"],
      },
      {
        fault: "files mistyped",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          files: "seven or eight",
        },
        mentions: ["files"],
      },
      {
        fault: "wait mistyped",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          wait: "seven or eight",
        },
        mentions: ["wait"],
      },
      {
        fault: "include_jobs mistyped",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          include_jobs: "seven or eight",
        },
        mentions: ["include_jobs"],
      },
      {
        fault: "timeout_seconds mistyped",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          timeout_seconds: "seven or eight",
        },
        mentions: ["timeout_seconds"],
      },
      {
        fault: "timeout_seconds too small",
        arguments: { workspace: "$cwd", message: "Check that the tests pass.", timeout_seconds: 0 },
        mentions: ["timeout_seconds", "1"],
      },
      {
        fault: "timeout_seconds too large",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          timeout_seconds: 601,
        },
        mentions: ["timeout_seconds", "600"],
      },
      {
        fault: "workspace mistyped",
        arguments: { workspace: [7], message: "Check that the tests pass." },
        mentions: ["workspace"],
      },
      {
        fault: "workspace_id mistyped",
        arguments: { workspace: "$cwd", message: "Check that the tests pass.", workspace_id: [7] },
        mentions: ["workspace_id"],
      },
      {
        fault: "mode mistyped",
        arguments: { workspace: "$cwd", message: "Check that the tests pass.", mode: [7] },
        mentions: ["mode"],
      },
      {
        fault: "permission mistyped",
        arguments: { workspace: "$cwd", message: "Check that the tests pass.", permission: [7] },
        mentions: ["permission"],
      },
      {
        fault: "register_workspace mistyped",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          register_workspace: "seven or eight",
        },
        mentions: ["register_workspace"],
      },
      {
        fault: "writable_roots mistyped",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          writable_roots: "seven or eight",
        },
        mentions: ["writable_roots"],
      },
      {
        fault: "model mistyped",
        arguments: { workspace: "$cwd", message: "Check that the tests pass.", model: [7] },
        mentions: ["model"],
      },
      {
        fault: "provider mistyped",
        arguments: { workspace: "$cwd", message: "Check that the tests pass.", provider: [7] },
        mentions: ["provider"],
      },
      {
        fault: "reasoning_effort mistyped",
        arguments: {
          workspace: "$cwd",
          message: "Check that the tests pass.",
          reasoning_effort: [7],
        },
        mentions: ["reasoning_effort"],
      },
      {
        fault: "colour unknown",
        arguments: { workspace: "$cwd", message: "Check that the tests pass.", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_send_message",
    examples: [
      {
        arguments: { session_id: "$session", message: "Check that the tests pass." },
        result: {
          accepted: true,
          pending: false,
          turn: 1,
          finish_reason: "completed",
          reply: "Done.",
        },
      },
      {
        arguments: { session_id: "$session", message: "Check that the tests pass.", wait: false },
        result: { accepted: true, pending: true, since: -1 },
      },
    ],
    refusals: [
      {
        fault: "session_id mistyped",
        arguments: { session_id: [7], message: "Check that the tests pass." },
        mentions: ["session_id"],
      },
      {
        fault: "session_id missing",
        arguments: { message: "Check that the tests pass." },
        mentions: ["session_id"],
      },
      {
        fault: "mode mistyped",
        arguments: { session_id: "$session", message: "Check that the tests pass.", mode: [7] },
        mentions: ["mode"],
      },
      {
        fault: "mode not a choice",
        arguments: { session_id: "$session", message: "Check that the tests pass.", mode: "other" },
        mentions: ["mode", "queue", "steer"],
      },
      {
        fault: "reasoning_effort mistyped",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          reasoning_effort: [7],
        },
        mentions: ["reasoning_effort"],
      },
      {
        fault: "message mistyped",
        arguments: { session_id: "$session", message: [7] },
        mentions: ["message"],
      },
      { fault: "message missing", arguments: { session_id: "$session" }, mentions: ["message"] },
      {
        fault: "verify mistyped",
        arguments: { session_id: "$session", message: "Check that the tests pass.", verify: [7] },
        mentions: ["verify"],
      },
      {
        fault: "verify_retries mistyped",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          verify_retries: "seven or eight",
        },
        mentions: ["verify_retries"],
      },
      {
        fault: "verify_retries too small",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          verify_retries: -1,
        },
        mentions: ["verify_retries", "0"],
      },
      {
        fault: "verify_retries too large",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          verify_retries: 11,
        },
        mentions: ["verify_retries", "10"],
      },
      {
        fault: "output_schema mistyped",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          output_schema: "seven or eight",
        },
        mentions: ["output_schema"],
      },
      {
        fault: "budget mistyped",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          budget: "seven or eight",
        },
        mentions: ["budget"],
      },
      {
        fault: "files mistyped",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          files: "seven or eight",
        },
        mentions: ["files"],
      },
      {
        fault: "wait mistyped",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          wait: "seven or eight",
        },
        mentions: ["wait"],
      },
      {
        fault: "include_jobs mistyped",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          include_jobs: "seven or eight",
        },
        mentions: ["include_jobs"],
      },
      {
        fault: "timeout_seconds mistyped",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          timeout_seconds: "seven or eight",
        },
        mentions: ["timeout_seconds"],
      },
      {
        fault: "timeout_seconds too small",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          timeout_seconds: 0,
        },
        mentions: ["timeout_seconds", "1"],
      },
      {
        fault: "timeout_seconds too large",
        arguments: {
          session_id: "$session",
          message: "Check that the tests pass.",
          timeout_seconds: 601,
        },
        mentions: ["timeout_seconds", "600"],
      },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", message: "Check that the tests pass.", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_set_mode",
    examples: [
      {
        arguments: { session_id: "$session", mode: "ptc" },
        result: { previous: "standard", selected: "ptc", locked: false },
      },
    ],
    refusals: [
      {
        fault: "session_id mistyped",
        arguments: { session_id: [7], mode: "ptc" },
        mentions: ["session_id"],
      },
      { fault: "session_id missing", arguments: { mode: "ptc" }, mentions: ["session_id"] },
      {
        fault: "mode mistyped",
        arguments: { session_id: "$session", mode: [7] },
        mentions: ["mode"],
      },
      { fault: "mode missing", arguments: { session_id: "$session" }, mentions: ["mode"] },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", mode: "ptc", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_set_model",
    examples: [
      {
        arguments: {
          session_id: "$session",
          model: "deepseek-v4-pro",
          provider: "deepseek-official",
          reasoning_effort: "max",
        },
        result: {
          selected: {
            provider: "deepseek-official",
            model: "deepseek-v4-pro",
            reasoning_effort: "max",
          },
        },
      },
    ],
    refusals: [
      {
        fault: "session_id mistyped",
        arguments: {
          session_id: [7],
          model: "deepseek-v4-pro",
          provider: "deepseek-official",
          reasoning_effort: "max",
        },
        mentions: ["session_id"],
      },
      {
        fault: "session_id missing",
        arguments: {
          model: "deepseek-v4-pro",
          provider: "deepseek-official",
          reasoning_effort: "max",
        },
        mentions: ["session_id"],
      },
      {
        fault: "model mistyped",
        arguments: {
          session_id: "$session",
          model: [7],
          provider: "deepseek-official",
          reasoning_effort: "max",
        },
        mentions: ["model"],
      },
      {
        fault: "provider mistyped",
        arguments: {
          session_id: "$session",
          model: "deepseek-v4-pro",
          provider: [7],
          reasoning_effort: "max",
        },
        mentions: ["provider"],
      },
      {
        fault: "reasoning_effort mistyped",
        arguments: {
          session_id: "$session",
          model: "deepseek-v4-pro",
          provider: "deepseek-official",
          reasoning_effort: [7],
        },
        mentions: ["reasoning_effort"],
      },
      {
        fault: "colour unknown",
        arguments: {
          session_id: "$session",
          model: "deepseek-v4-pro",
          provider: "deepseek-official",
          reasoning_effort: "max",
          colour: 1,
        },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_set_permission",
    examples: [
      {
        arguments: { session_id: "$session", permission: "read-only" },
        result: {
          previous: { preset: "workspace-write" },
          selected: { preset: "read-only", sandbox: "read-only" },
        },
      },
    ],
    refusals: [
      {
        fault: "session_id mistyped",
        arguments: { session_id: [7], permission: "read-only" },
        mentions: ["session_id"],
      },
      {
        fault: "session_id missing",
        arguments: { permission: "read-only" },
        mentions: ["session_id"],
      },
      {
        fault: "permission mistyped",
        arguments: { session_id: "$session", permission: [7] },
        mentions: ["permission"],
      },
      {
        fault: "permission missing",
        arguments: { session_id: "$session" },
        mentions: ["permission"],
      },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", permission: "read-only", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_stop_client_sessions",
    examples: [
      {
        given: "question",
        arguments: {},
        result: { count: 1, sessions: [{ session_id: "$session", stopped: true, cleared: 0 }] },
      },
    ],
    refusals: [{ fault: "colour unknown", arguments: { colour: 1 }, mentions: ["colour"] }],
  },
  {
    name: "dsh_stop_session",
    examples: [
      {
        given: "question",
        arguments: { session_id: "$session" },
        result: { stopped: true, status: "cancelling" },
      },
      { arguments: { session_id: "$session" }, result: { stopped: false, status: "idle" } },
    ],
    refusals: [
      { fault: "session_id mistyped", arguments: { session_id: [7] }, mentions: ["session_id"] },
      { fault: "session_id missing", arguments: {}, mentions: ["session_id"] },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_wait",
    examples: [
      {
        given: "turn",
        arguments: { session_id: "$session", since: -1 },
        result: { event: "turn_end", pending: false, turn: 1, ok: true, reply: "Done." },
      },
      {
        given: "question",
        arguments: { session_id: "$session" },
        result: { event: "question", pending: true, waiting_for_answer: true },
      },
      {
        given: "turn",
        arguments: { session_ids: ["$session"] },
        result: { session_id: "$session", pending: false, reply: "Done.", remaining: 0 },
      },
    ],
    refusals: [
      {
        fault: "session_id mistyped",
        arguments: { session_id: [7], since: -1 },
        mentions: ["session_id"],
      },
      {
        fault: "session_ids mistyped",
        arguments: { session_id: "$session", since: -1, session_ids: "seven or eight" },
        mentions: ["session_ids"],
      },
      {
        fault: "include_jobs mistyped",
        arguments: { session_id: "$session", since: -1, include_jobs: "seven or eight" },
        mentions: ["include_jobs"],
      },
      {
        fault: "reply_offset mistyped",
        arguments: { session_id: "$session", since: -1, reply_offset: "seven or eight" },
        mentions: ["reply_offset"],
      },
      {
        fault: "reply_offset too small",
        arguments: { session_id: "$session", since: -1, reply_offset: -1 },
        mentions: ["reply_offset", "0"],
      },
      {
        fault: "since mistyped",
        arguments: { session_id: "$session", since: "seven or eight" },
        mentions: ["since"],
      },
      {
        fault: "since too small",
        arguments: { session_id: "$session", since: -2 },
        mentions: ["since", "-1"],
      },
      {
        fault: "request_id mistyped",
        arguments: { session_id: "$session", since: -1, request_id: [7] },
        mentions: ["request_id"],
      },
      {
        fault: "timeout_seconds mistyped",
        arguments: { session_id: "$session", since: -1, timeout_seconds: "seven or eight" },
        mentions: ["timeout_seconds"],
      },
      {
        fault: "timeout_seconds too small",
        arguments: { session_id: "$session", since: -1, timeout_seconds: 0 },
        mentions: ["timeout_seconds", "1"],
      },
      {
        fault: "timeout_seconds too large",
        arguments: { session_id: "$session", since: -1, timeout_seconds: 601 },
        mentions: ["timeout_seconds", "600"],
      },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", since: -1, colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
  {
    name: "dsh_watch",
    examples: [
      {
        given: "turn",
        arguments: { session_id: "$session" },
        result: {
          steps: [
            { kind: "user" },
            { kind: "call", text: "Write hello.txt" },
            { kind: "assistant", text: "Done." },
          ],
          running: false,
        },
      },
    ],
    refusals: [
      { fault: "session_id mistyped", arguments: { session_id: [7] }, mentions: ["session_id"] },
      { fault: "session_id missing", arguments: {}, mentions: ["session_id"] },
      {
        fault: "cursor mistyped",
        arguments: { session_id: "$session", cursor: [7] },
        mentions: ["cursor"],
      },
      {
        fault: "wait mistyped",
        arguments: { session_id: "$session", wait: "seven or eight" },
        mentions: ["wait"],
      },
      {
        fault: "timeout_seconds mistyped",
        arguments: { session_id: "$session", timeout_seconds: "seven or eight" },
        mentions: ["timeout_seconds"],
      },
      {
        fault: "timeout_seconds too small",
        arguments: { session_id: "$session", timeout_seconds: 0 },
        mentions: ["timeout_seconds", "1"],
      },
      {
        fault: "timeout_seconds too large",
        arguments: { session_id: "$session", timeout_seconds: 601 },
        mentions: ["timeout_seconds", "600"],
      },
      {
        fault: "colour unknown",
        arguments: { session_id: "$session", colour: 1 },
        mentions: ["colour"],
      },
    ],
  },
];
