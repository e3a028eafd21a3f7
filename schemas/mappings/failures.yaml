# yaml-language-server: $schema=../meta/failure-mappings.schema.json
failures:
  - codes: [MISSING_CREDENTIAL, INVALID_CREDENTIAL, AUTH]
    error: auth_required
    remedy: Run `dsh-bridge login` to store a DeepSeek key, or set this provider's key in dsh.
  - codes: [ACCOUNT_SIGN_IN_REQUIRED, ACCOUNT_TOKEN_INVALID]
    error: auth_required
    remedy: Sign in to your DeepSeek account in dsh, or pick a model that uses a key.
  - codes: [QUOTA, ACCOUNT_QUOTA]
    error: model_failed
    remedy: Top up the provider's balance, or pick another model.
  - codes:
      [RATE_LIMIT, SERVER, TIMEOUT, TRANSPORT, STREAM_CLOSED, EMPTY_RESPONSE, MALFORMED_RESPONSE]
    error: model_failed
    remedy: Send the prompt again in a moment, or pick another model.
  - codes: [CONTEXT_WINDOW_EXCEEDED]
    error: model_failed
    remedy: Run /compact, or start a new session.
  - codes: [NO_ADAPTER, UNKNOWN_MODEL, MODEL_UNSUPPORTED, UNSUPPORTED_REASONING_EFFORT]
    error: model_failed
    remedy: Pick another model or thought level.
  - codes: [MODEL_SWITCH_COMPACTION_FAILED]
    error: model_failed
    remedy: Go back to the earlier model and run /compact, or pick one with a larger context.
  - codes: [CONTENT_REFUSED]
    error: model_failed
    remedy: The provider refused this content. Reword the prompt, start a new session, or pick another model.
  - codes: [CLIENT_UPGRADE_REQUIRED]
    error: model_failed
    remedy: Upgrade dsh and dsh-bridge, or pick a model that uses a key.
  - codes: [UNKNOWN]
    error: turn_failed
    remedy: Send the prompt again. If it keeps failing, `dsh-bridge status` names the host's log.
otherwise:
  error: model_failed
  remedy: Change the prompt or the model, and try again.
