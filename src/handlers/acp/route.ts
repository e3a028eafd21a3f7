import { RequestError, type AgentApp } from "@agentclientprotocol/sdk";
import type { AgentMethods } from "../../generated/acp/methods.gen.ts";
import { INPUT_SHAPES } from "../../generated/acp/shapes.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { checkFieldLengths } from "../../support/rpc/json-limits.ts";
import { readLeniently } from "../../support/rpc/lenient.ts";
import { logFailure } from "../../support/log.ts";
import { explainFailure, type Validator } from "../../support/validation.ts";
import type { Connection } from "./connection.ts";

type Method = keyof AgentMethods;
type Params<M extends Method> = AgentMethods[M]["params"];
type Result<M extends Method> = AgentMethods[M]["result"];

/** `signal` aborts when the client withdraws the request, or leaves. */
export type Handler<M extends Method> = (
  params: Params<M>,
  connection: Connection,
  signal: AbortSignal,
) => Result<M> | Promise<Result<M>>;

export type Route = (app: AgentApp, connection: Connection) => void;

/** The generated validators take the place of the SDK's own parsing. */
const unparsed = (params: unknown): unknown => params ?? {};

export function request<M extends Method>(
  method: M,
  isValid: Validator<Params<M>>,
  handle: Handler<M>,
): Route {
  const run = checked(method, isValid, handle);
  return (app, connection) =>
    app.onRequest(method, unparsed, ({ params, signal }) => run(params, connection, signal));
}

export function notification<M extends Method>(
  method: M,
  isValid: Validator<Params<M>>,
  handle: Handler<M>,
): Route {
  const run = checked(method, isValid, handle);
  return (app, connection) =>
    app.onNotification(
      method,
      unparsed,
      async ({ params, signal }) => void (await run(params, connection, signal)),
    );
}

function checked<M extends Method>(method: M, isValid: Validator<Params<M>>, handle: Handler<M>) {
  return async (given: unknown, connection: Connection, signal: AbortSignal) => {
    try {
      if (method !== "initialize" && !connection.isInitialized) {
        throw new BridgeError("invalid_request", `Send initialize before ${method}.`);
      }
      const params = readLeniently(given, INPUT_SHAPES[method]!);
      if (!isValid(params)) {
        throw new BridgeError("invalid_params", `${method}: ${explainFailure(isValid, "params")}.`);
      }
      checkFieldLengths(params);
      // A cancel is exempt from the limit on open requests, so that a turn can always be stopped.
      if (method !== "session/cancel") connection.checkRoom();
      const answer = handle(params, connection, signal);
      // Closing the connection does not wait for a prompt, whose turn may go on for another client.
      return await (method === "session/prompt" ? answer : connection.track(answer));
    } catch (error) {
      if (!(error instanceof BridgeError)) logFailure(method)(error);
      const { code, message, data } = BridgeError.from(error).toRpc();
      // Zed's banner for a failed prompt shows `details` alone, or else all of `data` as JSON.
      throw new RequestError(
        code,
        message,
        method === "session/prompt" ? { ...data, details: message } : data,
      );
    }
  };
}
