import { isDeepStrictEqual } from "node:util";
import type { Agent } from "../../dsh/agent/agent.ts";
import type { ContextUse } from "../../dsh/api/events.ts";
import type { BridgeNoticeData, ModelSelection, SessionEvent } from "../../generated/events.gen.ts";
import { Serial, Wakeup } from "../../support/async.ts";
import { logFailure } from "../../support/log.ts";
import { Feed } from "../feed/feed.ts";
import { nested } from "../feed/history.ts";
import { Ledger } from "../feed/ledger.ts";
import type { Turn } from "../feed/turn.ts";
import type { Client } from "../run/client.ts";
import type { HookList } from "../run/hooks.ts";
import type { Choices } from "./choices.ts";
import { hasLock, readSession, stampOf, type SessionState } from "./read-session.ts";
import type { CoreServices } from "./services.ts";

/** dsh logs this only at the next resume, but it is just as true of a session that is closed. */
export const AGENT_GONE: SessionEvent = { type: "session/end-seed", data: {} };

/** A session's history and choices, kept in step with its files, which other processes may write too. */
export class StoredSession {
  readonly id: string;
  readonly cwd: string;
  readonly feed: Feed;
  /** Orders all that opens, closes, reads or saves the session. Call the async methods from inside it. */
  readonly inOrder = new Serial();
  /** Notified when a turn or a prompt ends, and when someone is needed. */
  readonly changed = new Wakeup();
  ledger: Ledger;
  choices: Choices;
  /** Picks that no agent has been given yet. They stand even if another process saves others. */
  unappliedChoices: Partial<Choices> = {};
  /** Called when reading the files has changed `choices`. */
  onChoicesRead: (() => void) | undefined;
  lentModel: ModelSelection | undefined;
  /** Set while this process has dsh's lock, and so is the one that writes the history. */
  agent: Agent | undefined;
  /** False for a draft: a session that has had no prompt, and that only the bridge knows. */
  isStored: boolean;
  isDeleted = false;
  contextUse: ContextUse | undefined;

  readonly #services: CoreServices;
  readonly #hooks: HookList;
  /** For the model. A read of the files replaces only those that have been saved. */
  #notices: { saved: string[]; unsaved: string[] };
  /** How its files looked just before they were last read. */
  #readStamp: string | undefined;
  /** Spares a caller who pages through a closed session from reading it for every page. */
  #lastRead: WeakRef<SessionEvent[]> | undefined;
  /** The other host that had the agent open at the last read. */
  #writer: SessionState["writer"];

  constructor(services: CoreServices, hooks: HookList, id: string, state: SessionState) {
    this.#services = services;
    this.#hooks = hooks;
    this.id = id;
    this.cwd = state.cwd;
    this.feed = new Feed((childId, note) => services.notes.append(childId ?? id, [note]));
    this.ledger = new Ledger(state.history);
    this.choices = state.choices;
    this.isStored = state.isStored;
    this.contextUse = state.contextUse;
    this.#notices = { saved: state.notices ?? [], unsaved: [] };
    this.#writer = state.writer;
    this.#readStamp = state.stamp;
    this.#lastRead = new WeakRef(state.history);
  }

