import type { SessionEvent } from "../generated/events.gen.ts";
import { logFailure } from "../support/log.ts";
import type { SessionHeader } from "./context.ts";
import { JobOutput } from "./job-output.ts";
import type { AgentOwner, ToolCall } from "./owner.ts";
import type { RequiredServices } from "./services.ts";

/** An agent that the bridge opened, or one of its subagents. */
export class Member {
  readonly owner: AgentOwner;
  readonly lineage: readonly string[];
  readonly children = new Set<string>();
  /** Calls that have begun and not returned, which approvals and questions refer to. */
  readonly calls = new Map<string, ToolCall & { readonly signal: AbortSignal }>();
  readonly jobs: JobOutput;

  constructor(services: RequiredServices, id: string, owner: AgentOwner, lineage: string[]) {
    this.owner = owner;
    this.lineage = lineage;
    this.jobs = new JobOutput(services.jobs, id, (event) => this.emit(event));
  }

  /** A fault in showing an event must not fail the turn that dsh is logging. */
  emit(event: SessionEvent | undefined): void {
    try {
      if (event) this.owner.onEvent(event, this.lineage);
    } catch (error) {
      logFailure(`handling ${event?.type}`)(error);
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

  add(id: string, owner: AgentOwner): void {
    this.#byId.set(id, new Member(this.#services, id, owner, []));
  }

  addIfChild(header: SessionHeader): void {
    const parent = this.get(parentOfSubagent(header));
    if (!parent || this.#byId.has(header.id)) return;
    parent.children.add(header.id);
    const lineage = [...parent.lineage, header.id];
    this.#byId.set(header.id, new Member(this.#services, header.id, parent.owner, lineage));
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
  header.origin === "subagent"
    ? (header.parentSource?.sessionId ?? header.parentSession)
    : undefined;
