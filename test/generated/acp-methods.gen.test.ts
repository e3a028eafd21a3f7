// Generated from schemas/acp/methods.yaml by `npm run generate`. Do not edit.

import { describe, test } from "vitest";
import { checkGate, checkProbe } from "../support/method-contract.ts";

describe("initialize", () => {
  test("accepts example 1", () => checkProbe("initialize", "accepts example 1"));
  test("refuses a mistyped protocolVersion", () =>
    checkProbe("initialize", "refuses a mistyped protocolVersion"));
  test("refuses a missing protocolVersion", () =>
    checkProbe("initialize", "refuses a missing protocolVersion"));
  test("forgives a mistyped clientCapabilities", () =>
    checkProbe("initialize", "forgives a mistyped clientCapabilities"));
  test("forgives a mistyped clientCapabilities.terminal", () =>
    checkProbe("initialize", "forgives a mistyped clientCapabilities.terminal"));
  test("forgives a mistyped clientInfo", () =>
    checkProbe("initialize", "forgives a mistyped clientInfo"));
  test("forgives a mistyped clientInfo.name", () =>
    checkProbe("initialize", "forgives a mistyped clientInfo.name"));
  test("forgives a missing clientInfo.name", () =>
    checkProbe("initialize", "forgives a missing clientInfo.name"));
  test("forgives a mistyped clientInfo.version", () =>
    checkProbe("initialize", "forgives a mistyped clientInfo.version"));
  test("forgives a missing clientInfo.version", () =>
    checkProbe("initialize", "forgives a missing clientInfo.version"));
  test("forgives a mistyped _meta", () => checkProbe("initialize", "forgives a mistyped _meta"));
});

describe("authenticate", () => {
  test("accepts example 1", () => checkProbe("authenticate", "accepts example 1"));
  test("refuses a mistyped methodId", () =>
    checkProbe("authenticate", "refuses a mistyped methodId"));
  test("refuses a missing methodId", () =>
    checkProbe("authenticate", "refuses a missing methodId"));
  test("forgives a mistyped _meta", () => checkProbe("authenticate", "forgives a mistyped _meta"));
});

describe("auth/status", () => {
  test("accepts example 1", () => checkProbe("auth/status", "accepts example 1"));
  test("forgives a mistyped _meta", () => checkProbe("auth/status", "forgives a mistyped _meta"));
  test("is advertised", () => checkGate("auth/status"));
});

describe("logout", () => {
  test("accepts example 1", () => checkProbe("logout", "accepts example 1"));
  test("forgives a mistyped _meta", () => checkProbe("logout", "forgives a mistyped _meta"));
  test("is advertised", () => checkGate("logout"));
});

describe("session/new", () => {
  test("accepts example 1", () => checkProbe("session/new", "accepts example 1"));
  test("refuses a mistyped cwd", () => checkProbe("session/new", "refuses a mistyped cwd"));
  test("refuses a missing cwd", () => checkProbe("session/new", "refuses a missing cwd"));
  test("refuses a mistyped mcpServers", () =>
    checkProbe("session/new", "refuses a mistyped mcpServers"));
  test("refuses a mistyped additionalDirectories", () =>
    checkProbe("session/new", "refuses a mistyped additionalDirectories"));
  test("refuses a mistyped systemPrompt", () =>
    checkProbe("session/new", "refuses a mistyped systemPrompt"));
  test("refuses a mistyped configOptions", () =>
    checkProbe("session/new", "refuses a mistyped configOptions"));
  test("forgives a mistyped _meta", () => checkProbe("session/new", "forgives a mistyped _meta"));
  test("accepts example 2", () => checkProbe("session/new", "accepts example 2"));
  test("refuses a mistyped additionalDirectories.0", () =>
    checkProbe("session/new", "refuses a mistyped additionalDirectories.0"));
  test("refuses a mistyped mcpServers.0", () =>
    checkProbe("session/new", "refuses a mistyped mcpServers.0"));
  test("is advertised", () => checkGate("session/new"));
});

