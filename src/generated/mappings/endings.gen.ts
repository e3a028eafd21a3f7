// Generated from schemas/mappings/ by `npm run generate`. Do not edit.

export function endingSpec(kind: string | undefined) {
  switch (kind) {
    case "completed":
      return {
        stopReason: "end_turn",
        outcome: "success",
        summary: "The model finished.",
      } as const;
    case "max-tokens":
      return {
        stopReason: "max_tokens",
        outcome: "incomplete",
        summary: "The answer reached the output limit.",
      } as const;
    case "aborted":
      return {
        stopReason: "cancelled",
        outcome: "stopped",
        summary: "The turn was cancelled.",
      } as const;
    case "forked":
      return {
        stopReason: "cancelled",
        outcome: "stopped",
        summary: "A fork cut the turn short.",
      } as const;
    case "blocked":
      return {
        stopReason: "refusal",
        outcome: "failure",
        summary: "A hook refused to let the turn run.",
      } as const;
    case "interrupted":
      return {
        stopReason: null,
        outcome: "incomplete",
        summary: "The process that ran the turn ended.",
      } as const;
    case "error":
      return { stopReason: null, outcome: "failure", summary: "The turn failed." } as const;
    default:
      return {
        stopReason: null,
        outcome: "failure",
        summary: "The turn ended in a way that this bridge does not know.",
      } as const;
  }
}

export function failureSpec(code: string) {
  switch (code) {
    case "MISSING_CREDENTIAL":
    case "INVALID_CREDENTIAL":
    case "AUTH":
      return {
        error: "auth_required",
        remedy:
          "Run `dsh-bridge login` to store a DeepSeek key, or set this provider's key in dsh.",
      } as const;
    case "ACCOUNT_SIGN_IN_REQUIRED":
    case "ACCOUNT_TOKEN_INVALID":
      return {
        error: "auth_required",
        remedy: "Sign in to your DeepSeek account in dsh, or pick a model that uses a key.",
      } as const;
    case "QUOTA":
    case "ACCOUNT_QUOTA":
      return {
        error: "model_failed",
        remedy: "Top up the provider's balance, or pick another model.",
      } as const;
    case "RATE_LIMIT":
    case "SERVER":
    case "TIMEOUT":
    case "TRANSPORT":
    case "STREAM_CLOSED":
    case "EMPTY_RESPONSE":
    case "MALFORMED_RESPONSE":
      return {
        error: "model_failed",
        remedy: "Send the prompt again in a moment, or pick another model.",
      } as const;
    case "CONTEXT_WINDOW_EXCEEDED":
      return { error: "model_failed", remedy: "Run /compact, or start a new session." } as const;
    case "NO_ADAPTER":
    case "UNKNOWN_MODEL":
    case "MODEL_UNSUPPORTED":
    case "UNSUPPORTED_REASONING_EFFORT":
      return { error: "model_failed", remedy: "Pick another model or thought level." } as const;
    case "MODEL_SWITCH_COMPACTION_FAILED":
      return {
        error: "model_failed",
        remedy: "Go back to the earlier model and run /compact, or pick one with a larger context.",
      } as const;
    case "CONTENT_REFUSED":
      return {
        error: "model_failed",
        remedy:
          "The provider refused this content. Reword the prompt, start a new session, or pick another model.",
      } as const;
    case "CLIENT_UPGRADE_REQUIRED":
      return {
        error: "model_failed",
        remedy: "Upgrade dsh and dsh-bridge, or pick a model that uses a key.",
      } as const;
    case "UNKNOWN":
      return {
        error: "turn_failed",
        remedy:
          "Send the prompt again. If it keeps failing, `dsh-bridge status` names the host's log.",
      } as const;
    default:
      return {
        error: "model_failed",
        remedy: "Change the prompt or the model, and try again.",
      } as const;
  }
}
