import {
  METHOD_NEEDS,
  readCapabilities,
  UPDATE_NEEDS,
} from "../../generated/acp/capabilities.gen.ts";
import { CLOSED_METHODS } from "../../generated/acp/closed-methods.gen.ts";
import type { InitializeRequest, SessionNotification } from "../../generated/acp/types.gen.ts";
import { explainFailure } from "../../support/validation.ts";

export interface Frame {
  jsonrpc?: string;
  id?: string | number | null;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string; data?: unknown };
}

/** Holds an agent's frames to the closed schemas, and to what its client declared. */
export class FrameChecker {
  readonly #methodsById = new Map<Frame["id"], string>();
  #capabilities = readCapabilities(undefined);

  fromClient({ id, method, params }: Frame): void {
    if (method !== undefined && id !== undefined) this.#methodsById.set(id, method);
    if (method === "initialize") {
      this.#capabilities = readCapabilities(
        (params as InitializeRequest | undefined)?.clientCapabilities,
      );
    }
  }

  /** What is wrong with the frame, if anything. */
  fromAgent(frame: Frame): string | undefined {
    if (frame.jsonrpc !== "2.0") return "it is not JSON-RPC 2.0";
    if (frame.method !== undefined) return this.#checkCall(frame.method, frame.params);
    const method = this.#methodsById.get(frame.id);
    this.#methodsById.delete(frame.id);
    if (frame.error) {
      return Number.isInteger(frame.error.code) && frame.error.message
        ? undefined
        : "its error lacks a code or a message";
    }
    const isValid = method === undefined ? undefined : CLOSED_METHODS[method]?.result;
    if (!isValid) return "it answers no open request";
    return isValid(frame.result) ? undefined : `${method}: ${explainFailure(isValid, "result")}`;
  }

  #checkCall(method: string, params: unknown): string | undefined {
    const row = CLOSED_METHODS[method];
    if (row?.side !== "client") return `${method} is not a method of the client`;
    if (!row.params(params)) return `${method}: ${explainFailure(row.params, "params")}`;
    const update = method === "session/update" ? (params as SessionNotification).update : undefined;
    const card =
      update?.sessionUpdate === "tool_call" || update?.sessionUpdate === "tool_call_update"
        ? update
        : undefined;
    const needed = [
      METHOD_NEEDS[method],
      update && UPDATE_NEEDS[update.sessionUpdate],
      card?._meta ? ("terminals" as const) : undefined,
      card?.content?.some(({ type }) => type === "session") ? ("subagents" as const) : undefined,
    ];
    const lacking = needed.find((name) => name && !this.#capabilities[name]);
    return lacking && `${method} needs the capability ${lacking}, which the client did not declare`;
  }
}
