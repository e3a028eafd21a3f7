import { AsyncLocalStorage } from "node:async_hooks";
import { untilAborted } from "../../support/async.ts";
import type { Approval, Question } from "../run/client.ts";
import type { Session } from "../session/session.ts";

export type ConsentSubject =
  | { session: Session; approval: Approval }
  | { session: Session; plan: Question }
  /** Something that a tool call itself needs, before there is a session. */
  | { session?: undefined; confirmation: string };

export interface Consent {
  readonly subject: ConsentSubject;
  /** Aborts once it is decided, late or no longer wanted. */
  readonly signal: AbortSignal;
  /** Undefined if the person could not be asked after all. */
  decide(verdict: ConsentVerdict | undefined): void;
}

export interface ConsentVerdict {
  isGranted: boolean;
  /** Whether the form was closed with neither a yes nor a no. */
  isDismissed: boolean;
  feedback?: string;
}

/** The tool call that the running code serves: how it shows a form, and when it has been given up. */
export const presentCall = new AsyncLocalStorage<{
  show(consent: Consent): void;
  signal: AbortSignal;
}>();

/** What the person behind one caller has yet to decide. A request waits for a call that can carry it. */
export class Consents {
  readonly #deadlineMs: number;
  readonly #open = new Set<Consent>();
  readonly #taken = new WeakSet<Consent>();

  constructor(deadlineMs: number) {
    this.#deadlineMs = deadlineMs;
  }

  /** Whether the person has a form in front of them. */
  get isWithPerson(): boolean {
    return [...this.#open].some((consent) => this.#taken.has(consent));
  }

  isWaiting(session: Session): boolean {
    return [...this.#open].some((consent) => consent.subject.session === session);
  }

  /** A request of this session that nobody has put to the person yet. Each is given out once. */
  take(session: Session): Consent | undefined {
    const next = [...this.#open].find(
      (one) => one.subject.session === session && !this.#taken.has(one),
    );
    if (next) this.#taken.add(next);
    return next;
  }

  /** For a tool call that cannot go on without the person's word, and so shows the form itself. */
  async confirm(confirmation: string): Promise<ConsentVerdict | string> {
    const call = presentCall.getStore();
    if (!call || call.signal.aborted) return "No call is open to carry the form.";
    const verdict = this.request({ confirmation }, call.signal);
    const consent = [...this.#open].at(-1)!;
    this.#taken.add(consent);
    call.show(consent);
    return verdict.catch(() => "The call was given up.");
  }

  /** For a client that is leaving, whose calls must not wait for its person. */
  dismissConfirmations(): void {
    for (const consent of this.#open) if (!consent.subject.session) consent.decide(undefined);
  }

  /** Gives the verdict, or the reason that there is none. Rejects if `wanted` aborts. */
  async request(subject: ConsentSubject, wanted: AbortSignal): Promise<ConsentVerdict | string> {
    const { promise, resolve } = Promise.withResolvers<ConsentVerdict | string>();
    const over = new AbortController();
    const consent: Consent = {
      subject,
      signal: over.signal,
      decide: (verdict) => resolve(verdict ?? "The client failed to ask the person."),
    };
    const late = `Nobody approved it within ${this.#deadlineMs / 1000} s.`;
    const deadline = setTimeout(() => resolve(late), this.#deadlineMs);
    this.#open.add(consent);
    subject.session?.changed.notify();
    try {
      return await untilAborted(promise, wanted);
    } finally {
      clearTimeout(deadline);
      this.#open.delete(consent);
      over.abort();
    }
  }
}
