import type { Agent } from "../../dsh/agent/agent.ts";
import { logFailure } from "../../support/log.ts";
import { rebuildFeed } from "../feed/history.ts";
import { listJobs } from "../run/jobs.ts";
import type { SessionSupervisor, SupervisorParts } from "./supervisor.ts";

/** A new session's first request goes ahead of its record. Until then its draft stands in. */
const FIRST_SAVE_MS = 500;

/**
 * Opens and closes a session's agent, and with it dsh's lock. The agent comes with the first prompt,
 * and goes when the session has been idle for a while or another host asks for it.
 * Call the async methods from inside the session's `inOrder`.
 */
export class AgentLifecycle {
  readonly #parts: SupervisorParts;
  readonly #supervisor: SessionSupervisor;
  readonly #isRunning: () => boolean;
  #idleTimer: NodeJS.Timeout | undefined;
  #stopListening: (() => void) | undefined;

  constructor(parts: SupervisorParts, supervisor: SessionSupervisor, isRunning: () => boolean) {
    this.#parts = parts;
    this.#supervisor = supervisor;
    this.#isRunning = isRunning;
    parts.hooks.add({
      onEvent: ({ type }) => void (type === "turn/end" && this.#idleTimer?.refresh()),
    });
  }

  /** Whether something else in this process, such as dsh's web page, has opened or closed the agent. */
  get isOutOfStep(): boolean {
    const { services, stored } = this.#parts;
    return stored.agent?.isGone ?? services.dsh.agents.isOpenOutside(stored.id);
  }

  async getInStep(): Promise<void> {
    if (this.#parts.stored.agent?.isGone) await this.close();
    if (this.isOutOfStep) await this.open();
  }

  async open(): Promise<Agent> {
    const { services, stored, settings } = this.#parts;
    if (stored.agent) return stored.agent;
    await stored.sync();
    await stored.takeOver();
    const { id, cwd, isStored } = stored;
    const { title, lastSeq, unendedJobs } = stored.ledger;
    const lost = this.isOutOfStep ? [] : [...unendedJobs].map(([id, label]) => ({ id, label }));
    const { agent, events, startFeed } = await services.dsh.agents.open(
      { id, cwd, ...stored.choices },
      isStored ? lastSeq : undefined,
      this.#supervisor,
    );
    try {
      stored.attach(agent, await rebuildFeed(services, id, events));
      startFeed();
      settings.apply(stored.choices);
      if (lost.length > 0) {
        stored.tellModel(`These jobs no longer run, because dsh was ended: ${listJobs(lost)}.`);
      }
      if (!isStored && title) agent.rename(title);
      if (isStored) await stored.save();
      else setTimeout(() => stored.agent && stored.saveSoon(), FIRST_SAVE_MS).unref();
    } catch (error) {
      this.#detach();
      await agent.close();
      throw error;
    }
    const release = () => this.#closeIfIdle().catch(logFailure("releasing an idle session"));
    this.#idleTimer = setTimeout(() => void release(), services.releaseMs).unref();
    this.#stopListening = services.lockRequests.listen(id, release);
    return agent;
  }

  /** `hadTurn` says that a client's turn was cancelled for this. */
  async close({ reason = "The session was closed.", hadTurn = false } = {}): Promise<void> {
    const { stored, hooks, jobs } = this.#parts;
    const { agent } = stored;
    if (!agent) return;
    clearTimeout(this.#idleTimer);
    this.#stopListening?.();
    try {
      // Beside dsh's web page the agent lives on, and a job would wake it with none of its client's limits.
      const stopped = await jobs.stop(({ run }) => run.client !== undefined, reason);
      if (hadTurn) {
        stored.tellModel(
          `Your last turn was cut short, with any command it was running. ${reason}`,
        );
      }
      if (hadTurn || stopped.length > 0) {
        const data = { reason, hadTurn, jobs: stopped.map(({ label }) => label) };
        stored.record({ type: "bridge/stopped", data });
      }
      await jobs.drained();
      await agent.close();
    } finally {
      this.#detach();
    }
    await hooks.notify("onClose");
    await stored.save();
  }

  #detach(): void {
    const { stored, jobs, runs } = this.#parts;
    stored.detach();
    jobs.clear();
    runs.onAgentClosed();
  }

  #closeIfIdle(): Promise<void> {
    const { stored } = this.#parts;
    return stored.inOrder.run(async () => {
      if (this.#isRunning() || stored.agent?.hasBackgroundJobs) this.#idleTimer?.refresh();
      else await this.close();
    });
  }
}
