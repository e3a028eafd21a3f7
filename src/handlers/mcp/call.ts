import { SdkError, type CallToolResult, type ServerContext } from "@modelcontextprotocol/server";
import type { Bridge } from "../../core/bridge.ts";
import type { Caller } from "../../core/delegation/caller.ts";
import { presentCall, type Consent } from "../../core/delegation/consents.ts";
import { waitForAny, type Sought, type Found } from "../../core/delegation/wait.ts";
import { limitsOf } from "./client-limits.ts";
import { formOf, verdictOf } from "./consent-form.ts";
import { activityOf } from "./views/status.ts";

const PROGRESS_MS = 2000;
/** Clients give up on a call that asks for input too many times. The next wait carries on. */
const MOST_ROUNDS = 8;

export type Request = ServerContext["mcpReq"];

/**
 * One tool call. From 2026-07-28 on it can span several requests: one that needs the person is
 * answered with a form, and the client repeats it with the answer while the handler runs on.
 */
export class Call {
  readonly caller: Caller;
  readonly bridge: Bridge;
  /** For the error of a call that made its own session. */
  sessionId: string | undefined;
  /** Runs if the user interrupts the call, but not if it times out or its connection drops. */
  onInterrupt: (() => void) | undefined;

  /** Set once the client has closed its input. It resolves when the client's work has been stopped. */
  departure: Promise<void> | undefined;

  readonly #waiting = Promise.withResolvers<void>();
  readonly #ending = new AbortController();
  #request: Request | undefined;
  #handOver: ((consent: Consent) => void) | undefined;
  #waitMs: number | undefined;
  #timer: NodeJS.Timeout | undefined;
  #rounds = 0;
  #wasInterrupted = false;
  #isAbandoned = false;

  constructor(caller: Caller) {
    this.caller = caller;
    this.bridge = caller.bridge;
  }

  /** Resolves once the call has done all that it came for, apart from waiting. */
  get waiting(): Promise<void> {
    return this.#waiting.promise;
  }

  /** Whether the client has given up on it, and will never see its result. */
  get isAbandoned(): boolean {
    return this.#isAbandoned;
  }

  /** Runs the call's handler, which can then put a form to the person. */
  serve<Result>(handler: () => Result): Result {
    const show = (consent: Consent) => this.#show(consent);
    return presentCall.run({ show, signal: this.#ending.signal }, handler);
  }

  /** Serves one request. Gives the call's result, or what the person has to decide first. */
  async attend(
    request: Request,
    result: Promise<CallToolResult>,
  ): Promise<{ result: CallToolResult } | { consent: Consent }> {
    const onAbort = () => this.#abandon(request.signal.reason);
    const { promise: consent, resolve } = Promise.withResolvers<Consent>();
    this.#request = request;
    this.#handOver = request.envelope && resolve;
    if (request.signal.aborted) onAbort();
    request.signal.addEventListener("abort", onAbort);
    if (++this.#rounds > MOST_ROUNDS) this.endWait();
    this.#startClock();
    try {
      return await Promise.race([
        result.then((value) => ({ result: value })),
        consent.then((value) => ({ consent: value })),
      ]);
    } finally {
      request.signal.removeEventListener("abort", onAbort);
      clearTimeout(this.#timer);
      this.#request = undefined;
    }
  }

  endWait(): void {
    this.#ending.abort();
  }

  /** Starts the clock. The signal aborts when the wait is to end. */
  startWait(seconds = limitsOf(this.caller).wait_seconds): AbortSignal {
    this.#waitMs = seconds * 1000;
    this.#startClock();
    this.#waiting.resolve();
    return this.#ending.signal;
  }

  /** The long poll. Meanwhile it reports progress, and puts approvals to the person. */
  async wait(sought: Sought[], seconds: number | undefined): Promise<Found[]> {
    // The user may have been quicker than dsh's start.
    if (this.#wasInterrupted) this.onInterrupt?.();
    let progress = 0;
    let reportedAt = -Infinity;
    return waitForAny(sought, this.startWait(seconds), (working) => {
      for (const { session } of working) {
        const consent = this.#request && this.caller.consents.take(session);
        if (consent) this.#show(consent);
      }
      if (performance.now() - reportedAt < PROGRESS_MS) return;
      reportedAt = performance.now();
      this.#report(++progress, activityOf(this.caller, working));
    });
  }

  #startClock(): void {
    clearTimeout(this.#timer);
    if (this.#waitMs !== undefined) this.#timer = setTimeout(() => this.endWait(), this.#waitMs);
  }

  /** Clients send the same notification when they time out, and only its reason differs. */
  #abandon(reason: unknown): void {
    this.#isAbandoned = true;
    this.#wasInterrupted = !(reason instanceof SdkError) && !/time[d ]*out/i.test(String(reason));
    if (this.#wasInterrupted) this.onInterrupt?.();
    this.endWait();
  }

  #report(progress: number, message: string): void {
    const progressToken = this.#request?._meta?.progressToken;
    if (progressToken === undefined) return;
    const params = { progressToken, progress, message };
    // Progress that cannot be sent is no loss.
    this.#request?.notify({ method: "notifications/progress", params }).catch(() => undefined);
  }

  #show(consent: Consent): void {
    const request = this.#request;
    if (!request) return consent.decide(undefined);
    if (this.#handOver) {
      this.#request = undefined;
      return this.#handOver(consent);
    }
    // The form outlives a wait that times out, and closes at the approval's own deadline.
    const timeout = (this.caller.settings.approval_seconds + 1) * 1000;
    request
      .send(
        { method: "elicitation/create", params: formOf(consent) },
        { signal: consent.signal, timeout },
      )
      .then(
        (response) => consent.decide(verdictOf(response)),
        () => consent.decide(undefined),
      );
  }
}
