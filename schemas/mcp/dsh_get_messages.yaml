# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_get_messages
title: Get messages
description: >-
  Read a session's conversation, archived or not: the latest user and assistant messages, oldest
  first, without tool calls. A page holds at most 40,000 characters.
effect: reads
input:
  required: [session_id]
  properties:
    session_id: { $ref: SessionId }
    limit:
      {
        type: integer,
        minimum: 1,
        maximum: 200,
        default: 20,
        description: The most messages to return.,
      }
    max_chars:
      {
        type: integer,
        minimum: 200,
        maximum: 40000,
        default: 40000,
        description: The most text to return at once.,
      }
    before_seq: { type: integer, minimum: 0, description: The next_before_seq of the page before. }
    text_offset:
      {
        type: integer,
        minimum: 0,
        default: 0,
        description: "Where the text of the page's last message starts, from its next_text_offset.",
      }
output:
  properties:
    session_id: { $ref: ItsSessionId }
    messages: { type: array, items: { $ref: Message }, description: Oldest first. }
    has_more: { $ref: HasMore }
    next_before_seq:
      {
        type: integer,
        nullable: true,
        description: The `before_seq` that gives the earlier messages.,
      }
    last_turn: { $ref: LastTurn }
    archived: { $ref: Archived }
errors: [session_not_found]
examples:
  - given: turn
    arguments: { session_id: $session }
    result:
      {
        messages: [{ role: user }, { role: assistant, text: Done. }],
        has_more: false,
        next_before_seq: null,
      }
