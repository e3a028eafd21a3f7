import { oneLine } from "../../support/text.ts";
import type { Session } from "../session/session.ts";

const MOST_NOTICES = 5;
const LONGEST_NOTICE = 600;

/** What an editor would show its user beside the conversation. A caller gets it with the next ending. */
export class Notices {
  readonly #unread = new WeakMap<Session, string[]>();
  readonly #stops = new WeakMap<Session, () => void>();

  /** Call before sending a message. It listens until the session's agent closes. */
  listenTo(session: Session): void {
    if (this.#stops.has(session)) return;
    const follower = session.feed.follow(({ event: { type, data } }) => {
      if (type !== "bridge/notice") return;
      const text = oneLine(`${data.title}: ${data.description}`, LONGEST_NOTICE);
      const texts = new Set([...(this.#unread.get(session) ?? []), text]);
      this.#unread.set(session, [...texts].slice(0, MOST_NOTICES));
    }, []);
    const removeHook = session.hooks.add({ onClose: () => this.stopListeningTo(session) });
    this.#stops.set(session, () => {
      follower.stop();
      removeHook();
    });
  }

  stopListeningTo(session: Session): void {
    this.#stops.get(session)?.();
    this.#stops.delete(session);
  }

  take(session: Session): string[] | undefined {
    const texts = this.#unread.get(session);
    this.#unread.delete(session);
    return texts;
  }
}
