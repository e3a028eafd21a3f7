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
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        accepted: { description: "Always true. A refusal is a tool error.", type: "boolean" },
        next: { description: "What to call now.", type: "string" },
        call_id: { description: "The batch that was answered.", type: "string" },
        delivery: {
          description: "dsh gets the answers as the result of its question.",
          type: "string",
          enum: ["tool_result"],
        },
      },
      type: "object",
      required: ["session_id", "accepted", "next", "call_id", "delivery"],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: false,
      openWorldHint: true,
    },
  },
  {
    name: "dsh_apply_changes",
    title: "Apply an isolated task",
    description:
      "Merge what an isolated task changed into its project, and remove its copy. Other changes to the project are kept, also in the same files. On a conflict nothing changes, and `conflicts` names the files.",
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
        applied: {
          description: "False if there are conflicts, and so nothing changed.",
          type: "boolean",
        },
        files: {
          description:
            "The first 50 files that this call wrote or removed, from the project's folder.",
          type: "array",
          items: { type: "string" },
        },
        conflicts: {
          description: "Files that someone else has changed in the same place. The first 50.",
          type: "array",
          items: {
            properties: {
              path: { description: "From the project's folder.", type: "string" },
              reason: { description: "What stands in the way.", type: "string" },
            },
            type: "object",
            required: ["path", "reason"],
          },
        },
        next: { description: "What to do about the conflicts.", type: "string" },
        files_total: {
          description: "How many files were written or removed in all.",
          type: "integer",
        },
        project: { description: "The folder that the task was given.", type: "string" },
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
      },
      type: "object",
      required: ["applied", "files", "conflicts", "files_total", "project", "session_id"],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: true,
      openWorldHint: false,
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
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        archived: { description: "Whether the session is archived.", type: "boolean" },
        workspace_removed: {
          description: "Whether its workspace was taken off the list.",
          type: "boolean",
        },
        workspace_remaining_sessions: {
          description: "The sessions in that workspace that are not archived.",
          type: "integer",
        },
        workspace_id: {
          description: "Its workspace, if the folder is registered.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
      },
      type: "object",
      required: [
        "session_id",
        "archived",
        "workspace_removed",
        "workspace_remaining_sessions",
        "workspace_id",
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
        agent_preset: { type: "string", minLength: 1, description: "Another name for `mode`." },
        workspace: {
          type: "string",
          minLength: 1,
          maxLength: 4096,
          description:
            "The absolute path of the folder to work in. By default, your client's project.",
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
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      type: "object",
      properties: {
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        workspace: { description: "The absolute path of the session's folder.", type: "string" },
        model: {
          description: "The model that answers.",
          properties: {
            model: { description: "The model's id.", type: "string" },
            provider: { description: "The provider's id.", type: "string" },
            reasoning_effort: {
              description: "Null for a model that has no efforts.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
          },
          type: "object",
          required: ["model", "provider", "reasoning_effort"],
        },
        permission: {
          description: "What the session may do.",
          properties: {
            preset: {
              description: "The level's name, as in dsh_list_permissions.",
              type: "string",
            },
            sandbox: {
              description: "What may be written: read-only, workspace-write or danger-full-access.",
              type: "string",
            },
            approval: {
              description: "`ask` if dsh may ask for more than that, and `never` if not.",
              type: "string",
            },
          },
          type: "object",
          required: ["preset", "sandbox", "approval"],
        },
        mode: { description: "The set of tools, as in dsh_list_modes.", type: "string" },
        writable_roots: {
          description: "Other folders that may be written.",
          type: "array",
          items: { type: "string" },
        },
        workspace_id: {
          description: "The folder's id in dsh_list_workspaces, if it is there.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        registered_workspace: {
          description: "Whether the folder is in dsh_list_workspaces.",
          type: "boolean",
        },
        sandbox_scope: {
          description: "`exact` is the workspace and writable_roots, and no folder around them.",
          type: "string",
          enum: ["workspace", "exact"],
        },
        sandbox_root: { description: "The same as `workspace`.", type: "string" },
        agent_preset: { description: "The same as `mode`.", type: "string" },
      },
      required: [
        "session_id",
        "workspace",
        "model",
        "permission",
        "mode",
        "writable_roots",
        "workspace_id",
        "registered_workspace",
        "sandbox_scope",
        "sandbox_root",
        "agent_preset",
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
    name: "dsh_discard_changes",
    title: "Discard a task",
    description:
      "Stop a session's work and drop what it changed. An isolated task's copy is removed. Any other session's changes are undone in its folder, where later edits by others are kept. On a conflict nothing changes, and `conflicts` names the files.",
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
        discarded: {
          description: "False if there are conflicts, and so nothing changed.",
          type: "boolean",
        },
        files: {
          description:
            "The first 50 files that this call wrote or removed, from the project's folder.",
          type: "array",
          items: { type: "string" },
        },
        conflicts: {
          description: "Files that someone else has changed in the same place. The first 50.",
          type: "array",
          items: {
            properties: {
              path: { description: "From the project's folder.", type: "string" },
              reason: { description: "What stands in the way.", type: "string" },
            },
            type: "object",
            required: ["path", "reason"],
          },
        },
        left: {
          description: "Changes that stay, because they could not be undone safely. The first 50.",
          type: "array",
          items: {
            properties: {
              path: { description: "From the project's folder.", type: "string" },
              reason: { description: "What stands in the way.", type: "string" },
            },
            type: "object",
            required: ["path", "reason"],
          },
        },
        files_total: {
          description: "How many files were restored or removed in all.",
          type: "integer",
        },
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
      },
      type: "object",
      required: ["discarded", "files", "conflicts", "left", "files_total", "session_id"],
    },
    annotations: {
      readOnlyHint: false,
      destructiveHint: true,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
  {
    name: "dsh_get_changes",
    title: "Get the changes",
    description:
      "Get a patch of what a session, or one turn of it, changed on disk with any tool, command or subagent. Ignored files are left out unless a file tool wrote them. `git apply` takes the patch.",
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
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        diff: { description: "The pages join into one diff.", type: "string" },
        next_cursor: {
          description: "The `cursor` that gives the next page. Null on the last one.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        files_changed: {
          description: "The first 200.",
          type: "array",
          items: {
            properties: {
              path: {
                description: "From the workspace, or absolute if outside it.",
                type: "string",
              },
              change: {
                description: "What happened to it.",
                type: "string",
                enum: ["created", "modified", "deleted", "renamed"],
              },
              from: { description: "The earlier path of a file that was renamed.", type: "string" },
              uncertain: {
                description: "Someone else may have made this change, or part of it.",
                type: "boolean",
              },
            },
            type: "object",
            required: ["path", "change"],
          },
        },
        files_changed_total: { description: "How many files changed in all.", type: "integer" },
        changes_note: {
          description: "Empty, unless some changes could not be recorded.",
          type: "string",
        },
        diff_root: {
          description:
            "Where the patch's paths start: the top of the repository, or else the workspace.",
          type: "string",
        },
        has_more: { description: "Whether there is another page.", type: "boolean" },
        commands_run: {
          description: "How many commands, and other tools that may write anywhere, were run.",
          type: "integer",
        },
      },
      type: "object",
      required: [
        "files_changed",
        "files_changed_total",
        "commands_run",
        "changes_note",
        "session_id",
        "diff",
        "diff_root",
        "next_cursor",
        "has_more",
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
        max_chars: {
          type: "integer",
          minimum: 200,
          maximum: 40000,
          default: 40000,
          description: "The most text to return at once.",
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
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        messages: {
          description: "Oldest first.",
          type: "array",
          items: {
            properties: {
              role: { description: "Who wrote it.", type: "string", enum: ["user", "assistant"] },
              text: { description: "What they wrote.", type: "string" },
              time: { description: "When, in ISO 8601.", type: "string" },
              seq: { description: "The number of its event.", type: "integer" },
              request_id: { description: "The id of a user's message.", type: "string" },
              next_text_offset: {
                description:
                  "The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.",
                type: "integer",
              },
            },
            type: "object",
            required: ["role", "text", "time", "seq"],
          },
        },
        has_more: { description: "Whether there is another page.", type: "boolean" },
        next_before_seq: {
          description: "The `before_seq` that gives the earlier messages.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        last_turn: {
          description: "The latest turn that has ended.",
          anyOf: [
            {
              properties: {
                ok: {
                  description:
                    "Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.",
                  anyOf: [{ type: "boolean" }, { type: "null" }],
                },
                finish_reason: {
                  description:
                    "completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                error: {
                  description: "Why the work failed.",
                  anyOf: [
                    {
                      properties: {
                        message: { description: "What went wrong.", type: "string" },
                        code: {
                          description: "dsh's code for it, such as AUTH or QUOTA.",
                          type: "string",
                        },
                        status: {
                          description: "The provider's HTTP status.",
                          anyOf: [{ type: "integer" }, { type: "null" }],
                        },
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
                  description: "The tokens that dsh's model used, subagents included.",
                  properties: {
                    total_tokens: { description: "The sum of the other four.", type: "integer" },
                    input_tokens: { description: "Uncached input only.", type: "integer" },
                    output_tokens: { description: "What the model wrote.", type: "integer" },
                    cache_read_tokens: {
                      description: "Input that the provider had cached.",
                      type: "integer",
                    },
                    cache_write_tokens: {
                      description: "Input that the provider added to its cache.",
                      type: "integer",
                    },
                  },
                  type: "object",
                  required: [
                    "total_tokens",
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                  ],
                },
                outcome: {
                  description: "The ending in one word. `none` means that there has been no turn.",
                  type: "string",
                  enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
                },
                duration_ms: {
                  description: "How long it took, or has taken so far.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
                tool_calls: { description: "How many tools dsh called.", type: "integer" },
                tool_errors: {
                  description:
                    "How many of those calls failed. A command that exits with an error does not count.",
                  type: "integer",
                },
                turn: {
                  description: "The number of its first turn. Null if it began none.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
                request_id: {
                  description: "The message that it answers.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                open: { description: "True while it is queued or running.", type: "boolean" },
                ended_at: {
                  description: "When it ended, in ISO 8601.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
              },
              type: "object",
              required: [
                "ok",
                "finish_reason",
                "error",
                "usage",
                "outcome",
                "duration_ms",
                "tool_calls",
                "tool_errors",
                "turn",
                "request_id",
                "open",
                "ended_at",
              ],
            },
            { type: "null" },
          ],
        },
        archived: { description: "Whether the session is archived.", type: "boolean" },
      },
      type: "object",
      required: ["session_id", "messages", "has_more", "next_before_seq", "last_turn", "archived"],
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
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        pending_questions: {
          description: "What dsh is asking, for dsh_answer_question.",
          type: "array",
          items: {
            properties: {
              call_id: { description: "The batch's id.", type: "string" },
              questions: {
                description: "Answer them all in one call.",
                type: "array",
                items: {
                  properties: {
                    id: { description: "The question's id.", type: "string" },
                    question: { description: "What dsh wants to know.", type: "string" },
                    detail: { description: "More about it.", type: "string" },
                    options: {
                      description: "The answers that dsh suggests.",
                      type: "array",
                      items: {
                        properties: {
                          label: { description: "What to put in `selected`.", type: "string" },
                          description: { description: "What this answer means.", type: "string" },
                          index: { description: "Its place, from 0.", type: "integer" },
                          id: { description: "The same as `label`.", type: "string" },
                        },
                        type: "object",
                        required: ["label", "index", "id"],
                      },
                    },
                    multi_select: {
                      description: "Whether several options may be selected.",
                      type: "boolean",
                    },
                    header: { description: "A short heading.", type: "string" },
                  },
                  type: "object",
                  required: ["id", "question", "options", "multi_select"],
                },
              },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              state: { description: "Always `open`.", type: "string", enum: ["open"] },
            },
            type: "object",
            required: ["call_id", "questions", "answerable", "state"],
          },
        },
        waiting_for_answer: { description: "Whether there are any.", type: "boolean" },
        count: { description: "How many batches are open.", type: "integer" },
        batches: {
          description: "The same as pending_questions.",
          type: "array",
          items: {
            properties: {
              call_id: { description: "The batch's id.", type: "string" },
              questions: {
                description: "Answer them all in one call.",
                type: "array",
                items: {
                  properties: {
                    id: { description: "The question's id.", type: "string" },
                    question: { description: "What dsh wants to know.", type: "string" },
                    detail: { description: "More about it.", type: "string" },
                    options: {
                      description: "The answers that dsh suggests.",
                      type: "array",
                      items: {
                        properties: {
                          label: { description: "What to put in `selected`.", type: "string" },
                          description: { description: "What this answer means.", type: "string" },
                          index: { description: "Its place, from 0.", type: "integer" },
                          id: { description: "The same as `label`.", type: "string" },
                        },
                        type: "object",
                        required: ["label", "index", "id"],
                      },
                    },
                    multi_select: {
                      description: "Whether several options may be selected.",
                      type: "boolean",
                    },
                    header: { description: "A short heading.", type: "string" },
                  },
                  type: "object",
                  required: ["id", "question", "options", "multi_select"],
                },
              },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              state: { description: "Always `open`.", type: "string", enum: ["open"] },
            },
            type: "object",
            required: ["call_id", "questions", "answerable", "state"],
          },
        },
      },
      type: "object",
      required: ["session_id", "pending_questions", "waiting_for_answer", "count", "batches"],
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
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        title: {
          description: "The session's title, once it has one.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        messages: {
          description: "The latest messages, oldest first.",
          type: "array",
          items: {
            properties: {
              role: { description: "Who wrote it.", type: "string", enum: ["user", "assistant"] },
              text: { description: "What they wrote.", type: "string" },
              time: { description: "When, in ISO 8601.", type: "string" },
              seq: { description: "The number of its event.", type: "integer" },
              request_id: { description: "The id of a user's message.", type: "string" },
              next_text_offset: {
                description:
                  "The text is cut. For the rest, call dsh_get_messages with this as text_offset and with before_seq one above seq.",
                type: "integer",
              },
            },
            type: "object",
            required: ["role", "text", "time", "seq"],
          },
        },
        pending_questions: {
          description: "What dsh is asking, for dsh_answer_question.",
          type: "array",
          items: {
            properties: {
              call_id: { description: "The batch's id.", type: "string" },
              questions: {
                description: "Answer them all in one call.",
                type: "array",
                items: {
                  properties: {
                    id: { description: "The question's id.", type: "string" },
                    question: { description: "What dsh wants to know.", type: "string" },
                    detail: { description: "More about it.", type: "string" },
                    options: {
                      description: "The answers that dsh suggests.",
                      type: "array",
                      items: {
                        properties: {
                          label: { description: "What to put in `selected`.", type: "string" },
                          description: { description: "What this answer means.", type: "string" },
                          index: { description: "Its place, from 0.", type: "integer" },
                          id: { description: "The same as `label`.", type: "string" },
                        },
                        type: "object",
                        required: ["label", "index", "id"],
                      },
                    },
                    multi_select: {
                      description: "Whether several options may be selected.",
                      type: "boolean",
                    },
                    header: { description: "A short heading.", type: "string" },
                  },
                  type: "object",
                  required: ["id", "question", "options", "multi_select"],
                },
              },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              state: { description: "Always `open`.", type: "string", enum: ["open"] },
            },
            type: "object",
            required: ["call_id", "questions", "answerable", "state"],
          },
        },
        blank: { description: "True if the session has had no message.", type: "boolean" },
        workspace: { description: "The absolute path of the session's folder.", type: "string" },
        model: {
          description: "The model that answers.",
          properties: {
            model: { description: "The model's id.", type: "string" },
            provider: { description: "The provider's id.", type: "string" },
            reasoning_effort: {
              description: "Null for a model that has no efforts.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
          },
          type: "object",
          required: ["model", "provider", "reasoning_effort"],
        },
        permission: {
          description: "What the session may do.",
          properties: {
            preset: {
              description: "The level's name, as in dsh_list_permissions.",
              type: "string",
            },
            sandbox: {
              description: "What may be written: read-only, workspace-write or danger-full-access.",
              type: "string",
            },
            approval: {
              description: "`ask` if dsh may ask for more than that, and `never` if not.",
              type: "string",
            },
          },
          type: "object",
          required: ["preset", "sandbox", "approval"],
        },
        mode: { description: "The set of tools, as in dsh_list_modes.", type: "string" },
        writable_roots: {
          description: "Other folders that may be written.",
          type: "array",
          items: { type: "string" },
        },
        workspace_id: {
          description: "The folder's id in dsh_list_workspaces, if it is there.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        registered_workspace: {
          description: "Whether the folder is in dsh_list_workspaces.",
          type: "boolean",
        },
        sandbox_scope: {
          description: "`exact` is the workspace and writable_roots, and no folder around them.",
          type: "string",
          enum: ["workspace", "exact"],
        },
        sandbox_root: { description: "The same as `workspace`.", type: "string" },
        agent_preset: { description: "The same as `mode`.", type: "string" },
        summary: { description: "What the session is doing, in one line.", type: "string" },
        last_turn: {
          description: "The latest turn that has ended.",
          anyOf: [
            {
              properties: {
                ok: {
                  description:
                    "Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.",
                  anyOf: [{ type: "boolean" }, { type: "null" }],
                },
                finish_reason: {
                  description:
                    "completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                error: {
                  description: "Why the work failed.",
                  anyOf: [
                    {
                      properties: {
                        message: { description: "What went wrong.", type: "string" },
                        code: {
                          description: "dsh's code for it, such as AUTH or QUOTA.",
                          type: "string",
                        },
                        status: {
                          description: "The provider's HTTP status.",
                          anyOf: [{ type: "integer" }, { type: "null" }],
                        },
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
                  description: "The tokens that dsh's model used, subagents included.",
                  properties: {
                    total_tokens: { description: "The sum of the other four.", type: "integer" },
                    input_tokens: { description: "Uncached input only.", type: "integer" },
                    output_tokens: { description: "What the model wrote.", type: "integer" },
                    cache_read_tokens: {
                      description: "Input that the provider had cached.",
                      type: "integer",
                    },
                    cache_write_tokens: {
                      description: "Input that the provider added to its cache.",
                      type: "integer",
                    },
                  },
                  type: "object",
                  required: [
                    "total_tokens",
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                  ],
                },
                outcome: {
                  description: "The ending in one word. `none` means that there has been no turn.",
                  type: "string",
                  enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
                },
                duration_ms: {
                  description: "How long it took, or has taken so far.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
                tool_calls: { description: "How many tools dsh called.", type: "integer" },
                tool_errors: {
                  description:
                    "How many of those calls failed. A command that exits with an error does not count.",
                  type: "integer",
                },
                turn: {
                  description: "The number of its first turn. Null if it began none.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
                request_id: {
                  description: "The message that it answers.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                open: { description: "True while it is queued or running.", type: "boolean" },
                ended_at: {
                  description: "When it ended, in ISO 8601.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
              },
              type: "object",
              required: [
                "ok",
                "finish_reason",
                "error",
                "usage",
                "outcome",
                "duration_ms",
                "tool_calls",
                "tool_errors",
                "turn",
                "request_id",
                "open",
                "ended_at",
              ],
            },
            { type: "null" },
          ],
        },
        jobs: {
          description:
            "Commands that still run in the background. dsh may go back to work when one ends. The first 20.",
          type: "array",
          items: {
            properties: {
              command: { description: "Its first 200 characters.", type: "string" },
              elapsed_ms: { description: "How long it has run.", type: "integer" },
              id: { description: "dsh's id for it.", type: "string" },
            },
            type: "object",
            required: ["command", "elapsed_ms", "id"],
          },
        },
        queue: {
          description: "Messages that dsh has not begun on.",
          properties: {
            total: { description: "How many there are.", type: "integer" },
            next_turn: { description: "How many wait for a turn of their own.", type: "integer" },
            next_step: { description: "How many will join the running turn.", type: "integer" },
            messages: {
              description: "The first 20.",
              type: "array",
              items: {
                properties: {
                  preview: { description: "The start of its text.", type: "string" },
                  request_id: { description: "Its id.", type: "string" },
                  mode: {
                    description: "How it was sent.",
                    type: "string",
                    enum: ["queue", "steer"],
                  },
                  sent_at: { description: "When it was sent, in ISO 8601.", type: "string" },
                  via: {
                    description: "`dsh_send_message`, or `acp` for an editor.",
                    type: "string",
                  },
                  target: {
                    description: "When dsh will read it.",
                    type: "string",
                    enum: ["next_turn", "next_step"],
                  },
                  source: { description: "Always `user`.", type: "string" },
                  message_id: { description: "The same as request_id.", type: "string" },
                },
                type: "object",
                required: [
                  "preview",
                  "request_id",
                  "mode",
                  "sent_at",
                  "via",
                  "target",
                  "source",
                  "message_id",
                ],
              },
            },
          },
          type: "object",
          required: ["total", "next_turn", "next_step", "messages"],
        },
        activity: {
          description: "The latest turn, running or not.",
          properties: {
            current_tool: {
              description: "The tool that is running.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
            elapsed_ms: {
              description: "How long the turn took, or has taken so far.",
              anyOf: [{ type: "integer" }, { type: "null" }],
            },
            tool_calls: { description: "How many tools it has called.", type: "integer" },
            tool_errors: { description: "How many of those calls failed.", type: "integer" },
            active_tools: {
              description: "The first 20 of dsh's tool calls that are under way.",
              type: "array",
              items: {
                properties: {
                  name: { description: "The tool, such as bash.", type: "string" },
                  elapsed_ms: { description: "How long it has run.", type: "integer" },
                  started_at: { description: "When it began, in ISO 8601.", type: "string" },
                  call_id: { description: "The call's id.", type: "string" },
                  seq: { description: "The number of the event that began it.", type: "integer" },
                },
                type: "object",
                required: ["name", "elapsed_ms", "started_at", "call_id", "seq"],
              },
            },
            turn: { description: "Its number.", anyOf: [{ type: "integer" }, { type: "null" }] },
            open: { description: "True until it ends.", type: "boolean" },
            running: {
              description: "Whether the session has work running or queued.",
              type: "boolean",
            },
            started_at: {
              description: "When it began, in ISO 8601.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
            last_event_at: {
              description: "When the latest event happened, in ISO 8601.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
            last_event_type: {
              description: "The latest event's type, such as tool/call.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
            last_event_age_ms: {
              description: "How long ago that event was.",
              anyOf: [{ type: "integer" }, { type: "null" }],
            },
          },
          type: "object",
          required: [
            "current_tool",
            "elapsed_ms",
            "tool_calls",
            "tool_errors",
            "active_tools",
            "turn",
            "open",
            "running",
            "started_at",
            "last_event_at",
            "last_event_type",
            "last_event_age_ms",
          ],
        },
        archived: { description: "Whether the session is archived.", type: "boolean" },
        last_event_at: {
          description: "When the latest event happened, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        last_event_type: {
          description: "The latest event's type, such as tool/call.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { description: "Whether work is running or queued.", type: "boolean" },
        waiting_for_answer: {
          description: "Whether dsh has asked a question that is still open.",
          type: "boolean",
        },
        pending_question_count: {
          description: "How many batches of questions are open.",
          type: "integer",
        },
        open_question_count: {
          description: "The same as pending_question_count.",
          type: "integer",
        },
      },
      type: "object",
      required: [
        "session_id",
        "workspace",
        "model",
        "permission",
        "mode",
        "writable_roots",
        "workspace_id",
        "registered_workspace",
        "sandbox_scope",
        "sandbox_root",
        "agent_preset",
        "status",
        "running",
        "waiting_for_answer",
        "waiting_for_approval",
        "pending_question_count",
        "open_question_count",
        "summary",
        "last_turn",
        "jobs",
        "queue",
        "activity",
        "archived",
        "last_event_at",
        "last_event_type",
        "title",
        "pending_questions",
        "blank",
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
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        summary: { description: "What the session is doing, in one line.", type: "string" },
        last_turn: {
          description: "The latest turn that has ended.",
          anyOf: [
            {
              properties: {
                ok: {
                  description:
                    "Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.",
                  anyOf: [{ type: "boolean" }, { type: "null" }],
                },
                finish_reason: {
                  description:
                    "completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                error: {
                  description: "Why the work failed.",
                  anyOf: [
                    {
                      properties: {
                        message: { description: "What went wrong.", type: "string" },
                        code: {
                          description: "dsh's code for it, such as AUTH or QUOTA.",
                          type: "string",
                        },
                        status: {
                          description: "The provider's HTTP status.",
                          anyOf: [{ type: "integer" }, { type: "null" }],
                        },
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
                  description: "The tokens that dsh's model used, subagents included.",
                  properties: {
                    total_tokens: { description: "The sum of the other four.", type: "integer" },
                    input_tokens: { description: "Uncached input only.", type: "integer" },
                    output_tokens: { description: "What the model wrote.", type: "integer" },
                    cache_read_tokens: {
                      description: "Input that the provider had cached.",
                      type: "integer",
                    },
                    cache_write_tokens: {
                      description: "Input that the provider added to its cache.",
                      type: "integer",
                    },
                  },
                  type: "object",
                  required: [
                    "total_tokens",
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                  ],
                },
                outcome: {
                  description: "The ending in one word. `none` means that there has been no turn.",
                  type: "string",
                  enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
                },
                duration_ms: {
                  description: "How long it took, or has taken so far.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
                tool_calls: { description: "How many tools dsh called.", type: "integer" },
                tool_errors: {
                  description:
                    "How many of those calls failed. A command that exits with an error does not count.",
                  type: "integer",
                },
                turn: {
                  description: "The number of its first turn. Null if it began none.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
                request_id: {
                  description: "The message that it answers.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                open: { description: "True while it is queued or running.", type: "boolean" },
                ended_at: {
                  description: "When it ended, in ISO 8601.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
              },
              type: "object",
              required: [
                "ok",
                "finish_reason",
                "error",
                "usage",
                "outcome",
                "duration_ms",
                "tool_calls",
                "tool_errors",
                "turn",
                "request_id",
                "open",
                "ended_at",
              ],
            },
            { type: "null" },
          ],
        },
        jobs: {
          description:
            "Commands that still run in the background. dsh may go back to work when one ends. The first 20.",
          type: "array",
          items: {
            properties: {
              command: { description: "Its first 200 characters.", type: "string" },
              elapsed_ms: { description: "How long it has run.", type: "integer" },
              id: { description: "dsh's id for it.", type: "string" },
            },
            type: "object",
            required: ["command", "elapsed_ms", "id"],
          },
        },
        queue: {
          description: "Messages that dsh has not begun on.",
          properties: {
            total: { description: "How many there are.", type: "integer" },
            next_turn: { description: "How many wait for a turn of their own.", type: "integer" },
            next_step: { description: "How many will join the running turn.", type: "integer" },
            messages: {
              description: "The first 20.",
              type: "array",
              items: {
                properties: {
                  preview: { description: "The start of its text.", type: "string" },
                  request_id: { description: "Its id.", type: "string" },
                  mode: {
                    description: "How it was sent.",
                    type: "string",
                    enum: ["queue", "steer"],
                  },
                  sent_at: { description: "When it was sent, in ISO 8601.", type: "string" },
                  via: {
                    description: "`dsh_send_message`, or `acp` for an editor.",
                    type: "string",
                  },
                  target: {
                    description: "When dsh will read it.",
                    type: "string",
                    enum: ["next_turn", "next_step"],
                  },
                  source: { description: "Always `user`.", type: "string" },
                  message_id: { description: "The same as request_id.", type: "string" },
                },
                type: "object",
                required: [
                  "preview",
                  "request_id",
                  "mode",
                  "sent_at",
                  "via",
                  "target",
                  "source",
                  "message_id",
                ],
              },
            },
          },
          type: "object",
          required: ["total", "next_turn", "next_step", "messages"],
        },
        activity: {
          description: "The latest turn, running or not.",
          properties: {
            current_tool: {
              description: "The tool that is running.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
            elapsed_ms: {
              description: "How long the turn took, or has taken so far.",
              anyOf: [{ type: "integer" }, { type: "null" }],
            },
            tool_calls: { description: "How many tools it has called.", type: "integer" },
            tool_errors: { description: "How many of those calls failed.", type: "integer" },
            active_tools: {
              description: "The first 20 of dsh's tool calls that are under way.",
              type: "array",
              items: {
                properties: {
                  name: { description: "The tool, such as bash.", type: "string" },
                  elapsed_ms: { description: "How long it has run.", type: "integer" },
                  started_at: { description: "When it began, in ISO 8601.", type: "string" },
                  call_id: { description: "The call's id.", type: "string" },
                  seq: { description: "The number of the event that began it.", type: "integer" },
                },
                type: "object",
                required: ["name", "elapsed_ms", "started_at", "call_id", "seq"],
              },
            },
            turn: { description: "Its number.", anyOf: [{ type: "integer" }, { type: "null" }] },
            open: { description: "True until it ends.", type: "boolean" },
            running: {
              description: "Whether the session has work running or queued.",
              type: "boolean",
            },
            started_at: {
              description: "When it began, in ISO 8601.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
            last_event_at: {
              description: "When the latest event happened, in ISO 8601.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
            last_event_type: {
              description: "The latest event's type, such as tool/call.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
            last_event_age_ms: {
              description: "How long ago that event was.",
              anyOf: [{ type: "integer" }, { type: "null" }],
            },
          },
          type: "object",
          required: [
            "current_tool",
            "elapsed_ms",
            "tool_calls",
            "tool_errors",
            "active_tools",
            "turn",
            "open",
            "running",
            "started_at",
            "last_event_at",
            "last_event_type",
            "last_event_age_ms",
          ],
        },
        archived: { description: "Whether the session is archived.", type: "boolean" },
        last_event_at: {
          description: "When the latest event happened, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        last_event_type: {
          description: "The latest event's type, such as tool/call.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { description: "Whether work is running or queued.", type: "boolean" },
        waiting_for_answer: {
          description: "Whether dsh has asked a question that is still open.",
          type: "boolean",
        },
        pending_question_count: {
          description: "How many batches of questions are open.",
          type: "integer",
        },
        open_question_count: {
          description: "The same as pending_question_count.",
          type: "integer",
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
        "last_turn",
        "jobs",
        "queue",
        "activity",
        "archived",
        "last_event_at",
        "last_event_type",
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
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        reply: {
          description:
            "What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.",
          type: "string",
        },
        output: {
          description: "The answer, which matches your `output_schema`.",
          anyOf: [
            { type: "object" },
            { type: "array" },
            { type: "string" },
            { type: "number" },
            { type: "boolean" },
            { type: "null" },
          ],
        },
        output_error: {
          description: "Why the answer does not match your `output_schema`.",
          type: "string",
        },
        verified: {
          description: "The last run of `verify`, if you gave one.",
          properties: {
            ok: { description: "Whether it ran and exited with 0.", type: "boolean" },
            exit_code: {
              description: "Null if it did not run to its end.",
              anyOf: [{ type: "integer" }, { type: "null" }],
            },
            output: {
              description:
                "The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.",
              type: "string",
            },
            blocked: { description: "Whether the sandbox stopped it.", type: "boolean" },
            attempts: { description: "How many times it ran.", type: "integer" },
            command: { description: "What was run.", type: "string" },
          },
          type: "object",
          required: ["ok", "exit_code", "blocked", "attempts", "command"],
        },
        budget_exceeded: {
          description: "The limit that ended the work.",
          type: "string",
          enum: ["steps", "tokens", "seconds", "cost"],
        },
        commands: {
          description:
            "The last five shell commands, subagents' too, after up to three earlier ones that failed.",
          type: "array",
          items: {
            properties: {
              command: { description: "Its first 200 characters.", type: "string" },
              exit_code: {
                description: "Null unless `state` is `exited`.",
                anyOf: [{ type: "integer" }, { type: "null" }],
              },
              blocked: { description: "Whether the sandbox stopped it.", type: "boolean" },
              state: {
                description: "`not_run` means that it was refused, or could not start.",
                type: "string",
                enum: ["exited", "running", "stopped", "not_run"],
              },
              output: { description: "The end of what it printed, if it failed.", type: "string" },
            },
            type: "object",
            required: ["command", "exit_code", "blocked", "state"],
          },
        },
        commands_failed: {
          description: "How many of all its commands failed, were stopped or were refused.",
          type: "integer",
        },
        jobs: {
          description:
            "Commands that still run in the background. dsh may go back to work when one ends. The first 20.",
          type: "array",
          items: {
            properties: {
              command: { description: "Its first 200 characters.", type: "string" },
              elapsed_ms: { description: "How long it has run.", type: "integer" },
              id: { description: "dsh's id for it.", type: "string" },
            },
            type: "object",
            required: ["command", "elapsed_ms", "id"],
          },
        },
        cost: {
          description: "What the tokens cost, if the operator has set prices.",
          properties: {
            amount: { description: "In that currency.", type: "number" },
            currency: { description: "An ISO 4217 code, such as USD.", type: "string" },
          },
          type: "object",
          required: ["amount", "currency"],
        },
        isolation: {
          description: "For an isolated task, where its work stands.",
          properties: {
            state: {
              description: "While it is `unapplied`, the project has none of it.",
              type: "string",
              enum: ["unapplied", "applied", "discarded"],
            },
            project: { description: "The folder that the task was given.", type: "string" },
            copy: { description: "The folder that it works in.", type: "string" },
          },
          type: "object",
          required: ["state", "project", "copy"],
        },
        denied: {
          description:
            "Actions that the ceiling, the permission or a missing approval kept from running. The first 20.",
          type: "array",
          items: {
            properties: {
              tool: { description: "The tool that dsh wanted to use.", type: "string" },
              reason: { description: "Why it did not run.", type: "string" },
            },
            type: "object",
            required: ["tool", "reason"],
          },
        },
        ok: {
          description:
            "Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.",
          anyOf: [{ type: "boolean" }, { type: "null" }],
        },
        finish_reason: {
          description:
            "completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        error: {
          description: "Why the work failed.",
          anyOf: [
            {
              properties: {
                message: { description: "What went wrong.", type: "string" },
                code: { description: "dsh's code for it, such as AUTH or QUOTA.", type: "string" },
                status: {
                  description: "The provider's HTTP status.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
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
          description: "The tokens that dsh's model used, subagents included.",
          properties: {
            total_tokens: { description: "The sum of the other four.", type: "integer" },
            input_tokens: { description: "Uncached input only.", type: "integer" },
            output_tokens: { description: "What the model wrote.", type: "integer" },
            cache_read_tokens: {
              description: "Input that the provider had cached.",
              type: "integer",
            },
            cache_write_tokens: {
              description: "Input that the provider added to its cache.",
              type: "integer",
            },
          },
          type: "object",
          required: [
            "total_tokens",
            "input_tokens",
            "output_tokens",
            "cache_read_tokens",
            "cache_write_tokens",
          ],
        },
        files_changed: {
          description: "The first 200.",
          type: "array",
          items: {
            properties: {
              path: {
                description: "From the workspace, or absolute if outside it.",
                type: "string",
              },
              change: {
                description: "What happened to it.",
                type: "string",
                enum: ["created", "modified", "deleted", "renamed"],
              },
              from: { description: "The earlier path of a file that was renamed.", type: "string" },
              uncertain: {
                description: "Someone else may have made this change, or part of it.",
                type: "boolean",
              },
            },
            type: "object",
            required: ["path", "change"],
          },
        },
        files_changed_total: { description: "How many files changed in all.", type: "integer" },
        changes_note: {
          description: "Empty, unless some changes could not be recorded.",
          type: "string",
        },
        last_seq: {
          description: "The number of the session's latest event, or -1 if it has none.",
          type: "integer",
        },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { description: "Whether work is running or queued.", type: "boolean" },
        waiting_for_answer: {
          description: "Whether dsh has asked a question that is still open.",
          type: "boolean",
        },
        pending_question_count: {
          description: "How many batches of questions are open.",
          type: "integer",
        },
        open_question_count: {
          description: "The same as pending_question_count.",
          type: "integer",
        },
        reply_truncated: {
          description: "Whether the reply is cut. dsh_get_messages has all of it.",
          type: "boolean",
        },
        next_reply_offset: {
          description: "For the rest of a cut reply, give this to dsh_wait as reply_offset.",
          type: "integer",
        },
        turn_count: {
          description: "Above 1 when subagents or a goal carried the message on into later turns.",
          type: "integer",
        },
        stopped: { description: "Whether it was cancelled.", type: "boolean" },
        interrupted: {
          description: "Whether it was cancelled, or its process ended.",
          type: "boolean",
        },
        abort_reason: {
          description: "What cancelled it.",
          anyOf: [
            {
              properties: { kind: { description: "Such as user.", type: "string" } },
              type: "object",
              required: ["kind"],
            },
            { type: "null" },
          ],
        },
        active_tools: {
          description: "The first 20 of dsh's tool calls that are under way.",
          type: "array",
          items: {
            properties: {
              name: { description: "The tool, such as bash.", type: "string" },
              elapsed_ms: { description: "How long it has run.", type: "integer" },
              started_at: { description: "When it began, in ISO 8601.", type: "string" },
              call_id: { description: "The call's id.", type: "string" },
              seq: { description: "The number of the event that began it.", type: "integer" },
            },
            type: "object",
            required: ["name", "elapsed_ms", "started_at", "call_id", "seq"],
          },
        },
        assistant_messages: { description: "How many times the model answered.", type: "integer" },
        started_at: {
          description: "When it began, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        last_event_at: {
          description: "When the latest event happened, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        start_seq: {
          description: "The number of its first event.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        end_seq: {
          description: "The number of its last event, once it has ended.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        outcome: {
          description: "The ending in one word. `none` means that there has been no turn.",
          type: "string",
          enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
        },
        duration_ms: {
          description: "How long it took, or has taken so far.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        tool_calls: { description: "How many tools dsh called.", type: "integer" },
        tool_errors: {
          description:
            "How many of those calls failed. A command that exits with an error does not count.",
          type: "integer",
        },
        turn: {
          description: "The number of its first turn. Null if it began none.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        request_id: {
          description: "The message that it answers.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        open: { description: "True while it is queued or running.", type: "boolean" },
        ended_at: {
          description: "When it ended, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        commands_run: {
          description: "How many commands, and other tools that may write anywhere, were run.",
          type: "integer",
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
        "ok",
        "finish_reason",
        "error",
        "usage",
        "outcome",
        "duration_ms",
        "tool_calls",
        "tool_errors",
        "turn",
        "request_id",
        "open",
        "ended_at",
        "reply",
        "commands",
        "commands_failed",
        "jobs",
        "reply_truncated",
        "denied",
        "turn_count",
        "stopped",
        "interrupted",
        "abort_reason",
        "active_tools",
        "assistant_messages",
        "started_at",
        "last_event_at",
        "start_seq",
        "end_seq",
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
        sessions: {
          description: "Latest first.",
          type: "array",
          items: {
            properties: {
              session_id: {
                description: "The session's id. It keeps working after a restart.",
                type: "string",
              },
              waiting_for_approval: {
                description:
                  "The person is being asked. Call dsh_wait so that your client can show the request.",
                type: "boolean",
              },
              title: {
                description: "The session's title, once it has one.",
                anyOf: [{ type: "string" }, { type: "null" }],
              },
              workspace: {
                description: "The absolute path of the session's folder.",
                type: "string",
              },
              last_turn: {
                description: "The latest turn that has ended.",
                anyOf: [
                  {
                    properties: {
                      ok: {
                        description:
                          "Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.",
                        anyOf: [{ type: "boolean" }, { type: "null" }],
                      },
                      finish_reason: {
                        description:
                          "completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
                        anyOf: [{ type: "string" }, { type: "null" }],
                      },
                      error: {
                        description: "Why the work failed.",
                        anyOf: [
                          {
                            properties: {
                              message: { description: "What went wrong.", type: "string" },
                              code: {
                                description: "dsh's code for it, such as AUTH or QUOTA.",
                                type: "string",
                              },
                              status: {
                                description: "The provider's HTTP status.",
                                anyOf: [{ type: "integer" }, { type: "null" }],
                              },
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
                        description: "The tokens that dsh's model used, subagents included.",
                        properties: {
                          total_tokens: {
                            description: "The sum of the other four.",
                            type: "integer",
                          },
                          input_tokens: { description: "Uncached input only.", type: "integer" },
                          output_tokens: { description: "What the model wrote.", type: "integer" },
                          cache_read_tokens: {
                            description: "Input that the provider had cached.",
                            type: "integer",
                          },
                          cache_write_tokens: {
                            description: "Input that the provider added to its cache.",
                            type: "integer",
                          },
                        },
                        type: "object",
                        required: [
                          "total_tokens",
                          "input_tokens",
                          "output_tokens",
                          "cache_read_tokens",
                          "cache_write_tokens",
                        ],
                      },
                      outcome: {
                        description:
                          "The ending in one word. `none` means that there has been no turn.",
                        type: "string",
                        enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
                      },
                      duration_ms: {
                        description: "How long it took, or has taken so far.",
                        anyOf: [{ type: "integer" }, { type: "null" }],
                      },
                      tool_calls: { description: "How many tools dsh called.", type: "integer" },
                      tool_errors: {
                        description:
                          "How many of those calls failed. A command that exits with an error does not count.",
                        type: "integer",
                      },
                      turn: {
                        description: "The number of its first turn. Null if it began none.",
                        anyOf: [{ type: "integer" }, { type: "null" }],
                      },
                      request_id: {
                        description: "The message that it answers.",
                        anyOf: [{ type: "string" }, { type: "null" }],
                      },
                      open: { description: "True while it is queued or running.", type: "boolean" },
                      ended_at: {
                        description: "When it ended, in ISO 8601.",
                        anyOf: [{ type: "string" }, { type: "null" }],
                      },
                    },
                    type: "object",
                    required: [
                      "ok",
                      "finish_reason",
                      "error",
                      "usage",
                      "outcome",
                      "duration_ms",
                      "tool_calls",
                      "tool_errors",
                      "turn",
                      "request_id",
                      "open",
                      "ended_at",
                    ],
                  },
                  { type: "null" },
                ],
              },
              queued: { description: "How many messages dsh has not begun on.", type: "integer" },
              archived: { description: "Whether the session is archived.", type: "boolean" },
              status: {
                description:
                  "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
                type: "string",
                enum: ["running", "waiting_for_answer", "idle", "cold"],
              },
              running: { description: "Whether work is running or queued.", type: "boolean" },
              waiting_for_answer: {
                description: "Whether dsh has asked a question that is still open.",
                type: "boolean",
              },
              pending_question_count: {
                description: "How many batches of questions are open.",
                type: "integer",
              },
              open_question_count: {
                description: "The same as pending_question_count.",
                type: "integer",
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
              "last_turn",
              "queued",
              "archived",
            ],
          },
        },
        total: { description: "How many match, also beyond `limit`.", type: "integer" },
        client_id: { description: "The id that the bridge gave you as a client.", type: "string" },
      },
      type: "object",
      required: ["sessions", "total", "client_id"],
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
          description: "What a new session gets.",
          properties: {
            model: { description: "The model's id.", type: "string" },
            provider: { description: "The provider's id.", type: "string" },
            reasoning_effort: {
              description: "Null for a model that has no efforts.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
          },
          type: "object",
          required: ["model", "provider", "reasoning_effort"],
        },
        providers: {
          description: "Each provider that has a key.",
          type: "array",
          items: {
            properties: {
              provider: { description: "Its id.", type: "string" },
              name: { description: "Its name for people.", type: "string" },
              models: {
                description: "Its models on this page.",
                type: "array",
                items: {
                  properties: {
                    id: { description: "What to give as `model`.", type: "string" },
                    alias: { description: "The id without its version.", type: "string" },
                    name: { description: "Its name for people.", type: "string" },
                    reasoning: {
                      description: "How hard it can be told to think.",
                      properties: {
                        efforts: {
                          description: "Empty if there is no choice.",
                          type: "array",
                          items: {
                            properties: {
                              id: {
                                description: "What to give as reasoning_effort.",
                                type: "string",
                              },
                              name: { description: "Its name for people.", type: "string" },
                            },
                            type: "object",
                            required: ["id", "name"],
                          },
                        },
                        default_effort: {
                          description: "The effort that it uses unless told.",
                          anyOf: [{ type: "string" }, { type: "null" }],
                        },
                      },
                      type: "object",
                      required: ["efforts", "default_effort"],
                    },
                    accepts_images: {
                      description: "Whether it can see images. Null if unknown.",
                      anyOf: [{ type: "boolean" }, { type: "null" }],
                    },
                    context_window: {
                      description: "The most tokens that it can read.",
                      anyOf: [{ type: "integer" }, { type: "null" }],
                    },
                    max_output_tokens: {
                      description: "The most tokens in one answer.",
                      anyOf: [{ type: "integer" }, { type: "null" }],
                    },
                    input_modalities: {
                      description: "What it can read, such as text and image.",
                      anyOf: [{ type: "array", items: { type: "string" } }, { type: "null" }],
                    },
                    capabilities_available: {
                      description: "False if dsh could not describe the model.",
                      type: "boolean",
                    },
                    capability_error: { description: "Why it could not.", type: "string" },
                  },
                  type: "object",
                  required: [
                    "id",
                    "alias",
                    "name",
                    "reasoning",
                    "accepts_images",
                    "context_window",
                    "max_output_tokens",
                    "input_modalities",
                    "capabilities_available",
                  ],
                },
              },
            },
            type: "object",
            required: ["provider", "name", "models"],
          },
        },
        total: { description: "How many models there are on all pages.", type: "integer" },
        has_more: { description: "Whether there is another page.", type: "boolean" },
        provider_health: {
          description: "Recent failures, by the provider's id.",
          type: "object",
          additionalProperties: {
            properties: {
              state: {
                description: "The figures in one word. `unknown` means that there were no turns.",
                type: "string",
                enum: ["ok", "degraded", "unstable", "unknown"],
              },
              turns: { description: "The turns that used it.", type: "integer" },
              failures: { description: "The turns that failed.", type: "integer" },
              retries: { description: "The requests that dsh had to repeat.", type: "integer" },
              error_rate: { description: "Failures for each turn.", type: "number" },
              retry_rate: { description: "Retries for each turn.", type: "number" },
              last_error_message: {
                description: "What the latest failure said.",
                anyOf: [{ type: "string" }, { type: "null" }],
              },
              last_error_code: {
                description: "dsh's code for it.",
                anyOf: [{ type: "string" }, { type: "null" }],
              },
              last_error_http_status: {
                description: "Its HTTP status.",
                anyOf: [{ type: "integer" }, { type: "null" }],
              },
              last_error_at: {
                description: "When it happened, in ISO 8601.",
                anyOf: [{ type: "string" }, { type: "null" }],
              },
              window_seconds: { description: "How far back the figures go.", type: "integer" },
            },
            type: "object",
            required: [
              "state",
              "turns",
              "failures",
              "retries",
              "error_rate",
              "retry_rate",
              "last_error_message",
              "last_error_code",
              "last_error_http_status",
              "last_error_at",
              "window_seconds",
            ],
          },
        },
        health_scope: {
          description: "What provider_health covers.",
          properties: {
            observed_since: {
              description: "When this host began to count, in ISO 8601.",
              type: "string",
            },
            window_seconds: { description: "How far back the figures go.", type: "integer" },
            note: { description: "The same, in words.", type: "string" },
          },
          type: "object",
          required: ["observed_since", "window_seconds", "note"],
        },
      },
      type: "object",
      required: ["default", "providers", "total", "has_more", "provider_health", "health_scope"],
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
        modes: {
          description: "Every mode that dsh has.",
          type: "array",
          items: {
            properties: {
              id: { description: "What to give as `mode`.", type: "string" },
              name: { description: "Its name for people.", type: "string" },
              description: { description: "What it is for.", type: "string" },
              available: { description: "False if dsh cannot load it.", type: "boolean" },
              broken: { description: "Why dsh cannot.", type: "string" },
              is_default: { description: "Whether it is dsh's own default.", type: "boolean" },
            },
            type: "object",
            required: ["id", "name", "available", "is_default"],
          },
        },
        mcp_default: { description: "The default of sessions made here.", type: "string" },
        default_mode: { description: "dsh's own default.", type: "string" },
        note: { description: "When a mode can be changed.", type: "string" },
      },
      type: "object",
      required: ["modes", "mcp_default", "default_mode", "note"],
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
        options: {
          description: "Every level.",
          type: "array",
          items: {
            properties: {
              value: { description: "What to give as `permission`.", type: "string" },
              allowed: { description: "False if it is above the ceiling.", type: "boolean" },
              name: { description: "Its name for people.", type: "string" },
              description: { description: "What it lets dsh do.", type: "string" },
              sandbox: {
                description:
                  "What may be written: read-only, workspace-write or danger-full-access.",
                type: "string",
              },
              approval: {
                description: "`ask` if dsh may ask for more than that, and `never` if not.",
                type: "string",
              },
            },
            type: "object",
            required: ["value", "allowed", "name", "sandbox", "approval"],
          },
        },
        max_permission: {
          description: "The ceiling: the most that your work may do.",
          type: "string",
        },
        mcp_default: { description: "The default of sessions made here.", type: "string" },
        default_preset: { description: "dsh's own default.", type: "string" },
        default_options: {
          description: "Those that can be chosen.",
          type: "array",
          items: {
            properties: {
              value: { description: "What to give as `permission`.", type: "string" },
              allowed: { description: "False if it is above the ceiling.", type: "boolean" },
              name: { description: "Its name for people.", type: "string" },
              description: { description: "What it lets dsh do.", type: "string" },
              sandbox: {
                description:
                  "What may be written: read-only, workspace-write or danger-full-access.",
                type: "string",
              },
              approval: {
                description: "`ask` if dsh may ask for more than that, and `never` if not.",
                type: "string",
              },
            },
            type: "object",
            required: ["value", "allowed", "name", "sandbox", "approval"],
          },
        },
      },
      type: "object",
      required: ["options", "max_permission", "mcp_default", "default_preset", "default_options"],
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
          description: "Latest first.",
          type: "array",
          items: {
            properties: {
              session_id: {
                description: "The session's id. It keeps working after a restart.",
                type: "string",
              },
              waiting_for_approval: {
                description:
                  "The person is being asked. Call dsh_wait so that your client can show the request.",
                type: "boolean",
              },
              title: {
                description: "The session's title, once it has one.",
                anyOf: [{ type: "string" }, { type: "null" }],
              },
              workspace: {
                description: "The absolute path of the session's folder.",
                type: "string",
              },
              updated_at: { description: "When it last changed, in ISO 8601.", type: "string" },
              blank: { description: "True if the session has had no message.", type: "boolean" },
              status: {
                description:
                  "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
                type: "string",
                enum: ["running", "waiting_for_answer", "idle", "cold"],
              },
              running: { description: "Whether work is running or queued.", type: "boolean" },
              waiting_for_answer: {
                description: "Whether dsh has asked a question that is still open.",
                type: "boolean",
              },
              pending_question_count: {
                description: "How many batches of questions are open.",
                type: "integer",
              },
              open_question_count: {
                description: "The same as pending_question_count.",
                type: "integer",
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
              "updated_at",
              "blank",
            ],
          },
        },
        has_more: { description: "Whether there is another page.", type: "boolean" },
        next_cursor: {
          description: "The `cursor` that gives the next page. Null on the last one.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        count: { description: "How many are on this page.", type: "integer" },
      },
      type: "object",
      required: ["sessions", "has_more", "next_cursor", "count"],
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
          description: "The registered folders on this page.",
          type: "array",
          items: {
            properties: {
              workspace_id: { description: "Its id.", type: "string" },
              path: { description: "Its absolute path.", type: "string" },
              title: { description: "Its name for people.", type: "string" },
              session_count: {
                description: "Its sessions, without archived ones.",
                type: "integer",
              },
            },
            type: "object",
            required: ["workspace_id", "path", "title", "session_count"],
          },
        },
        total: { description: "How many there are on all pages.", type: "integer" },
        has_more: { description: "Whether there is another page.", type: "boolean" },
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
        removed: { description: "Always true. A refusal is a tool error.", type: "boolean" },
        path: { description: "The folder, which is still on disk.", type: "string" },
        session_count: { description: "Its sessions that are not archived.", type: "integer" },
        workspace_id: { description: "The id that it had.", type: "string" },
      },
      type: "object",
      required: ["removed", "path", "session_count", "workspace_id"],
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
      "Hand a coding task to dsh, an agent that reads, edits and runs code in a folder. Start here: this creates a session, sends the task and waits. It returns the reply, the files changed, the last commands with their exit codes, and a session_id for follow-ups with dsh_send_message. If `pending` is true the work goes on: do what `next` says, and do not run the task again. For several tasks at once, give each `isolate: true` and `wait: false`, and collect them with dsh_wait.",
    inputSchema: {
      required: ["message"],
      properties: {
        isolate: {
          type: "boolean",
          default: false,
          description:
            "Work in a copy of the project, uncommitted changes included. The project changes only with dsh_apply_changes. dsh_discard_changes drops the copy.",
        },
        title: {
          type: "string",
          pattern: "\\S",
          description: "A short name for the session. By default dsh makes one up.",
        },
        message: {
          type: "string",
          pattern: "\\S",
          description:
            "What dsh should do. It sees none of your context, so say all that it needs.",
        },
        verify: {
          type: "string",
          pattern: "\\S",
          maxLength: 8000,
          description:
            "A shell command, such as `npm test`. The bridge itself runs it in the session's sandbox when the work ends, and gives the result as `verified`. A slash command that starts no turn is not checked.",
        },
        verify_retries: {
          type: "integer",
          minimum: 0,
          maximum: 10,
          default: 0,
          description: "How many times a failure of `verify` goes back to dsh to be fixed.",
        },
        output_schema: {
          type: "object",
          description:
            "A JSON Schema for the answer, which then comes back as `output`. dsh gets two more tries at one that does not match.",
        },
        budget: {
          description:
            "Ends the work at the first of these limits, subagents included. The session can be continued. The operator may have set lower caps.",
          required: [],
          properties: {
            steps: { type: "integer", minimum: 1, description: "Requests to the model." },
            tokens: {
              type: "integer",
              minimum: 1,
              description:
                "Input and output together. It is checked before each request, so the last one may go over.",
            },
            seconds: {
              type: "number",
              exclusiveMinimum: 0,
              maximum: 604800,
              description:
                "From when dsh takes up the message, `verify` and background jobs included.",
            },
            cost: {
              type: "number",
              exclusiveMinimum: 0,
              description:
                "In the operator's currency, and only if they have set prices. It is checked before each request.",
            },
          },
          type: "object",
          additionalProperties: false,
        },
        files: {
          type: "array",
          maxItems: 50,
          items: { type: "string", minLength: 1, maxLength: 4096 },
          description: "Files or images to attach. A relative path starts at the workspace.",
        },
        wait: {
          type: "boolean",
          default: true,
          description: "False returns at once. Collect the result with dsh_wait.",
        },
        include_jobs: {
          type: "boolean",
          default: false,
          description:
            "Also wait for the commands that dsh left running in the background, and for what it does when they end.",
        },
        timeout_seconds: {
          type: "number",
          minimum: 1,
          maximum: 600,
          description:
            "Seconds to wait. The work goes on afterwards. By default 50, or more for a client that is known to allow it.",
        },
        workspace: {
          type: "string",
          minLength: 1,
          maxLength: 4096,
          description:
            "The absolute path of the folder to work in. By default, your client's project.",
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
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        title: { description: "The title that you gave.", type: "string" },
        pending: { description: "The work is not over.", type: "boolean" },
        next: { description: "What to call now.", type: "string" },
        activity: {
          description: "What dsh is doing, after a wait that timed out.",
          type: "string",
        },
        notices: {
          description:
            "What the user should be told, such as that an attachment was set aside. Each comes once.",
          type: "array",
          items: { type: "string" },
        },
        pending_questions: {
          description: "What dsh is asking, for dsh_answer_question.",
          type: "array",
          items: {
            properties: {
              call_id: { description: "The batch's id.", type: "string" },
              questions: {
                description: "Answer them all in one call.",
                type: "array",
                items: {
                  properties: {
                    id: { description: "The question's id.", type: "string" },
                    question: { description: "What dsh wants to know.", type: "string" },
                    detail: { description: "More about it.", type: "string" },
                    options: {
                      description: "The answers that dsh suggests.",
                      type: "array",
                      items: {
                        properties: {
                          label: { description: "What to put in `selected`.", type: "string" },
                          description: { description: "What this answer means.", type: "string" },
                          index: { description: "Its place, from 0.", type: "integer" },
                          id: { description: "The same as `label`.", type: "string" },
                        },
                        type: "object",
                        required: ["label", "index", "id"],
                      },
                    },
                    multi_select: {
                      description: "Whether several options may be selected.",
                      type: "boolean",
                    },
                    header: { description: "A short heading.", type: "string" },
                  },
                  type: "object",
                  required: ["id", "question", "options", "multi_select"],
                },
              },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              state: { description: "Always `open`.", type: "string", enum: ["open"] },
            },
            type: "object",
            required: ["call_id", "questions", "answerable", "state"],
          },
        },
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        reply: {
          description:
            "What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.",
          type: "string",
        },
        output: {
          description: "The answer, which matches your `output_schema`.",
          anyOf: [
            { type: "object" },
            { type: "array" },
            { type: "string" },
            { type: "number" },
            { type: "boolean" },
            { type: "null" },
          ],
        },
        output_error: {
          description: "Why the answer does not match your `output_schema`.",
          type: "string",
        },
        verified: {
          description: "The last run of `verify`, if you gave one.",
          properties: {
            ok: { description: "Whether it ran and exited with 0.", type: "boolean" },
            exit_code: {
              description: "Null if it did not run to its end.",
              anyOf: [{ type: "integer" }, { type: "null" }],
            },
            output: {
              description:
                "The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.",
              type: "string",
            },
            blocked: { description: "Whether the sandbox stopped it.", type: "boolean" },
            attempts: { description: "How many times it ran.", type: "integer" },
            command: { description: "What was run.", type: "string" },
          },
          type: "object",
          required: ["ok", "exit_code", "blocked", "attempts", "command"],
        },
        budget_exceeded: {
          description: "The limit that ended the work.",
          type: "string",
          enum: ["steps", "tokens", "seconds", "cost"],
        },
        commands: {
          description:
            "The last five shell commands, subagents' too, after up to three earlier ones that failed.",
          type: "array",
          items: {
            properties: {
              command: { description: "Its first 200 characters.", type: "string" },
              exit_code: {
                description: "Null unless `state` is `exited`.",
                anyOf: [{ type: "integer" }, { type: "null" }],
              },
              blocked: { description: "Whether the sandbox stopped it.", type: "boolean" },
              state: {
                description: "`not_run` means that it was refused, or could not start.",
                type: "string",
                enum: ["exited", "running", "stopped", "not_run"],
              },
              output: { description: "The end of what it printed, if it failed.", type: "string" },
            },
            type: "object",
            required: ["command", "exit_code", "blocked", "state"],
          },
        },
        commands_failed: {
          description: "How many of all its commands failed, were stopped or were refused.",
          type: "integer",
        },
        jobs: {
          description:
            "Commands that still run in the background. dsh may go back to work when one ends. The first 20.",
          type: "array",
          items: {
            properties: {
              command: { description: "Its first 200 characters.", type: "string" },
              elapsed_ms: { description: "How long it has run.", type: "integer" },
              id: { description: "dsh's id for it.", type: "string" },
            },
            type: "object",
            required: ["command", "elapsed_ms", "id"],
          },
        },
        cost: {
          description: "What the tokens cost, if the operator has set prices.",
          properties: {
            amount: { description: "In that currency.", type: "number" },
            currency: { description: "An ISO 4217 code, such as USD.", type: "string" },
          },
          type: "object",
          required: ["amount", "currency"],
        },
        isolation: {
          description: "For an isolated task, where its work stands.",
          properties: {
            state: {
              description: "While it is `unapplied`, the project has none of it.",
              type: "string",
              enum: ["unapplied", "applied", "discarded"],
            },
            project: { description: "The folder that the task was given.", type: "string" },
            copy: { description: "The folder that it works in.", type: "string" },
          },
          type: "object",
          required: ["state", "project", "copy"],
        },
        denied: {
          description:
            "Actions that the ceiling, the permission or a missing approval kept from running. The first 20.",
          type: "array",
          items: {
            properties: {
              tool: { description: "The tool that dsh wanted to use.", type: "string" },
              reason: { description: "Why it did not run.", type: "string" },
            },
            type: "object",
            required: ["tool", "reason"],
          },
        },
        ok: {
          description:
            "Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.",
          anyOf: [{ type: "boolean" }, { type: "null" }],
        },
        finish_reason: {
          description:
            "completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        error: {
          description: "Why the work failed.",
          anyOf: [
            {
              properties: {
                message: { description: "What went wrong.", type: "string" },
                code: { description: "dsh's code for it, such as AUTH or QUOTA.", type: "string" },
                status: {
                  description: "The provider's HTTP status.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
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
          description: "The tokens that dsh's model used, subagents included.",
          properties: {
            total_tokens: { description: "The sum of the other four.", type: "integer" },
            input_tokens: { description: "Uncached input only.", type: "integer" },
            output_tokens: { description: "What the model wrote.", type: "integer" },
            cache_read_tokens: {
              description: "Input that the provider had cached.",
              type: "integer",
            },
            cache_write_tokens: {
              description: "Input that the provider added to its cache.",
              type: "integer",
            },
          },
          type: "object",
          required: [
            "total_tokens",
            "input_tokens",
            "output_tokens",
            "cache_read_tokens",
            "cache_write_tokens",
          ],
        },
        files_changed: {
          description: "The first 200.",
          type: "array",
          items: {
            properties: {
              path: {
                description: "From the workspace, or absolute if outside it.",
                type: "string",
              },
              change: {
                description: "What happened to it.",
                type: "string",
                enum: ["created", "modified", "deleted", "renamed"],
              },
              from: { description: "The earlier path of a file that was renamed.", type: "string" },
              uncertain: {
                description: "Someone else may have made this change, or part of it.",
                type: "boolean",
              },
            },
            type: "object",
            required: ["path", "change"],
          },
        },
        files_changed_total: { description: "How many files changed in all.", type: "integer" },
        changes_note: {
          description: "Empty, unless some changes could not be recorded.",
          type: "string",
        },
        workspace: { description: "The absolute path of the session's folder.", type: "string" },
        request_id: {
          description: "The message's id, for dsh_wait and dsh_get_turn_result.",
          type: "string",
        },
        message_seen: { description: "Whether dsh has begun on the message.", type: "boolean" },
        accepted: { description: "Always true. A refusal is a tool error.", type: "boolean" },
        event: {
          description: "What ended the wait.",
          type: "string",
          enum: ["turn_end", "question", "timeout", "idle", "cold"],
        },
        timed_out: {
          description: "Whether the wait ran out while the work goes on.",
          type: "boolean",
        },
        cursor: { description: "The `since` of the next dsh_wait.", type: "integer" },
        since: {
          description: "The event after which this wait looked for an ending.",
          type: "integer",
        },
        last_seq: {
          description: "The number of the session's latest event, or -1 if it has none.",
          type: "integer",
        },
        waited_ms: { description: "How long this call waited.", type: "integer" },
        waited_seconds: { description: "The same, in seconds.", type: "number" },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { description: "Whether work is running or queued.", type: "boolean" },
        waiting_for_answer: {
          description: "Whether dsh has asked a question that is still open.",
          type: "boolean",
        },
        pending_question_count: {
          description: "How many batches of questions are open.",
          type: "integer",
        },
        open_question_count: {
          description: "The same as pending_question_count.",
          type: "integer",
        },
        reply_truncated: {
          description: "Whether the reply is cut. dsh_get_messages has all of it.",
          type: "boolean",
        },
        next_reply_offset: {
          description: "For the rest of a cut reply, give this to dsh_wait as reply_offset.",
          type: "integer",
        },
        turn_count: {
          description: "Above 1 when subagents or a goal carried the message on into later turns.",
          type: "integer",
        },
        stopped: { description: "Whether it was cancelled.", type: "boolean" },
        interrupted: {
          description: "Whether it was cancelled, or its process ended.",
          type: "boolean",
        },
        abort_reason: {
          description: "What cancelled it.",
          anyOf: [
            {
              properties: { kind: { description: "Such as user.", type: "string" } },
              type: "object",
              required: ["kind"],
            },
            { type: "null" },
          ],
        },
        active_tools: {
          description: "The first 20 of dsh's tool calls that are under way.",
          type: "array",
          items: {
            properties: {
              name: { description: "The tool, such as bash.", type: "string" },
              elapsed_ms: { description: "How long it has run.", type: "integer" },
              started_at: { description: "When it began, in ISO 8601.", type: "string" },
              call_id: { description: "The call's id.", type: "string" },
              seq: { description: "The number of the event that began it.", type: "integer" },
            },
            type: "object",
            required: ["name", "elapsed_ms", "started_at", "call_id", "seq"],
          },
        },
        assistant_messages: { description: "How many times the model answered.", type: "integer" },
        started_at: {
          description: "When it began, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        last_event_at: {
          description: "When the latest event happened, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        start_seq: {
          description: "The number of its first event.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        end_seq: {
          description: "The number of its last event, once it has ended.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        outcome: {
          description: "The ending in one word. `none` means that there has been no turn.",
          type: "string",
          enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
        },
        duration_ms: {
          description: "How long it took, or has taken so far.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        tool_calls: { description: "How many tools dsh called.", type: "integer" },
        tool_errors: {
          description:
            "How many of those calls failed. A command that exits with an error does not count.",
          type: "integer",
        },
        turn: {
          description: "The number of its first turn. Null if it began none.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        open: { description: "True while it is queued or running.", type: "boolean" },
        ended_at: {
          description: "When it ended, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        commands_run: {
          description: "How many commands, and other tools that may write anywhere, were run.",
          type: "integer",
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
        "pending",
        "pending_questions",
        "timed_out",
        "cursor",
        "since",
        "last_seq",
        "waited_ms",
        "waited_seconds",
        "request_id",
        "message_seen",
        "accepted",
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
      required: ["message", "session_id"],
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        mode: {
          type: "string",
          enum: ["queue", "steer"],
          default: "queue",
          description:
            "While a turn runs, `queue` waits for a turn of its own and `steer` joins the running one.",
        },
        reasoning_effort: {
          type: "string",
          minLength: 1,
          description:
            "For this message only, such as low for routine work. It cannot be queued behind a running turn.",
        },
        message: {
          type: "string",
          pattern: "\\S",
          description:
            "What dsh should do. It sees none of your context, so say all that it needs.",
        },
        verify: {
          type: "string",
          pattern: "\\S",
          maxLength: 8000,
          description:
            "A shell command, such as `npm test`. The bridge itself runs it in the session's sandbox when the work ends, and gives the result as `verified`. A slash command that starts no turn is not checked.",
        },
        verify_retries: {
          type: "integer",
          minimum: 0,
          maximum: 10,
          default: 0,
          description: "How many times a failure of `verify` goes back to dsh to be fixed.",
        },
        output_schema: {
          type: "object",
          description:
            "A JSON Schema for the answer, which then comes back as `output`. dsh gets two more tries at one that does not match.",
        },
        budget: {
          description:
            "Ends the work at the first of these limits, subagents included. The session can be continued. The operator may have set lower caps.",
          required: [],
          properties: {
            steps: { type: "integer", minimum: 1, description: "Requests to the model." },
            tokens: {
              type: "integer",
              minimum: 1,
              description:
                "Input and output together. It is checked before each request, so the last one may go over.",
            },
            seconds: {
              type: "number",
              exclusiveMinimum: 0,
              maximum: 604800,
              description:
                "From when dsh takes up the message, `verify` and background jobs included.",
            },
            cost: {
              type: "number",
              exclusiveMinimum: 0,
              description:
                "In the operator's currency, and only if they have set prices. It is checked before each request.",
            },
          },
          type: "object",
          additionalProperties: false,
        },
        files: {
          type: "array",
          maxItems: 50,
          items: { type: "string", minLength: 1, maxLength: 4096 },
          description: "Files or images to attach. A relative path starts at the workspace.",
        },
        wait: {
          type: "boolean",
          default: true,
          description: "False returns at once. Collect the result with dsh_wait.",
        },
        include_jobs: {
          type: "boolean",
          default: false,
          description:
            "Also wait for the commands that dsh left running in the background, and for what it does when they end.",
        },
        timeout_seconds: {
          type: "number",
          minimum: 1,
          maximum: 600,
          description:
            "Seconds to wait. The work goes on afterwards. By default 50, or more for a client that is known to allow it.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      type: "object",
      properties: {
        pending: { description: "The work is not over.", type: "boolean" },
        next: { description: "What to call now.", type: "string" },
        activity: {
          description: "What dsh is doing, after a wait that timed out.",
          type: "string",
        },
        notices: {
          description:
            "What the user should be told, such as that an attachment was set aside. Each comes once.",
          type: "array",
          items: { type: "string" },
        },
        pending_questions: {
          description: "What dsh is asking, for dsh_answer_question.",
          type: "array",
          items: {
            properties: {
              call_id: { description: "The batch's id.", type: "string" },
              questions: {
                description: "Answer them all in one call.",
                type: "array",
                items: {
                  properties: {
                    id: { description: "The question's id.", type: "string" },
                    question: { description: "What dsh wants to know.", type: "string" },
                    detail: { description: "More about it.", type: "string" },
                    options: {
                      description: "The answers that dsh suggests.",
                      type: "array",
                      items: {
                        properties: {
                          label: { description: "What to put in `selected`.", type: "string" },
                          description: { description: "What this answer means.", type: "string" },
                          index: { description: "Its place, from 0.", type: "integer" },
                          id: { description: "The same as `label`.", type: "string" },
                        },
                        type: "object",
                        required: ["label", "index", "id"],
                      },
                    },
                    multi_select: {
                      description: "Whether several options may be selected.",
                      type: "boolean",
                    },
                    header: { description: "A short heading.", type: "string" },
                  },
                  type: "object",
                  required: ["id", "question", "options", "multi_select"],
                },
              },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              state: { description: "Always `open`.", type: "string", enum: ["open"] },
            },
            type: "object",
            required: ["call_id", "questions", "answerable", "state"],
          },
        },
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        reply: {
          description:
            "What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.",
          type: "string",
        },
        output: {
          description: "The answer, which matches your `output_schema`.",
          anyOf: [
            { type: "object" },
            { type: "array" },
            { type: "string" },
            { type: "number" },
            { type: "boolean" },
            { type: "null" },
          ],
        },
        output_error: {
          description: "Why the answer does not match your `output_schema`.",
          type: "string",
        },
        verified: {
          description: "The last run of `verify`, if you gave one.",
          properties: {
            ok: { description: "Whether it ran and exited with 0.", type: "boolean" },
            exit_code: {
              description: "Null if it did not run to its end.",
              anyOf: [{ type: "integer" }, { type: "null" }],
            },
            output: {
              description:
                "The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.",
              type: "string",
            },
            blocked: { description: "Whether the sandbox stopped it.", type: "boolean" },
            attempts: { description: "How many times it ran.", type: "integer" },
            command: { description: "What was run.", type: "string" },
          },
          type: "object",
          required: ["ok", "exit_code", "blocked", "attempts", "command"],
        },
        budget_exceeded: {
          description: "The limit that ended the work.",
          type: "string",
          enum: ["steps", "tokens", "seconds", "cost"],
        },
        commands: {
          description:
            "The last five shell commands, subagents' too, after up to three earlier ones that failed.",
          type: "array",
          items: {
            properties: {
              command: { description: "Its first 200 characters.", type: "string" },
              exit_code: {
                description: "Null unless `state` is `exited`.",
                anyOf: [{ type: "integer" }, { type: "null" }],
              },
              blocked: { description: "Whether the sandbox stopped it.", type: "boolean" },
              state: {
                description: "`not_run` means that it was refused, or could not start.",
                type: "string",
                enum: ["exited", "running", "stopped", "not_run"],
              },
              output: { description: "The end of what it printed, if it failed.", type: "string" },
            },
            type: "object",
            required: ["command", "exit_code", "blocked", "state"],
          },
        },
        commands_failed: {
          description: "How many of all its commands failed, were stopped or were refused.",
          type: "integer",
        },
        jobs: {
          description:
            "Commands that still run in the background. dsh may go back to work when one ends. The first 20.",
          type: "array",
          items: {
            properties: {
              command: { description: "Its first 200 characters.", type: "string" },
              elapsed_ms: { description: "How long it has run.", type: "integer" },
              id: { description: "dsh's id for it.", type: "string" },
            },
            type: "object",
            required: ["command", "elapsed_ms", "id"],
          },
        },
        cost: {
          description: "What the tokens cost, if the operator has set prices.",
          properties: {
            amount: { description: "In that currency.", type: "number" },
            currency: { description: "An ISO 4217 code, such as USD.", type: "string" },
          },
          type: "object",
          required: ["amount", "currency"],
        },
        isolation: {
          description: "For an isolated task, where its work stands.",
          properties: {
            state: {
              description: "While it is `unapplied`, the project has none of it.",
              type: "string",
              enum: ["unapplied", "applied", "discarded"],
            },
            project: { description: "The folder that the task was given.", type: "string" },
            copy: { description: "The folder that it works in.", type: "string" },
          },
          type: "object",
          required: ["state", "project", "copy"],
        },
        denied: {
          description:
            "Actions that the ceiling, the permission or a missing approval kept from running. The first 20.",
          type: "array",
          items: {
            properties: {
              tool: { description: "The tool that dsh wanted to use.", type: "string" },
              reason: { description: "Why it did not run.", type: "string" },
            },
            type: "object",
            required: ["tool", "reason"],
          },
        },
        ok: {
          description:
            "Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.",
          anyOf: [{ type: "boolean" }, { type: "null" }],
        },
        finish_reason: {
          description:
            "completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        error: {
          description: "Why the work failed.",
          anyOf: [
            {
              properties: {
                message: { description: "What went wrong.", type: "string" },
                code: { description: "dsh's code for it, such as AUTH or QUOTA.", type: "string" },
                status: {
                  description: "The provider's HTTP status.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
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
          description: "The tokens that dsh's model used, subagents included.",
          properties: {
            total_tokens: { description: "The sum of the other four.", type: "integer" },
            input_tokens: { description: "Uncached input only.", type: "integer" },
            output_tokens: { description: "What the model wrote.", type: "integer" },
            cache_read_tokens: {
              description: "Input that the provider had cached.",
              type: "integer",
            },
            cache_write_tokens: {
              description: "Input that the provider added to its cache.",
              type: "integer",
            },
          },
          type: "object",
          required: [
            "total_tokens",
            "input_tokens",
            "output_tokens",
            "cache_read_tokens",
            "cache_write_tokens",
          ],
        },
        files_changed: {
          description: "The first 200.",
          type: "array",
          items: {
            properties: {
              path: {
                description: "From the workspace, or absolute if outside it.",
                type: "string",
              },
              change: {
                description: "What happened to it.",
                type: "string",
                enum: ["created", "modified", "deleted", "renamed"],
              },
              from: { description: "The earlier path of a file that was renamed.", type: "string" },
              uncertain: {
                description: "Someone else may have made this change, or part of it.",
                type: "boolean",
              },
            },
            type: "object",
            required: ["path", "change"],
          },
        },
        files_changed_total: { description: "How many files changed in all.", type: "integer" },
        changes_note: {
          description: "Empty, unless some changes could not be recorded.",
          type: "string",
        },
        request_id: {
          description: "The message's id, for dsh_wait and dsh_get_turn_result.",
          type: "string",
        },
        message_seen: { description: "Whether dsh has begun on the message.", type: "boolean" },
        accepted: { description: "Always true. A refusal is a tool error.", type: "boolean" },
        event: {
          description: "What ended the wait.",
          type: "string",
          enum: ["turn_end", "question", "timeout", "idle", "cold"],
        },
        timed_out: {
          description: "Whether the wait ran out while the work goes on.",
          type: "boolean",
        },
        cursor: { description: "The `since` of the next dsh_wait.", type: "integer" },
        since: {
          description: "The event after which this wait looked for an ending.",
          type: "integer",
        },
        last_seq: {
          description: "The number of the session's latest event, or -1 if it has none.",
          type: "integer",
        },
        waited_ms: { description: "How long this call waited.", type: "integer" },
        waited_seconds: { description: "The same, in seconds.", type: "number" },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { description: "Whether work is running or queued.", type: "boolean" },
        waiting_for_answer: {
          description: "Whether dsh has asked a question that is still open.",
          type: "boolean",
        },
        pending_question_count: {
          description: "How many batches of questions are open.",
          type: "integer",
        },
        open_question_count: {
          description: "The same as pending_question_count.",
          type: "integer",
        },
        reply_truncated: {
          description: "Whether the reply is cut. dsh_get_messages has all of it.",
          type: "boolean",
        },
        next_reply_offset: {
          description: "For the rest of a cut reply, give this to dsh_wait as reply_offset.",
          type: "integer",
        },
        turn_count: {
          description: "Above 1 when subagents or a goal carried the message on into later turns.",
          type: "integer",
        },
        stopped: { description: "Whether it was cancelled.", type: "boolean" },
        interrupted: {
          description: "Whether it was cancelled, or its process ended.",
          type: "boolean",
        },
        abort_reason: {
          description: "What cancelled it.",
          anyOf: [
            {
              properties: { kind: { description: "Such as user.", type: "string" } },
              type: "object",
              required: ["kind"],
            },
            { type: "null" },
          ],
        },
        active_tools: {
          description: "The first 20 of dsh's tool calls that are under way.",
          type: "array",
          items: {
            properties: {
              name: { description: "The tool, such as bash.", type: "string" },
              elapsed_ms: { description: "How long it has run.", type: "integer" },
              started_at: { description: "When it began, in ISO 8601.", type: "string" },
              call_id: { description: "The call's id.", type: "string" },
              seq: { description: "The number of the event that began it.", type: "integer" },
            },
            type: "object",
            required: ["name", "elapsed_ms", "started_at", "call_id", "seq"],
          },
        },
        assistant_messages: { description: "How many times the model answered.", type: "integer" },
        started_at: {
          description: "When it began, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        last_event_at: {
          description: "When the latest event happened, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        start_seq: {
          description: "The number of its first event.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        end_seq: {
          description: "The number of its last event, once it has ended.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        outcome: {
          description: "The ending in one word. `none` means that there has been no turn.",
          type: "string",
          enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
        },
        duration_ms: {
          description: "How long it took, or has taken so far.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        tool_calls: { description: "How many tools dsh called.", type: "integer" },
        tool_errors: {
          description:
            "How many of those calls failed. A command that exits with an error does not count.",
          type: "integer",
        },
        turn: {
          description: "The number of its first turn. Null if it began none.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        open: { description: "True while it is queued or running.", type: "boolean" },
        ended_at: {
          description: "When it ended, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        commands_run: {
          description: "How many commands, and other tools that may write anywhere, were run.",
          type: "integer",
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
        "pending",
        "pending_questions",
        "timed_out",
        "cursor",
        "since",
        "last_seq",
        "waited_ms",
        "waited_seconds",
        "request_id",
        "message_seen",
        "accepted",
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
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        selected: { description: "The mode from now on.", type: "string" },
        previous: { description: "The mode before.", type: "string" },
        locked: {
          description: "Whether the session has had a turn, and so keeps its mode.",
          type: "boolean",
        },
        note: { description: "When the mode locks.", type: "string" },
      },
      type: "object",
      required: ["session_id", "selected", "previous", "locked", "note"],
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
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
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
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        selected: {
          description: "The model from now on.",
          properties: {
            model: { description: "The model's id.", type: "string" },
            provider: { description: "The provider's id.", type: "string" },
            reasoning_effort: {
              description: "Null for a model that has no efforts.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
          },
          type: "object",
          required: ["model", "provider", "reasoning_effort"],
        },
        previous: {
          description: "The model before.",
          properties: {
            model: { description: "The model's id.", type: "string" },
            provider: { description: "The provider's id.", type: "string" },
            reasoning_effort: {
              description: "Null for a model that has no efforts.",
              anyOf: [{ type: "string" }, { type: "null" }],
            },
          },
          type: "object",
          required: ["model", "provider", "reasoning_effort"],
        },
      },
      type: "object",
      required: ["session_id", "selected", "previous"],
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
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        selected: {
          description: "The level from now on.",
          properties: {
            preset: {
              description: "The level's name, as in dsh_list_permissions.",
              type: "string",
            },
            sandbox: {
              description: "What may be written: read-only, workspace-write or danger-full-access.",
              type: "string",
            },
            approval: {
              description: "`ask` if dsh may ask for more than that, and `never` if not.",
              type: "string",
            },
          },
          type: "object",
          required: ["preset", "sandbox", "approval"],
        },
        previous: {
          description: "The level before.",
          properties: {
            preset: {
              description: "The level's name, as in dsh_list_permissions.",
              type: "string",
            },
            sandbox: {
              description: "What may be written: read-only, workspace-write or danger-full-access.",
              type: "string",
            },
            approval: {
              description: "`ask` if dsh may ask for more than that, and `never` if not.",
              type: "string",
            },
          },
          type: "object",
          required: ["preset", "sandbox", "approval"],
        },
        notified: {
          description: "Whether a conversation under way learns of the change at its next step.",
          type: "boolean",
        },
        note: { description: "When the change applies.", type: "string" },
      },
      type: "object",
      required: ["session_id", "selected", "previous", "notified", "note"],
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
      "Cancel the running turns, end the background jobs and drop the queued messages of all the sessions in dsh_list_client_sessions. They can still be continued. What a person began in an editor goes on.",
    inputSchema: { properties: {}, type: "object", required: [], additionalProperties: false },
    outputSchema: {
      properties: {
        sessions: {
          description: "Those that had something to stop.",
          type: "array",
          items: {
            properties: {
              session_id: {
                description: "The session's id. It keeps working after a restart.",
                type: "string",
              },
              stopped: { description: "Whether running work was stopped.", type: "boolean" },
              cleared: { description: "Queued messages that were dropped.", type: "integer" },
            },
            type: "object",
            required: ["session_id", "stopped", "cleared"],
          },
        },
        count: { description: "How many those are.", type: "integer" },
        client_id: { description: "The id that the bridge gave you as a client.", type: "string" },
      },
      type: "object",
      required: ["sessions", "count", "client_id"],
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
      "Cancel a session's running turn, its subagents and the background jobs of delegated work. Queued messages still run, and the session can be continued.",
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
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        stopped: { description: "False if nothing was running.", type: "boolean" },
        jobs_stopped: { description: "How many background jobs were ended.", type: "integer" },
        status: {
          description: "`cancelling` if a turn was running.",
          type: "string",
          enum: ["cancelling", "idle"],
        },
      },
      type: "object",
      required: ["session_id", "stopped", "jobs_stopped", "status"],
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
      "Wait until a session finishes its work or needs someone, or until the first of several does. Use this in place of sleeping and polling. `event` is turn_end (with the whole outcome; a failed turn is data, not a tool error), question (answer with dsh_answer_question), timeout (do what `next` says), or idle or cold (nothing new has ended, and nothing is running).",
    inputSchema: {
      required: [],
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        session_ids: {
          type: "array",
          minItems: 1,
          maxItems: 100,
          items: { type: "string", minLength: 1 },
          description:
            "In place of session_id. Gives the first of them that has ended or needs someone. Without either, all the sessions whose result you have yet to get.",
        },
        include_jobs: {
          type: "boolean",
          default: false,
          description:
            "Also wait for the commands that dsh left running in the background, and for what it does when they end.",
        },
        reply_offset: {
          type: "integer",
          minimum: 0,
          default: 0,
          description: "Where the reply starts, from next_reply_offset.",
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
          description:
            "Seconds to wait. The work goes on afterwards. By default 50, or more for a client that is known to allow it.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        title: { description: "The session's title, when you wait for several.", type: "string" },
        remaining: {
          description: "When you wait for several: how many of them still have a result to come.",
          type: "integer",
        },
        pending: { description: "The work is not over.", type: "boolean" },
        next: { description: "What to call now.", type: "string" },
        activity: {
          description: "What dsh is doing, after a wait that timed out.",
          type: "string",
        },
        notices: {
          description:
            "What the user should be told, such as that an attachment was set aside. Each comes once.",
          type: "array",
          items: { type: "string" },
        },
        pending_questions: {
          description: "What dsh is asking, for dsh_answer_question.",
          type: "array",
          items: {
            properties: {
              call_id: { description: "The batch's id.", type: "string" },
              questions: {
                description: "Answer them all in one call.",
                type: "array",
                items: {
                  properties: {
                    id: { description: "The question's id.", type: "string" },
                    question: { description: "What dsh wants to know.", type: "string" },
                    detail: { description: "More about it.", type: "string" },
                    options: {
                      description: "The answers that dsh suggests.",
                      type: "array",
                      items: {
                        properties: {
                          label: { description: "What to put in `selected`.", type: "string" },
                          description: { description: "What this answer means.", type: "string" },
                          index: { description: "Its place, from 0.", type: "integer" },
                          id: { description: "The same as `label`.", type: "string" },
                        },
                        type: "object",
                        required: ["label", "index", "id"],
                      },
                    },
                    multi_select: {
                      description: "Whether several options may be selected.",
                      type: "boolean",
                    },
                    header: { description: "A short heading.", type: "string" },
                  },
                  type: "object",
                  required: ["id", "question", "options", "multi_select"],
                },
              },
              answerable: {
                description: "False while it is put to someone in an editor.",
                type: "boolean",
              },
              state: { description: "Always `open`.", type: "string", enum: ["open"] },
            },
            type: "object",
            required: ["call_id", "questions", "answerable", "state"],
          },
        },
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        waiting_for_approval: {
          description:
            "The person is being asked. Call dsh_wait so that your client can show the request.",
          type: "boolean",
        },
        reply: {
          description:
            "What dsh wrote at the end of each of the message's turns, up to 40,000 characters or what your client can take.",
          type: "string",
        },
        output: {
          description: "The answer, which matches your `output_schema`.",
          anyOf: [
            { type: "object" },
            { type: "array" },
            { type: "string" },
            { type: "number" },
            { type: "boolean" },
            { type: "null" },
          ],
        },
        output_error: {
          description: "Why the answer does not match your `output_schema`.",
          type: "string",
        },
        verified: {
          description: "The last run of `verify`, if you gave one.",
          properties: {
            ok: { description: "Whether it ran and exited with 0.", type: "boolean" },
            exit_code: {
              description: "Null if it did not run to its end.",
              anyOf: [{ type: "integer" }, { type: "null" }],
            },
            output: {
              description:
                "The last 2,000 characters that it printed, or why it did not run. With `--tools essential`, only after a failure.",
              type: "string",
            },
            blocked: { description: "Whether the sandbox stopped it.", type: "boolean" },
            attempts: { description: "How many times it ran.", type: "integer" },
            command: { description: "What was run.", type: "string" },
          },
          type: "object",
          required: ["ok", "exit_code", "blocked", "attempts", "command"],
        },
        budget_exceeded: {
          description: "The limit that ended the work.",
          type: "string",
          enum: ["steps", "tokens", "seconds", "cost"],
        },
        commands: {
          description:
            "The last five shell commands, subagents' too, after up to three earlier ones that failed.",
          type: "array",
          items: {
            properties: {
              command: { description: "Its first 200 characters.", type: "string" },
              exit_code: {
                description: "Null unless `state` is `exited`.",
                anyOf: [{ type: "integer" }, { type: "null" }],
              },
              blocked: { description: "Whether the sandbox stopped it.", type: "boolean" },
              state: {
                description: "`not_run` means that it was refused, or could not start.",
                type: "string",
                enum: ["exited", "running", "stopped", "not_run"],
              },
              output: { description: "The end of what it printed, if it failed.", type: "string" },
            },
            type: "object",
            required: ["command", "exit_code", "blocked", "state"],
          },
        },
        commands_failed: {
          description: "How many of all its commands failed, were stopped or were refused.",
          type: "integer",
        },
        jobs: {
          description:
            "Commands that still run in the background. dsh may go back to work when one ends. The first 20.",
          type: "array",
          items: {
            properties: {
              command: { description: "Its first 200 characters.", type: "string" },
              elapsed_ms: { description: "How long it has run.", type: "integer" },
              id: { description: "dsh's id for it.", type: "string" },
            },
            type: "object",
            required: ["command", "elapsed_ms", "id"],
          },
        },
        cost: {
          description: "What the tokens cost, if the operator has set prices.",
          properties: {
            amount: { description: "In that currency.", type: "number" },
            currency: { description: "An ISO 4217 code, such as USD.", type: "string" },
          },
          type: "object",
          required: ["amount", "currency"],
        },
        isolation: {
          description: "For an isolated task, where its work stands.",
          properties: {
            state: {
              description: "While it is `unapplied`, the project has none of it.",
              type: "string",
              enum: ["unapplied", "applied", "discarded"],
            },
            project: { description: "The folder that the task was given.", type: "string" },
            copy: { description: "The folder that it works in.", type: "string" },
          },
          type: "object",
          required: ["state", "project", "copy"],
        },
        denied: {
          description:
            "Actions that the ceiling, the permission or a missing approval kept from running. The first 20.",
          type: "array",
          items: {
            properties: {
              tool: { description: "The tool that dsh wanted to use.", type: "string" },
              reason: { description: "Why it did not run.", type: "string" },
            },
            type: "object",
            required: ["tool", "reason"],
          },
        },
        ok: {
          description:
            "Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.",
          anyOf: [{ type: "boolean" }, { type: "null" }],
        },
        finish_reason: {
          description:
            "completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        error: {
          description: "Why the work failed.",
          anyOf: [
            {
              properties: {
                message: { description: "What went wrong.", type: "string" },
                code: { description: "dsh's code for it, such as AUTH or QUOTA.", type: "string" },
                status: {
                  description: "The provider's HTTP status.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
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
          description: "The tokens that dsh's model used, subagents included.",
          properties: {
            total_tokens: { description: "The sum of the other four.", type: "integer" },
            input_tokens: { description: "Uncached input only.", type: "integer" },
            output_tokens: { description: "What the model wrote.", type: "integer" },
            cache_read_tokens: {
              description: "Input that the provider had cached.",
              type: "integer",
            },
            cache_write_tokens: {
              description: "Input that the provider added to its cache.",
              type: "integer",
            },
          },
          type: "object",
          required: [
            "total_tokens",
            "input_tokens",
            "output_tokens",
            "cache_read_tokens",
            "cache_write_tokens",
          ],
        },
        files_changed: {
          description: "The first 200.",
          type: "array",
          items: {
            properties: {
              path: {
                description: "From the workspace, or absolute if outside it.",
                type: "string",
              },
              change: {
                description: "What happened to it.",
                type: "string",
                enum: ["created", "modified", "deleted", "renamed"],
              },
              from: { description: "The earlier path of a file that was renamed.", type: "string" },
              uncertain: {
                description: "Someone else may have made this change, or part of it.",
                type: "boolean",
              },
            },
            type: "object",
            required: ["path", "change"],
          },
        },
        files_changed_total: { description: "How many files changed in all.", type: "integer" },
        changes_note: {
          description: "Empty, unless some changes could not be recorded.",
          type: "string",
        },
        last_turn: {
          description: "The latest turn that has ended. Null while `pending`.",
          anyOf: [
            {
              properties: {
                ok: {
                  description:
                    "Whether the work ended normally, and passed `verify` and `output_schema` if you gave them. Null until it ends.",
                  anyOf: [{ type: "boolean" }, { type: "null" }],
                },
                finish_reason: {
                  description:
                    "completed, error, aborted, budget, blocked, max-tokens, interrupted or forked. It tells how the turn ended, not whether the task is done.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                error: {
                  description: "Why the work failed.",
                  anyOf: [
                    {
                      properties: {
                        message: { description: "What went wrong.", type: "string" },
                        code: {
                          description: "dsh's code for it, such as AUTH or QUOTA.",
                          type: "string",
                        },
                        status: {
                          description: "The provider's HTTP status.",
                          anyOf: [{ type: "integer" }, { type: "null" }],
                        },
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
                  description: "The tokens that dsh's model used, subagents included.",
                  properties: {
                    total_tokens: { description: "The sum of the other four.", type: "integer" },
                    input_tokens: { description: "Uncached input only.", type: "integer" },
                    output_tokens: { description: "What the model wrote.", type: "integer" },
                    cache_read_tokens: {
                      description: "Input that the provider had cached.",
                      type: "integer",
                    },
                    cache_write_tokens: {
                      description: "Input that the provider added to its cache.",
                      type: "integer",
                    },
                  },
                  type: "object",
                  required: [
                    "total_tokens",
                    "input_tokens",
                    "output_tokens",
                    "cache_read_tokens",
                    "cache_write_tokens",
                  ],
                },
                outcome: {
                  description: "The ending in one word. `none` means that there has been no turn.",
                  type: "string",
                  enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
                },
                duration_ms: {
                  description: "How long it took, or has taken so far.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
                tool_calls: { description: "How many tools dsh called.", type: "integer" },
                tool_errors: {
                  description:
                    "How many of those calls failed. A command that exits with an error does not count.",
                  type: "integer",
                },
                turn: {
                  description: "The number of its first turn. Null if it began none.",
                  anyOf: [{ type: "integer" }, { type: "null" }],
                },
                request_id: {
                  description: "The message that it answers.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
                open: { description: "True while it is queued or running.", type: "boolean" },
                ended_at: {
                  description: "When it ended, in ISO 8601.",
                  anyOf: [{ type: "string" }, { type: "null" }],
                },
              },
              type: "object",
              required: [
                "ok",
                "finish_reason",
                "error",
                "usage",
                "outcome",
                "duration_ms",
                "tool_calls",
                "tool_errors",
                "turn",
                "request_id",
                "open",
                "ended_at",
              ],
            },
            { type: "null" },
          ],
        },
        event: {
          description: "What ended the wait.",
          type: "string",
          enum: ["turn_end", "question", "timeout", "idle", "cold"],
        },
        timed_out: {
          description: "Whether the wait ran out while the work goes on.",
          type: "boolean",
        },
        cursor: { description: "The `since` of the next dsh_wait.", type: "integer" },
        since: {
          description: "The event after which this wait looked for an ending.",
          type: "integer",
        },
        last_seq: {
          description: "The number of the session's latest event, or -1 if it has none.",
          type: "integer",
        },
        waited_ms: { description: "How long this call waited.", type: "integer" },
        waited_seconds: { description: "The same, in seconds.", type: "number" },
        status: {
          description:
            "`idle` does not mean success: see last_turn. A `cold` session reopens at its next message.",
          type: "string",
          enum: ["running", "waiting_for_answer", "idle", "cold"],
        },
        running: { description: "Whether work is running or queued.", type: "boolean" },
        waiting_for_answer: {
          description: "Whether dsh has asked a question that is still open.",
          type: "boolean",
        },
        pending_question_count: {
          description: "How many batches of questions are open.",
          type: "integer",
        },
        open_question_count: {
          description: "The same as pending_question_count.",
          type: "integer",
        },
        reply_truncated: {
          description: "Whether the reply is cut. dsh_get_messages has all of it.",
          type: "boolean",
        },
        next_reply_offset: {
          description: "For the rest of a cut reply, give this to dsh_wait as reply_offset.",
          type: "integer",
        },
        turn_count: {
          description: "Above 1 when subagents or a goal carried the message on into later turns.",
          type: "integer",
        },
        stopped: { description: "Whether it was cancelled.", type: "boolean" },
        interrupted: {
          description: "Whether it was cancelled, or its process ended.",
          type: "boolean",
        },
        abort_reason: {
          description: "What cancelled it.",
          anyOf: [
            {
              properties: { kind: { description: "Such as user.", type: "string" } },
              type: "object",
              required: ["kind"],
            },
            { type: "null" },
          ],
        },
        active_tools: {
          description: "The first 20 of dsh's tool calls that are under way.",
          type: "array",
          items: {
            properties: {
              name: { description: "The tool, such as bash.", type: "string" },
              elapsed_ms: { description: "How long it has run.", type: "integer" },
              started_at: { description: "When it began, in ISO 8601.", type: "string" },
              call_id: { description: "The call's id.", type: "string" },
              seq: { description: "The number of the event that began it.", type: "integer" },
            },
            type: "object",
            required: ["name", "elapsed_ms", "started_at", "call_id", "seq"],
          },
        },
        assistant_messages: { description: "How many times the model answered.", type: "integer" },
        started_at: {
          description: "When it began, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        last_event_at: {
          description: "When the latest event happened, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        start_seq: {
          description: "The number of its first event.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        end_seq: {
          description: "The number of its last event, once it has ended.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        outcome: {
          description: "The ending in one word. `none` means that there has been no turn.",
          type: "string",
          enum: ["success", "failure", "stopped", "incomplete", "running", "none"],
        },
        duration_ms: {
          description: "How long it took, or has taken so far.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        tool_calls: { description: "How many tools dsh called.", type: "integer" },
        tool_errors: {
          description:
            "How many of those calls failed. A command that exits with an error does not count.",
          type: "integer",
        },
        turn: {
          description: "The number of its first turn. Null if it began none.",
          anyOf: [{ type: "integer" }, { type: "null" }],
        },
        request_id: {
          description: "The message that it answers.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        open: { description: "True while it is queued or running.", type: "boolean" },
        ended_at: {
          description: "When it ended, in ISO 8601.",
          anyOf: [{ type: "string" }, { type: "null" }],
        },
        commands_run: {
          description: "How many commands, and other tools that may write anywhere, were run.",
          type: "integer",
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
        "pending",
        "pending_questions",
        "event",
        "timed_out",
        "cursor",
        "since",
        "last_seq",
        "waited_ms",
        "waited_seconds",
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
    name: "dsh_watch",
    title: "Watch a session",
    description:
      "Follow what any session does, step by step: its messages, tool calls and failures, and those of its subagents. This is for showing progress. For the result alone, dsh_wait costs far less.",
    inputSchema: {
      required: ["session_id"],
      properties: {
        session_id: {
          type: "string",
          minLength: 1,
          description: "From dsh_run, dsh_create_session or dsh_list_sessions.",
        },
        cursor: {
          type: "string",
          maxLength: 100000,
          description:
            "The `cursor` of the call before. The call then waits for a new step, or for the work to end. Without it, you get the steps since the latest message at once.",
        },
        wait: {
          type: "boolean",
          default: true,
          description: "False returns at once even with a cursor.",
        },
        timeout_seconds: {
          type: "number",
          minimum: 1,
          maximum: 600,
          description:
            "Seconds to wait. The work goes on afterwards. By default 50, or more for a client that is known to allow it.",
        },
      },
      type: "object",
      additionalProperties: false,
    },
    outputSchema: {
      properties: {
        session_id: {
          description: "The session's id. It keeps working after a restart.",
          type: "string",
        },
        steps: {
          description: "Oldest first.",
          type: "array",
          items: {
            properties: {
              kind: {
                description:
                  "A message, a tool call, a call or command that failed, the result of `verify`, or a turn that ended early.",
                type: "string",
                enum: ["user", "assistant", "call", "failure", "check", "end"],
              },
              text: { description: "What happened, cut at 4,000 characters.", type: "string" },
              subagent: { description: "The id of the subagent that did it.", type: "string" },
            },
            type: "object",
            required: ["kind", "text"],
          },
        },
        cursor: { description: "The `cursor` of the next call.", type: "string" },
        running: { description: "Whether work is running or queued.", type: "boolean" },
        has_more: { description: "Whether more steps are ready.", type: "boolean" },
      },
      type: "object",
      required: ["steps", "cursor", "running", "has_more", "session_id"],
    },
    annotations: {
      readOnlyHint: true,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint: false,
    },
  },
];

export const TOOL_LISTINGS: Record<"all" | "essential", Tool[]> = {
  all: TOOL_LISTING,
  essential: [
    {
      name: "dsh_answer_question",
      title: "Answer questions",
      description:
        "Answer one batch of pending_questions, then call dsh_wait. Ask the user if you do not know.",
      inputSchema: {
        properties: {
          session_id: { type: "string", description: "From dsh_run." },
          call_id: { type: "string", description: "The batch's call_id." },
          answers: {
            description: "One for each question.",
            type: "array",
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
            },
          },
        },
        type: "object",
        required: ["session_id", "call_id", "answers"],
      },
      annotations: {
        readOnlyHint: false,
        destructiveHint: true,
        idempotentHint: false,
        openWorldHint: true,
      },
    },
    {
      name: "dsh_apply_changes",
      title: "Apply an isolated task",
      description:
        "Merge an isolated task's changes into the project. On `conflicts`, nothing changes.",
      inputSchema: {
        properties: { session_id: { type: "string", description: "From dsh_run." } },
        type: "object",
        required: ["session_id"],
      },
      annotations: {
        readOnlyHint: false,
        destructiveHint: true,
        idempotentHint: true,
        openWorldHint: false,
      },
    },
    {
      name: "dsh_discard_changes",
      title: "Discard a task",
      description: "Stop a task and drop its changes. One that was not isolated is undone.",
      inputSchema: {
        properties: { session_id: { type: "string", description: "From dsh_run." } },
        type: "object",
        required: ["session_id"],
      },
      annotations: {
        readOnlyHint: false,
        destructiveHint: true,
        idempotentHint: true,
        openWorldHint: false,
      },
    },
    {
      name: "dsh_get_changes",
      title: "Get the changes",
      description: "Get the diff of all that a session changed.",
      inputSchema: {
        required: ["session_id"],
        properties: {
          session_id: { type: "string", description: "From dsh_run." },
          cursor: { type: "string", description: "The next_cursor of the page before." },
        },
        type: "object",
      },
      annotations: {
        readOnlyHint: true,
        destructiveHint: false,
        idempotentHint: true,
        openWorldHint: false,
      },
    },
    {
      name: "dsh_run",
      title: "Run a task",
      description:
        "Hand a coding task to dsh, a cheap agent that reads, edits and runs code. Trust `verified` and `commands` over `reply`. If `pending` is true the work goes on: do what `next` says. For several tasks at once, give each isolate true and wait false, then call dsh_wait.",
      inputSchema: {
        required: ["message"],
        properties: {
          isolate: {
            type: "boolean",
            default: false,
            description:
              "Work in a copy of the project, until dsh_apply_changes or dsh_discard_changes.",
          },
          title: { type: "string", description: "A short name." },
          message: {
            type: "string",
            description:
              "What dsh should do. It sees none of your context, so say all that it needs.",
          },
          verify: {
            type: "string",
            description: "A command such as `npm test`, run when dsh is done. See `verified`.",
          },
          verify_retries: {
            type: "integer",
            default: 0,
            description: "How many times dsh may fix a failed verify.",
          },
          output_schema: {
            type: "object",
            description: "A JSON Schema. The answer comes as `output`.",
          },
          budget: {
            description: "Ends the work at any of these.",
            properties: {
              steps: { type: "integer", description: "Model requests." },
              tokens: { type: "integer", description: "Input and output." },
              seconds: { type: "number", description: "From its start." },
              cost: { type: "number", description: "Needs prices." },
            },
            type: "object",
          },
          files: {
            type: "array",
            items: { type: "string" },
            description: "Paths of files or images to attach.",
          },
          wait: {
            type: "boolean",
            default: true,
            description: "False returns at once, for dsh_wait.",
          },
          workspace: { type: "string", description: "An absolute path. By default, your project." },
          permission: {
            type: "string",
            description: "read-only, or workspace-write (the default).",
          },
          model: { type: "string", description: "Such as deepseek/flash or deepseek/pro." },
        },
        type: "object",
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
        "Follow up in a session, which remembers its earlier work. The result is as from dsh_run.",
      inputSchema: {
        required: ["message", "session_id"],
        properties: {
          session_id: { type: "string", description: "From dsh_run." },
          message: {
            type: "string",
            description:
              "What dsh should do. It sees none of your context, so say all that it needs.",
          },
          verify: {
            type: "string",
            description: "A command such as `npm test`, run when dsh is done. See `verified`.",
          },
          verify_retries: {
            type: "integer",
            default: 0,
            description: "How many times dsh may fix a failed verify.",
          },
          output_schema: {
            type: "object",
            description: "A JSON Schema. The answer comes as `output`.",
          },
          budget: {
            description: "Ends the work at any of these.",
            properties: {
              steps: { type: "integer", description: "Model requests." },
              tokens: { type: "integer", description: "Input and output." },
              seconds: { type: "number", description: "From its start." },
              cost: { type: "number", description: "Needs prices." },
            },
            type: "object",
          },
          files: {
            type: "array",
            items: { type: "string" },
            description: "Paths of files or images to attach.",
          },
          wait: {
            type: "boolean",
            default: true,
            description: "False returns at once, for dsh_wait.",
          },
        },
        type: "object",
      },
      annotations: {
        readOnlyHint: false,
        destructiveHint: true,
        idempotentHint: false,
        openWorldHint: true,
      },
    },
    {
      name: "dsh_stop_session",
      title: "Stop a session",
      description: "Stop a session's work. It can be continued.",
      inputSchema: {
        properties: { session_id: { type: "string", description: "From dsh_run." } },
        type: "object",
        required: ["session_id"],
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
        "Wait for the first of these tasks to end or ask a question, and get its result. Call again for the `remaining` ones.",
      inputSchema: {
        properties: {
          session_ids: {
            type: "array",
            items: { type: "string" },
            description: "By default, all whose result you have yet to get.",
          },
          include_jobs: {
            type: "boolean",
            default: false,
            description: "Also wait for background `jobs`.",
          },
          reply_offset: { type: "integer", default: 0, description: "Where a cut reply goes on." },
        },
        type: "object",
      },
      annotations: {
        readOnlyHint: true,
        destructiveHint: false,
        idempotentHint: true,
        openWorldHint: false,
      },
    },
  ],
};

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
  dsh_apply_changes: [
    "session_not_found",
    "session_archived",
    "session_locked",
    "session_busy",
    "not_isolated",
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
    "mode_not_found",
    "model_not_found",
    "model_ambiguous",
    "effort_not_supported",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_discard_changes: [
    "session_not_found",
    "session_archived",
    "session_locked",
    "session_busy",
    "already_applied",
    "permission_denied",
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
    "mode_not_found",
    "model_not_found",
    "model_ambiguous",
    "effort_not_supported",
    "auth_required",
    "model_failed",
    "turn_failed",
    "isolation_failed",
    "unsupported_content",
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
    "isolation_failed",
    "unsupported_content",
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
    "client_identity_required",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
  dsh_watch: [
    "session_not_found",
    "invalid_params",
    "too_many_calls",
    "state_unreadable",
    "internal_error",
  ],
};
