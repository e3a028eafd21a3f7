import { randomUUID } from "node:crypto";
import { setImmediate as nextTick } from "node:timers/promises";
import type { Agent } from "../dsh/agent.ts";
import type { Block, Ending, TokenUsage } from "../generated/events.gen.ts";
import { Serial, untilAborted } from "../support/async.ts";
import { BridgeError } from "../support/errors.ts";
import { logFailure } from "../support/log.ts";
import type { Client, PromptPart } from "./client.ts";
import { addUsage, NO_USAGE, type Turn } from "./ledger.ts";

const MOST_WAITING = 100;
const COMPLETED: Ending = { kind: "completed" };
const CANCELLED: Ending = { kind: "aborted", reason: { kind: "user" } };
const NEVER_RAN: PromptOutcome = { ending: CANCELLED, usage: NO_USAGE };

export interface PromptOutcome {
  ending: Ending;
  usage: TokenUsage;
}

export interface Prompt {
  /** Also the id of its message in dsh's log. */
  readonly id: string;
  readonly client: Client;
  readonly parts: PromptPart[];
  /** Rejects only if the prompt never reached dsh. A failed turn is an ending. */
  readonly outcome: Promise<PromptOutcome>;
}

/** What the queue needs of its session. */
export interface PromptTarget {
  admit(parts: PromptPart[]): Promise<Block[]>;
  /** Opens the agent if need be, with its MCP servers. */
  prepare(): Promise<Agent>;
  openAgent(): Agent | undefined;
  turns(): Turn[];
  /** Resolves once all that happened is on disk. */
  save(): Promise<void>;
}

/**
 * Runs a session's prompts one at a time. They wait here, not in dsh's inbox, so that each has its
 * own outcome, can be withdrawn alone, and is never run again by a fork or after a crash.
 */
export class Prompts {
  readonly #target: PromptTarget;
  readonly #serial = new Serial();
  readonly #unfinished = new Map<Prompt, AbortController>();
  readonly #steeredBy = new Map<string, Client>();
  #active: { prompt: Prompt; delivery: Promise<unknown> } | undefined;
  #stopping: Promise<void> = Promise.resolve();

  constructor(target: PromptTarget) {
    this.#target = target;
  }

  get active(): Prompt | undefined {
    return this.#active?.prompt;
  }

  get waiting(): Prompt[] {
    return [...this.#unfinished.keys()].filter((prompt) => prompt !== this.active);
  }

  get isEmpty(): boolean {
    return this.#unfinished.size === 0;
  }

  /** The client that sent a message, or else the one that began the turn. */
  authorOf(messageId?: string): Client | undefined {
    return this.#steeredBy.get(messageId ?? "") ?? this.active?.client;
  }

  submit(client: Client, parts: PromptPart[]): Prompt {
    if (this.#unfinished.size > MOST_WAITING) {
      throw new BridgeError(
        "session_busy",
        `${MOST_WAITING} prompts are waiting already. Let them finish, or cancel.`,
      );
    }
    const cancellation = new AbortController();
    const { signal } = cancellation;
    const run = this.#serial.run(() => this.#run(prompt, signal));
    // This pause lets a prompt be answered before the next one's first update.
    void this.#serial.run(() => nextTick());
    const withdrawn = new Promise<PromptOutcome>((resolve) =>
      signal.addEventListener("abort", () => prompt !== this.active && resolve(NEVER_RAN)),
    );
    const outcome = Promise.race([run, withdrawn]).finally(() => this.#unfinished.delete(prompt));
    const prompt: Prompt = { id: randomUUID(), client, parts, outcome };
    this.#unfinished.set(prompt, cancellation);
    return prompt;
  }

  /** Adds a message to the running turn, and gives its id. Undefined if nothing is running. */
  async steer(client: Client, parts: PromptPart[]): Promise<string | undefined> {
    const content = await this.#target.admit(parts);
    await this.#active?.delivery.catch(() => undefined);
    await this.#stopping;
    const agent = this.#target.openAgent();
    if (!agent?.isWorking) return undefined;
    const id = randomUUID();
    this.#steeredBy.set(id, client);
    agent.steer(id, content);
    return id;
  }

  /** Drops the waiting prompts that `matches` picks. */
  withdraw(matches: (prompt: Prompt) => boolean): void {
    for (const prompt of this.waiting.filter(matches)) this.#unfinished.get(prompt)?.abort();
  }

  /** Stops what is running, whoever began it, and resolves once it has stopped. */
  stop(): Promise<void> {
    if (this.active) this.#unfinished.get(this.active)?.abort();
    const agent = this.#target.openAgent();
    this.#stopping = this.#stopping
      .then(() => agent?.stop())
      .catch(logFailure("cancelling a turn"));
    return this.#stopping;
  }

  async stopAll(): Promise<void> {
    const finished = this.#serial.drained();
    this.withdraw(() => true);
    await this.stop();
    await finished;
  }

  async #run(prompt: Prompt, signal: AbortSignal): Promise<PromptOutcome> {
    if (signal.aborted) return NEVER_RAN;
    const delivery = this.#deliver(prompt, signal);
    this.#active = { prompt, delivery };
    try {
      const { agent, firstTurn } = await delivery;
      await agent.whenSettled();
      await this.#stopping;
      const turns = this.#target.turns().slice(firstTurn);
      const ending = signal.aborted ? CANCELLED : turns.find(fellShort)?.ending;
      await this.#target.save();
      return {
        ending: ending ?? COMPLETED,
        usage: turns.map(({ usage }) => usage).reduce(addUsage, NO_USAGE),
      };
    } catch (error) {
      if (signal.aborted) return NEVER_RAN;
      throw error;
    } finally {
      this.#active = undefined;
      this.#steeredBy.clear();
    }
  }

  async #deliver({ id, parts }: Prompt, signal: AbortSignal) {
    const content = await this.#target.admit(parts);
    signal.throwIfAborted();
    const agent = await untilAborted(this.#target.prepare(), signal);
    await this.#stopping;
    // dsh may be in a turn of its own, after a background job.
    await agent.whenIdle();
    signal.throwIfAborted();

    const firstTurn = this.#target.turns().length;
    const line = parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
    const images = parts.filter(({ type }) => type === "image");
    const wasCommand = line.startsWith("/") && (await agent.runCommand(line, images, signal));
    signal.throwIfAborted();
    if (!wasCommand) agent.send(id, content);
    return { agent, firstTurn };
  }
}

const fellShort = ({ ending }: Turn): boolean =>
  ending !== undefined && ending.kind !== "completed";
