import type { CallToolResult } from "@modelcontextprotocol/server";
import { INPUT_CHECKS } from "../../generated/mcp/input-checks.gen.ts";
import { TOOL_LISTING } from "../../generated/mcp/listing.gen.ts";
import { INPUT_SHAPES } from "../../generated/mcp/shapes.gen.ts";
import type { ToolName, Tools } from "../../generated/mcp/types.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { checkFieldLengths } from "../../support/rpc/json-limits.ts";
import { readLeniently } from "../../support/rpc/lenient.ts";
import { logFailure } from "../../support/log.ts";
import { clip } from "../../support/text.ts";
import { explainFailure, type Validator } from "../../support/validation.ts";
import type { Call } from "./call.ts";
import { withinCut } from "./within-cut.ts";

export type Handler<Name extends ToolName> = (
  input: Tools[Name]["input"],
  call: Call,
) => Tools[Name]["output"] | Promise<Tools[Name]["output"]>;

/** Never rejects: a failure is a tool error, which the calling model can read and act on. */
export type Route = (input: Record<string, unknown>, call: Call) => Promise<CallToolResult>;

export function route<Name extends ToolName>(name: Name, handler: Handler<Name>): [string, Route] {
  const run: Route = async (input, call) => {
    try {
      checkFieldLengths(input);
      const output = await withinCut(name, checked(name, input), call.caller, async (valid) =>
        handler(valid, call),
      );
      // Some clients show the model only one of the two, so each is complete.
      return { content: asText(output), structuredContent: { ...output } };
    } catch (error) {
      if (!(error instanceof BridgeError)) logFailure(name)(error);
      return toolError(BridgeError.from(error), call.sessionId ?? input.session_id);
    }
  };
  return [name, run];
}

/** It has no `structuredContent`, which 1.x clients would check against the output schema. */
export function toolError(
  { code, message, details }: BridgeError,
  sessionId?: unknown,
): CallToolResult {
  const { available, ...rest } = details;
  const key = code === "model_not_found" ? "available_models" : "available";
  const session_id = typeof sessionId === "string" ? clip(sessionId, 200) : undefined;
  const error = {
    code,
    message,
    session_id,
    details: { ...rest, [key]: available },
  };
  return { isError: true, content: asText(error) };
}

const asText = (value: object) => [{ type: "text" as const, text: JSON.stringify(value) }];

function checked<Name extends ToolName>(name: Name, given: object): Tools[Name]["input"] {
  // Models often write null for an argument that they mean to leave out.
  const present = Object.entries(given).filter(([, value]) => value !== null);
  const input = readLeniently(Object.fromEntries(present), INPUT_SHAPES[name]!);
  const isValid: Validator<unknown> = INPUT_CHECKS[name];
  if (isValid(input)) return input as Tools[Name]["input"];
  const fields = Object.keys(
    TOOL_LISTING.find((tool) => tool.name === name)!.inputSchema.properties!,
  );
  const problem = explainFailure(isValid, "arguments").replace(
    'must match pattern "\\S"',
    "must not be blank",
  );
  throw new BridgeError(
    "invalid_params",
    `${clip(problem, 500)}. ${name} takes ${fields.join(", ") || "no arguments"}.`,
  );
}