describe("session/load", () => {
  test("accepts example 1", () => checkProbe("session/load", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/load", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/load", "refuses a missing sessionId"));
  test("refuses a mistyped cwd", () => checkProbe("session/load", "refuses a mistyped cwd"));
  test("refuses a missing cwd", () => checkProbe("session/load", "refuses a missing cwd"));
  test("refuses a mistyped mcpServers", () =>
    checkProbe("session/load", "refuses a mistyped mcpServers"));
  test("refuses a mistyped additionalDirectories", () =>
    checkProbe("session/load", "refuses a mistyped additionalDirectories"));
  test("refuses a mistyped systemPrompt", () =>
    checkProbe("session/load", "refuses a mistyped systemPrompt"));
  test("refuses a mistyped configOptions", () =>
    checkProbe("session/load", "refuses a mistyped configOptions"));
  test("forgives a mistyped _meta", () => checkProbe("session/load", "forgives a mistyped _meta"));
  test("is advertised", () => checkGate("session/load"));
});

describe("session/resume", () => {
  test("accepts example 1", () => checkProbe("session/resume", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/resume", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/resume", "refuses a missing sessionId"));
  test("refuses a mistyped cwd", () => checkProbe("session/resume", "refuses a mistyped cwd"));
  test("refuses a missing cwd", () => checkProbe("session/resume", "refuses a missing cwd"));
  test("refuses a mistyped additionalDirectories", () =>
    checkProbe("session/resume", "refuses a mistyped additionalDirectories"));
  test("refuses a mistyped mcpServers", () =>
    checkProbe("session/resume", "refuses a mistyped mcpServers"));
  test("refuses a mistyped systemPrompt", () =>
    checkProbe("session/resume", "refuses a mistyped systemPrompt"));
  test("refuses a mistyped configOptions", () =>
    checkProbe("session/resume", "refuses a mistyped configOptions"));
  test("forgives a mistyped _meta", () =>
    checkProbe("session/resume", "forgives a mistyped _meta"));
  test("is advertised", () => checkGate("session/resume"));
});

describe("session/fork", () => {
  test("accepts example 1", () => checkProbe("session/fork", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/fork", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/fork", "refuses a missing sessionId"));
  test("refuses a mistyped cwd", () => checkProbe("session/fork", "refuses a mistyped cwd"));
  test("refuses a missing cwd", () => checkProbe("session/fork", "refuses a missing cwd"));
  test("refuses a mistyped cursorId", () =>
    checkProbe("session/fork", "refuses a mistyped cursorId"));
  test("refuses a mistyped additionalDirectories", () =>
    checkProbe("session/fork", "refuses a mistyped additionalDirectories"));
  test("refuses a mistyped mcpServers", () =>
    checkProbe("session/fork", "refuses a mistyped mcpServers"));
  test("refuses a mistyped systemPrompt", () =>
    checkProbe("session/fork", "refuses a mistyped systemPrompt"));
  test("refuses a mistyped configOptions", () =>
    checkProbe("session/fork", "refuses a mistyped configOptions"));
  test("forgives a mistyped _meta", () => checkProbe("session/fork", "forgives a mistyped _meta"));
  test("is advertised", () => checkGate("session/fork"));
});

describe("session/list", () => {
  test("accepts example 1", () => checkProbe("session/list", "accepts example 1"));
  test("refuses a mistyped cwd", () => checkProbe("session/list", "refuses a mistyped cwd"));
  test("refuses a mistyped cursor", () => checkProbe("session/list", "refuses a mistyped cursor"));
  test("refuses a mistyped archived", () =>
    checkProbe("session/list", "refuses a mistyped archived"));
  test("forgives a mistyped _meta", () => checkProbe("session/list", "forgives a mistyped _meta"));
  test("is advertised", () => checkGate("session/list"));
});

describe("session/set_title", () => {
  test("accepts example 1", () => checkProbe("session/set_title", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/set_title", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/set_title", "refuses a missing sessionId"));
  test("refuses a mistyped title", () =>
    checkProbe("session/set_title", "refuses a mistyped title"));
  test("refuses a missing title", () => checkProbe("session/set_title", "refuses a missing title"));
  test("forgives a mistyped _meta", () =>
    checkProbe("session/set_title", "forgives a mistyped _meta"));
  test("is advertised", () => checkGate("session/set_title"));
});