  /** Costs a few `stat`s. */
  get isStale(): boolean {
    return stampOf(this.#services, this.id, this.cwd) !== this.#readStamp;
  }

  get isOpenElsewhere(): boolean {
    return this.#writer !== undefined;
  }

  /** The turn that another host is running. */
  get turnElsewhere(): Turn | undefined {
    return this.#writer?.isInTurn ? this.ledger.turns.at(-1) : undefined;
  }

  /** The agent can move away from `cwd`. */
  get workingDirectory(): string {
    return this.ledger.workingDirectory ?? this.cwd;
  }

  get usageEvent(): SessionEvent | undefined {
    const use = this.contextUse;
    return use && { type: "bridge/usage", data: { ...use, spent: this.ledger.spent } };
  }

  /** Counts an event and shows it. It is kept for replays only while the agent is open. */
  record(event: SessionEvent, lineage: readonly string[] = [], author?: Client): void {
    this.ledger.add(nested(event, lineage));
    if (this.agent) this.feed.publish(event, lineage, author);
    else this.feed.announce(event, author);
  }

  announceUsage(use = this.agent?.contextUse): void {
    this.contextUse = use ?? this.contextUse;
    if (this.usageEvent) this.feed.announce(this.usageEvent);
  }

  tellUser(data: BridgeNoticeData, client?: Client): void {
    this.feed.announce({ type: "bridge/notice", data }, client);
  }

  tellModel(text: string): void {
    this.#notices.unsaved.push(text);
    this.saveSoon();
  }

  takeNotices(): string[] {
    return [...this.#notices.saved.splice(0), ...this.#notices.unsaved.splice(0)];
  }

  async history(): Promise<SessionEvent[]> {
    const known = (await this.#isOutOfDate()) ? undefined : this.#lastRead?.deref();
    return known ?? this.refresh();
  }

  /** Reads the session again if there is reason to. */
  async sync(): Promise<void> {
    if (await this.#isOutOfDate()) await this.refresh();
  }

  /** Reads the session again. Its followers get what is new. */
  async refresh(): Promise<SessionEvent[]> {
    const state = await readSession(this.#services, this.id, this.cwd);
    this.#catchUp(state.history);
    if (this.#writer && !state.writer) this.feed.announce(AGENT_GONE);
    this.isStored = state.isStored;
    this.contextUse = state.contextUse;
    this.#notices.saved = state.notices ?? [];
    this.#writer = state.writer;
    this.#readStamp = state.stamp;
    this.#lastRead = new WeakRef(state.history);
    if (this.#writer) this.announceUsage();
    const choices = { ...state.choices, ...this.unappliedChoices };
    if (!isDeepStrictEqual(choices, this.choices)) {
      this.choices = choices;
      this.onChoicesRead?.();
    }
    return state.history;
  }

  /** Asks the host that has the agent open to close it, which it does unless the session is at work. */
  async takeOver(): Promise<void> {
    if (this.#writer?.pid === undefined) return;
    await this.#services.lockRequests.ask(this.id);
    await this.refresh();
  }

  /** This process has become the writer, so its agent's history is the truth. */
  attach(agent: Agent, history: SessionEvent[]): void {
    this.#catchUp(history);
    this.feed.goLive(history);
    this.agent = agent;
    this.isStored = true;
    this.#readStamp = this.#writer = undefined;
  }

  detach(): void {
    this.agent = undefined;
    this.feed.goCold();
  }

  /** Writes the session's record, with `choices` in place of the present ones if they are given. */
  async save(choices = this.choices): Promise<void> {
    if (this.isDeleted) return;
    const { records } = this.#services;
    const { id, cwd, isStored, ledger } = this;
    const notices = this.#notices.saved;
    notices.push(...this.#notices.unsaved.splice(0));
    const record = {
      cwd,
      choices,
      seq: ledger.lastSeq,
      passingModel: this.lentModel,
      title: isStored ? undefined : ledger.title,
      notices: notices.length > 0 ? [...notices] : undefined,
    };
    const ownPid = this.agent && process.pid;
    await this.flush();
    // A pick that is saved here must not hide that another host has the agent open.
    await (isStored ? records.stored(id) : records.draft(id)).update((old) => ({
      ...record,
      writerPid: ownPid ?? (old?.writerPid === process.pid ? undefined : old?.writerPid),
    }));
    if (isStored) await records.draft(id).remove();
  }

  saveSoon(): void {
    this.inOrder.run(() => this.save()).catch(logFailure("saving a session"));
  }

  /** Resolves once the conversation itself is on disk. */
  async flush(): Promise<void> {
    await Promise.all([
      this.agent?.flush(),
      this.#services.notes.flush(),
      this.#hooks.call("flush"),
    ]);
  }

  /** A writer's death changes no file. The files come first, since testing a free lock takes it for a moment. */
  async #isOutOfDate(): Promise<boolean> {
    const writer = this.#writer;
    return this.isStale || (!!writer && !(await hasLock(this.#services, this.id, writer.pid)));
  }

  #catchUp(history: SessionEvent[]): void {
    if (this.feed.hasFollowers) {
      for (const event of this.ledger.position.newIn(history)) this.feed.announce(event);
    }
    this.ledger = new Ledger(history);
  }
}
