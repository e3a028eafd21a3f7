import { AsyncLocalStorage } from "node:async_hooks";
import type { SessionEvent } from "../../generated/events.gen.ts";
import { logFailure } from "../../support/log.ts";
import type { SessionHeader } from "../api/context.ts";
import type { RequiredServices } from "../api/services.ts";
import { parentOfSubagent } from "../api/subagents.ts";
import { JobOutput } from "./job-output.ts";
import type { ModelChoice } from "./model-choice.ts";
import type { Access, AgentRun, SupervisedCall, Supervisor } from "./supervisor.ts";

export interface Membership {
  supervisor: Supervisor;
  /** Whether dsh's web page can prompt the agent too. */
  isShared: boolean;
  /** Left out for a subagent. */
  model?: ModelChoice;
}

/** An agent that the bridge follows, or one of its subagents. */
export class Member {
  readonly supervisor: Supervisor;
  readonly isShared: boolean;
  readonly model: ModelChoice | undefined;
  /** The ids that lead from the session's agent down to this subagent. Empty for the agent itself. */
  readonly lineage: readonly string[];
  readonly children = new Set<string>();
  /** Calls that have begun and not returned, which approvals and questions refer to. */
  readonly calls = new Map<string, SupervisedCall>();
  /** What this agent's model is to read at its next step. */
  readonly notices: string[] = [];
  readonly jobs: JobOutput;
  /** A subagent stays with the run that gave it its task, even once another run has begun. */
  assignedRun: AgentRun | undefined;
  /** The access that its shells were started with. Undefined if they may be the web page's. */
  shellAccess: Access | undefined;
  /** Set for an agent that was found in the middle of an answer, whose rest alone would make no sense. */
  hasMissedText = false;
  #held: SessionEvent[] | undefined;

  constructor(services: RequiredServices, id: string, membership: Membership, lineage: string[]) {
    this.supervisor = membership.supervisor;
    this.isShared = membership.isShared;
    this.model = membership.model;
    this.lineage = lineage;
    this.jobs = new JobOutput(services.jobs, id, (event) => this.emit(event));
  }

  /** The run that it works for, or last worked for. */
  get run(): AgentRun {
    return this.assignedRun ?? this.supervisor.run;
  }

  /** What its calls may reach now. */
  get access(): Access {
    return this.supervisor.accessOf(this.run);
  }

  /** Whether the web page began its work, which is then not the bridge's to approve or stop. */
  get worksForPage(): boolean {
    return this.isShared && !this.run.client;
  }

  /** Whether the bridge's modes and limits apply. They do to the page's work once a client steers it. */
  get isGoverned(): boolean {
    return !this.isShared || this.run.involvesClient;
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
      this.supervisor.onEvent(event, this.lineage, this.run);
    } catch (error) {
      logFailure(`handling ${event.type}`)(error);
    }
  }
}

/** Tells the bridge's sessions from the rest of those in the process, such as the web page's. */
export class Members {
  /** The tool call that led to the code now running. It is still set for a job that the call left behind. */
  readonly cause = new AsyncLocalStorage<{ member: Member; call: SupervisedCall }>();
  readonly #services: RequiredServices;
  readonly #byId = new Map<string, Member>();

  constructor(services: RequiredServices) {
    this.#services = services;
  }

  get(sessionId: string | undefined): Member | undefined {
    return sessionId === undefined ? undefined : this.#byId.get(sessionId);
  }

  /** Like `get`, but undefined for work that runs by the web page's rules. */
  governed(sessionId: string | undefined): Member | undefined {
    const member = this.get(sessionId);
    return member?.isGoverned ? member : undefined;
  }

  /** The governed agent on whose behalf dsh is making the present call. */
  get acting(): Member | undefined {
    return this.governed(this.#services.agents.currentInitiator()?.id);
  }

  /** The unfinished tool call on whose behalf dsh is making the present call. */
  get actingCall(): SupervisedCall | undefined {
    const { member, call } = this.cause.getStore() ?? {};
    return call && member?.calls.get(call.callId) === call ? call : undefined;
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
    const { supervisor, isShared } = parent;
    const lineage = [...parent.lineage, header.id];
    const child = new Member(this.#services, header.id, { supervisor, isShared }, lineage);
    child.assignedRun = parent.run;
    this.assign(child);
    this.#byId.set(header.id, child);
  }

  /** Gives a subagent to the run whose call is starting it, or sending it a further task. */
  assign(child: Member): void {
    const { member, call } = this.cause.getStore() ?? {};
    if (call && member?.supervisor === child.supervisor) child.assignedRun = call.run;
  }

  remove(id: string): void {
    const member = this.#byId.get(id);
    this.#byId.delete(id);
    member?.jobs.stop();
    for (const child of member?.children ?? []) this.remove(child);
  }
}