describe("session/close", () => {
  test("accepts example 1", () => checkProbe("session/close", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/close", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/close", "refuses a missing sessionId"));
  test("forgives a mistyped _meta", () => checkProbe("session/close", "forgives a mistyped _meta"));
  test("is advertised", () => checkGate("session/close"));
});

describe("session/delete", () => {
  test("accepts example 1", () => checkProbe("session/delete", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/delete", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/delete", "refuses a missing sessionId"));
  test("forgives a mistyped _meta", () =>
    checkProbe("session/delete", "forgives a mistyped _meta"));
  test("is advertised", () => checkGate("session/delete"));
});

describe("session/prompt", () => {
  test("accepts example 1", () => checkProbe("session/prompt", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/prompt", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/prompt", "refuses a missing sessionId"));
  test("refuses a mistyped prompt", () =>
    checkProbe("session/prompt", "refuses a mistyped prompt"));
  test("refuses a missing prompt", () => checkProbe("session/prompt", "refuses a missing prompt"));
  test("refuses a mistyped prompt.0", () =>
    checkProbe("session/prompt", "refuses a mistyped prompt.0"));
  test("refuses a mistyped prompt.0.type", () =>
    checkProbe("session/prompt", "refuses a mistyped prompt.0.type"));
  test("refuses a missing prompt.0.type", () =>
    checkProbe("session/prompt", "refuses a missing prompt.0.type"));
  test("refuses a mistyped prompt.0.text", () =>
    checkProbe("session/prompt", "refuses a mistyped prompt.0.text"));
  test("refuses a missing prompt.0.text", () =>
    checkProbe("session/prompt", "refuses a missing prompt.0.text"));
  test("refuses a mistyped prompt.1", () =>
    checkProbe("session/prompt", "refuses a mistyped prompt.1"));
  test("refuses a mistyped prompt.1.type", () =>
    checkProbe("session/prompt", "refuses a mistyped prompt.1.type"));
  test("refuses a missing prompt.1.type", () =>
    checkProbe("session/prompt", "refuses a missing prompt.1.type"));
  test("refuses a mistyped prompt.1.name", () =>
    checkProbe("session/prompt", "refuses a mistyped prompt.1.name"));
  test("refuses a missing prompt.1.name", () =>
    checkProbe("session/prompt", "refuses a missing prompt.1.name"));
  test("refuses a mistyped prompt.1.uri", () =>
    checkProbe("session/prompt", "refuses a mistyped prompt.1.uri"));
  test("refuses a missing prompt.1.uri", () =>
    checkProbe("session/prompt", "refuses a missing prompt.1.uri"));
  test("forgives a mistyped _meta", () =>
    checkProbe("session/prompt", "forgives a mistyped _meta"));
  test("is advertised", () => checkGate("session/prompt"));
});

