import { untilAborted } from "../../support/async.ts";
import type { Approval, Question } from "../run/client.ts";
import type { Session } from "../session/session.ts";

export type ConsentSubject = { approval: Approval } | { plan: Question };

export interface Consent {
  readonly session: Session;
  readonly subject: ConsentSubject;
  /** Aborts once it is decided, late or no longer wanted. */
  readonly signal: AbortSignal;
  /** Undefined if the person could not be asked after all. */
  decide(verdict: ConsentVerdict | undefined): void;
}

export interface ConsentVerdict {
  isGranted: boolean;
  feedback?: string;
}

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
    return [...this.#open].some((consent) => consent.session === session);
  }

  /** A request of this session that nobody has put to the person yet. Each is given out once. */
  take(session: Session): Consent | undefined {
    const next = [...this.#open].find((one) => one.session === session && !this.#taken.has(one));
    if (next) this.#taken.add(next);
    return next;
  }

  /** Gives the verdict, or the reason that there is none. Rejects if `wanted` aborts. */
  async request(
    session: Session,
    subject: ConsentSubject,
    wanted: AbortSignal,
  ): Promise<ConsentVerdict | string> {
    const { promise, resolve } = Promise.withResolvers<ConsentVerdict | string>();
    const over = new AbortController();
    const consent: Consent = {
      session,
      subject,
      signal: over.signal,
      decide: (verdict) => resolve(verdict ?? "The client failed to ask the person."),
    };
    const late = `Nobody approved it within ${this.#deadlineMs / 1000} s.`;
    const deadline = setTimeout(() => resolve(late), this.#deadlineMs);
    this.#open.add(consent);
    session.changed.notify();
    try {
      return await untilAborted(promise, wanted);
    } finally {
      clearTimeout(deadline);
      this.#open.delete(consent);
      over.abort();
    }
  }
}
