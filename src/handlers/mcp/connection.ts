import { randomUUID } from "node:crypto";
import {
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
  type CallToolResult,
  type InputRequiredResult,
} from "@modelcontextprotocol/server";
import type { Caller } from "../../core/delegation/caller.ts";
import type { Consent } from "../../core/delegation/consents.ts";
import { ROUTES } from "../../generated/mcp/routes.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";
import { Call, type Request } from "./call.ts";
import { formOf, verdictOf } from "./consent-form.ts";
import { toolError } from "./route.ts";

/** With results of bounded size, this also bounds what a client that stops reading can leave waiting. */
const MOST_CALLS = 128;
/** How long after an approval's deadline a repeated request can still collect its result. */
const PARKED_MS = 600_000;

interface Running {
  name: string;
  call: Call;
  result: Promise<CallToolResult>;
}

/** The tool calls of one caller. It outlives the SDK's servers, which may last for one request. */
export class Connection {
  readonly caller: Caller;
  readonly #running = new Set<Running>();
  readonly #parked = new Map<string, { running: Running; consent: Consent }>();
  #departure: Promise<void> | undefined;

  constructor(caller: Caller) {
    this.caller = caller;
  }

  async callTool(
    name: string,
    input: Record<string, unknown>,
    request: Request,
  ): Promise<CallToolResult | InputRequiredResult> {
    const handle = request.requestState();
    const running = handle === undefined ? this.#start(name, input) : this.#resume(name, request);
    if (running instanceof BridgeError) return toolError(running, input.session_id);
    const outcome = await running.call.attend(request, running.result);
    return "result" in outcome ? outcome.result : this.#park(running, outcome.consent);
  }

  /**
   * Has the caller leave, and resolves once each call has its result. Calls get to do what they came
   * for, and then their waits end after `depart`, so that no result says that stopped work goes on.
   */
  async finish(depart: () => Promise<void>): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#departure = promise;
    for (const { call } of this.#running) call.departure = promise;
    this.caller.consents.dismissConfirmations();
    await Promise.all(
      [...this.#running].map(({ call, result }) => Promise.race([call.waiting, result])),
    );
    await depart().finally(resolve);
    for (const { call } of this.#running) call.endWait();
    await Promise.all([...this.#running].map(({ result }) => result));
  }

  #start(name: string, input: Record<string, unknown>): Running | BridgeError {
    const route = ROUTES.get(name);
    if (!route) {
      const message = `There is no tool "${clip(name, 80)}". Pick one of: ${[...ROUTES.keys()].join(", ")}.`;
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
    }
    if (this.#running.size >= MOST_CALLS) {
      return new BridgeError(
        "too_many_calls",
        `${MOST_CALLS} calls are under way. Let some finish.`,
      );
    }
    const call = new Call(this.caller);
    call.departure = this.#departure;
    void this.#departure?.then(() => call.endWait());
    const result = call
      .serve(() => route(input, call))
      .finally(() => this.#running.delete(running));
    const running: Running = { name, call, result };
    this.#running.add(running);
    return running;
  }

  #park(running: Running, consent: Consent): InputRequiredResult {
    const handle = randomUUID();
    this.#parked.set(handle, { running, consent });
    const lifetime = this.caller.settings.approval_seconds * 1000 + PARKED_MS;
    setTimeout(() => this.#parked.delete(handle) && running.call.endWait(), lifetime).unref();
    const inputRequests = { consent: inputRequired.elicit(formOf(consent)) };
    return inputRequired({ inputRequests, requestState: handle });
  }

  #resume(name: string, request: Request): Running | BridgeError {
    const handle = String(request.requestState());
    const parked = this.#parked.get(handle);
    if (parked?.running.name !== name) {
      const message =
        "This request for approval has lapsed, and counts as refused. Read the session's result, and do not send the message again.";
      return new BridgeError("invalid_params", message);
    }
    this.#parked.delete(handle);
    parked.consent.decide(verdictOf(request.inputResponses?.consent));
    return parked.running;
  }
}
