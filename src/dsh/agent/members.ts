import type { SessionEvent } from "../../generated/events.gen.ts";
import { logFailure } from "../../support/log.ts";
import type { SessionHeader } from "../api/context.ts";
import { JobOutput } from "./job-output.ts";
import type { ModelChoice } from "./model-choice.ts";
import type { AgentOwner, ToolCall } from "./owner.ts";
import type { RequiredServices } from "../api/services.ts";
import type { SharedWork } from "../page/shared-work.ts";

export interface Membership {
  owner: AgentOwner;
  /** Only beside the page. */
  work?: SharedWork;
  /** Left out for a subagent. */
  model?: ModelChoice;
}

/** An agent that the bridge follows, or one of its subagents. */
export class Member {
  readonly owner: AgentOwner;
  readonly work: SharedWork | undefined;
  readonly model: ModelChoice | undefined;
  readonly lineage: readonly string[];
  readonly children = new Set<string>();
  /** Calls that have begun and not returned, which approvals and questions refer to. */
  readonly calls = new Map<string, ToolCall & { readonly signal: AbortSignal }>();
  readonly jobs: JobOutput;
  /** Set for an agent that was found in the middle of an answer, whose rest alone would make no sense. */
  hasMissedText = false;
  #held: SessionEvent[] | undefined;

  constructor(services: RequiredServices, id: string, membership: Membership, lineage: string[]) {
    this.owner = membership.owner;
    this.work = membership.work;
    this.model = membership.model;
    this.lineage = lineage;
    this.jobs = new JobOutput(services.jobs, id, (event) => this.emit(event));
  }

  /** What its calls may reach now. */
  get access() {
    const { owner } = this;
    return {
      workspaceRoot: owner.workspaceRoot(),
      extraRoots: owner.extraRoots(),
      env: owner.env(),
      isReadOnly: owner.isReadOnly(),
      sandboxMode: owner.sandboxMode(),
    };
  }

  /** Keeps events back, after `first`, until the result is called. */
  hold(first: SessionEvent[]): () => void {
    const held = (this.#held = first);
    return () => {
      this.#held = undefined;
      for (const event of held) this.emit(event);
    };
  }

  /** A fault in showing an event must not fail the turn that dsh is logging. */
  emit(event: SessionEvent | undefined): void {
    if (!event) return;
    if (this.#held) return void this.#held.push(event);
    try {
      this.owner.onEvent(event, this.lineage);
    } catch (error) {
      logFailure(`handling ${event.type}`)(error);
    }
  }
}

/** Tells the bridge's sessions from the rest of those in the process, such as the web page's. */
export class Members {
  readonly #services: RequiredServices;
  readonly #byId = new Map<string, Member>();

  constructor(services: RequiredServices) {
    this.#services = services;
  }

  get(sessionId: string | undefined): Member | undefined {
    return sessionId === undefined ? undefined : this.#byId.get(sessionId);
  }

  /** Undefined too while the latest work is the page's, which runs by the page's rules and not the bridge's. */
  governed(sessionId: string | undefined): Member | undefined {
    const member = this.get(sessionId);
    return member?.work?.isGoverned === false ? undefined : member;
  }

  /** The governed agent on whose behalf dsh is making the present call. */
  get acting(): Member | undefined {
    return this.governed(this.#services.agents.currentInitiator()?.id);
  }

  add(id: string, membership: Membership): Member {
    const member = new Member(this.#services, id, membership, []);
    this.#byId.set(id, member);
    return member;
  }

  addIfChild(header: SessionHeader): void {
    const parent = this.get(parentOfSubagent(header));
    if (!parent || this.#byId.has(header.id)) return;
    parent.children.add(header.id);
    const lineage = [...parent.lineage, header.id];
    const { owner, work } = parent;
    this.#byId.set(header.id, new Member(this.#services, header.id, { owner, work }, lineage));
  }

  remove(id: string): void {
    const member = this.#byId.get(id);
    this.#byId.delete(id);
    member?.jobs.stop();
    for (const child of member?.children ?? []) this.remove(child);
  }
}

/** A fork names a parent too, so only `origin` marks a subagent. */
export const parentOfSubagent = (header: SessionHeader): string | undefined =>
  header.origin === "subagent" ? header.parentSession : undefined;
