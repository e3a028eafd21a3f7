import { SdkError, type CallToolResult, type ServerContext } from "@modelcontextprotocol/server";
import type { Bridge } from "../../core/bridge.ts";
import type { Caller } from "../../core/delegation/caller.ts";
import type { Consent } from "../../core/delegation/consents.ts";
import { waitFor, type Progress, type WaitTarget } from "../../core/delegation/wait.ts";
import type { Session } from "../../core/session/session.ts";
import { formOf, verdictOf } from "./consent-form.ts";
import { summaryOf } from "./views/status.ts";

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

  readonly #ending = new AbortController();
  #request: Request | undefined;
  #handOver: ((consent: Consent) => void) | undefined;
  #waitMs: number | undefined;
  #timer: NodeJS.Timeout | undefined;
  #rounds = 0;
  #wasInterrupted = false;

  constructor(caller: Caller) {
    this.caller = caller;
    this.bridge = caller.bridge;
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

  /** The long poll. Meanwhile it reports progress, and puts approvals to the person. */
  async wait(session: Session, target: WaitTarget, seconds: number): Promise<Progress> {
    // The user may have been quicker than dsh's start.
    if (this.#wasInterrupted) this.onInterrupt?.();
    this.#waitMs = seconds * 1000;
    this.#startClock();
    let progress = 0;
    let reportedAt = -Infinity;
    return waitFor(session, target, this.#ending.signal, () => {
      this.#askPerson(session);
      if (performance.now() - reportedAt < PROGRESS_MS) return;
      reportedAt = performance.now();
      this.#report(++progress, summaryOf(this.caller, session));
    });
  }

  #startClock(): void {
    clearTimeout(this.#timer);
    if (this.#waitMs !== undefined) this.#timer = setTimeout(() => this.endWait(), this.#waitMs);
  }

  /** Clients send the same notification when they time out, and only its reason differs. */
  #abandon(reason: unknown): void {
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

  #askPerson(session: Session): void {
    const request = this.#request;
    const consent = request && this.caller.consents.take(session);
    if (!consent) return;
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
