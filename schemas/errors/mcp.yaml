# yaml-language-server: $schema=../meta/errors.schema.json
workspace_required:
  {
    rpc: -32602,
    summary: "Neither `workspace` nor `workspace_id` was given, and the client has no project.",
  }
workspace_not_found: { rpc: -32602, summary: No workspace has this id. }
workspace_not_empty: { rpc: -32602, summary: The workspace has sessions that are not archived. }
session_archived: { rpc: -32602, summary: An archived session can only be read. }
turn_not_found: { rpc: -32602, summary: The session has no turn with this number. }
request_not_found: { rpc: -32602, summary: The session has no message with this request id. }
question_not_found:
  { rpc: -32602, summary: No question with this id is waiting for the caller's answer. }
permission_denied:
  { rpc: -32602, summary: "The level or the folder is above the ceiling, `max_permission`." }
client_identity_required:
  { rpc: -32602, summary: "The HTTP request names no client, so it owns no sessions." }
port_unavailable: { rpc: -32603, summary: The HTTP server cannot listen on its port. }
isolation_failed: { rpc: -32603, summary: The project could not be copied for an isolated task. }
not_isolated: { rpc: -32602, summary: "The session has no copy whose changes could be applied." }
already_applied:
  { rpc: -32602, summary: "The isolated task was applied, so there is no copy to drop." }
