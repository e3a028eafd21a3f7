import type { Agent } from "../../dsh/agent/agent.ts";
import { isFromPage } from "../../dsh/page/page.ts";
import type {
  BridgeCommandsData,
  BridgeDenialData,
  SessionEvent,
} from "../../generated/events.gen.ts";
import { Bell } from "../../support/async.ts";
import { BridgeError } from "../../support/errors.ts";
import { oneLine } from "../../support/text.ts";
import { admitPrompt } from "./admission.ts";
import { AgentSlot } from "./agent-slot.ts";
import type { Client } from "../run/client.ts";
import { listCommands } from "./commands.ts";
import type { Environment } from "../environment.ts";
import { Feed } from "../feed/feed.ts";
import { checkFolder } from "./folders.ts";
import type { FeedListener, Follower } from "../feed/follower.ts";
import { nested } from "../feed/history.ts";
import { Holders } from "./holders.ts";
import type { Ledger } from "../feed/ledger.ts";
import { Prompts } from "../run/prompts.ts";
import { Questions } from "./questions.ts";
import { SessionCopy } from "./session-copy.ts";
import { sessionNotFound } from "../store/session-id.ts";
import { SessionOwner } from "./session-owner.ts";
import { SessionSettings } from "./session-settings.ts";
import type { SessionState } from "./session-state.ts";
import { useToolServers } from "./tool-servers.ts";
import type { Turn } from "../feed/turn.ts";

/** dsh logs this only at the next resume, but it is just as true of a session that is closed. */
const AGENT_GONE: SessionEvent = { type: "session/end-seed", data: {} };

const USAGE_MOVES_AFTER = new Set([
  "assistant/message",
  "tool/result",
  "compaction/end",
  "turn/end",
]);

