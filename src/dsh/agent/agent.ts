import { setImmediate as nextTick, setTimeout as sleep } from "node:timers/promises";
import type { Block, ModelSelection } from "../../generated/events.gen.ts";
import type { RawAgent } from "../api/context.ts";
import { contextUseOf, type ContextUse } from "../api/events.ts";
import { startLateRows } from "../api/late-rows.ts";
import { mountServer, type Mount, type ToolServer } from "./mcp-servers.ts";
import type { Members } from "./members.ts";
import { attach, NEXT_STEP, userMessage, type UserInput } from "./messages.ts";
import { closeShells } from "./shells.ts";
import type { ModelChoice } from "./model-choice.ts";
import type { RequiredServices } from "../api/services.ts";
import { stopSubagents, waitForSubagents } from "../api/subagents.ts";

/** Any other cause makes dsh log the turn's end without a reason. */
export const BY_USER = { kind: "user" } as const;

/** How long an armed goal may take to start its next round before it counts as stalled. */
const GOAL_PATIENCE_MS = 5000;
const JOB_END_LIMIT_MS = 5000;

export interface AgentParts {
  services: RequiredServices;
  members: Members;
  raw: RawAgent;
  model: ModelChoice;
  /** Called last, when the bridge is done with the agent. */
  release(): Promise<void>;
}

/** A session that this process has open for writing. */
export class Agent {
  /** dsh's own object, for the rest of this layer. */
  readonly raw: RawAgent;
  readonly #services: RequiredServices;
  readonly #members: Members;
  readonly #model: ModelChoice;
  readonly #release: AgentParts["release"];

  constructor({ services, members, raw, model, release }: AgentParts) {
    this.#services = services;
    this.#members = members;
    this.raw = raw;
    this.#model = model;
    this.#release = release;
  }

  get isRunning(): boolean {
    return this.raw.status === "running";
  }

  /** Whether the agent or one of its subagents is in a turn. */
  get isWorking(): boolean {
    const { agents } = this.#services;
    return this.isRunning || this.#descendants().some((id) => agents.get(id)?.status === "running");
  }

  /** Whether dsh has closed it behind the bridge's back. */
  get isGone(): boolean {
    return this.#services.agents.get(this.raw.id) !== this.raw;
  }

  get hasBackgroundJobs(): boolean {
    const jobs = this.#services.jobs.list(this.raw.id);
    return jobs.some(({ owner, status }) => owner && status === "running");
  }

  get contextUse(): ContextUse | undefined {
    const { values } = this.#services.sessionProjections.snapshot(this.raw.session);
    return contextUseOf(values.contextPressure);
  }

  send(id: string, input: UserInput): void {
    this.raw.followup(userMessage(this.raw, id, input));
  }

  steer(id: string, input: UserInput): void {
    this.raw.steer(userMessage(this.raw, id, input));
  }

  /** Takes back a message that the agent has not read. */
  withdraw(id: string): void {
    this.raw.inbox.remove(id);
  }

  /** False if the line is not one of dsh's commands. The model gets `attached` with the work that it starts. */
  async runCommand(line: string, attached: Block[], signal: AbortSignal): Promise<boolean> {
    // /feedback, for one, is sent by a late row.
    await startLateRows(this.raw.ctx);
    if (attached.length > 0) attach(this.raw, NEXT_STEP, attached);
    const execution = await this.#services.commands.execute(this.raw, line, [], signal);
    if (attached.length > 0 && execution?.result.kind !== "success") {
      attach(this.raw, NEXT_STEP, []);
    }
    return execution !== undefined;
  }

  whenIdle(): Promise<void> {
    return this.raw.whenIdle();
  }

  /** Idle is not finished: a subagent's end or a goal's next round starts another turn. */
  async whenSettled(): Promise<void> {
    let quietSince = Date.now();
    for (;;) {
      if (this.isRunning) {
        await this.raw.whenIdle();
        quietSince = Date.now();
      }
      const hadChildren = await waitForSubagents(this.#services, this.raw);
      await nextTick();
      if (hadChildren || this.isRunning) quietSince = Date.now();
      else if (this.#hasArmedGoal() && Date.now() - quietSince < GOAL_PATIENCE_MS) await sleep(5);
      else return;
    }
  }

  /** Cancels the turn and stops the subagents. Background jobs go on. */
  async stop(): Promise<void> {
    const raw = this.raw;
    do {
      this.cancel();
      await raw.whenIdle();
    } while (this.isRunning);
    if (this.#hasArmedGoal()) raw.ctx.get("goals")?.disarm(raw);
    if (this.#descendants().length === 0) return;
    // A stopped child reports to its parent, which would wake. Maintenance holds that report back.
    await raw.runMaintenance(async () => {
      await stopSubagents(this.#services, raw, () => this.#descendants());
      this.cancel();
    });
  }

  /** Resolves once the job has ended. `agentId` is this agent's, or that of the subagent that started it. */
  async stopJob(jobId: string, agentId: string, reason: string): Promise<void> {
    const { jobs } = this.#services;
    // The end of a job that is being waited for does not wake the agent.
    const ended = jobs.wait(jobId, JOB_END_LIMIT_MS, agentId);
    await Promise.all([ended, jobs.kill(jobId, agentId, reason)]);
  }

  /** True if there was one. The next command starts another. */
  closeShells(): Promise<boolean> {
    return closeShells(this.raw);
  }

  async flush(): Promise<void> {
    await this.#services.sessions.flush(this.raw.session);
  }

  selectModel(model: ModelSelection): void {
    this.#model.choose(model);
  }

  /** Overrides the selected model, until it is called with undefined. */
  lendModel(model: ModelSelection | undefined): void {
    this.#model.lend(model);
  }

  setPermission(level: string): void {
    this.#services.permissionPresets.set(this.raw.session, level);
  }

  /** With a change that dsh holds back for the next step, and logs no event for yet. */
  get isPlanning(): boolean {
    const state = this.#services.agentPresets.serviceFor(this.raw, "planMode")?.get(this.raw);
    return state?.pending ?? state?.active ?? false;
  }

  setPlanning(isActive: boolean): void {
    this.#services.agentPresets.serviceFor(this.raw, "planMode")?.set(this.raw, isActive);
  }

  async selectPreset(id: string): Promise<void> {
    await this.#services.agentPresets.select(this.raw, id);
  }

  rename(title: string): void {
    this.#services.sessionTitle.rename(this.raw.session, title);
  }

  mount(server: ToolServer): Promise<Mount> {
    return mountServer(this.raw.ctx, server);
  }

  /** Saves the session, ends its jobs and servers, and frees its lock. */
  async close(): Promise<void> {
    try {
      await this.stop();
      await this.#services.subagents.drainDescendants([this.raw]);
    } finally {
      await this.#release();
    }
  }

  protected cancel(): void {
    this.raw.cancel(BY_USER);
  }

  #descendants(id = this.raw.id): string[] {
    const children = [...(this.#members.get(id)?.children ?? [])];
    return children.flatMap((child) => [child, ...this.#descendants(child)]);
  }

  #hasArmedGoal(): boolean {
    if (this.isGone) return false;
    const goal = this.raw.ctx.get("goals")?.get(this.raw);
    return goal?.phase === "active" && goal.activation === "armed";
  }
}
