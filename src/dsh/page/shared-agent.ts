import type { Block, PlanModeData } from "../../generated/events.gen.ts";
import { Agent, BY_USER, type AgentParts } from "../agent/agent.ts";
import type { PromptPart, RawAgent } from "../api/context.ts";
import type { Mount, ToolServer } from "../agent/mcp-servers.ts";
import { isFromPage } from "./page.ts";
import type { SharedWork } from "./shared-work.ts";

const JOB_END_LIMIT_MS = 5000;

/** An agent that the page can use too. Only the bridge's own work is ever waited for or stopped. */
export class SharedAgent extends Agent {
  readonly #raw: RawAgent;
  readonly #parts: AgentParts;
  readonly #work: SharedWork;
  readonly #mounts: Promise<Mount>[] = [];
  #wasPlanning: boolean | undefined;

  constructor(parts: AgentParts, work: SharedWork) {
    super(parts);
    this.#parts = parts;
    this.#raw = parts.raw;
    this.#work = work;
    const logged = parts.raw.session.snapshotEvents().findLast(({ type }) => type === "plan/mode");
    this.#wasPlanning = (logged?.data as PlanModeData | undefined)?.active ?? false;
  }

  override get isOnPagesWork(): boolean {
    return this.isWorking && !this.#work.isOurs;
  }

  override send(id: string, content: Block[]): void {
    this.#work.begin(id);
    super.send(id, content);
  }

  override steer(id: string, content: Block[]): void {
    this.#work.steer(id);
    super.steer(id, content);
  }

  override async runCommand(line: string, images: PromptPart[], signal: AbortSignal) {
    if (this.isRunning || this.#work.isPrompting) return super.runCommand(line, images, signal);
    this.#work.begin();
    let wasCommand = false;
    try {
      return (wasCommand = await super.runCommand(line, images, signal));
    } finally {
      if (!wasCommand || signal.aborted) this.#work.end();
    }
  }

  /** The page's subagents and goal rounds come first, or a cancel of ours would take them along. */
  override async whenIdle(): Promise<void> {
    await (this.#work.isOurs ? super.whenIdle() : super.whenSettled());
  }

  override async whenSettled(): Promise<number> {
    try {
      return await Promise.race([this.#work.handover, super.whenSettled()]);
    } finally {
      this.#work.end();
    }
  }

  override async stop(): Promise<void> {
    const waiting = this.#work.withdraw();
    if (waiting) this.#raw.inbox.remove(waiting);
    if (!this.#work.isOurs) return;
    await Promise.race([super.stop(), this.#work.handover]);
  }

  /** The first call may only repeat the log, and would then undo a change that the page has queued. */
  override setPlanning(isActive: boolean): void {
    if (isActive !== this.#wasPlanning) super.setPlanning(isActive);
    this.#wasPlanning = undefined;
  }

  override mount(server: ToolServer): Promise<Mount> {
    const mount = super.mount(server);
    this.#mounts.push(mount);
    return mount;
  }

  /** Takes back all that the bridge added, and leaves the agent to the page if that may want it. */
  override async close(): Promise<void> {
    try {
      if (this.isGone) return;
      await this.stop();
      await this.#endOurJobs();
      await Promise.allSettled(this.#mounts.map(async (mount) => (await mount).dispose()));
      await this.flush();
    } finally {
      await this.#parts.release();
    }
  }

  /** The page's waiting messages stay, as they do when it stops a turn itself. */
  protected override cancel(): void {
    if (!this.#work.isOurs) return;
    const { inbox } = this.#raw;
    for (const message of [...inbox.nextTurn, ...inbox.nextStep]) {
      if (!isFromPage(message)) inbox.remove(message.id);
    }
    this.#raw.cancel(BY_USER, { keepInbox: true });
  }

  /** One that ended later would wake the agent, with none of its client's limits left. */
  async #endOurJobs(): Promise<void> {
    const { jobs } = this.#parts.services;
    const owner = this.#raw.id;
    const ours = jobs
      .list(owner)
      .filter(({ id, status }) => status === "running" && this.#work.jobIds.has(id));
    await Promise.allSettled(
      ours.map(({ id }) => {
        // dsh does not report the end of a job that is being waited for.
        const ended = jobs.wait(id, JOB_END_LIMIT_MS, owner);
        jobs.kill(id, owner, "Its client has left.");
        return ended;
      }),
    );
  }
}
