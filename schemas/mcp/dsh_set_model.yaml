# yaml-language-server: $schema=../meta/mcp-tool.schema.json
name: dsh_set_model
title: Set the model
description: Change one session's model, its reasoning effort or both. A new model starts at its own default effort.
effect: sets
input:
  include: [ModelArguments]
  required: [session_id]
  properties:
    session_id: { $ref: SessionId }
output:
  properties:
    session_id: { $ref: ItsSessionId }
    selected: { $ref: ModelChoice, description: The model from now on. }
    previous: { $ref: ModelChoice, description: The model before. }
errors:
  [
    session_not_found,
    session_archived,
    session_locked,
    model_not_found,
    model_ambiguous,
    effort_not_supported,
  ]
examples:
  - arguments:
      {
        session_id: $session,
        model: deepseek-v4-pro,
        provider: deepseek-official,
        reasoning_effort: max,
      }
    result:
      { selected: { provider: deepseek-official, model: deepseek-v4-pro, reasoning_effort: max } }
