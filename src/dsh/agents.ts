import { installModelSelection } from "@deepseek-ai/dsh-agent";
import { buildForkSeed } from "@deepseek-ai/dsh-session";
import type { ModelSelection, SessionEvent } from "../generated/events.gen.ts";
import { Agent } from "./agent.ts";
import type { AgentOptions, DshContext } from "./context.ts";
import { isFeedEvent } from "./events.ts";
import type { Members } from "./members.ts";
import type { AgentOwner } from "./owner.ts";
import type { Presets } from "./presets.ts";
import type { RequiredServices } from "./services.ts";
import { explainLock } from "./store.ts";

export interface AgentSpec {
  id: string;
  cwd: string;
  preset: string;
  model: ModelSelection;
}

/** Creates, resumes and forks dsh's agents. */
export class Agents {
  readonly #services: RequiredServices;
  readonly #members: Members;
  readonly #presets: Presets;

  constructor(services: RequiredServices, members: Members, presets: Presets) {
    this.#services = services;
    this.#members = members;
    this.#presets = presets;
  }

  /** The owner gets every event after `events`, with no gap. */
  async open(
    spec: AgentSpec,
    isStored: boolean,
    owner: AgentOwner,
  ): Promise<{ agent: Agent; events: SessionEvent[] }> {
    const { agents } = this.#services;
    let selected = spec.model;
    const selection = {
      get current() {
        return owner.passingModel() ?? selected;
      },
    };
    const options = await this.#options(spec, (agentCtx) => {
      installModelSelection(agentCtx, selection);
      describeExtraRoots(agentCtx, owner);
    });
    const handle = await (
      isStored
        ? agents.resume({ ...options, resumeSessionId: spec.id })
        : agents.create({
            ...options,
            sessionId: spec.id,
            meta: { cwd: spec.cwd, agentPreset: spec.preset },
          })
    ).catch(explainLock);

    this.#members.add(spec.id, owner);
    const agent = new Agent({
      services: this.#services,
      members: this.#members,
      handle,
      selectModel: (model) => void (selected = model),
    });
    return { agent, events: handle.agent.session.snapshotEvents().filter(isFeedEvent) };
  }

  /** Stores a copy of the source's finished turns, and gives their last `seq`. Undefined if it has none. */
  async fork(sourceId: string, spec: AgentSpec): Promise<number | undefined> {
    using source = await this.#services.sessionQuery.observeSession(sourceId);
    // A cut that is closer to the next turn could inherit its prompt, and run it again.
    const lastTurnEnd = source.events.findLastIndex(({ type }) => type === "turn/end");
    const nextTurn = source.events.findIndex(
      ({ type }, i) => i > lastTurnEnd && type === "turn/start",
    );
    const end = source.events
      .slice(0, nextTurn === -1 ? undefined : nextTurn)
      .findLast(
        ({ type }) => type === "turn/end" || (type === "command/done" && lastTurnEnd !== -1),
      );
    if (!end) return undefined;
    const seeding = {
      sessionId: spec.id,
      seed: buildForkSeed(source.events, end.seq),
      inheritedEventCount: end.seq + 1,
      meta: { cwd: spec.cwd, agentPreset: spec.preset, parentSession: sourceId, isSeeded: true },
    };
    const handle = await this.#services.agents.create({
      ...(await this.#options(spec)),
      ...seeding,
    });
    try {
      if (spec.cwd !== source.header.cwd)
        await handle.agent.ctx.get("workingDirectory")?.set(handle.agent, spec.cwd);
    } finally {
      await handle.dispose();
    }
    return end.seq;
  }

  async #options(spec: AgentSpec, prepare?: (agentCtx: DshContext) => void): Promise<AgentOptions> {
    await this.#presets.load(spec.preset);
    return {
      agentOptions: spec.model,
      setup: async (agentCtx) => {
        prepare?.(agentCtx);
        await this.#services.agentPresets.mount(agentCtx, spec.preset);
      },
    };
  }
}

/** dsh's own description of the sandbox names only the first folder. */
function describeExtraRoots(agentCtx: DshContext, owner: AgentOwner): void {
  const systemPrompt = agentCtx.get("systemPrompt");
  systemPrompt?.context({
    name: "dsh-bridge:extra-roots",
    order: systemPrompt.getContextOrder("SANDBOX_POLICY"),
    text() {
      const roots = owner.extraRoots();
      // Doubled braces would be read as a prompt variable.
      const list = JSON.stringify(roots).replaceAll("{", "\\u007b");
      return roots.length > 0 ? `The session workspace also includes these folders: ${list}.` : "";
    },
  });
}
