# yaml-language-server: $schema=../meta/errors.schema.json
parse_error: { rpc: -32700, summary: The line is not JSON. }
invalid_request:
  { rpc: -32600, summary: "The message is not JSON-RPC, or came before `initialize`." }
message_too_large:
  { rpc: -32600, summary: "The message is too long, too deep or has too many values." }
invalid_params: { rpc: -32602, summary: A parameter is missing or has a value that is not allowed. }
unsupported_content: { rpc: -32602, summary: The model or dsh cannot take part of the prompt. }
auth_required: { rpc: -32000, summary: The model's key is missing or was refused. }
session_not_found: { rpc: -32002, summary: No session has this id. }
session_locked: { rpc: -32603, summary: Another dsh process is writing the session. }
session_busy: { rpc: -32603, summary: "The session is running a turn, or its queue is full." }
too_many_calls: { rpc: -32603, summary: The client has too many calls under way. }
model_not_found: { rpc: -32602, summary: No provider has this model. }
model_ambiguous: { rpc: -32602, summary: More than one provider has this model. }
effort_not_supported: { rpc: -32602, summary: The model does not have this thought level. }
mode_not_found: { rpc: -32602, summary: dsh has no working preset with this id. }
mode_locked: { rpc: -32602, summary: The preset cannot change after the first turn. }
permission_not_found: { rpc: -32602, summary: The session has no such mode or permission level. }
model_failed: { rpc: -32603, summary: The model request failed. The session stays usable. }
turn_failed: { rpc: -32603, summary: dsh could not finish the turn. The session stays usable. }
dsh_unavailable:
  { rpc: -32603, summary: "dsh is missing, too old, did not boot or lacks a service." }
state_unreadable:
  { rpc: -32603, summary: "A file of the bridge is damaged, or comes from a later release." }
internal_error:
  { rpc: -32603, summary: A fault in the bridge or in dsh. The host's log has the details. }
