import type { Session } from "./session.ts";

const MOST_KEPT = 32;
const KEPT_MS = 60_000;

/** Sessions that were looked at lately. They stay in memory for the next look, and that is all. */
export class RecentSessions {
  readonly #visitors = new Map<Session, number>();
  readonly #expiries = new Map<Session, NodeJS.Timeout>();
  readonly #onExpiry: (session: Session) => void;

  constructor(onExpiry: (session: Session) => void) {
    this.#onExpiry = onExpiry;
  }

  has(session: Session): boolean {
    return this.#visitors.has(session) || this.#expiries.has(session);
  }

  async during<T>(session: Session, visit: () => Promise<T>): Promise<T> {
    this.#visitors.set(session, (this.#visitors.get(session) ?? 0) + 1);
    try {
      return await visit();
    } finally {
      const others = this.#visitors.get(session)! - 1;
      if (others > 0) this.#visitors.set(session, others);
      else this.#visitors.delete(session);
      this.#keep(session);
    }
  }

  clear(): void {
    for (const session of this.#expiries.keys()) this.#forget(session);
  }

  #keep(session: Session): void {
    this.#forget(session);
    this.#expiries.set(session, setTimeout(() => this.#expire(session), KEPT_MS).unref());
    if (this.#expiries.size > MOST_KEPT) this.#expire(this.#expiries.keys().next().value!);
  }

  #expire(session: Session): void {
    this.#forget(session);
    this.#onExpiry(session);
  }

  #forget(session: Session): void {
    clearTimeout(this.#expiries.get(session));
    this.#expiries.delete(session);
  }
}
