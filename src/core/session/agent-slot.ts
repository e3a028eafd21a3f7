import type { Agent } from "../../dsh/agent/agent.ts";
import type { AgentOwner } from "../../dsh/agent/owner.ts";
import { Serial } from "../../support/async.ts";
import { logFailure } from "../../support/log.ts";
import type { Environment } from "../environment.ts";
import { rebuildFeed } from "../feed/history.ts";
import type { SessionCopy, SessionParts } from "./session-copy.ts";

/** A new session's first request goes ahead of its record. Until then its draft stands in. */
const FIRST_SAVE_MS = 500;

/**
 * A session's agent, and with it dsh's lock. It comes with the first prompt, and goes when the
 * session has been idle for a while or another host asks for it.
 */
export class AgentSlot {
  /** Orders all that opens, closes or reads the session. Call the async methods from inside it. */
  readonly inOrder = new Serial();

  readonly #environment: Environment;
  readonly #session: SessionParts;
  readonly #copy: SessionCopy;
  readonly #owner: AgentOwner;
  #agent: Agent | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #stopListening: (() => void) | undefined;

  constructor(
    environment: Environment,
    session: SessionParts,
    copy: SessionCopy,
    owner: AgentOwner,
  ) {
    this.#environment = environment;
    this.#session = session;
    this.#copy = copy;
    this.#owner = owner;
  }

  get agent(): Agent | undefined {
    return this.#agent;
  }

  get isRunning(): boolean {
    return !this.#session.prompts.isEmpty || (this.#agent?.isWorking ?? false);
  }

  /** Whether dsh's page, in this process, has opened or closed the agent. */
  get lagsPage(): boolean {
    return this.#agent?.isGone ?? this.#environment.dsh.agents.isOpenInPage(this.#session.id);
  }

  restartIdleTime(): void {
    this.#idleTimer?.refresh();
  }

  async catchUpWithPage(): Promise<void> {
    if (this.#agent?.isGone) await this.close();
    if (this.lagsPage) await this.open();
  }

  async open(): Promise<Agent> {
    if (this.#agent) return this.#agent;
    const { dsh, handover, releaseMs } = this.#environment;
    const { id, cwd, feed, settings } = this.#session;
    const copy = this.#copy;
    await copy.sync();
    await copy.takeOver();
    const isDraft = !copy.isStored;
    const { title, lastSeq } = copy.ledger;
    const { agent, events, startFeed } = await dsh.agents.open(
      { id, cwd, ...settings.choices },
      isDraft ? undefined : lastSeq,
      this.#owner,
    );
    try {
      const history = await rebuildFeed(this.#environment, id, events);
      copy.goLive(history);
      feed.goLive(history);
      this.#agent = agent;
      startFeed();
      settings.applyTo(agent, settings.choices);
      if (isDraft && title) agent.rename(title);
      if (isDraft) setTimeout(() => this.#saveIfOpen(), FIRST_SAVE_MS).unref();
      else await copy.save(agent);
    } catch (error) {
      this.#empty();
      await agent.close();
      throw error;
    }
    const release = () => this.#releaseIfIdle().catch(logFailure("releasing an idle session"));
    this.#idleTimer = setTimeout(() => void release(), releaseMs).unref();
    this.#stopListening = handover.listen(id, release);
    return agent;
  }

  async close(): Promise<void> {
    if (!this.#agent) return;
    clearTimeout(this.#idleTimer);
    this.#stopListening?.();
    await this.#agent.close().finally(() => this.#empty());
    await this.#copy.save(undefined);
  }

  #empty(): void {
    this.#agent = undefined;
    this.#session.feed.goCold();
  }

  #saveIfOpen(): void {
    this.inOrder
      .run(() => this.#agent && this.#copy.save(this.#agent))
      .catch(logFailure("saving a session"));
  }

  #releaseIfIdle(): Promise<void> {
    return this.inOrder.run(async () => {
      if (this.isRunning || this.#agent?.hasBackgroundJobs) this.restartIdleTime();
      else await this.close();
    });
  }
}
