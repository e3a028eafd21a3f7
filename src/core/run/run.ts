import { withoutSecrets } from "../../dsh/sandbox/secrets.ts";
import type { AgentRun } from "../../dsh/agent/supervisor.ts";
import type {
  Ending,
  ModelSelection,
  SessionEvent,
  TokenUsage,
} from "../../generated/events.gen.ts";
import { endingOf, type Turn } from "../feed/turn.ts";
import { addSpending, addUsage, NO_USAGE, type Spending } from "../feed/usage.ts";
import type { Ceiling } from "../policy/ceiling.ts";
import type { Client, Launch, ToolServer } from "./client.ts";

export const CANCELLED: Ending = { kind: "aborted", reason: { kind: "user" } };

export interface Outcome {
  ending: Ending;
  usage: TokenUsage;
  /** The reply, if the prompt was a slash command. */
  command?: { isError: boolean; text: string };
  /** Why the bridge stopped the work, if it was not just that a client cancelled. */
  stopReason?: string;
}

/** What a client brings to the runs that it begins, and to no other client's. */
export interface Resources {
  env: Launch["env"];
  extraRoots: string[];
  /** They hold secrets, so they are never stored. */
  toolServers: ToolServer[];
}

export interface RunStart extends Partial<Resources> {
  client?: Client;
  lentModel?: ModelSelection;
  cancellation?: AbortController;
  /** For a follow-up: the run that it carries on. */
  parent?: Run;
}

/**
 * One piece of work and whose it is. It begins when dsh takes up a message, takes in the turns that
 * its subagents and goal rounds add, and ends when the agent is quiet. If a background job wakes the
 * agent after that, a follow-up run begins, with the same client and access but an outcome of its own.
 */
export class Run implements AgentRun, Resources {
  /** Undefined for work that began outside the bridge, as in dsh's web page. */
  readonly client: Client | undefined;
  /** The run of the prompt that all this goes back to. */
  readonly origin: Run;
  readonly env: Resources["env"];
  readonly extraRoots: string[];
  readonly toolServers: ToolServer[];
  readonly startedAt = Date.now();
  readonly turns: Turn[] = [];
  /** Used in place of the session's model, for this run alone. */
  lentModel: ModelSelection | undefined;
  /** With what its subagents spent. */
  spent: Spending = {};
  /** How many answers the model has given, to subagents too. */
  steps = 0;
  /** Whether the agent's turns belong to it now. The outcome follows once they are saved. */
  isOpen = false;
  /** Set once. */
  outcome: Outcome | undefined;

  readonly #clients: Set<Client>;
  readonly #senders = new Map<string, Client | undefined>();
  readonly #cancellation: AbortController;
  readonly #ended = Promise.withResolvers<Outcome>();
  readonly #replaced = Promise.withResolvers<void>();
  #stopReason: string | undefined;

  constructor({ parent, ...start }: RunStart = {}) {
    const { client, env = {}, extraRoots = [], toolServers = [] } = parent ?? start;
    this.client = client;
    this.env = withoutSecrets(env, client?.launch.settings ?? {});
    this.extraRoots = extraRoots;
    this.toolServers = toolServers;
    this.origin = parent?.origin ?? this;
    this.lentModel = start.lentModel;
    this.#clients = new Set(parent ? parent.#clients : client && [client]);
    this.#cancellation = start.cancellation ?? new AbortController();
  }

  get isFollowUp(): boolean {
    return this.origin !== this;
  }

  get involvesClient(): boolean {
    return this.#clients.size > 0;
  }

  /** Of its client, and of all who steered into it. */
  get ceilings(): Ceiling[] {
    return [...this.#clients].flatMap(({ ceiling }) => ceiling ?? []);
  }

  /** The message that began it, then those that were steered into it. */
  get messageIds(): string[] {
    return [...this.#senders.keys()];
  }

  get usage(): TokenUsage {
    return Object.values(this.spent).reduce(addUsage, NO_USAGE);
  }

  /** Aborts when the run is stopped. */
  get signal(): AbortSignal {
    return this.#cancellation.signal;
  }

  get ended(): Promise<Outcome> {
    return this.#ended.promise;
  }

  get replaced(): Promise<void> {
    return this.#replaced.promise;
  }

  addMessage(id: string, sender: Client | undefined): void {
    this.#senders.set(id, sender);
    if (sender) this.#clients.add(sender);
  }

  /**
   * The client that needs no telling of this event's cause or failure: it wrote the message,
   * or the answer to its prompt will say how the turn ended. Nobody awaits a follow-up.
   */
  authorOf({ type, data }: SessionEvent): Client | undefined {
    if (type === "user/message" && this.#senders.has(data.id)) return this.#senders.get(data.id);
    return this.isOpen && !this.isFollowUp ? this.client : undefined;
  }

  count({ type, data }: SessionEvent): void {
    if (type !== "assistant/message") return;
    this.steps++;
    this.spent = addSpending(this.spent, data);
  }

  /** Marks it as stopped. `Runs.stop` also stops the agent. */
  abort(reason?: string): void {
    if (!this.signal.aborted) this.#stopReason = reason;
    this.#cancellation.abort();
  }

  markReplaced(): void {
    this.#replaced.resolve();
  }

  /** How it would end if it ended now. */
  outcomeSoFar(): Outcome {
    const ending = this.signal.aborted ? CANCELLED : endingOf(this.turns);
    return { ending, usage: this.usage, stopReason: this.#stopReason };
  }

  end(outcome: Outcome): void {
    this.#ended.resolve((this.outcome ??= outcome));
  }
}
