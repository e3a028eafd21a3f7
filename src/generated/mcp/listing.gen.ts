// Generated from schemas/mcp/ by `npm run generate`. Do not edit.

import type { Tool } from "@modelcontextprotocol/server";
import type { ErrorCode } from "../errors.gen.ts";
import type { ToolName } from "./types.gen.ts";

export const TOOL_LISTING: Tool[] = [
  {
    name: "dsh_answer_question",
    title: "Answer questions",
    description:
      "Answer all the questions of one batch, so that the session goes on; then call dsh_wait. Give the user's answers, and ask the user if you do not know them. This cannot approve an action or a plan.",
    inputSchema: {
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        call_id: { type: "string", minLength: 1, description: "The batch's call_id." },
        answers: {
          description: "One for each question. Neither a selection nor custom text skips it.",
          type: "array",
          maxItems: 100,
          items: {
            required: ["id"],
            properties: {
              id: { type: "string", description: "The question's id." },
              selected: {
                type: "array",
                items: { type: "string" },
                description: "Labels of options: one at most, unless multi_select.",
              },
              custom: {
                type: "string",
                description: "Free text. It goes with a selection only if multi_select.",
              },
            },
            type: "object",
            additionalProperties: false,
          },
        },
      },
      type: "object",
      required: ["session_id", "call_id", "answers"],
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        call_id: { type: "string" },
        accepted: { type: "boolean" },
        delivery: { type: "string", enum: ["tool_result"] },
      },
      type: "object",
      required: ["session_id", "call_id", "accepted", "delivery"],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: false,
      openWorldHint: true,
    },
  },
  {
    name: "dsh_archive_session",
    title: "Archive a session",
    description:
      "Stop a session's work and hide it from the list. Nothing is deleted, and it can still be read, or restored.",
    inputSchema: {
      required: ["session_id"],
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        remove_workspace: {
          type: "boolean",
          default: false,
          description: "Also unregister its workspace, if no other session is left there.",
        },
        restore: {
          type: "boolean",
          default: false,
          description: "Bring an archived session back instead.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        archived: { type: "boolean" },
        workspace_id: { anyOf: [{ type: "string" }, { type: "null" }] },
        workspace_removed: { type: "boolean" },
        workspace_remaining_sessions: { type: "integer" },
      },
      type: "object",
      required: [
        "session_id",
        "archived",
        "workspace_id",
        "workspace_removed",
        "workspace_remaining_sessions",
      ],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_create_session",
    title: "Create a session",
    description:
      "Create an empty dsh session in a folder, to talk to with dsh_send_message. For a single task, dsh_run does both in one call.",
    inputSchema: {
      required: [],
      properties: {
        model: {
          type: "string",
          minLength: 1,
          description: "An id, name or alias from dsh_list_models, such as deepseek/flash.",
        },
        provider: {
          type: "string",
          minLength: 1,
          description: "With `model`, when several providers have it.",
        },
        reasoning_effort: {
          type: "string",
          minLength: 1,
          description:
            "One of the model's efforts in dsh_list_models, such as off, low, high or max.",
        },
        workspace: {
          type: "string",
          minLength: 1,
          maxLength: 4096,
          description:
            "The absolute path of the folder to work in. It is created if missing. Give this or workspace_id.",
        },
        workspace_id: { type: "string", minLength: 1, description: "From dsh_list_workspaces." },
        mode: {
          type: "string",
          minLength: 1,
          description: "The set of tools, from dsh_list_modes. By default, standard.",
        },
        permission: {
          type: "string",
          minLength: 1,
          description: "From dsh_list_permissions, such as read-only. By default, workspace-write.",
        },
        register_workspace: {
          type: "boolean",
          description:
            "Whether the folder joins dsh_list_workspaces. By default it does, unless writable_roots is given.",
        },
        writable_roots: {
          type: "array",
          maxItems: 32,
          items: { type: "string", minLength: 1, maxLength: 4096 },
          description:
            "Absolute paths of other existing folders that may be written. Needs `workspace`.",
        },
        agent_preset: { type: "string", minLength: 1, description: "Another name for `mode`." },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      type: "object",
      properties: {
        session_id: { type: "string" },
        workspace_id: { anyOf: [{ type: "string" }, { type: "null" }] },
        workspace: { type: "string" },
        sandbox_root: { type: "string" },
        writable_roots: { type: "array", items: { type: "string" } },
        registered_workspace: { type: "boolean" },
        sandbox_scope: {
          description: "`exact` is the workspace and writable_roots, and no folder around them.",
          type: "string",
          enum: ["workspace", "exact"],
        },
        mode: { type: "string" },
        agent_preset: { description: "The same as `mode`.", type: "string" },
        model: {
          properties: {
            provider: { type: "string" },
            model: { type: "string" },
            reasoning_effort: { anyOf: [{ type: "string" }, { type: "null" }] },
          },
          type: "object",
          required: ["provider", "model", "reasoning_effort"],
        },
        permission: {
          properties: {
            preset: { type: "string" },
            sandbox: { type: "string" },
            approval: { type: "string" },
          },
          type: "object",
          required: ["preset", "sandbox", "approval"],
        },
      },
      required: [
        "session_id",
        "workspace_id",
        "workspace",
        "sandbox_root",
        "writable_roots",
        "registered_workspace",
        "sandbox_scope",
        "mode",
        "agent_preset",
        "model",
        "permission",
      ],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: false,
      idempotentHint: false,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_get_changes",
    title: "Get the changes",
    description:
      "Get a unified diff of what a session, or one turn of it, changed with dsh's file tools. It cannot see what shell commands changed, moved or deleted: if commands_run is above 0, check with git too.",
    inputSchema: {
      required: ["session_id"],
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        turn: {
          type: "integer",
          minimum: 0,
          description: "Only this turn. By default, the whole session.",
        },
        request_id: {
          type: "string",
          minLength: 1,
          description: "In place of `turn`: all the turns that this message led to.",
        },
        max_chars: {
          type: "integer",
          minimum: 200,
          maximum: 40000,
          default: 16000,
          description: "The most diff to return at once.",
        },
        cursor: {
          type: "string",
          pattern: "^\\d+:\\d+$",
          description: "The next_cursor of the page before.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        files_changed: {
          description: "The first 200.",
          type: "array",
          items: {
            properties: {
              path: {
                description: "From the workspace, or absolute if outside it.",
                type: "string",
              },
              change: { type: "string", enum: ["created", "modified"] },
            },
            type: "object",
            required: ["path", "change"],
          },
        },
        files_changed_total: { type: "integer" },
        commands_run: {
          description: "Shell commands and other tools whose changes to files cannot be seen.",
          type: "integer",
        },
        changes_note: { type: "string" },
        session_id: { type: "string" },
        diff: { description: "The pages join into one diff.", type: "string" },
        has_more: { type: "boolean" },
        next_cursor: { anyOf: [{ type: "string" }, { type: "null" }] },
      },
      type: "object",
      required: [
        "files_changed",
        "files_changed_total",
        "commands_run",
        "changes_note",
        "session_id",
        "diff",
        "has_more",
        "next_cursor",
      ],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_get_messages",
    title: "Get messages",
    description:
      "Read a session's conversation, archived or not: the latest user and assistant messages, oldest first, without tool calls. A page holds at most 40,000 characters.",
    inputSchema: {
      required: ["session_id"],
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        limit: {
          type: "integer",
          minimum: 1,
          maximum: 200,
          default: 20,
          description: "The most messages to return.",
        },
        before_seq: {
          type: "integer",
          minimum: 0,
          description: "The next_before_seq of the page before.",
        },
        text_offset: {
          type: "integer",
          minimum: 0,
          default: 0,
          description:
            "Where the text of the page's last message starts, from its next_text_offset.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        archived: { type: "boolean" },
        messages: {
          type: "array",
          items: {
            properties: {
              role: { type: "string", enum: ["user", "assistant"] },
              seq: { type: "integer" },
              time: { type: "string" },
              text: { type: "string" },
              request_id: { type: "string" },
              next_text_offset: {
                description:
                  "The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.",
                type: "integer",
              },
            },
            type: "object",
            required: ["role", "seq", "time", "text"],
          },
        },
        has_more: { type: "boolean" },
        next_before_seq: { anyOf: [{ type: "integer" }, { type: "null" }] },
        last_turn: {
          anyOf: [
            {
              properties: {
                turn: { anyOf: [{ type: "integer" }, { type: "null" }] },
                open: { type: "boolean" },
                finish_reason: {
                  description:
                    "completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                ok: { anyOf: [{ type: "boolean" }, { type: "null" }] },
                outcome: {
                  type: "string",
                  enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
                },
                error: {
                  anyOf: [
                    {
                      properties: {
                        message: { type: "string" },
                        code: { type: "string" },
                        status: { anyOf: [{ type: "integer" }, { type: "null" }] },
                        http_status: {
                          description: "The same as `status`.",
                          anyOf: [{ type: "integer" }, { type: "null" }],
                        },
                      },
                      type: "object",
                      required: ["message", "code", "status", "http_status"],
                    },
                    { type: "null" },
                  ],
                },
                usage: {
                  properties: {
                    input_tokens: { description: "Uncached input only.", type: "integer" },
                    output_tokens: { type: "integer" },
                    cache_read_tokens: { type: "integer" },
                    cache_write_tokens: { type: "integer" },
                    total_tokens: { type: "integer" },
                  },
                  type: "object",
                  required: [
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                    "total_tokens",
                  ],
                },
                tool_calls: { type: "integer" },
                tool_errors: { type: "integer" },
                duration_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
                ended_at: { anyOf: [{ type: "string" }, { type: "null" }] },
                request_id: { anyOf: [{ type: "string" }, { type: "null" }] },
              },
              type: "object",
              required: [
                "turn",
                "open",
                "finish_reason",
                "ok",
                "outcome",
                "error",
                "usage",
                "tool_calls",
                "tool_errors",
                "duration_ms",
                "ended_at",
                "request_id",
              ],
            },
            { type: "null" },
          ],
        },
      },
      type: "object",
      required: ["session_id", "archived", "messages", "has_more", "next_before_seq", "last_turn"],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_get_questions",
    title: "Get questions",
    description:
      "Get the questions that a session is waiting on, with their options. Approvals and plan reviews are not among them.",
    inputSchema: {
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
      },
      type: "object",
      required: ["session_id"],
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        waiting_for_answer: { type: "boolean" },
        count: { type: "integer" },
        pending_questions: {
          type: "array",
          items: {
            properties: {
              call_id: { type: "string" },
              state: { type: "string", enum: ["open"] },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              questions: {
                type: "array",
                items: {
                  properties: {
                    id: { type: "string" },
                    header: { type: "string" },
                    question: { type: "string" },
                    detail: { type: "string" },
                    multi_select: { type: "boolean" },
                    options: {
                      type: "array",
                      items: {
                        properties: {
                          id: { description: "The same as `label`.", type: "string" },
                          index: { type: "integer" },
                          label: { type: "string" },
                          description: { type: "string" },
                        },
                        type: "object",
                        required: ["id", "index", "label"],
                      },
                    },
                  },
                  type: "object",
                  required: ["id", "question", "multi_select", "options"],
                },
              },
            },
            type: "object",
            required: ["call_id", "state", "answerable", "questions"],
          },
        },
        batches: {
          description: "The same as pending_questions.",
          type: "array",
          items: {
            properties: {
              call_id: { type: "string" },
              state: { type: "string", enum: ["open"] },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              questions: {
                type: "array",
                items: {
                  properties: {
                    id: { type: "string" },
                    header: { type: "string" },
                    question: { type: "string" },
                    detail: { type: "string" },
                    multi_select: { type: "boolean" },
                    options: {
                      type: "array",
                      items: {
                        properties: {
                          id: { description: "The same as `label`.", type: "string" },
                          index: { type: "integer" },
                          label: { type: "string" },
                          description: { type: "string" },
                        },
                        type: "object",
                        required: ["id", "index", "label"],
                      },
                    },
                  },
                  type: "object",
                  required: ["id", "question", "multi_select", "options"],
                },
              },
            },
            type: "object",
            required: ["call_id", "state", "answerable", "questions"],
          },
        },
      },
      type: "object",
      required: ["session_id", "waiting_for_answer", "count", "pending_questions", "batches"],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_get_session",
    title: "Get a session",
    description:
      "Get a session's folder, mode, model, permission, status, queue and questions, and if asked its latest messages.",
    inputSchema: {
      required: ["session_id"],
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        include_messages: {
          type: "boolean",
          default: true,
          description: "Whether to add the latest messages.",
        },
        message_limit: {
          type: "integer",
          minimum: 1,
          maximum: 200,
          default: 6,
          description: "How many.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        workspace_id: { anyOf: [{ type: "string" }, { type: "null" }] },
        workspace: { type: "string" },
        sandbox_root: { type: "string" },
        writable_roots: { type: "array", items: { type: "string" } },
        registered_workspace: { type: "boolean" },
        sandbox_scope: {
          description: "`exact` is the workspace and writable_roots, and no folder around them.",
          type: "string",
          enum: ["workspace", "exact"],
        },
        mode: { type: "string" },
        agent_preset: { description: "The same as `mode`.", type: "string" },
        model: {
          properties: {
            provider: { type: "string" },
            model: { type: "string" },
            reasoning_effort: { anyOf: [{ type: "string" }, { type: "null" }] },
          },
          type: "object",
          required: ["provider", "model", "reasoning_effort"],
        },
        permission: {
          properties: {
            preset: { type: "string" },
            sandbox: { type: "string" },
            approval: { type: "string" },
          },
          type: "object",
          required: ["preset", "sandbox", "approval"],
        },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { type: "boolean" },
        waiting_for_answer: { type: "boolean" },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        pending_question_count: { type: "integer" },
        open_question_count: { type: "integer" },
        summary: { type: "string" },
        archived: { type: "boolean" },
        last_event_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        last_event_type: { anyOf: [{ type: "string" }, { type: "null" }] },
        activity: {
          properties: {
            turn: { anyOf: [{ type: "integer" }, { type: "null" }] },
            open: { type: "boolean" },
            running: { type: "boolean" },
            started_at: { anyOf: [{ type: "string" }, { type: "null" }] },
            elapsed_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
            tool_calls: { type: "integer" },
            tool_errors: { type: "integer" },
            current_tool: { anyOf: [{ type: "string" }, { type: "null" }] },
            active_tools: {
              type: "array",
              items: {
                properties: {
                  call_id: { type: "string" },
                  name: { type: "string" },
                  started_at: { type: "string" },
                  seq: { type: "integer" },
                  elapsed_ms: { type: "integer" },
                },
                type: "object",
                required: ["call_id", "name", "started_at", "seq", "elapsed_ms"],
              },
            },
            last_event_at: { anyOf: [{ type: "string" }, { type: "null" }] },
            last_event_type: { anyOf: [{ type: "string" }, { type: "null" }] },
            last_event_age_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
          },
          type: "object",
          required: [
            "turn",
            "open",
            "running",
            "started_at",
            "elapsed_ms",
            "tool_calls",
            "tool_errors",
            "current_tool",
            "active_tools",
            "last_event_at",
            "last_event_type",
            "last_event_age_ms",
          ],
        },
        queue: {
          properties: {
            next_turn: { type: "integer" },
            next_step: { type: "integer" },
            total: { type: "integer" },
            messages: {
              description: "The first 20.",
              type: "array",
              items: {
                properties: {
                  target: { type: "string", enum: ["next_turn", "next_step"] },
                  message_id: { type: "string" },
                  request_id: { type: "string" },
                  source: { type: "string" },
                  via: { type: "string" },
                  sent_at: { type: "string" },
                  mode: { type: "string", enum: ["queue", "steer"] },
                  preview: { type: "string" },
                },
                type: "object",
                required: [
                  "target",
                  "message_id",
                  "request_id",
                  "source",
                  "via",
                  "sent_at",
                  "mode",
                  "preview",
                ],
              },
            },
          },
          type: "object",
          required: ["next_turn", "next_step", "total", "messages"],
        },
        last_turn: {
          description: "The latest turn that has ended.",
          anyOf: [
            {
              properties: {
                turn: { anyOf: [{ type: "integer" }, { type: "null" }] },
                open: { type: "boolean" },
                finish_reason: {
                  description:
                    "completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                ok: { anyOf: [{ type: "boolean" }, { type: "null" }] },
                outcome: {
                  type: "string",
                  enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
                },
                error: {
                  anyOf: [
                    {
                      properties: {
                        message: { type: "string" },
                        code: { type: "string" },
                        status: { anyOf: [{ type: "integer" }, { type: "null" }] },
                        http_status: {
                          description: "The same as `status`.",
                          anyOf: [{ type: "integer" }, { type: "null" }],
                        },
                      },
                      type: "object",
                      required: ["message", "code", "status", "http_status"],
                    },
                    { type: "null" },
                  ],
                },
                usage: {
                  properties: {
                    input_tokens: { description: "Uncached input only.", type: "integer" },
                    output_tokens: { type: "integer" },
                    cache_read_tokens: { type: "integer" },
                    cache_write_tokens: { type: "integer" },
                    total_tokens: { type: "integer" },
                  },
                  type: "object",
                  required: [
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                    "total_tokens",
                  ],
                },
                tool_calls: { type: "integer" },
                tool_errors: { type: "integer" },
                duration_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
                ended_at: { anyOf: [{ type: "string" }, { type: "null" }] },
                request_id: { anyOf: [{ type: "string" }, { type: "null" }] },
              },
              type: "object",
              required: [
                "turn",
                "open",
                "finish_reason",
                "ok",
                "outcome",
                "error",
                "usage",
                "tool_calls",
                "tool_errors",
                "duration_ms",
                "ended_at",
                "request_id",
              ],
            },
            { type: "null" },
          ],
        },
        title: { anyOf: [{ type: "string" }, { type: "null" }] },
        blank: { type: "boolean" },
        pending_questions: {
          type: "array",
          items: {
            properties: {
              call_id: { type: "string" },
              state: { type: "string", enum: ["open"] },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              questions: {
                type: "array",
                items: {
                  properties: {
                    id: { type: "string" },
                    header: { type: "string" },
                    question: { type: "string" },
                    detail: { type: "string" },
                    multi_select: { type: "boolean" },
                    options: {
                      type: "array",
                      items: {
                        properties: {
                          id: { description: "The same as `label`.", type: "string" },
                          index: { type: "integer" },
                          label: { type: "string" },
                          description: { type: "string" },
                        },
                        type: "object",
                        required: ["id", "index", "label"],
                      },
                    },
                  },
                  type: "object",
                  required: ["id", "question", "multi_select", "options"],
                },
              },
            },
            type: "object",
            required: ["call_id", "state", "answerable", "questions"],
          },
        },
        messages: {
          type: "array",
          items: {
            properties: {
              role: { type: "string", enum: ["user", "assistant"] },
              seq: { type: "integer" },
              time: { type: "string" },
              text: { type: "string" },
              request_id: { type: "string" },
              next_text_offset: {
                description:
                  "The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.",
                type: "integer",
              },
            },
            type: "object",
            required: ["role", "seq", "time", "text"],
          },
        },
      },
      type: "object",
      required: [
        "session_id",
        "workspace_id",
        "workspace",
        "sandbox_root",
        "writable_roots",
        "registered_workspace",
        "sandbox_scope",
        "mode",
        "agent_preset",
        "model",
        "permission",
        "status",
        "running",
        "waiting_for_answer",
        "waiting_for_approval",
        "pending_question_count",
        "open_question_count",
        "summary",
        "archived",
        "last_event_at",
        "last_event_type",
        "activity",
        "queue",
        "last_turn",
        "title",
        "blank",
        "pending_questions",
      ],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_get_status",
    title: "Get a session's status",
    description:
      "See in one line what a session is doing now: its current tool, its queue and how its last turn ended. It is cheap. To wait for a change, use dsh_wait.",
    inputSchema: {
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
      },
      type: "object",
      required: ["session_id"],
      additionalProperties: false,
    },
    outputSchema: {
      type: "object",
      properties: {
        session_id: { type: "string" },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { type: "boolean" },
        waiting_for_answer: { type: "boolean" },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        pending_question_count: { type: "integer" },
        open_question_count: { type: "integer" },
        summary: { type: "string" },
        archived: { type: "boolean" },
        last_event_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        last_event_type: { anyOf: [{ type: "string" }, { type: "null" }] },
        activity: {
          properties: {
            turn: { anyOf: [{ type: "integer" }, { type: "null" }] },
            open: { type: "boolean" },
            running: { type: "boolean" },
            started_at: { anyOf: [{ type: "string" }, { type: "null" }] },
            elapsed_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
            tool_calls: { type: "integer" },
            tool_errors: { type: "integer" },
            current_tool: { anyOf: [{ type: "string" }, { type: "null" }] },
            active_tools: {
              type: "array",
              items: {
                properties: {
                  call_id: { type: "string" },
                  name: { type: "string" },
                  started_at: { type: "string" },
                  seq: { type: "integer" },
                  elapsed_ms: { type: "integer" },
                },
                type: "object",
                required: ["call_id", "name", "started_at", "seq", "elapsed_ms"],
              },
            },
            last_event_at: { anyOf: [{ type: "string" }, { type: "null" }] },
            last_event_type: { anyOf: [{ type: "string" }, { type: "null" }] },
            last_event_age_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
          },
          type: "object",
          required: [
            "turn",
            "open",
            "running",
            "started_at",
            "elapsed_ms",
            "tool_calls",
            "tool_errors",
            "current_tool",
            "active_tools",
            "last_event_at",
            "last_event_type",
            "last_event_age_ms",
          ],
        },
        queue: {
          properties: {
            next_turn: { type: "integer" },
            next_step: { type: "integer" },
            total: { type: "integer" },
            messages: {
              description: "The first 20.",
              type: "array",
              items: {
                properties: {
                  target: { type: "string", enum: ["next_turn", "next_step"] },
                  message_id: { type: "string" },
                  request_id: { type: "string" },
                  source: { type: "string" },
                  via: { type: "string" },
                  sent_at: { type: "string" },
                  mode: { type: "string", enum: ["queue", "steer"] },
                  preview: { type: "string" },
                },
                type: "object",
                required: [
                  "target",
                  "message_id",
                  "request_id",
                  "source",
                  "via",
                  "sent_at",
                  "mode",
                  "preview",
                ],
              },
            },
          },
          type: "object",
          required: ["next_turn", "next_step", "total", "messages"],
        },
        last_turn: {
          description: "The latest turn that has ended.",
          anyOf: [
            {
              properties: {
                turn: { anyOf: [{ type: "integer" }, { type: "null" }] },
                open: { type: "boolean" },
                finish_reason: {
                  description:
                    "completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                ok: { anyOf: [{ type: "boolean" }, { type: "null" }] },
                outcome: {
                  type: "string",
                  enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
                },
                error: {
                  anyOf: [
                    {
                      properties: {
                        message: { type: "string" },
                        code: { type: "string" },
                        status: { anyOf: [{ type: "integer" }, { type: "null" }] },
                        http_status: {
                          description: "The same as `status`.",
                          anyOf: [{ type: "integer" }, { type: "null" }],
                        },
                      },
                      type: "object",
                      required: ["message", "code", "status", "http_status"],
                    },
                    { type: "null" },
                  ],
                },
                usage: {
                  properties: {
                    input_tokens: { description: "Uncached input only.", type: "integer" },
                    output_tokens: { type: "integer" },
                    cache_read_tokens: { type: "integer" },
                    cache_write_tokens: { type: "integer" },
                    total_tokens: { type: "integer" },
                  },
                  type: "object",
                  required: [
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                    "total_tokens",
                  ],
                },
                tool_calls: { type: "integer" },
                tool_errors: { type: "integer" },
                duration_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
                ended_at: { anyOf: [{ type: "string" }, { type: "null" }] },
                request_id: { anyOf: [{ type: "string" }, { type: "null" }] },
              },
              type: "object",
              required: [
                "turn",
                "open",
                "finish_reason",
                "ok",
                "outcome",
                "error",
                "usage",
                "tool_calls",
                "tool_errors",
                "duration_ms",
                "ended_at",
                "request_id",
              ],
            },
            { type: "null" },
          ],
        },
      },
      required: [
        "session_id",
        "status",
        "running",
        "waiting_for_answer",
        "waiting_for_approval",
        "pending_question_count",
        "open_question_count",
        "summary",
        "archived",
        "last_event_at",
        "last_event_type",
        "activity",
        "queue",
        "last_turn",
      ],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_get_turn_result",
    title: "Get a turn's result",
    description:
      "Get the reply, ending, error and token use of a session's latest turn or an earlier one, without waiting. It works after a call has timed out, and a failed turn is data, not a tool error.",
    inputSchema: {
      required: ["session_id"],
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        turn: { type: "integer", minimum: 0, description: "A turn's number, from 1." },
        request_id: {
          type: "string",
          minLength: 1,
          description: "In place of `turn`: all the turns that this message led to.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { type: "boolean" },
        waiting_for_answer: { type: "boolean" },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        pending_question_count: { type: "integer" },
        open_question_count: { type: "integer" },
        turn: { anyOf: [{ type: "integer" }, { type: "null" }] },
        open: { type: "boolean" },
        finish_reason: {
          description:
            "completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        ok: { anyOf: [{ type: "boolean" }, { type: "null" }] },
        outcome: {
          type: "string",
          enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
        },
        error: {
          anyOf: [
            {
              properties: {
                message: { type: "string" },
                code: { type: "string" },
                status: { anyOf: [{ type: "integer" }, { type: "null" }] },
                http_status: {
                  description: "The same as `status`.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
              },
              type: "object",
              required: ["message", "code", "status", "http_status"],
            },
            { type: "null" },
          ],
        },
        usage: {
          properties: {
            input_tokens: { description: "Uncached input only.", type: "integer" },
            output_tokens: { type: "integer" },
            cache_read_tokens: { type: "integer" },
            cache_write_tokens: { type: "integer" },
            total_tokens: { type: "integer" },
          },
          type: "object",
          required: [
            "input_tokens",
            "output_tokens",
            "cache_read_tokens",
            "cache_write_tokens",
            "total_tokens",
          ],
        },
        tool_calls: { type: "integer" },
        tool_errors: { type: "integer" },
        duration_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
        ended_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        request_id: { anyOf: [{ type: "string" }, { type: "null" }] },
        reply: {
          description: "The last text that dsh wrote, up to 40,000 characters.",
          type: "string",
        },
        reply_truncated: { description: "dsh_get_messages has the rest.", type: "boolean" },
        turn_count: {
          description: "Above 1 when subagents or a goal carried the message on into later turns.",
          type: "integer",
        },
        denied: {
          description:
            "Actions that the ceiling, the permission or a missing approval kept from running. The first 20.",
          type: "array",
          items: {
            properties: { tool: { type: "string" }, reason: { type: "string" } },
            type: "object",
            required: ["tool", "reason"],
          },
        },
        abort_reason: {
          anyOf: [
            { properties: { kind: { type: "string" } }, type: "object", required: ["kind"] },
            { type: "null" },
          ],
        },
        stopped: { type: "boolean" },
        interrupted: { type: "boolean" },
        assistant_messages: { type: "integer" },
        started_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        last_event_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        start_seq: { anyOf: [{ type: "integer" }, { type: "null" }] },
        end_seq: { anyOf: [{ type: "integer" }, { type: "null" }] },
        active_tools: {
          type: "array",
          items: {
            properties: {
              call_id: { type: "string" },
              name: { type: "string" },
              started_at: { type: "string" },
              seq: { type: "integer" },
              elapsed_ms: { type: "integer" },
            },
            type: "object",
            required: ["call_id", "name", "started_at", "seq", "elapsed_ms"],
          },
        },
        last_seq: { type: "integer" },
      },
      type: "object",
      required: [
        "session_id",
        "status",
        "running",
        "waiting_for_answer",
        "waiting_for_approval",
        "pending_question_count",
        "open_question_count",
        "turn",
        "open",
        "finish_reason",
        "ok",
        "outcome",
        "error",
        "usage",
        "tool_calls",
        "tool_errors",
        "duration_ms",
        "ended_at",
        "request_id",
        "reply",
        "reply_truncated",
        "turn_count",
        "denied",
        "abort_reason",
        "stopped",
        "interrupted",
        "assistant_messages",
        "started_at",
        "last_event_at",
        "start_seq",
        "end_seq",
        "active_tools",
        "last_seq",
      ],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_list_client_sessions",
    title: "List my sessions",
    description:
      "List the sessions that you created or were the last to act on, latest first, and whether each is running.",
    inputSchema: {
      required: [],
      properties: {
        only_running: {
          type: "boolean",
          default: false,
          description: "Only those with work running or queued.",
        },
        include_archived: {
          type: "boolean",
          default: false,
          description: "Also list archived ones.",
        },
        limit: {
          type: "integer",
          minimum: 1,
          maximum: 200,
          default: 20,
          description: "The most sessions to return.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        client_id: { type: "string" },
        sessions: {
          type: "array",
          items: {
            properties: {
              session_id: { type: "string" },
              status: {
                description:
                  "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
                type: "string",
                enum: ["running", "waiting_for_answer", "idle", "cold"],
              },
              running: { type: "boolean" },
              waiting_for_answer: { type: "boolean" },
              waiting_for_approval: {
                description:
                  "The person is being asked. Call dsh_wait so that your client can show the request.",
                type: "boolean",
              },
              pending_question_count: { type: "integer" },
              open_question_count: { type: "integer" },
              title: { anyOf: [{ type: "string" }, { type: "null" }] },
              workspace: { type: "string" },
              archived: { type: "boolean" },
              queued: { type: "integer" },
              last_turn: {
                anyOf: [
                  {
                    properties: {
                      turn: { anyOf: [{ type: "integer" }, { type: "null" }] },
                      open: { type: "boolean" },
                      finish_reason: {
                        description:
                          "completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
                        anyOf: [{ type: "string" }, { type: "null" }],
                      },
                      ok: { anyOf: [{ type: "boolean" }, { type: "null" }] },
                      outcome: {
                        type: "string",
                        enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
                      },
                      error: {
                        anyOf: [
                          {
                            properties: {
                              message: { type: "string" },
                              code: { type: "string" },
                              status: { anyOf: [{ type: "integer" }, { type: "null" }] },
                              http_status: {
                                description: "The same as `status`.",
                                anyOf: [{ type: "integer" }, { type: "null" }],
                              },
                            },
                            type: "object",
                            required: ["message", "code", "status", "http_status"],
                          },
                          { type: "null" },
                        ],
                      },
                      usage: {
                        properties: {
                          input_tokens: { description: "Uncached input only.", type: "integer" },
                          output_tokens: { type: "integer" },
                          cache_read_tokens: { type: "integer" },
                          cache_write_tokens: { type: "integer" },
                          total_tokens: { type: "integer" },
                        },
                        type: "object",
                        required: [
                          "input_tokens",
                          "output_tokens",
                          "cache_read_tokens",
                          "cache_write_tokens",
                          "total_tokens",
                        ],
                      },
                      tool_calls: { type: "integer" },
                      tool_errors: { type: "integer" },
                      duration_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
                      ended_at: { anyOf: [{ type: "string" }, { type: "null" }] },
                      request_id: { anyOf: [{ type: "string" }, { type: "null" }] },
                    },
                    type: "object",
                    required: [
                      "turn",
                      "open",
                      "finish_reason",
                      "ok",
                      "outcome",
                      "error",
                      "usage",
                      "tool_calls",
                      "tool_errors",
                      "duration_ms",
                      "ended_at",
                      "request_id",
                    ],
                  },
                  { type: "null" },
                ],
              },
            },
            type: "object",
            required: [
              "session_id",
              "status",
              "running",
              "waiting_for_answer",
              "waiting_for_approval",
              "pending_question_count",
              "open_question_count",
              "title",
              "workspace",
              "archived",
              "queued",
              "last_turn",
            ],
          },
        },
        total: { type: "integer" },
      },
      type: "object",
      required: ["client_id", "sessions", "total"],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_list_models",
    title: "List models",
    description:
      "List the models that dsh can use, with their aliases, efforts and limits, and how often each provider has failed in the last hour.",
    inputSchema: {
      required: [],
      properties: {
        provider: { type: "string", minLength: 1, description: "Only this provider's models." },
        limit: {
          type: "integer",
          minimum: 1,
          maximum: 200,
          default: 100,
          description: "The most models to return.",
        },
        offset: { type: "integer", minimum: 0, default: 0, description: "How many to skip." },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        default: {
          properties: {
            provider: { type: "string" },
            model: { type: "string" },
            reasoning_effort: { anyOf: [{ type: "string" }, { type: "null" }] },
          },
          type: "object",
          required: ["provider", "model", "reasoning_effort"],
        },
        total: { type: "integer" },
        has_more: { type: "boolean" },
        providers: {
          type: "array",
          items: {
            properties: {
              provider: { type: "string" },
              name: { type: "string" },
              models: {
                type: "array",
                items: {
                  properties: {
                    id: { type: "string" },
                    name: { type: "string" },
                    alias: { description: "The id without its version.", type: "string" },
                    input_modalities: {
                      anyOf: [{ type: "array", items: { type: "string" } }, { type: "null" }],
                    },
                    accepts_images: { anyOf: [{ type: "boolean" }, { type: "null" }] },
                    context_window: { anyOf: [{ type: "integer" }, { type: "null" }] },
                    max_output_tokens: { anyOf: [{ type: "integer" }, { type: "null" }] },
                    capabilities_available: { type: "boolean" },
                    capability_error: { type: "string" },
                    reasoning: {
                      properties: {
                        efforts: {
                          type: "array",
                          items: {
                            properties: { id: { type: "string" }, name: { type: "string" } },
                            type: "object",
                            required: ["id", "name"],
                          },
                        },
                        default_effort: { anyOf: [{ type: "string" }, { type: "null" }] },
                      },
                      type: "object",
                      required: ["efforts", "default_effort"],
                    },
                  },
                  type: "object",
                  required: [
                    "id",
                    "name",
                    "alias",
                    "input_modalities",
                    "accepts_images",
                    "context_window",
                    "max_output_tokens",
                    "capabilities_available",
                    "reasoning",
                  ],
                },
              },
            },
            type: "object",
            required: ["provider", "name", "models"],
          },
        },
        provider_health: {
          type: "object",
          additionalProperties: {
            properties: {
              window_seconds: { type: "integer" },
              turns: { type: "integer" },
              failures: { type: "integer" },
              retries: { type: "integer" },
              error_rate: { type: "number" },
              retry_rate: { type: "number" },
              state: { type: "string", enum: ["ok", "degraded", "unstable", "unknown"] },
              last_error_at: { anyOf: [{ type: "string" }, { type: "null" }] },
              last_error_code: { anyOf: [{ type: "string" }, { type: "null" }] },
              last_error_http_status: { anyOf: [{ type: "integer" }, { type: "null" }] },
              last_error_message: { anyOf: [{ type: "string" }, { type: "null" }] },
            },
            type: "object",
            required: [
              "window_seconds",
              "turns",
              "failures",
              "retries",
              "error_rate",
              "retry_rate",
              "state",
              "last_error_at",
              "last_error_code",
              "last_error_http_status",
              "last_error_message",
            ],
          },
        },
        health_scope: {
          properties: {
            observed_since: { type: "string" },
            window_seconds: { type: "integer" },
            note: { type: "string" },
          },
          type: "object",
          required: ["observed_since", "window_seconds", "note"],
        },
      },
      type: "object",
      required: ["default", "total", "has_more", "providers", "provider_health", "health_scope"],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_list_modes",
    title: "List modes",
    description:
      "List the modes (dsh's agent presets), which decide a session's tools and instructions.",
    inputSchema: { properties: {}, type: "object", required: [], additionalProperties: false },
    outputSchema: {
      properties: {
        default_mode: { description: "dsh's own default.", type: "string" },
        mcp_default: { description: "The default of sessions made here.", type: "string" },
        note: { type: "string" },
        modes: {
          type: "array",
          items: {
            properties: {
              id: { type: "string" },
              name: { type: "string" },
              description: { type: "string" },
              is_default: { type: "boolean" },
              available: { type: "boolean" },
              broken: { type: "string" },
            },
            type: "object",
            required: ["id", "name", "is_default", "available"],
          },
        },
      },
      type: "object",
      required: ["default_mode", "mcp_default", "note", "modes"],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_list_permissions",
    title: "List permissions",
    description:
      "List the permission levels that you may give a session, and the ceiling that the operator has set.",
    inputSchema: { properties: {}, type: "object", required: [], additionalProperties: false },
    outputSchema: {
      properties: {
        default_preset: { description: "dsh's own default.", type: "string" },
        mcp_default: { description: "The default of sessions made here.", type: "string" },
        max_permission: { type: "string" },
        options: {
          description: "Every level.",
          type: "array",
          items: {
            properties: {
              value: { type: "string" },
              name: { type: "string" },
              description: { type: "string" },
              sandbox: { type: "string" },
              approval: { type: "string" },
              allowed: { type: "boolean" },
            },
            type: "object",
            required: ["value", "name", "sandbox", "approval", "allowed"],
          },
        },
        default_options: {
          description: "Those that can be chosen.",
          type: "array",
          items: {
            properties: {
              value: { type: "string" },
              name: { type: "string" },
              description: { type: "string" },
              sandbox: { type: "string" },
              approval: { type: "string" },
              allowed: { type: "boolean" },
            },
            type: "object",
            required: ["value", "name", "sandbox", "approval", "allowed"],
          },
        },
      },
      type: "object",
      required: ["default_preset", "mcp_default", "max_permission", "options", "default_options"],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_list_sessions",
    title: "List sessions",
    description:
      "List dsh's sessions that are not archived, latest first, whoever made them. Any of them can be continued.",
    inputSchema: {
      required: [],
      properties: {
        workspace: {
          type: "string",
          minLength: 1,
          maxLength: 4096,
          description: "Only sessions in the folder with this absolute path.",
        },
        limit: {
          type: "integer",
          minimum: 1,
          maximum: 200,
          default: 20,
          description: "The most sessions to return.",
        },
        include_blank: {
          type: "boolean",
          default: false,
          description: "Also list sessions that have had no message.",
        },
        cursor: { type: "string", description: "The next_cursor of the page before." },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        sessions: {
          type: "array",
          items: {
            properties: {
              session_id: { type: "string" },
              status: {
                description:
                  "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
                type: "string",
                enum: ["running", "waiting_for_answer", "idle", "cold"],
              },
              running: { type: "boolean" },
              waiting_for_answer: { type: "boolean" },
              waiting_for_approval: {
                description:
                  "The person is being asked. Call dsh_wait so that your client can show the request.",
                type: "boolean",
              },
              pending_question_count: { type: "integer" },
              open_question_count: { type: "integer" },
              title: { anyOf: [{ type: "string" }, { type: "null" }] },
              workspace: { type: "string" },
              blank: { type: "boolean" },
              updated_at: { type: "string" },
            },
            type: "object",
            required: [
              "session_id",
              "status",
              "running",
              "waiting_for_answer",
              "waiting_for_approval",
              "pending_question_count",
              "open_question_count",
              "title",
              "workspace",
              "blank",
              "updated_at",
            ],
          },
        },
        count: { type: "integer" },
        has_more: { type: "boolean" },
        next_cursor: { anyOf: [{ type: "string" }, { type: "null" }] },
      },
      type: "object",
      required: ["sessions", "count", "has_more", "next_cursor"],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_list_workspaces",
    title: "List workspaces",
    description:
      "List the folders that are registered as workspaces, with ids for dsh_create_session.",
    inputSchema: {
      required: [],
      properties: {
        limit: {
          type: "integer",
          minimum: 1,
          maximum: 200,
          default: 200,
          description: "The most workspaces to return.",
        },
        offset: { type: "integer", minimum: 0, default: 0, description: "How many to skip." },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        workspaces: {
          type: "array",
          items: {
            properties: {
              workspace_id: { type: "string" },
              path: { type: "string" },
              title: { type: "string" },
              session_count: { description: "Without archived ones.", type: "integer" },
            },
            type: "object",
            required: ["workspace_id", "path", "title", "session_count"],
          },
        },
        total: { type: "integer" },
        has_more: { type: "boolean" },
      },
      type: "object",
      required: ["workspaces", "total", "has_more"],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_remove_workspace",
    title: "Remove a workspace",
    description: "Take a workspace off the list. Its files and sessions stay.",
    inputSchema: {
      required: ["workspace_id"],
      properties: {
        workspace_id: { type: "string", minLength: 1, description: "From dsh_list_workspaces." },
        only_if_empty: {
          type: "boolean",
          default: true,
          description: "Refuse if it has sessions that are not archived.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        workspace_id: { type: "string" },
        path: { type: "string" },
        removed: { type: "boolean" },
        session_count: { type: "integer" },
      },
      type: "object",
      required: ["workspace_id", "path", "removed", "session_count"],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_run",
    title: "Run a task",
    description:
      "Hand a coding task to dsh, an agent that reads, edits and runs code in a folder. Start here: this creates a session, sends the task and waits. It returns the reply, the files changed and a session_id for follow-ups with dsh_send_message. If `pending` is true the work goes on: do what `next` says, and do not run the task again.",
    inputSchema: {
      required: ["message"],
      properties: {
        model: {
          type: "string",
          minLength: 1,
          description: "An id, name or alias from dsh_list_models, such as deepseek/flash.",
        },
        provider: {
          type: "string",
          minLength: 1,
          description: "With `model`, when several providers have it.",
        },
        reasoning_effort: {
          type: "string",
          minLength: 1,
          description:
            "One of the model's efforts in dsh_list_models, such as off, low, high or max.",
        },
        workspace: {
          type: "string",
          minLength: 1,
          maxLength: 4096,
          description:
            "The absolute path of the folder to work in. It is created if missing. Give this or workspace_id.",
        },
        workspace_id: { type: "string", minLength: 1, description: "From dsh_list_workspaces." },
        mode: {
          type: "string",
          minLength: 1,
          description: "The set of tools, from dsh_list_modes. By default, standard.",
        },
        permission: {
          type: "string",
          minLength: 1,
          description: "From dsh_list_permissions, such as read-only. By default, workspace-write.",
        },
        register_workspace: {
          type: "boolean",
          description:
            "Whether the folder joins dsh_list_workspaces. By default it does, unless writable_roots is given.",
        },
        writable_roots: {
          type: "array",
          maxItems: 32,
          items: { type: "string", minLength: 1, maxLength: 4096 },
          description:
            "Absolute paths of other existing folders that may be written. Needs `workspace`.",
        },
        message: {
          type: "string",
          pattern: "\\S",
          description:
            "What dsh should do. It sees none of your context, so say all that it needs.",
        },
        timeout_seconds: {
          type: "number",
          minimum: 1,
          maximum: 600,
          default: 50,
          description:
            "Seconds to wait. The work goes on afterwards. Keep it below your own limit for a tool call.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { type: "boolean" },
        waiting_for_answer: { type: "boolean" },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        pending_question_count: { type: "integer" },
        open_question_count: { type: "integer" },
        turn: { anyOf: [{ type: "integer" }, { type: "null" }] },
        open: { type: "boolean" },
        finish_reason: {
          description:
            "completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        ok: { anyOf: [{ type: "boolean" }, { type: "null" }] },
        outcome: {
          type: "string",
          enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
        },
        error: {
          anyOf: [
            {
              properties: {
                message: { type: "string" },
                code: { type: "string" },
                status: { anyOf: [{ type: "integer" }, { type: "null" }] },
                http_status: {
                  description: "The same as `status`.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
              },
              type: "object",
              required: ["message", "code", "status", "http_status"],
            },
            { type: "null" },
          ],
        },
        usage: {
          properties: {
            input_tokens: { description: "Uncached input only.", type: "integer" },
            output_tokens: { type: "integer" },
            cache_read_tokens: { type: "integer" },
            cache_write_tokens: { type: "integer" },
            total_tokens: { type: "integer" },
          },
          type: "object",
          required: [
            "input_tokens",
            "output_tokens",
            "cache_read_tokens",
            "cache_write_tokens",
            "total_tokens",
          ],
        },
        tool_calls: { type: "integer" },
        tool_errors: { type: "integer" },
        duration_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
        ended_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        request_id: { type: "string" },
        reply: {
          description: "The last text that dsh wrote, up to 40,000 characters.",
          type: "string",
        },
        reply_truncated: { description: "dsh_get_messages has the rest.", type: "boolean" },
        turn_count: {
          description: "Above 1 when subagents or a goal carried the message on into later turns.",
          type: "integer",
        },
        denied: {
          description:
            "Actions that the ceiling, the permission or a missing approval kept from running. The first 20.",
          type: "array",
          items: {
            properties: { tool: { type: "string" }, reason: { type: "string" } },
            type: "object",
            required: ["tool", "reason"],
          },
        },
        abort_reason: {
          anyOf: [
            { properties: { kind: { type: "string" } }, type: "object", required: ["kind"] },
            { type: "null" },
          ],
        },
        stopped: { type: "boolean" },
        interrupted: { type: "boolean" },
        assistant_messages: { type: "integer" },
        started_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        last_event_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        start_seq: { anyOf: [{ type: "integer" }, { type: "null" }] },
        end_seq: { anyOf: [{ type: "integer" }, { type: "null" }] },
        active_tools: {
          type: "array",
          items: {
            properties: {
              call_id: { type: "string" },
              name: { type: "string" },
              started_at: { type: "string" },
              seq: { type: "integer" },
              elapsed_ms: { type: "integer" },
            },
            type: "object",
            required: ["call_id", "name", "started_at", "seq", "elapsed_ms"],
          },
        },
        event: { type: "string", enum: ["turn_end", "question", "timeout", "idle", "cold"] },
        pending: { description: "The work is not over.", type: "boolean" },
        timed_out: { type: "boolean" },
        next: { description: "What to call now.", type: "string" },
        since: { type: "integer" },
        cursor: { description: "The `since` of the next dsh_wait.", type: "integer" },
        last_seq: { type: "integer" },
        waited_ms: { type: "integer" },
        waited_seconds: { type: "number" },
        pending_questions: {
          type: "array",
          items: {
            properties: {
              call_id: { type: "string" },
              state: { type: "string", enum: ["open"] },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              questions: {
                type: "array",
                items: {
                  properties: {
                    id: { type: "string" },
                    header: { type: "string" },
                    question: { type: "string" },
                    detail: { type: "string" },
                    multi_select: { type: "boolean" },
                    options: {
                      type: "array",
                      items: {
                        properties: {
                          id: { description: "The same as `label`.", type: "string" },
                          index: { type: "integer" },
                          label: { type: "string" },
                          description: { type: "string" },
                        },
                        type: "object",
                        required: ["id", "index", "label"],
                      },
                    },
                  },
                  type: "object",
                  required: ["id", "question", "multi_select", "options"],
                },
              },
            },
            type: "object",
            required: ["call_id", "state", "answerable", "questions"],
          },
        },
        accepted: { type: "boolean" },
        message_seen: { description: "Whether dsh has begun on the message.", type: "boolean" },
        files_changed: {
          description: "The first 200.",
          type: "array",
          items: {
            properties: {
              path: {
                description: "From the workspace, or absolute if outside it.",
                type: "string",
              },
              change: { type: "string", enum: ["created", "modified"] },
            },
            type: "object",
            required: ["path", "change"],
          },
        },
        files_changed_total: { type: "integer" },
        commands_run: {
          description: "Shell commands and other tools whose changes to files cannot be seen.",
          type: "integer",
        },
        changes_note: { type: "string" },
        workspace: { type: "string" },
      },
      type: "object",
      required: [
        "session_id",
        "status",
        "running",
        "waiting_for_answer",
        "waiting_for_approval",
        "pending_question_count",
        "open_question_count",
        "pending",
        "timed_out",
        "since",
        "cursor",
        "last_seq",
        "waited_ms",
        "waited_seconds",
        "pending_questions",
        "accepted",
        "request_id",
        "message_seen",
        "files_changed",
        "files_changed_total",
        "commands_run",
        "changes_note",
        "workspace",
      ],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: false,
      openWorldHint: true,
    },
  },
  {
    name: "dsh_send_message",
    title: "Send a message",
    description:
      "Send a message to a dsh session and wait for the reply. If `pending` is true the work goes on: do what `next` says, and do not send the message again. A failed turn is a tool error. `denied` lists actions that were refused.",
    inputSchema: {
      required: ["session_id", "message"],
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        message: {
          type: "string",
          pattern: "\\S",
          description:
            "What dsh should do. It sees none of your context, so say all that it needs.",
        },
        mode: {
          type: "string",
          enum: ["queue", "steer"],
          default: "queue",
          description:
            "While a turn runs, `queue` waits for a turn of its own and `steer` joins the running one.",
        },
        wait: {
          type: "boolean",
          default: true,
          description: "False returns at once, with `since` and `request_id` for dsh_wait.",
        },
        timeout_seconds: {
          type: "number",
          minimum: 1,
          maximum: 600,
          default: 50,
          description:
            "Seconds to wait. The work goes on afterwards. Keep it below your own limit for a tool call.",
        },
        reasoning_effort: {
          type: "string",
          minLength: 1,
          description:
            "For this message only, such as low for routine work. It cannot be queued behind a running turn.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      type: "object",
      properties: {
        session_id: { type: "string" },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { type: "boolean" },
        waiting_for_answer: { type: "boolean" },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        pending_question_count: { type: "integer" },
        open_question_count: { type: "integer" },
        turn: { anyOf: [{ type: "integer" }, { type: "null" }] },
        open: { type: "boolean" },
        finish_reason: {
          description:
            "completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        ok: { anyOf: [{ type: "boolean" }, { type: "null" }] },
        outcome: {
          type: "string",
          enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
        },
        error: {
          anyOf: [
            {
              properties: {
                message: { type: "string" },
                code: { type: "string" },
                status: { anyOf: [{ type: "integer" }, { type: "null" }] },
                http_status: {
                  description: "The same as `status`.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
              },
              type: "object",
              required: ["message", "code", "status", "http_status"],
            },
            { type: "null" },
          ],
        },
        usage: {
          properties: {
            input_tokens: { description: "Uncached input only.", type: "integer" },
            output_tokens: { type: "integer" },
            cache_read_tokens: { type: "integer" },
            cache_write_tokens: { type: "integer" },
            total_tokens: { type: "integer" },
          },
          type: "object",
          required: [
            "input_tokens",
            "output_tokens",
            "cache_read_tokens",
            "cache_write_tokens",
            "total_tokens",
          ],
        },
        tool_calls: { type: "integer" },
        tool_errors: { type: "integer" },
        duration_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
        ended_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        request_id: { type: "string" },
        reply: {
          description: "The last text that dsh wrote, up to 40,000 characters.",
          type: "string",
        },
        reply_truncated: { description: "dsh_get_messages has the rest.", type: "boolean" },
        turn_count: {
          description: "Above 1 when subagents or a goal carried the message on into later turns.",
          type: "integer",
        },
        denied: {
          description:
            "Actions that the ceiling, the permission or a missing approval kept from running. The first 20.",
          type: "array",
          items: {
            properties: { tool: { type: "string" }, reason: { type: "string" } },
            type: "object",
            required: ["tool", "reason"],
          },
        },
        abort_reason: {
          anyOf: [
            { properties: { kind: { type: "string" } }, type: "object", required: ["kind"] },
            { type: "null" },
          ],
        },
        stopped: { type: "boolean" },
        interrupted: { type: "boolean" },
        assistant_messages: { type: "integer" },
        started_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        last_event_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        start_seq: { anyOf: [{ type: "integer" }, { type: "null" }] },
        end_seq: { anyOf: [{ type: "integer" }, { type: "null" }] },
        active_tools: {
          type: "array",
          items: {
            properties: {
              call_id: { type: "string" },
              name: { type: "string" },
              started_at: { type: "string" },
              seq: { type: "integer" },
              elapsed_ms: { type: "integer" },
            },
            type: "object",
            required: ["call_id", "name", "started_at", "seq", "elapsed_ms"],
          },
        },
        event: { type: "string", enum: ["turn_end", "question", "timeout", "idle", "cold"] },
        pending: { description: "The work is not over.", type: "boolean" },
        timed_out: { type: "boolean" },
        next: { description: "What to call now.", type: "string" },
        since: { type: "integer" },
        cursor: { description: "The `since` of the next dsh_wait.", type: "integer" },
        last_seq: { type: "integer" },
        waited_ms: { type: "integer" },
        waited_seconds: { type: "number" },
        pending_questions: {
          type: "array",
          items: {
            properties: {
              call_id: { type: "string" },
              state: { type: "string", enum: ["open"] },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              questions: {
                type: "array",
                items: {
                  properties: {
                    id: { type: "string" },
                    header: { type: "string" },
                    question: { type: "string" },
                    detail: { type: "string" },
                    multi_select: { type: "boolean" },
                    options: {
                      type: "array",
                      items: {
                        properties: {
                          id: { description: "The same as `label`.", type: "string" },
                          index: { type: "integer" },
                          label: { type: "string" },
                          description: { type: "string" },
                        },
                        type: "object",
                        required: ["id", "index", "label"],
                      },
                    },
                  },
                  type: "object",
                  required: ["id", "question", "multi_select", "options"],
                },
              },
            },
            type: "object",
            required: ["call_id", "state", "answerable", "questions"],
          },
        },
        accepted: { type: "boolean" },
        message_seen: { description: "Whether dsh has begun on the message.", type: "boolean" },
      },
      required: [
        "session_id",
        "status",
        "running",
        "waiting_for_answer",
        "waiting_for_approval",
        "pending_question_count",
        "open_question_count",
        "pending",
        "timed_out",
        "since",
        "cursor",
        "last_seq",
        "waited_ms",
        "waited_seconds",
        "pending_questions",
        "accepted",
        "request_id",
        "message_seen",
      ],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: false,
      openWorldHint: true,
    },
  },
  {
    name: "dsh_set_mode",
    title: "Set the mode",
    description:
      "Change the mode of a session that has had no message yet. The first turn locks it.",
    inputSchema: {
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        mode: { type: "string", minLength: 1, description: "From dsh_list_modes." },
      },
      type: "object",
      required: ["session_id", "mode"],
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        previous: { type: "string" },
        selected: { type: "string" },
        locked: { type: "boolean" },
        note: { type: "string" },
      },
      type: "object",
      required: ["session_id", "previous", "selected", "locked", "note"],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_set_model",
    title: "Set the model",
    description:
      "Change one session's model, its reasoning effort or both. A new model starts at its own default effort.",
    inputSchema: {
      required: ["session_id"],
      properties: {
        model: {
          type: "string",
          minLength: 1,
          description: "An id, name or alias from dsh_list_models, such as deepseek/flash.",
        },
        provider: {
          type: "string",
          minLength: 1,
          description: "With `model`, when several providers have it.",
        },
        reasoning_effort: {
          type: "string",
          minLength: 1,
          description:
            "One of the model's efforts in dsh_list_models, such as off, low, high or max.",
        },
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        previous: {
          properties: {
            provider: { type: "string" },
            model: { type: "string" },
            reasoning_effort: { anyOf: [{ type: "string" }, { type: "null" }] },
          },
          type: "object",
          required: ["provider", "model", "reasoning_effort"],
        },
        selected: {
          properties: {
            provider: { type: "string" },
            model: { type: "string" },
            reasoning_effort: { anyOf: [{ type: "string" }, { type: "null" }] },
          },
          type: "object",
          required: ["provider", "model", "reasoning_effort"],
        },
      },
      type: "object",
      required: ["session_id", "previous", "selected"],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_set_permission",
    title: "Set the permission",
    description:
      "Change what one session may write, from its next tool call on. It cannot go above the operator's ceiling.",
    inputSchema: {
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        permission: {
          type: "string",
          minLength: 1,
          description: "From dsh_list_permissions, such as read-only or workspace-write.",
        },
      },
      type: "object",
      required: ["session_id", "permission"],
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        previous: {
          properties: {
            preset: { type: "string" },
            sandbox: { type: "string" },
            approval: { type: "string" },
          },
          type: "object",
          required: ["preset", "sandbox", "approval"],
        },
        selected: {
          properties: {
            preset: { type: "string" },
            sandbox: { type: "string" },
            approval: { type: "string" },
          },
          type: "object",
          required: ["preset", "sandbox", "approval"],
        },
        notified: {
          description: "Whether a conversation under way learns of the change at its next step.",
          type: "boolean",
        },
        note: { type: "string" },
      },
      type: "object",
      required: ["session_id", "previous", "selected", "notified", "note"],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_stop_client_sessions",
    title: "Stop my sessions",
    description:
      "Cancel the running turns and drop the queued messages of all the sessions in dsh_list_client_sessions. They can still be continued. What a person began in an editor goes on.",
    inputSchema: { properties: {}, type: "object", required: [], additionalProperties: false },
    outputSchema: {
      properties: {
        client_id: { type: "string" },
        count: { type: "integer" },
        sessions: {
          type: "array",
          items: {
            properties: {
              session_id: { type: "string" },
              stopped: { type: "boolean" },
              cleared: { description: "Queued messages that were dropped.", type: "integer" },
            },
            type: "object",
            required: ["session_id", "stopped", "cleared"],
          },
        },
      },
      type: "object",
      required: ["client_id", "count", "sessions"],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_stop_session",
    title: "Stop a session",
    description:
      "Cancel a session's running turn and its subagents. Queued messages still run, and the session can be continued.",
    inputSchema: {
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
      },
      type: "object",
      required: ["session_id"],
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        stopped: { type: "boolean" },
        status: { type: "string", enum: ["cancelling", "idle"] },
      },
      type: "object",
      required: ["session_id", "stopped", "status"],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_wait",
    title: "Wait for a session",
    description:
      "Wait until a session finishes its work or asks a question. Use this in place of sleeping and polling. `event` is turn_end (with the reply; a failed turn is data, not a tool error), question (answer with dsh_answer_question), timeout (call again with `cursor` as `since`), or idle or cold (nothing is running).",
    inputSchema: {
      required: ["session_id"],
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        since: {
          type: "integer",
          minimum: -1,
          description:
            "The `since` of dsh_send_message, or the last `cursor`. By default, now. -1 is the session's start.",
        },
        request_id: {
          type: "string",
          minLength: 1,
          description: "Wait for this message, and not for a turn ahead of it in the queue.",
        },
        timeout_seconds: {
          type: "number",
          minimum: 1,
          maximum: 600,
          default: 50,
          description:
            "Seconds to wait. The work goes on afterwards. Keep it below your own limit for a tool call.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: { type: "string" },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { type: "boolean" },
        waiting_for_answer: { type: "boolean" },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        pending_question_count: { type: "integer" },
        open_question_count: { type: "integer" },
        turn: { anyOf: [{ type: "integer" }, { type: "null" }] },
        open: { type: "boolean" },
        finish_reason: {
          description:
            "completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        ok: { anyOf: [{ type: "boolean" }, { type: "null" }] },
        outcome: {
          type: "string",
          enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
        },
        error: {
          anyOf: [
            {
              properties: {
                message: { type: "string" },
                code: { type: "string" },
                status: { anyOf: [{ type: "integer" }, { type: "null" }] },
                http_status: {
                  description: "The same as `status`.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
              },
              type: "object",
              required: ["message", "code", "status", "http_status"],
            },
            { type: "null" },
          ],
        },
        usage: {
          properties: {
            input_tokens: { description: "Uncached input only.", type: "integer" },
            output_tokens: { type: "integer" },
            cache_read_tokens: { type: "integer" },
            cache_write_tokens: { type: "integer" },
            total_tokens: { type: "integer" },
          },
          type: "object",
          required: [
            "input_tokens",
            "output_tokens",
            "cache_read_tokens",
            "cache_write_tokens",
            "total_tokens",
          ],
        },
        tool_calls: { type: "integer" },
        tool_errors: { type: "integer" },
        duration_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
        ended_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        request_id: { anyOf: [{ type: "string" }, { type: "null" }] },
        reply: {
          description: "The last text that dsh wrote, up to 40,000 characters.",
          type: "string",
        },
        reply_truncated: { description: "dsh_get_messages has the rest.", type: "boolean" },
        turn_count: {
          description: "Above 1 when subagents or a goal carried the message on into later turns.",
          type: "integer",
        },
        denied: {
          description:
            "Actions that the ceiling, the permission or a missing approval kept from running. The first 20.",
          type: "array",
          items: {
            properties: { tool: { type: "string" }, reason: { type: "string" } },
            type: "object",
            required: ["tool", "reason"],
          },
        },
        abort_reason: {
          anyOf: [
            { properties: { kind: { type: "string" } }, type: "object", required: ["kind"] },
            { type: "null" },
          ],
        },
        stopped: { type: "boolean" },
        interrupted: { type: "boolean" },
        assistant_messages: { type: "integer" },
        started_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        last_event_at: { anyOf: [{ type: "string" }, { type: "null" }] },
        start_seq: { anyOf: [{ type: "integer" }, { type: "null" }] },
        end_seq: { anyOf: [{ type: "integer" }, { type: "null" }] },
        active_tools: {
          type: "array",
          items: {
            properties: {
              call_id: { type: "string" },
              name: { type: "string" },
              started_at: { type: "string" },
              seq: { type: "integer" },
              elapsed_ms: { type: "integer" },
            },
            type: "object",
            required: ["call_id", "name", "started_at", "seq", "elapsed_ms"],
          },
        },
        event: { type: "string", enum: ["turn_end", "question", "timeout", "idle", "cold"] },
        pending: { description: "The work is not over.", type: "boolean" },
        timed_out: { type: "boolean" },
        next: { description: "What to call now.", type: "string" },
        since: { type: "integer" },
        cursor: { description: "The `since` of the next dsh_wait.", type: "integer" },
        last_seq: { type: "integer" },
        waited_ms: { type: "integer" },
        waited_seconds: { type: "number" },
        pending_questions: {
          type: "array",
          items: {
            properties: {
              call_id: { type: "string" },
              state: { type: "string", enum: ["open"] },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              questions: {
                type: "array",
                items: {
                  properties: {
                    id: { type: "string" },
                    header: { type: "string" },
                    question: { type: "string" },
                    detail: { type: "string" },
                    multi_select: { type: "boolean" },
                    options: {
                      type: "array",
                      items: {
                        properties: {
                          id: { description: "The same as `label`.", type: "string" },
                          index: { type: "integer" },
                          label: { type: "string" },
                          description: { type: "string" },
                        },
                        type: "object",
                        required: ["id", "index", "label"],
                      },
                    },
                  },
                  type: "object",
                  required: ["id", "question", "multi_select", "options"],
                },
              },
            },
            type: "object",
            required: ["call_id", "state", "answerable", "questions"],
          },
        },
        last_turn: {
          anyOf: [
            {
              properties: {
                turn: { anyOf: [{ type: "integer" }, { type: "null" }] },
                open: { type: "boolean" },
                finish_reason: {
                  description:
                    "completed, error, aborted, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                ok: { anyOf: [{ type: "boolean" }, { type: "null" }] },
                outcome: {
                  type: "string",
                  enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
                },
                error: {
                  anyOf: [
                    {
                      properties: {
                        message: { type: "string" },
                        code: { type: "string" },
                        status: { anyOf: [{ type: "integer" }, { type: "null" }] },
                        http_status: {
                          description: "The same as `status`.",
                          anyOf: [{ type: "integer" }, { type: "null" }],
                        },
                      },
                      type: "object",
                      required: ["message", "code", "status", "http_status"],
                    },
                    { type: "null" },
                  ],
                },
                usage: {
                  properties: {
                    input_tokens: { description: "Uncached input only.", type: "integer" },
                    output_tokens: { type: "integer" },
                    cache_read_tokens: { type: "integer" },
                    cache_write_tokens: { type: "integer" },
                    total_tokens: { type: "integer" },
                  },
                  type: "object",
                  required: [
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                    "total_tokens",
                  ],
                },
                tool_calls: { type: "integer" },
                tool_errors: { type: "integer" },
                duration_ms: { anyOf: [{ type: "integer" }, { type: "null" }] },
                ended_at: { anyOf: [{ type: "string" }, { type: "null" }] },
                request_id: { anyOf: [{ type: "string" }, { type: "null" }] },
              },
              type: "object",
              required: [
                "turn",
                "open",
                "finish_reason",
                "ok",
                "outcome",
                "error",
                "usage",
                "tool_calls",
                "tool_errors",
                "duration_ms",
                "ended_at",
                "request_id",
              ],
            },
            { type: "null" },
          ],
        },
      },
      type: "object",
      required: [
        "session_id",
        "status",
        "running",
        "waiting_for_answer",
        "waiting_for_approval",
        "pending_question_count",
        "open_question_count",
        "event",
        "pending",
        "timed_out",
        "since",
        "cursor",
        "last_seq",
        "waited_ms",
        "waited_seconds",
        "pending_questions",
        "last_turn",
      ],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
];

export const TOOL_ERRORS: Record<ToolName, ErrorCode[]> = {
  dsh_answer_question: [
    "session_not_found",
    "session_archived",
    "session_locked",
    "question_not_found",
    "permission_denied",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_archive_session: [
    "session_not_found",
    "session_archived",
    "session_locked",
    "session_busy",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_create_session: [
    "workspace_required",
    "workspace_not_found",
    "permission_denied",
    "permission_not_found",
    "roots_unavailable",
    "mode_not_found",
    "model_not_found",
    "model_ambiguous",
    "effort_not_supported",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_get_changes: [
    "session_not_found",
    "turn_not_found",
    "request_not_found",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_get_messages: [
    "session_not_found",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_get_questions: [
    "session_not_found",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_get_session: [
    "session_not_found",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_get_status: [
    "session_not_found",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_get_turn_result: [
    "session_not_found",
    "turn_not_found",
    "request_not_found",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_list_client_sessions: [
    "client_identity_required",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_list_models: ["invalid_params", "too_many_calls", "state_unreadable", "internal_error"],
  dsh_list_modes: ["invalid_params", "too_many_calls", "state_unreadable", "internal_error"],
  dsh_list_permissions: ["invalid_params", "too_many_calls", "state_unreadable", "internal_error"],
  dsh_list_sessions: ["invalid_params", "too_many_calls", "state_unreadable", "internal_error"],
  dsh_list_workspaces: ["invalid_params", "too_many_calls", "state_unreadable", "internal_error"],
  dsh_remove_workspace: [
    "workspace_not_found",
    "workspace_not_empty",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_run: [
    "workspace_required",
    "workspace_not_found",
    "permission_denied",
    "permission_not_found",
    "roots_unavailable",
    "mode_not_found",
    "model_not_found",
    "model_ambiguous",
    "effort_not_supported",
    "auth_required",
    "model_failed",
    "turn_failed",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_send_message: [
    "session_not_found",
    "session_archived",
    "session_locked",
    "session_busy",
    "permission_denied",
    "effort_not_supported",
    "auth_required",
    "model_failed",
    "turn_failed",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_set_mode: [
    "session_not_found",
    "session_archived",
    "session_locked",
    "mode_not_found",
    "mode_locked",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_set_model: [
    "session_not_found",
    "session_archived",
    "session_locked",
    "model_not_found",
    "model_ambiguous",
    "effort_not_supported",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_set_permission: [
    "session_not_found",
    "session_archived",
    "session_locked",
    "permission_not_found",
    "permission_denied",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_stop_client_sessions: [
    "client_identity_required",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_stop_session: [
    "session_not_found",
    "session_locked",
    "session_busy",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_wait: [
    "session_not_found",
    "request_not_found",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
};
