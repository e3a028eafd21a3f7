import type { FeedEntry, Follower } from "../../core/feed/follower.ts";
import type { Session } from "../../core/session/session.ts";
import type { SessionEvent } from "../../generated/events.gen.ts";
import { logFailure } from "../../support/log.ts";
import type { Peer } from "./peer.ts";
import { SessionView } from "./session-view.ts";

/** Zed and Paseo can both lose an update that comes right behind the response naming the session. */
const COMMAND_ANNOUNCEMENTS_MS = [0, 250, 1000];

/** One session as one client follows it. */
export class Thread {
  readonly session: Session;
  readonly view: SessionView;
  readonly #connection: Peer;
  readonly #follower: Promise<Follower>;
  readonly #timers: NodeJS.Timeout[] = [];
  #silence: NodeJS.Timeout | undefined;
  /** False until the response that opens the session is sent. Pickers and commands are held back until then. */
  #isAnnounced = false;
  #isStopped = false;
  /** True while a resume reads the history without sending it, to learn how much of a running answer has gone by. */
  #isMuted: boolean;

  constructor(connection: Peer, session: Session, replay: boolean) {
    const { capabilities, launch, outbox } = connection;
    this.#connection = connection;
    this.session = session;
    this.#isMuted = !replay;
    this.view = new SessionView({
      sessionId: session.id,
      cwd: session.cwd,
      capabilities,
      settings: launch.settings,
      deliver: (sessionId, update) => this.#isMuted || outbox.sendUpdate(sessionId, update),
    });
    this.#follower = session.follow((entry) => this.#show(entry));
  }

  /** Resolves once all that has happened so far is queued for the client. */
  async drained(): Promise<void> {
    await this.session.settings.announced();
    await (await this.#follower).drained();
    this.#unmute();
  }

  /** Call last before responding. What it sends comes after the response. */
  announce(events: SessionEvent[]): void {
    const later = (ms: number, task: () => unknown) => this.#timers.push(setTimeout(task, ms));
    later(0, () => {
      this.#isAnnounced = true;
      for (const event of events) this.#project({ event, isReplay: false });
    });
    for (const ms of COMMAND_ANNOUNCEMENTS_MS) {
      later(ms, () => this.#showCommands().catch(logFailure("listing commands")));
    }
  }

  stop(): void {
    this.#isStopped = true;
    this.#timers.forEach(clearTimeout);
    clearTimeout(this.#silence);
    this.#follower.then(
      (follower) => follower.stop(),
      () => undefined,
    );
  }

  #unmute(): void {
    if (this.#isMuted) this.view.forgetCards();
    this.#isMuted = false;
  }

  /** dsh gives a stalled model five minutes, in which the thread would look hung. */
  #watchForSilence(): void {
    if (this.#silence) return void this.#silence.refresh();
    const seconds = this.#connection.launch.settings.silence_seconds!;
    const tellIfWaiting = () => {
      const turn = this.session.ledger.turns.at(-1);
      if (!this.session.isLive || !turn || turn.ending || turn.runningCalls.size > 0) return;
      this.view.send({
        sessionUpdate: "notice",
        severity: "warning",
        title: "Still waiting for the model",
        description: `It has sent nothing for ${seconds} s. Wait, or stop the turn and send the prompt again.`,
      });
    };
    this.#silence = setTimeout(tellIfWaiting, seconds * 1000).unref();
  }

  async #showCommands(): Promise<void> {
    const event = { type: "bridge/commands", data: await this.session.commands() } as const;
    this.#project({ event, isReplay: false });
  }

  #show(entry: FeedEntry): Promise<void> | undefined {
    if (!entry.isReplay) {
      this.#unmute();
      this.#watchForSilence();
    }
    if (this.#isMuted) return this.#project(entry);
    const { type } = entry.event;
    if (!this.#isAnnounced && (type === "bridge/commands" || type === "bridge/pickers")) {
      return undefined;
    }
    const withImages = this.#connection.bridge.withImages(entry.event);
    return withImages
      ? withImages.then((event) => this.#project({ ...entry, event }))
      : this.#project(entry);
  }

  #project({ event, isReplay, author }: FeedEntry): Promise<void> | undefined {
    if (this.#isStopped) return undefined;
    this.view.show(event, { isReplay, isAuthor: author === this.#connection });
    return isReplay ? this.#connection.outbox.whenCaughtUp() : undefined;
  }
}
