import type { Agent } from "../../dsh/agent/agent.ts";
import type { ContextUse } from "../../dsh/api/events.ts";
import type { SessionEvent } from "../../generated/events.gen.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import type { Environment } from "../environment.ts";
import type { Feed } from "../feed/feed.ts";
import { eventsSince, presumedEnding } from "../feed/history.ts";
import { Ledger } from "../feed/ledger.ts";
import type { Prompts } from "../run/prompts.ts";
import type { SessionSettings } from "./session-settings.ts";
import { readSessionState, type SessionState } from "./session-state.ts";
import type { Turn } from "../feed/turn.ts";

export interface SessionParts {
  id: string;
  cwd: string;
  feed: Feed;
  prompts: Prompts;
  settings: SessionSettings;
}

/** This process's copy of a session's files, which other processes may write as well. */
export class SessionCopy {
  ledger: Ledger;
  /** False for a draft, which only the bridge knows. */
  isStored: boolean;
  contextUse: ContextUse | undefined;

  readonly #environment: Environment;
  readonly #session: SessionParts;
  #presumed: SessionEvent[];
  /** How its files looked just before they were last read. */
  #readStamp: string | undefined;
  /** Spares a caller who pages through a closed session from reading it for every page. */
  #lastRead: WeakRef<SessionEvent[]> | undefined;
  /** The other host that had the agent open at the last read. */
  #writer: SessionState["writer"];

  constructor(environment: Environment, session: SessionParts, state: SessionState) {
    this.#environment = environment;
    this.#session = session;
    this.ledger = new Ledger(state.history);
    this.isStored = state.isStored;
    this.contextUse = state.contextUse;
    this.#presumed = presumedEnding(state.history);
    if (state.isNew) this.#readStamp = this.#stamp();
  }

  /** Costs a few `stat`s. */
  get isStale(): boolean {
    return this.#stamp() !== this.#readStamp;
  }

  get isOpenElsewhere(): boolean {
    return this.#writer !== undefined;
  }

  /** The turn that another host is running. The ledger has it as `interrupted`. */
  get turnElsewhere(): Turn | undefined {
    return this.#writer?.isInTurn ? this.ledger.turns.at(-1) : undefined;
  }

  async history(): Promise<SessionEvent[]> {
    return (this.isStale ? undefined : this.#lastRead?.deref()) ?? this.refresh();
  }

  /** Reads the session again if its files have changed, or if its writer has died, which changes none. */
  async sync(): Promise<void> {
    // The files come first, since a look at a free lock takes it for a moment.
    if (this.isStale || (this.#writer && !(await this.#hasLock(this.#writer)))) {
      await this.refresh();
    }
  }

  /** Reads the session again. Its readers get what is new. */
  async refresh(): Promise<SessionEvent[]> {
    const stamp = this.#stamp();
    const state = await readSessionState(this.#environment, this.#session.id);
    // One that finished its turn and left just after the read did not crash in that turn.
    const hadWriter =
      (await this.#hasLock(state.writer)) ||
      (state.writer?.pid !== process.pid && this.#stamp() !== stamp);
    this.#catchUp(state.history);
    this.#session.settings.adopt(state.choices);
    this.isStored = state.isStored;
    this.contextUse = state.contextUse;
    this.#presumed = presumedEnding(state.history);
    this.#writer = hadWriter ? state.writer : undefined;
    this.#readStamp = stamp;
    this.#lastRead = new WeakRef(state.history);
    return state.history;
  }

  /** Asks the host that has the agent open to close it, which it does unless the session is at work. */
  async takeOver(): Promise<void> {
    if (!this.isOpenElsewhere) return;
    await this.#environment.handover.ask(this.#session.id);
    await this.refresh();
  }

  /** This process has become the writer, so its agent's history is the truth. */
  goLive(history: SessionEvent[]): void {
    this.#catchUp(history);
    this.isStored = true;
    this.#presumed = [];
    this.#readStamp = this.#writer = undefined;
  }

  async save(agent: Agent | undefined): Promise<void> {
    const { records } = this.#environment;
    const { id, cwd, prompts, settings } = this.#session;
    const record = {
      cwd,
      choices: settings.choices,
      seq: this.ledger.lastSeq,
      passingModel: prompts.passingModel,
      title: this.isStored ? undefined : this.ledger.title,
    };
    const ownPid = agent && process.pid;
    // A pick that is saved here must not hide that another host has the agent open.
    const written = (this.isStored ? records.stored(id) : records.draft(id)).update((old) => ({
      ...record,
      writerPid: ownPid ?? (old?.writerPid === process.pid ? undefined : old?.writerPid),
    }));
    await Promise.all([this.flush(agent), written]);
    if (this.isStored) await records.draft(id).remove();
  }

  /** Resolves once the conversation itself is on disk. */
  async flush(agent: Agent | undefined): Promise<void> {
    const { notes, snapshots } = this.#environment;
    await Promise.all([agent?.flush(), notes.flush(), snapshots.flush()]);
  }

  #hasLock(writer: SessionState["writer"]): Promise<boolean> {
    return this.#environment.handover.isHeldElsewhere(this.#session.id, writer?.pid);
  }

  #catchUp(history: SessionEvent[]): void {
    for (const event of eventsSince(history, this.ledger.lastSeq, this.#presumed)) {
      this.#session.feed.announce(event);
    }
    this.ledger = new Ledger(history);
  }

  #stamp(): string {
    const { dsh, records } = this.#environment;
    const { id, cwd } = this.#session;
    const files = [records.stored(id).path, records.draft(id).path];
    return [dsh.store.stamp(id, cwd), ...files.map(fingerprint)].join();
  }
}
