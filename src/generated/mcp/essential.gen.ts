// Generated from schemas/mcp/ by `npm run generate`. Do not edit.

import type { ToolName } from "./types.gen.ts";

/** The fields to keep, in order. `usual` is a value to leave out, and `fields` narrows an object. */
export interface EssentialFields {
  [name: string]: { usual?: unknown; fields?: EssentialFields };
}

export const ESSENTIAL_RESULTS: Partial<Record<ToolName, EssentialFields>> = {
  dsh_answer_question: { session_id: {}, accepted: {}, next: {} },
  dsh_apply_changes: { applied: {}, files: {}, conflicts: { usual: [] }, next: {} },
  dsh_discard_changes: {
    discarded: {},
    files: { usual: [] },
    conflicts: { usual: [] },
    left: { usual: [] },
  },
  dsh_get_changes: {
    session_id: {},
    diff: {},
    next_cursor: {},
    files_changed: {},
    files_changed_total: { usual: 0 },
    changes_note: { usual: "" },
  },
  dsh_run: {
    title: {},
    pending: {},
    next: {},
    activity: {},
    pending_questions: {
      usual: [],
      fields: {
        call_id: {},
        questions: {
          fields: {
            id: {},
            question: {},
            detail: {},
            options: { fields: { label: {}, description: {} } },
            multi_select: { usual: false },
          },
        },
        answerable: { usual: true },
      },
    },
    session_id: {},
    waiting_for_approval: { usual: false },
    reply: {},
    output: {},
    output_error: {},
    verified: {
      fields: {
        ok: {},
        exit_code: { usual: 0 },
        output: {},
        blocked: { usual: false },
        attempts: { usual: 1 },
      },
    },
    budget_exceeded: {},
    commands: {
      usual: [],
      fields: { command: {}, exit_code: {}, blocked: { usual: false }, state: { usual: "exited" } },
    },
    commands_failed: { usual: 0 },
    jobs: { usual: [], fields: { command: {} } },
    cost: {},
    isolation: { fields: { state: {} } },
    denied: { usual: [] },
    ok: {},
    finish_reason: { usual: "completed" },
    error: { fields: { message: {}, code: {} } },
    usage: { fields: { total_tokens: {} } },
    files_changed: {},
    files_changed_total: { usual: 0 },
    changes_note: { usual: "" },
  },
  dsh_send_message: {
    pending: {},
    next: {},
    activity: {},
    pending_questions: {
      usual: [],
      fields: {
        call_id: {},
        questions: {
          fields: {
            id: {},
            question: {},
            detail: {},
            options: { fields: { label: {}, description: {} } },
            multi_select: { usual: false },
          },
        },
        answerable: { usual: true },
      },
    },
    session_id: {},
    waiting_for_approval: { usual: false },
    reply: {},
    output: {},
    output_error: {},
    verified: {
      fields: {
        ok: {},
        exit_code: { usual: 0 },
        output: {},
        blocked: { usual: false },
        attempts: { usual: 1 },
      },
    },
    budget_exceeded: {},
    commands: {
      usual: [],
      fields: { command: {}, exit_code: {}, blocked: { usual: false }, state: { usual: "exited" } },
    },
    commands_failed: { usual: 0 },
    jobs: { usual: [], fields: { command: {} } },
    cost: {},
    isolation: { fields: { state: {} } },
    denied: { usual: [] },
    ok: {},
    finish_reason: { usual: "completed" },
    error: { fields: { message: {}, code: {} } },
    usage: { fields: { total_tokens: {} } },
    files_changed: {},
    files_changed_total: { usual: 0 },
    changes_note: { usual: "" },
  },
  dsh_stop_session: { session_id: {}, stopped: {}, jobs_stopped: { usual: 0 } },
  dsh_wait: {
    title: {},
    remaining: {},
    pending: {},
    next: {},
    activity: {},
    pending_questions: {
      usual: [],
      fields: {
        call_id: {},
        questions: {
          fields: {
            id: {},
            question: {},
            detail: {},
            options: { fields: { label: {}, description: {} } },
            multi_select: { usual: false },
          },
        },
        answerable: { usual: true },
      },
    },
    session_id: {},
    waiting_for_approval: { usual: false },
    reply: {},
    output: {},
    output_error: {},
    verified: {
      fields: {
        ok: {},
        exit_code: { usual: 0 },
        output: {},
        blocked: { usual: false },
        attempts: { usual: 1 },
      },
    },
    budget_exceeded: {},
    commands: {
      usual: [],
      fields: { command: {}, exit_code: {}, blocked: { usual: false }, state: { usual: "exited" } },
    },
    commands_failed: { usual: 0 },
    jobs: { usual: [], fields: { command: {} } },
    cost: {},
    isolation: { fields: { state: {} } },
    denied: { usual: [] },
    ok: {},
    finish_reason: { usual: "completed" },
    error: { fields: { message: {}, code: {} } },
    usage: { fields: { total_tokens: {} } },
    files_changed: {},
    files_changed_total: { usual: 0 },
    changes_note: { usual: "" },
  },
};
