// Generated from schemas/mcp/ by `npm run generate`. Do not edit.

import type { ToolName } from "./types.gen.ts";

/** The fields to keep, in order. `usual` is a value to leave out, and `fields` narrows an object. */
export interface EssentialFields {
  [name: string]: { usual?: unknown; fields?: EssentialFields };
}

export const ESSENTIAL_RESULTS: Partial<Record<ToolName, EssentialFields>> = {
  dsh_answer_question: { session_id: {}, accepted: {} },
  dsh_get_changes: {
    session_id: {},
    diff: {},
    next_cursor: {},
    files_changed: {},
    files_changed_total: { usual: 0 },
    changes_note: { usual: "" },
  },
  dsh_run: {
    pending: {},
    next: {},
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
    reply_truncated: { usual: false },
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
    reply_truncated: { usual: false },
    denied: { usual: [] },
    ok: {},
    finish_reason: { usual: "completed" },
    error: { fields: { message: {}, code: {} } },
    usage: { fields: { total_tokens: {} } },
  },
  dsh_stop_session: { session_id: {}, stopped: {} },
  dsh_wait: {
    pending: {},
    next: {},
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
    reply_truncated: { usual: false },
    denied: { usual: [] },
    ok: {},
    finish_reason: { usual: "completed" },
    error: { fields: { message: {}, code: {} } },
    usage: { fields: { total_tokens: {} } },
  },
};