describe("_session/steering", () => {
  test("accepts example 1", () => checkProbe("_session/steering", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("_session/steering", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("_session/steering", "refuses a missing sessionId"));
  test("refuses a mistyped prompt", () =>
    checkProbe("_session/steering", "refuses a mistyped prompt"));
  test("refuses a missing prompt", () =>
    checkProbe("_session/steering", "refuses a missing prompt"));
  test("refuses a mistyped prompt.0", () =>
    checkProbe("_session/steering", "refuses a mistyped prompt.0"));
  test("refuses a mistyped prompt.0.type", () =>
    checkProbe("_session/steering", "refuses a mistyped prompt.0.type"));
  test("refuses a missing prompt.0.type", () =>
    checkProbe("_session/steering", "refuses a missing prompt.0.type"));
  test("refuses a mistyped prompt.0.text", () =>
    checkProbe("_session/steering", "refuses a mistyped prompt.0.text"));
  test("refuses a missing prompt.0.text", () =>
    checkProbe("_session/steering", "refuses a missing prompt.0.text"));
  test("forgives a mistyped _meta", () =>
    checkProbe("_session/steering", "forgives a mistyped _meta"));
  test("forgives a mistyped _meta.steering", () =>
    checkProbe("_session/steering", "forgives a mistyped _meta.steering"));
  test("forgives a mistyped _meta.steering.idleBehavior", () =>
    checkProbe("_session/steering", "forgives a mistyped _meta.steering.idleBehavior"));
  test("is advertised", () => checkGate("_session/steering"));
});

describe("session/cancel", () => {
  test("accepts example 1", () => checkProbe("session/cancel", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/cancel", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/cancel", "refuses a missing sessionId"));
  test("forgives a mistyped _meta", () =>
    checkProbe("session/cancel", "forgives a mistyped _meta"));
});

describe("session/set_config_option", () => {
  test("accepts example 1", () => checkProbe("session/set_config_option", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/set_config_option", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/set_config_option", "refuses a missing sessionId"));
  test("refuses a mistyped configId", () =>
    checkProbe("session/set_config_option", "refuses a mistyped configId"));
  test("refuses a missing configId", () =>
    checkProbe("session/set_config_option", "refuses a missing configId"));
  test("refuses a mistyped value", () =>
    checkProbe("session/set_config_option", "refuses a mistyped value"));
  test("refuses a missing value", () =>
    checkProbe("session/set_config_option", "refuses a missing value"));
  test("forgives a mistyped _meta", () =>
    checkProbe("session/set_config_option", "forgives a mistyped _meta"));
});

describe("session/set_mode", () => {
  test("accepts example 1", () => checkProbe("session/set_mode", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/set_mode", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/set_mode", "refuses a missing sessionId"));
  test("refuses a mistyped modeId", () =>
    checkProbe("session/set_mode", "refuses a mistyped modeId"));
  test("refuses a missing modeId", () =>
    checkProbe("session/set_mode", "refuses a missing modeId"));
  test("forgives a mistyped _meta", () =>
    checkProbe("session/set_mode", "forgives a mistyped _meta"));
});

describe("session/set_model", () => {
  test("accepts example 1", () => checkProbe("session/set_model", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/set_model", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/set_model", "refuses a missing sessionId"));
  test("refuses a mistyped modelId", () =>
    checkProbe("session/set_model", "refuses a mistyped modelId"));
  test("refuses a missing modelId", () =>
    checkProbe("session/set_model", "refuses a missing modelId"));
});

describe("session/update", () => {
  test("accepts example 1", () => checkProbe("session/update", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/update", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/update", "refuses a missing sessionId"));
  test("refuses a mistyped update", () =>
    checkProbe("session/update", "refuses a mistyped update"));
  test("refuses a missing update", () => checkProbe("session/update", "refuses a missing update"));
  test("refuses a mistyped update.sessionUpdate", () =>
    checkProbe("session/update", "refuses a mistyped update.sessionUpdate"));
  test("refuses a missing update.sessionUpdate", () =>
    checkProbe("session/update", "refuses a missing update.sessionUpdate"));
  test("refuses a mistyped update.content", () =>
    checkProbe("session/update", "refuses a mistyped update.content"));
  test("refuses a missing update.content", () =>
    checkProbe("session/update", "refuses a missing update.content"));
  test("refuses a mistyped update.content.type", () =>
    checkProbe("session/update", "refuses a mistyped update.content.type"));
  test("refuses a missing update.content.type", () =>
    checkProbe("session/update", "refuses a missing update.content.type"));
  test("refuses a mistyped update.content.text", () =>
    checkProbe("session/update", "refuses a mistyped update.content.text"));
  test("refuses a missing update.content.text", () =>
    checkProbe("session/update", "refuses a missing update.content.text"));
  test("refuses a mistyped _meta", () => checkProbe("session/update", "refuses a mistyped _meta"));
});

describe("session/request_permission", () => {
  test("accepts example 1", () => checkProbe("session/request_permission", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("session/request_permission", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("session/request_permission", "refuses a missing sessionId"));
  test("refuses a mistyped toolCall", () =>
    checkProbe("session/request_permission", "refuses a mistyped toolCall"));
  test("refuses a missing toolCall", () =>
    checkProbe("session/request_permission", "refuses a missing toolCall"));
  test("refuses a mistyped toolCall.toolCallId", () =>
    checkProbe("session/request_permission", "refuses a mistyped toolCall.toolCallId"));
  test("refuses a missing toolCall.toolCallId", () =>
    checkProbe("session/request_permission", "refuses a missing toolCall.toolCallId"));
  test("refuses a mistyped toolCall.title", () =>
    checkProbe("session/request_permission", "refuses a mistyped toolCall.title"));
  test("refuses a mistyped toolCall.kind", () =>
    checkProbe("session/request_permission", "refuses a mistyped toolCall.kind"));
  test("refuses a mistyped options", () =>
    checkProbe("session/request_permission", "refuses a mistyped options"));
  test("refuses a missing options", () =>
    checkProbe("session/request_permission", "refuses a missing options"));
  test("refuses a mistyped options.0", () =>
    checkProbe("session/request_permission", "refuses a mistyped options.0"));
  test("refuses a mistyped options.0.optionId", () =>
    checkProbe("session/request_permission", "refuses a mistyped options.0.optionId"));
  test("refuses a missing options.0.optionId", () =>
    checkProbe("session/request_permission", "refuses a missing options.0.optionId"));
  test("refuses a mistyped options.0.name", () =>
    checkProbe("session/request_permission", "refuses a mistyped options.0.name"));
  test("refuses a missing options.0.name", () =>
    checkProbe("session/request_permission", "refuses a missing options.0.name"));
  test("refuses a mistyped options.0.kind", () =>
    checkProbe("session/request_permission", "refuses a mistyped options.0.kind"));
  test("refuses a missing options.0.kind", () =>
    checkProbe("session/request_permission", "refuses a missing options.0.kind"));
  test("refuses a mistyped options.1", () =>
    checkProbe("session/request_permission", "refuses a mistyped options.1"));
  test("refuses a mistyped options.1.optionId", () =>
    checkProbe("session/request_permission", "refuses a mistyped options.1.optionId"));
  test("refuses a missing options.1.optionId", () =>
    checkProbe("session/request_permission", "refuses a missing options.1.optionId"));
  test("refuses a mistyped options.1.name", () =>
    checkProbe("session/request_permission", "refuses a mistyped options.1.name"));
  test("refuses a missing options.1.name", () =>
    checkProbe("session/request_permission", "refuses a missing options.1.name"));
  test("refuses a mistyped options.1.kind", () =>
    checkProbe("session/request_permission", "refuses a mistyped options.1.kind"));
  test("refuses a missing options.1.kind", () =>
    checkProbe("session/request_permission", "refuses a missing options.1.kind"));
  test("refuses a mistyped _meta", () =>
    checkProbe("session/request_permission", "refuses a mistyped _meta"));
});

describe("elicitation/create", () => {
  test("accepts example 1", () => checkProbe("elicitation/create", "accepts example 1"));
  test("refuses a mistyped mode", () =>
    checkProbe("elicitation/create", "refuses a mistyped mode"));
  test("refuses a missing mode", () => checkProbe("elicitation/create", "refuses a missing mode"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("elicitation/create", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("elicitation/create", "refuses a missing sessionId"));
  test("refuses a mistyped toolCallId", () =>
    checkProbe("elicitation/create", "refuses a mistyped toolCallId"));
  test("refuses a mistyped message", () =>
    checkProbe("elicitation/create", "refuses a mistyped message"));
  test("refuses a missing message", () =>
    checkProbe("elicitation/create", "refuses a missing message"));
  test("refuses a mistyped requestedSchema", () =>
    checkProbe("elicitation/create", "refuses a mistyped requestedSchema"));
  test("refuses a missing requestedSchema", () =>
    checkProbe("elicitation/create", "refuses a missing requestedSchema"));
  test("refuses a mistyped requestedSchema.type", () =>
    checkProbe("elicitation/create", "refuses a mistyped requestedSchema.type"));
  test("refuses a mistyped requestedSchema.properties", () =>
    checkProbe("elicitation/create", "refuses a mistyped requestedSchema.properties"));
  test("refuses a mistyped requestedSchema.properties.answer_1", () =>
    checkProbe("elicitation/create", "refuses a mistyped requestedSchema.properties.answer_1"));
  test("refuses a mistyped requestedSchema.properties.answer_1.type", () =>
    checkProbe(
      "elicitation/create",
      "refuses a mistyped requestedSchema.properties.answer_1.type",
    ));
  test("refuses a missing requestedSchema.properties.answer_1.type", () =>
    checkProbe("elicitation/create", "refuses a missing requestedSchema.properties.answer_1.type"));
  test("refuses a mistyped _meta", () =>
    checkProbe("elicitation/create", "refuses a mistyped _meta"));
  test("needs the forms capability", () => checkGate("elicitation/create"));
});

describe("auth/status_update", () => {
  test("accepts example 1", () => checkProbe("auth/status_update", "accepts example 1"));
  test("refuses a mistyped state", () =>
    checkProbe("auth/status_update", "refuses a mistyped state"));
  test("refuses a missing state", () =>
    checkProbe("auth/status_update", "refuses a missing state"));
  test("refuses a mistyped accounts", () =>
    checkProbe("auth/status_update", "refuses a mistyped accounts"));
  test("refuses a mistyped accounts.0", () =>
    checkProbe("auth/status_update", "refuses a mistyped accounts.0"));
  test("refuses a mistyped accounts.0.label", () =>
    checkProbe("auth/status_update", "refuses a mistyped accounts.0.label"));
  test("refuses a missing accounts.0.label", () =>
    checkProbe("auth/status_update", "refuses a missing accounts.0.label"));
  test("refuses a mistyped _meta", () =>
    checkProbe("auth/status_update", "refuses a mistyped _meta"));
});

describe("fs/read_text_file", () => {
  test("accepts example 1", () => checkProbe("fs/read_text_file", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("fs/read_text_file", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("fs/read_text_file", "refuses a missing sessionId"));
  test("refuses a mistyped path", () => checkProbe("fs/read_text_file", "refuses a mistyped path"));
  test("refuses a missing path", () => checkProbe("fs/read_text_file", "refuses a missing path"));
  test("refuses a mistyped line", () => checkProbe("fs/read_text_file", "refuses a mistyped line"));
  test("refuses a mistyped limit", () =>
    checkProbe("fs/read_text_file", "refuses a mistyped limit"));
  test("refuses a mistyped _meta", () =>
    checkProbe("fs/read_text_file", "refuses a mistyped _meta"));
  test("needs the readsBuffers capability", () => checkGate("fs/read_text_file"));
});

describe("fs/write_text_file", () => {
  test("accepts example 1", () => checkProbe("fs/write_text_file", "accepts example 1"));
  test("refuses a mistyped sessionId", () =>
    checkProbe("fs/write_text_file", "refuses a mistyped sessionId"));
  test("refuses a missing sessionId", () =>
    checkProbe("fs/write_text_file", "refuses a missing sessionId"));
  test("refuses a mistyped path", () =>
    checkProbe("fs/write_text_file", "refuses a mistyped path"));
  test("refuses a missing path", () => checkProbe("fs/write_text_file", "refuses a missing path"));
  test("refuses a mistyped content", () =>
    checkProbe("fs/write_text_file", "refuses a mistyped content"));
  test("refuses a missing content", () =>
    checkProbe("fs/write_text_file", "refuses a missing content"));
  test("refuses a mistyped _meta", () =>
    checkProbe("fs/write_text_file", "refuses a mistyped _meta"));
  test("needs the writesBuffers capability", () => checkGate("fs/write_text_file"));
});

describe("$/cancel_request", () => {
  test("accepts example 1", () => checkProbe("$/cancel_request", "accepts example 1"));
  test("refuses a mistyped requestId", () =>
    checkProbe("$/cancel_request", "refuses a mistyped requestId"));
  test("refuses a missing requestId", () =>
    checkProbe("$/cancel_request", "refuses a missing requestId"));
  test("refuses a mistyped _meta", () =>
    checkProbe("$/cancel_request", "refuses a mistyped _meta"));
});
