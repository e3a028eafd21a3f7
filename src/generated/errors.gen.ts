// Generated from schemas/errors/ by `npm run generate`. Do not edit.

export const RPC_CODES = {
  parse_error: -32700,
  invalid_request: -32600,
  message_too_large: -32600,
  invalid_params: -32602,
  unsupported_content: -32602,
  auth_required: -32000,
  session_not_found: -32002,
  session_locked: -32603,
  session_busy: -32603,
  model_not_found: -32602,
  model_ambiguous: -32602,
  effort_not_supported: -32602,
  mode_not_found: -32602,
  mode_locked: -32602,
  permission_not_found: -32602,
  roots_unavailable: -32602,
  model_failed: -32603,
  turn_failed: -32603,
  dsh_unavailable: -32603,
  state_unreadable: -32603,
  internal_error: -32603,
  invalid_usage: -32602,
  invalid_setting: -32602,
  join_refused: -32603,
  host_lost: -32603,
} as const;

export type ErrorCode = keyof typeof RPC_CODES;
