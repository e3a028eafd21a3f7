import type { Agent } from "../dsh/agent.ts";
import type { ContextUse } from "../dsh/events.ts";
import { isFromPage } from "../dsh/page.ts";
import type {
  BridgeCommandsData,
  BridgeDenialData,
  SessionEvent,
} from "../generated/events.gen.ts";
import { Bell, Serial } from "../support/async.ts";
import { BridgeError } from "../support/errors.ts";
import { fingerprint } from "../support/fingerprint.ts";
import { logFailure } from "../support/log.ts";
import { isAlive } from "../support/processes.ts";
import { oneLine } from "../support/text.ts";
import { admitPrompt } from "./admission.ts";
import type { Client } from "./client.ts";
import { listCommands } from "./commands.ts";
import type { Environment } from "./environment.ts";
import { Feed } from "./feed.ts";
import { checkFolder } from "./folders.ts";
import type { FeedListener, Follower } from "./follower.ts";
import { eventsSince, nested, presumedEnding, rebuildFeed } from "./history.ts";
import { Holders } from "./holders.ts";
import { Ledger } from "./ledger.ts";
import { Prompts } from "./prompts.ts";
import { Questions } from "./questions.ts";
import { SessionOwner } from "./session-owner.ts";
import { SessionSettings } from "./session-settings.ts";
import { readSessionState, sessionNotFound, type SessionState } from "./session-state.ts";
import { useToolServers } from "./tool-servers.ts";
import type { Turn } from "./turn.ts";

/** dsh logs this only at the next resume, but it is just as true of a session that is closed. */
const AGENT_GONE: SessionEvent = { type: "session/end-seed", data: {} };

/** A new session's first request goes ahead of its record. Until then its draft stands in. */
const FIRST_SAVE_MS = 500;

const USAGE_MOVES_AFTER = new Set([
  "assistant/message",
  "tool/result",
  "compaction/end",
  "turn/end",
]);

/**
 * One conversation, shared by all the clients that hold it. Its agent, and with it dsh's lock,
 * comes with the first prompt and goes when the session has been idle for a while.
 */
export class Session {
  readonly id: string;
  readonly cwd: string;
  readonly holders = new Holders();
  /** Rings when a turn or a prompt ends, and when someone is needed. */
  readonly milestones = new Bell();
  readonly questions = new Questions(() => this.milestones.ring());
  readonly feed: Feed;
  readonly prompts: Prompts;
  readonly settings: SessionSettings;
  ledger: Ledger;
  isStored: boolean;

  readonly #environment: Environment;
  readonly #owner: SessionOwner;
  /** Orders all that opens, closes or reads the session's files. */
  readonly #lifecycle = new Serial();
  #agent: Agent | undefined;
  #contextUse: ContextUse | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #stopListening: (() => void) | undefined;
  #isDeleted = false;
  #presumed: SessionEvent[];
  /** How its files looked just before they were last read. */
  #readStamp: string | undefined;
  /** Spares a caller who pages through a closed session from reading it for every page. */
  #lastRead: WeakRef<SessionEvent[]> | undefined;
  #writer: SessionState["writer"];

