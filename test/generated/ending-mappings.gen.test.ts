// Generated from schemas/mappings/ by `npm run generate`. Do not edit.

import { expect, test } from "vitest";
import { responseFor } from "../support/projection.ts";

test("the ending completed", () => {
  expect(responseFor({ kind: "completed" })).toMatchObject({ stopReason: "end_turn" });
});

test("the ending max-tokens", () => {
  expect(responseFor({ kind: "max-tokens" })).toMatchObject({ stopReason: "max_tokens" });
});

test("the ending aborted", () => {
  expect(responseFor({ kind: "aborted" })).toMatchObject({ stopReason: "cancelled" });
});

test("the ending forked", () => {
  expect(responseFor({ kind: "forked" })).toMatchObject({ stopReason: "cancelled" });
});

test("the ending blocked", () => {
  expect(responseFor({ kind: "blocked" })).toMatchObject({ stopReason: "refusal" });
});

test("the ending interrupted", () => {
  expect(responseFor({ kind: "interrupted" })).toMatchObject({ code: "turn_failed" });
});

test("the ending error", () => {
  expect(responseFor({ kind: "error" })).toMatchObject({ code: "turn_failed" });
});

test("the ending unlisted", () => {
  expect(responseFor({ kind: "unlisted" })).toMatchObject({ code: "turn_failed" });
});

test("the failure MISSING_CREDENTIAL", () => {
  expect(
    responseFor({ kind: "error", error: { code: "MISSING_CREDENTIAL", message: "It broke" } }),
  ).toMatchObject({
    code: "auth_required",
    message:
      "It broke. Run `dsh-bridge login` to store a DeepSeek key, or set this provider's key in dsh.",
  });
});

test("the failure INVALID_CREDENTIAL", () => {
  expect(
    responseFor({ kind: "error", error: { code: "INVALID_CREDENTIAL", message: "It broke" } }),
  ).toMatchObject({
    code: "auth_required",
    message:
      "It broke. Run `dsh-bridge login` to store a DeepSeek key, or set this provider's key in dsh.",
  });
});

test("the failure AUTH", () => {
  expect(
    responseFor({ kind: "error", error: { code: "AUTH", message: "It broke" } }),
  ).toMatchObject({
    code: "auth_required",
    message:
      "It broke. Run `dsh-bridge login` to store a DeepSeek key, or set this provider's key in dsh.",
  });
});

test("the failure ACCOUNT_SIGN_IN_REQUIRED", () => {
  expect(
    responseFor({
      kind: "error",
      error: { code: "ACCOUNT_SIGN_IN_REQUIRED", message: "It broke" },
    }),
  ).toMatchObject({
    code: "auth_required",
    message: "It broke. Sign in to your DeepSeek account in dsh, or pick a model that uses a key.",
  });
});

test("the failure ACCOUNT_TOKEN_INVALID", () => {
  expect(
    responseFor({ kind: "error", error: { code: "ACCOUNT_TOKEN_INVALID", message: "It broke" } }),
  ).toMatchObject({
    code: "auth_required",
    message: "It broke. Sign in to your DeepSeek account in dsh, or pick a model that uses a key.",
  });
});

test("the failure QUOTA", () => {
  expect(
    responseFor({ kind: "error", error: { code: "QUOTA", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Top up the provider's balance, or pick another model.",
  });
});

test("the failure ACCOUNT_QUOTA", () => {
  expect(
    responseFor({ kind: "error", error: { code: "ACCOUNT_QUOTA", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Top up the provider's balance, or pick another model.",
  });
});

test("the failure RATE_LIMIT", () => {
  expect(
    responseFor({ kind: "error", error: { code: "RATE_LIMIT", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Send the prompt again in a moment, or pick another model.",
  });
});

test("the failure SERVER", () => {
  expect(
    responseFor({ kind: "error", error: { code: "SERVER", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Send the prompt again in a moment, or pick another model.",
  });
});

test("the failure TIMEOUT", () => {
  expect(
    responseFor({ kind: "error", error: { code: "TIMEOUT", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Send the prompt again in a moment, or pick another model.",
  });
});

test("the failure TRANSPORT", () => {
  expect(
    responseFor({ kind: "error", error: { code: "TRANSPORT", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Send the prompt again in a moment, or pick another model.",
  });
});

test("the failure STREAM_CLOSED", () => {
  expect(
    responseFor({ kind: "error", error: { code: "STREAM_CLOSED", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Send the prompt again in a moment, or pick another model.",
  });
});

test("the failure EMPTY_RESPONSE", () => {
  expect(
    responseFor({ kind: "error", error: { code: "EMPTY_RESPONSE", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Send the prompt again in a moment, or pick another model.",
  });
});

test("the failure MALFORMED_RESPONSE", () => {
  expect(
    responseFor({ kind: "error", error: { code: "MALFORMED_RESPONSE", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Send the prompt again in a moment, or pick another model.",
  });
});

test("the failure CONTEXT_WINDOW_EXCEEDED", () => {
  expect(
    responseFor({ kind: "error", error: { code: "CONTEXT_WINDOW_EXCEEDED", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Run /compact, or start a new session.",
  });
});

test("the failure NO_ADAPTER", () => {
  expect(
    responseFor({ kind: "error", error: { code: "NO_ADAPTER", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Pick another model or thought level.",
  });
});

test("the failure UNKNOWN_MODEL", () => {
  expect(
    responseFor({ kind: "error", error: { code: "UNKNOWN_MODEL", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Pick another model or thought level.",
  });
});

test("the failure MODEL_UNSUPPORTED", () => {
  expect(
    responseFor({ kind: "error", error: { code: "MODEL_UNSUPPORTED", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Pick another model or thought level.",
  });
});

test("the failure UNSUPPORTED_REASONING_EFFORT", () => {
  expect(
    responseFor({
      kind: "error",
      error: { code: "UNSUPPORTED_REASONING_EFFORT", message: "It broke" },
    }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Pick another model or thought level.",
  });
});

test("the failure MODEL_SWITCH_COMPACTION_FAILED", () => {
  expect(
    responseFor({
      kind: "error",
      error: { code: "MODEL_SWITCH_COMPACTION_FAILED", message: "It broke" },
    }),
  ).toMatchObject({
    code: "model_failed",
    message:
      "It broke. Go back to the earlier model and run /compact, or pick one with a larger context.",
  });
});

test("the failure CONTENT_REFUSED", () => {
  expect(
    responseFor({ kind: "error", error: { code: "CONTENT_REFUSED", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message:
      "It broke. The provider refused this content. Reword the prompt, start a new session, or pick another model.",
  });
});

test("the failure CLIENT_UPGRADE_REQUIRED", () => {
  expect(
    responseFor({ kind: "error", error: { code: "CLIENT_UPGRADE_REQUIRED", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Upgrade dsh and dsh-bridge, or pick a model that uses a key.",
  });
});

test("the failure UNKNOWN", () => {
  expect(
    responseFor({ kind: "error", error: { code: "UNKNOWN", message: "It broke" } }),
  ).toMatchObject({
    code: "turn_failed",
    message:
      "It broke. Send the prompt again. If it keeps failing, `dsh-bridge status` names the host's log.",
  });
});

test("the failure unlisted", () => {
  expect(
    responseFor({ kind: "error", error: { code: "unlisted", message: "It broke" } }),
  ).toMatchObject({
    code: "model_failed",
    message: "It broke. Change the prompt or the model, and try again.",
  });
});
