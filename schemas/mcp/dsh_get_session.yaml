# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_get_session
title: Get a session
description: Get a session's folder, mode, model, permission, status, queue and questions, and if asked its latest messages.
effect: reads
input:
  required: [session_id]
  properties:
    session_id: { $ref: SessionId }
    include_messages:
      { type: boolean, default: true, description: Whether to add the latest messages. }
    message_limit: { type: integer, minimum: 1, maximum: 200, default: 6, description: How many. }
output:
  include: [SessionFacts, SessionStatus]
  optional: [messages]
  properties:
    title: { $ref: Title }
    messages:
      { type: array, items: { $ref: Message }, description: "The latest messages, oldest first." }
    pending_questions: { $ref: Batches }
    blank: { $ref: Blank }
errors: [session_not_found]
examples:
  - given: turn
    arguments: { session_id: $session, message_limit: 1 }
    result:
      {
        workspace: $cwd,
        mode: standard,
        blank: false,
        messages: [{ role: assistant, text: Done. }],
      }