  constructor(environment: Environment, id: string, state: SessionState) {
    this.#environment = environment;
    this.id = id;
    this.cwd = state.cwd;
    this.isStored = state.isStored;
    this.ledger = new Ledger(state.history);
    this.#contextUse = state.contextUse;
    if (state.isNew) this.#readStamp = this.#stamp();
    this.#presumed = presumedEnding(state.history);
    this.feed = new Feed((childId, note) => environment.notes.append(childId ?? id, [note]));
    this.#owner = new SessionOwner(this, environment.snapshots, (event, lineage) =>
      this.#onEvent(event, lineage),
    );
    this.settings = new SessionSettings(environment, state.choices, {
      hasStarted: () => this.ledger.turns.length > 0,
      announce: (data) => this.feed.announce({ type: "bridge/pickers", data }),
      onContextWindow: (size) =>
        this.#announceUsage(this.#contextUse && { ...this.#contextUse, size }),
      change: (apply) => this.#change(apply),
    });
    this.prompts = new Prompts({
      admit: (parts) => admitPrompt(environment, this.settings.choices.model, parts),
      prepare: (client) => this.#prepare(client),
      openAgent: () => this.#agent,
      ledger: () => this.ledger,
      vet: (client, line) => this.vet(client, line),
      onOutcome: () => this.milestones.ring(),
      flush: () => this.#flush(),
      save: () => this.#lifecycle.run(() => this.#save()),
    });
  }

  get isRunning(): boolean {
    return !this.prompts.isEmpty || (this.#agent?.isWorking ?? false);
  }

  /** Whether another host had the agent open at the last `sync`, and is still alive. */
  get isOpenElsewhere(): boolean {
    const pid = this.#agent ? undefined : this.#writer?.pid;
    return pid !== undefined && pid !== process.pid && isAlive(pid);
  }

  /** The turn that another host is running. The ledger has it as `interrupted`. */
  get turnElsewhere(): Turn | undefined {
    return this.#writer?.isInTurn && this.isOpenElsewhere ? this.ledger.turns.at(-1) : undefined;
  }

  /** Whether this process has the session open for writing. */
  get isLive(): boolean {
    return this.#agent !== undefined;
  }

  get writableFolders(): string[] {
    return [this.cwd, ...this.settings.choices.extraRoots];
  }

  /** Throws if the session, or what `line` would make of it, is above the client's ceiling. */
  vet({ ceiling }: Client, line = ""): void {
    const remedy = "Lower this session's permission, or use another session.";
    ceiling?.check(this.settings.choices.permission, this.writableFolders, remedy);
    ceiling?.checkMessage(line, this.writableFolders);
  }

  noteDenial(data: BridgeDenialData): void {
    this.#onEvent({ type: "bridge/denial", data }, []);
  }

  /** Takes in what another process has written, at the cost of a few `stat`s if that is nothing. */
  async sync(): Promise<void> {
    if (this.#lagsPage) await this.#lifecycle.run(() => this.#catchUpWithPage());
    if (this.#isStale) await this.#lifecycle.run(async () => this.#isStale && this.#refresh());
  }

  /** Asks the host that has the agent open to close it, which it does unless the session is at work. */
  takeOver(): Promise<void> {
    return this.#lifecycle.run(() => this.#takeOver());
  }

  /** Follows the feed from its start, with no gap or repeat. */
  follow(listener: FeedListener): Promise<Follower> {
    return this.#lifecycle.run(async () => {
      await this.#catchUpWithPage();
      const history = this.feed.snapshot ?? [...(await this.#refresh()), AGENT_GONE];
      return this.feed.follow(listener, history.concat(this.#usage() ?? []));
    });
  }

  history(): Promise<SessionEvent[]> {
    const unchanged = () => (this.#isStale ? undefined : this.#lastRead?.deref());
    return this.#lifecycle.run(() => this.feed.snapshot ?? unchanged() ?? this.#refresh());
  }

  commands(): Promise<BridgeCommandsData> {
    return listCommands(this.#environment, this.settings.choices.preset, this.cwd);
  }

  async announceCommands(): Promise<void> {
    this.feed.announce({ type: "bridge/commands", data: await this.commands() });
  }

  async rename(wanted: string): Promise<string> {
    const title = oneLine(wanted, 1000);
    if (!title) throw new BridgeError("invalid_params", "The title is empty. Give it some text.");
    await this.#change(async () => {
      if (this.isStored) (await this.#open()).rename(title);
      else this.#onEvent({ type: "session/title", data: { title } }, []);
    });
    return this.ledger.title ?? title;
  }

  /** Cancels and saves all work, and frees dsh's lock. A later prompt opens the session again. */
  async release(): Promise<void> {
    await this.prompts.stopAll();
    await this.#lifecycle.run(() => this.#closeUnlessPrompted());
  }

  async delete(removeFiles: () => Promise<void>): Promise<void> {
    await this.prompts.stopAll();
    await this.#lifecycle.run(async () => {
      await this.#close();
      await removeFiles();
      this.#isDeleted = true;
    });
  }

  #onEvent(event: SessionEvent, lineage: readonly string[]): void {
    const message = event.type === "user/message" ? event.data : undefined;
    const author = message && isFromPage(message) ? undefined : this.prompts.authorOf(message?.id);
    this.ledger.add(nested(event, lineage));
    if (this.#agent) this.feed.publish(event, lineage, author);
    else this.feed.announce(event);
    if (lineage.length > 0) return;

    this.settings.observe(event, this.#agent);
    this.#environment.models.health.observe(this.settings.choices.model.provider, event);
    if (event.type === "turn/end") {
      this.#idleTimer?.refresh();
      this.milestones.ring();
    }
    // dsh updates its own figures from the same event, possibly after us.
    if (USAGE_MOVES_AFTER.has(event.type)) queueMicrotask(() => this.#announceUsage());
  }

  #announceUsage(use = this.#agent?.contextUse): void {
    this.#contextUse = use ?? this.#contextUse;
    const usage = this.#usage();
    if (usage) this.feed.announce(usage);
  }

  #usage(): SessionEvent | undefined {
    const use = this.#contextUse;
    return use && { type: "bridge/usage", data: { ...use, spent: this.ledger.spent } };
  }

  async #prepare(client: Client): Promise<Agent> {
    const agent = await this.#lifecycle.run(async () => {
      await checkFolder("The session's folder", this.cwd);
      return this.#open();
    });
    const servers = this.holders.equipmentOf(client)?.toolServers ?? [];
    for (const data of await useToolServers(agent, servers)) {
      this.feed.announce({ type: "bridge/notice", data }, client);
    }
    return agent;
  }

  #change(apply: (agent: Agent | undefined) => Promise<void>): Promise<void> {
    return this.#lifecycle.run(async () => {
      if (this.#isDeleted) throw sessionNotFound(this.id);
      await apply(this.#agent);
      await this.#save();
    });
  }

  /** Reads the session again, since another process may have written it. Readers get what is new. */
  async #refresh(): Promise<SessionEvent[]> {
    const stamp = this.#stamp();
    const { history, choices, isStored, contextUse, writer } = await readSessionState(
      this.#environment,
      this.id,
    );
    this.#catchUp(history);
    this.settings.adopt(choices);
    this.isStored = isStored;
    this.#contextUse = contextUse;
    this.#writer = writer;
    this.#readStamp = stamp;
    this.#lastRead = new WeakRef(history);
    return history;
  }

  get #isStale(): boolean {
    return !this.#agent && this.#stamp() !== this.#readStamp;
  }

  #stamp(): string {
    const { dsh, records } = this.#environment;
    const { id, cwd } = this;
    const files = [records.stored(id).path, records.draft(id).path];
    return [dsh.store.stamp(id, cwd), ...files.map(fingerprint)].join();
  }

  #catchUp(history: SessionEvent[]): void {
    for (const event of eventsSince(history, this.ledger.lastSeq, this.#presumed))
      this.feed.announce(event);
    this.#presumed = presumedEnding(history);
    this.ledger = new Ledger(history);
  }

  /** Whether dsh's page, in this process, has opened or closed the agent. */
  get #lagsPage(): boolean {
    return this.#agent?.isGone ?? this.#environment.dsh.agents.isOpenInPage(this.id);
  }

  async #catchUpWithPage(): Promise<void> {
    if (this.#agent?.isGone) await this.#close();
    if (this.#lagsPage) await this.#open();
  }

  async #open(): Promise<Agent> {
    if (this.#agent) return this.#agent;
    const { dsh, handover, releaseMs } = this.#environment;
    if (this.#isStale) await this.#refresh();
    await this.#takeOver();
    this.#readStamp = undefined;
    const isDraft = !this.isStored;
    const draftTitle = isDraft ? this.ledger.title : undefined;
    const { agent, events, startFeed } = await dsh.agents.open(
      { id: this.id, cwd: this.cwd, ...this.settings.choices },
      this.isStored ? this.ledger.lastSeq : undefined,
      this.#owner,
    );
    try {
      const history = await rebuildFeed(this.#environment, this.id, events);
      this.#catchUp(history);
      this.#presumed = [];
      this.feed.goLive(history);
      this.#agent = agent;
      this.isStored = true;
      startFeed();
      this.settings.applyTo(agent, this.settings.choices);
      if (draftTitle) agent.rename(draftTitle);
      if (isDraft) setTimeout(() => this.#saveIfOpen(), FIRST_SAVE_MS).unref();
      else await this.#save();
    } catch (error) {
      this.#agent = undefined;
      this.feed.goCold();
      await agent.close();
      throw error;
    }
    const release = () => this.#releaseIfIdle().catch(logFailure("releasing an idle session"));
    this.#idleTimer = setTimeout(() => void release(), releaseMs).unref();
    this.#stopListening = handover.listen(this.id, release);
    return agent;
  }

  #saveIfOpen(): void {
    this.#lifecycle.run(() => this.#agent && this.#save()).catch(logFailure("saving a session"));
  }

  async #takeOver(): Promise<void> {
    if (!this.isOpenElsewhere) return;
    await this.#environment.handover.ask(this.id);
    await this.#refresh();
  }

  #releaseIfIdle(): Promise<void> {
    return this.#lifecycle.run(async () => {
      if (this.isRunning || this.#agent?.hasBackgroundJobs) this.#idleTimer?.refresh();
      else await this.#close();
    });
  }

  /** Another client may have come, and prompted, while the last one's turn was stopping. */
  async #closeUnlessPrompted(): Promise<void> {
    if (this.prompts.isEmpty) await this.#close();
  }

  async #close(): Promise<void> {
    if (!this.#agent) return;
    clearTimeout(this.#idleTimer);
    this.#stopListening?.();
    try {
      await this.#agent.close();
    } finally {
      this.#agent = undefined;
      this.feed.goCold();
    }
    await this.#save();
  }

  async #save(): Promise<void> {
    const { records } = this.#environment;
    const file = this.isStored ? records.stored(this.id) : records.draft(this.id);
    const title = this.isStored ? undefined : this.ledger.title;
    const record = {
      cwd: this.cwd,
      choices: this.settings.choices,
      seq: this.ledger.lastSeq,
      passingModel: this.prompts.passingModel,
      title,
    };
    const ownPid = this.#agent && process.pid;
    // A pick that is saved here must not hide that another host has the agent open.
    const written = file.update((old) => ({
      ...record,
      writerPid: ownPid ?? (old?.writerPid === process.pid ? undefined : old?.writerPid),
    }));
    await Promise.all([this.#flush(), written]);
    if (this.isStored) await records.draft(this.id).remove();
  }

  async #flush(): Promise<void> {
    const { notes, snapshots } = this.#environment;
    await Promise.all([this.#agent?.flush(), notes.flush(), snapshots.flush()]);
  }
}
