# yaml-language-server: $schema=../meta/ending-mappings.schema.json
endings:
  completed: { stopReason: end_turn, outcome: success, summary: The model finished. }
  max-tokens:
    { stopReason: max_tokens, outcome: incomplete, summary: The answer reached the output limit. }
  aborted: { stopReason: cancelled, outcome: stopped, summary: The turn was cancelled. }
  forked: { stopReason: cancelled, outcome: stopped, summary: A fork cut the turn short. }
  blocked: { stopReason: refusal, outcome: failure, summary: A hook refused to let the turn run. }
  interrupted:
    outcome: incomplete
    summary: The process that ran the turn ended.
  error: { outcome: failure, summary: The turn failed. }
otherwise: { outcome: failure, summary: The turn ended in a way that this bridge does not know. }
