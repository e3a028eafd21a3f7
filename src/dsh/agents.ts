import { buildForkSeed } from "@deepseek-ai/dsh-session";
import type { ModelSelection, SessionEvent } from "../generated/events.gen.ts";
import { Agent } from "./agent/agent.ts";
import type { AgentHandle, AgentOptions, DshContext, RawAgent } from "./api/context.ts";
import { feedEventsOf } from "./api/events.ts";
import type { Members } from "./agent/members.ts";
import { ModelChoice } from "./agent/model-choice.ts";
import { isRewind } from "./agent/rewind.ts";
import { modelSlotOf } from "./agent/model-slot.ts";
import type { Supervisor } from "./agent/supervisor.ts";
import type { Page } from "./page/page.ts";
import type { Presets } from "./api/presets.ts";
import type { RequiredServices } from "./api/services.ts";
import { SharedAgent } from "./page/shared-agent.ts";
import { explainLock } from "./store/store.ts";
import type { DirectLogs } from "./tuning/direct-logs.ts";

export interface AgentSpec {
  id: string;
  cwd: string;
  preset: string;
  model: ModelSelection;
}

export interface Opened {
  agent: Agent;
  /** The log so far. */
  events: SessionEvent[];
  /** Gives the supervisor every event after those, with no gap. */
  startFeed(): void;
}

/** Creates, resumes and forks dsh's agents, and joins those that the page has open. */
export class Agents {
  readonly #ctx: DshContext;
  readonly #services: RequiredServices;
  readonly #members: Members;
  readonly #presets: Presets;
  readonly #page: Page | undefined;
  readonly #direct: DirectLogs | undefined;

  constructor(
    ctx: DshContext,
    services: RequiredServices,
    members: Members,
    presets: Presets,
    page: Page | undefined,
    direct: DirectLogs | undefined,
  ) {
    this.#ctx = ctx;
    this.#services = services;
    this.#members = members;
    this.#presets = presets;
    this.#page = page;
    this.#direct = direct;
  }

  /** Whether this process has the agent open whatever the bridge does, as dsh's web page keeps its own. */
  isOpenOutside(id: string): boolean {
    return this.#page?.agents.get(id) !== undefined;
  }

  /** Tells when such an agent opens, closes, or works while the bridge is not following it. */
  onOutsideActivity(listener: (id: string) => void): void {
    this.#page?.onActivity(listener);
  }

  /** Closes the agents that were kept open after the bridge was done with them, where it may. */
  async releaseAll(): Promise<void> {
    await this.#page?.releaseAll();
  }

  /** Throws if the agent is not the bridge's to close. */
  async closeForDeletion(id: string): Promise<void> {
    await this.#page?.closeForDeletion(id);
  }