/** One conversation, shared by all the clients that hold it. */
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

  readonly #environment: Environment;
  readonly #copy: SessionCopy;
  readonly #slot: AgentSlot;
  #isDeleted = false;

  constructor(environment: Environment, id: string, state: SessionState) {
    this.#environment = environment;
    this.id = id;
    this.cwd = state.cwd;
    this.#copy = new SessionCopy(environment, this, state);
    this.feed = new Feed((childId, note) => environment.notes.append(childId ?? id, [note]));
    const owner = new SessionOwner(this, environment.snapshots, (event, lineage) =>
      this.#onEvent(event, lineage),
    );
    this.#slot = new AgentSlot(environment, this, this.#copy, owner);
    this.settings = new SessionSettings(environment, state.choices, {
      hasStarted: () => this.ledger.turns.length > 0,
      announce: (data) => this.feed.announce({ type: "bridge/pickers", data }),
      onContextWindow: (size) =>
        this.#announceUsage(this.#copy.contextUse && { ...this.#copy.contextUse, size }),
      change: (apply) => this.#change(apply),
    });
    this.prompts = new Prompts({
      admit: (parts) => admitPrompt(environment, this.settings.choices.model, parts),
      prepare: (client) => this.#prepare(client),
      openAgent: () => this.#slot.agent,
      ledger: () => this.ledger,
      vet: (client, line) => this.vet(client, line),
      onOutcome: () => this.milestones.ring(),
      flush: () => this.#copy.flush(this.#slot.agent),
      save: () => this.#slot.inOrder.run(() => this.#copy.save(this.#slot.agent)),
    });
  }

  get ledger(): Ledger {
    return this.#copy.ledger;
  }

  get isStored(): boolean {
    return this.#copy.isStored;
  }

  get isRunning(): boolean {
    return this.#slot.isRunning;
  }

  /** As of the last `sync`. */
  get isOpenElsewhere(): boolean {
    return this.#copy.isOpenElsewhere;
  }

  get turnElsewhere(): Turn | undefined {
    return this.#copy.turnElsewhere;
  }

  /** Whether this process has the session open for writing. */
  get isLive(): boolean {
    return this.#slot.agent !== undefined;
  }

  /** The agent can move away from `cwd`. */
  get workingDirectory(): string {
    return this.ledger.workingDirectory ?? this.cwd;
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

  get environment(): Environment {
    return this.#environment;
  }

  /** Shows an event of the bridge's own, and keeps it for replay if the agent is open. */
  record(event: SessionEvent, author?: Client): void {
    if (this.#slot.agent) this.feed.publish(event, [], author);
    else this.feed.announce(event, author);
  }

  noteDenial(data: BridgeDenialData): void {
    this.#onEvent({ type: "bridge/denial", data }, []);
  }

  /** Takes in what another process has written, at the cost of a few `stat`s if that is nothing. */
  async sync(): Promise<void> {
    if (this.#slot.lagsPage) await this.#slot.inOrder.run(() => this.#slot.catchUpWithPage());
    if (this.isLive || !(this.#copy.isStale || this.isOpenElsewhere)) return;
    await this.#slot.inOrder.run(async () => this.isLive || this.#copy.sync());
  }

  takeOver(): Promise<void> {
    return this.#slot.inOrder.run(() => this.#copy.takeOver());
  }

  /** Follows the feed from its start, with no gap or repeat. */
  follow(listener: FeedListener): Promise<Follower> {
    return this.#slot.inOrder.run(async () => {
      await this.#slot.catchUpWithPage();
      const history = this.feed.snapshot ?? [...(await this.#copy.refresh()), AGENT_GONE];
      return this.feed.follow(listener, history.concat(this.#usage() ?? []));
    });
  }

  history(): Promise<SessionEvent[]> {
    return this.#slot.inOrder.run(() => this.feed.snapshot ?? this.#copy.history());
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
      if (this.isStored) (await this.#slot.open()).rename(title);
      else this.#onEvent({ type: "session/title", data: { title } }, []);
    });
    return this.ledger.title ?? title;
  }

  /** Cancels and saves all work, and frees dsh's lock. A later prompt opens the session again. */
  async release(): Promise<void> {
    await this.prompts.stopAll();
    await this.#slot.inOrder.run(async () => {
      // Another client may have come, and prompted, while the last one's turn was stopping.
      if (this.prompts.isEmpty) await this.#slot.close();
    });
  }

  async delete(removeFiles: () => Promise<void>): Promise<void> {
    await this.prompts.stopAll();
    await this.#slot.inOrder.run(async () => {
      await this.#slot.close();
      await removeFiles();
      this.#isDeleted = true;
    });
  }

  #onEvent(event: SessionEvent, lineage: readonly string[]): void {
    const message = event.type === "user/message" ? event.data : undefined;
    const author = message && isFromPage(message) ? undefined : this.prompts.authorOf(message?.id);
    this.ledger.add(nested(event, lineage));
    if (this.#slot.agent) this.feed.publish(event, lineage, author);
    else this.feed.announce(event);
    if (lineage.length > 0) return;

    this.settings.observe(event, this.#slot.agent);
    this.#environment.models.health.observe(this.settings.choices.model.provider, event);
    if (event.type === "turn/end") {
      this.#slot.restartIdleTime();
      this.milestones.ring();
    }
    // dsh updates its own figures from the same event, possibly after us.
    if (USAGE_MOVES_AFTER.has(event.type)) queueMicrotask(() => this.#announceUsage());
  }

  #announceUsage(use = this.#slot.agent?.contextUse): void {
    this.#copy.contextUse = use ?? this.#copy.contextUse;
    const usage = this.#usage();
    if (usage) this.feed.announce(usage);
  }

  #usage(): SessionEvent | undefined {
    const use = this.#copy.contextUse;
    return use && { type: "bridge/usage", data: { ...use, spent: this.ledger.spent } };
  }

  async #prepare(client: Client): Promise<Agent> {
    const agent = await this.#slot.inOrder.run(async () => {
      await checkFolder("The session's folder", this.cwd);
      return this.#slot.open();
    });
    const servers = this.holders.equipmentOf(client)?.toolServers ?? [];
    for (const data of await useToolServers(agent, servers)) {
      this.feed.announce({ type: "bridge/notice", data }, client);
    }
    return agent;
  }

  #change(apply: (agent: Agent | undefined) => Promise<void>): Promise<void> {
    return this.#slot.inOrder.run(async () => {
      if (this.#isDeleted) throw sessionNotFound(this.id);
      await apply(this.#slot.agent);
      await this.#copy.save(this.#slot.agent);
    });
  }
}