  /** `lastSeq` is how far the supervisor has read a stored session, and undefined for a new one. */
  async open(
    spec: AgentSpec,
    lastSeq: number | undefined,
    supervisor: Supervisor,
  ): Promise<Opened> {
    if (this.#page) return this.#join(this.#page, spec, lastSeq, supervisor);
    const handle = await this.#start(spec, lastSeq !== undefined);
    const raw = handle.agent;
    const model = new ModelChoice(modelSlotOf(this.#ctx, raw));
    const member = this.#members.add(spec.id, { supervisor, isShared: false, model });
    this.#describeExtraRoots(raw);
    const release = () => handle.dispose().finally(() => this.#members.remove(spec.id));
    const parts = { services: this.#services, members: this.#members, raw, model, release };
    return {
      agent: new Agent(parts),
      events: feedEventsOf(raw.session.snapshotEvents()),
      startFeed: member.hold([]),
    };
  }

  /** Stores a copy of the source's finished turns, and gives their last `seq`. Undefined if it has none. */
  async fork(sourceId: string, spec: AgentSpec, beforeSeq = Infinity): Promise<number | undefined> {
    const read = await this.#direct?.read(sourceId);
    using observed = read ? undefined : await this.#services.sessionQuery.observeSession(sourceId);
    const source = read ?? observed!;
    // A cut that is closer to the next turn could inherit its prompt, and run it again.
    const lastTurnEnd = source.events.findLastIndex(
      ({ type, seq }) => type === "turn/end" && seq < beforeSeq,
    );
    const nextTurn = source.events.findIndex(
      ({ type }, i) => i > lastTurnEnd && type === "turn/start",
    );
    const end = source.events
      .slice(0, nextTurn === -1 ? undefined : nextTurn)
      .findLast(
        (event) =>
          event.type === "turn/end" ||
          (event.type === "command/done" && lastTurnEnd !== -1) ||
          isRewind(event),
      );
    if (!end) return undefined;
    const seeding = {
      sessionId: spec.id,
      seed: buildForkSeed(source.events, end.seq),
      inheritedEventCount: end.seq + 1,
      // From dsh 0.2.2 the store shares or copies the source's events by this.
      parentSource: {
        sessionId: sourceId,
        endSeq: Math.min(end.seq + 1, observed?.persistedEventCount ?? Infinity),
      },
      meta: { cwd: spec.cwd, agentPreset: spec.preset, parentSession: sourceId, isSeeded: true },
    };
    const header = { ...source.header, ...seeding.meta, id: spec.id, createdAt: Date.now() };
    // Only an agent can move to another folder.
    const staysPut = spec.cwd === source.header.cwd;
    if (staysPut && (await this.#direct?.writeFork(header, seeding.seed))) return end.seq;

    const handle = await this.#factory.create({
      ...(await this.#options(spec)),
      ...seeding,
    });
    await this.#page?.keep(handle, true);
    try {
      if (!staysPut) {
        await handle.agent.ctx.get("workingDirectory")?.set(handle.agent, spec.cwd);
      }
    } finally {
      await (this.#page ? this.#page.release(spec.id) : handle.dispose());
    }
    return end.seq;
  }

  async #join(
    page: Page,
    spec: AgentSpec,
    lastSeq: number | undefined,
    supervisor: Supervisor,
  ): Promise<Opened> {
    const { id } = spec;
    // The page may open it at the same moment, and then wins.
    const handle = this.isOpenOutside(id)
      ? undefined
      : await this.#start(spec, lastSeq !== undefined).catch((error: unknown) => {
          if (!this.isOpenOutside(id)) throw error;
        });
    if (handle) await page.keep(handle, lastSeq === undefined);

    const raw = page.agents.get(id)!;
    const model = new ModelChoice(modelSlotOf(this.#ctx, raw));
    const member = this.#members.add(id, { supervisor, isShared: true, model });
    member.hasMissedText = raw.status === "running";
    const undescribe = this.#describeExtraRoots(raw);
    const release = () => {
      undescribe?.();
      this.#members.remove(id);
      return page.release(id);
    };
    const parts = { services: this.#services, members: this.#members, raw, model, release };

    // What the page did since the supervisor last looked, such as picking a model, must reach it as news.
    const all = feedEventsOf(raw.session.snapshotEvents());
    const events = handle ? all : all.filter(({ seq }) => seq! <= (lastSeq ?? -1));
    const startFeed = member.hold(all.slice(events.length));
    return { agent: new SharedAgent(parts, member), events, startFeed };
  }

  get #factory() {
    return this.#page?.agents ?? this.#services.agents;
  }

  async #start(spec: AgentSpec, isStored: boolean): Promise<AgentHandle> {
    const { id, cwd, preset: agentPreset } = spec;
    const options = await this.#options(spec);
    const started = isStored
      ? this.#factory.resume({ ...options, resumeSessionId: id })
      : this.#factory.create({ ...options, sessionId: id, meta: { cwd, agentPreset } });
    return started.catch(explainLock);
  }

  async #options(spec: AgentSpec): Promise<AgentOptions> {
    await this.#presets.load(spec.preset);
    return {
      agentOptions: spec.model,
      setup: async (agentCtx) =>
        void (await this.#services.agentPresets.mount(agentCtx, spec.preset)),
    };
  }

  /** dsh's own description of the sandbox names only the first folder. Returns the way back. */
  #describeExtraRoots({ id, ctx }: RawAgent): (() => void) | undefined {
    const systemPrompt = ctx.get("systemPrompt");
    return systemPrompt?.context({
      name: "dsh-bridge:extra-roots",
      order: systemPrompt.getContextOrder("SANDBOX_POLICY"),
      text: () => {
        const roots = this.#members.governed(id)?.access.extraRoots ?? [];
        // Doubled braces would be read as a prompt variable.
        const list = JSON.stringify(roots).replaceAll("{", "\\u007b");
        return roots.length > 0
          ? `The session workspace also includes these folders: ${list}.`
          : "";
      },
    });
  }
}
