import { randomUUID } from "node:crypto";
import { setImmediate as nextTick } from "node:timers/promises";
import type { Agent } from "../../dsh/agent/agent.ts";
import type { Block, Ending, ModelSelection, TokenUsage } from "../../generated/events.gen.ts";
import { Serial, untilAborted } from "../../support/async.ts";
import { BridgeError } from "../../support/errors.ts";
import { logFailure } from "../../support/log.ts";
import { checkRoom } from "../session/admission.ts";
import type { Client, PromptPart } from "./client.ts";
import type { Ledger } from "../feed/ledger.ts";
import { Receipts } from "./receipts.ts";
import { wordsOf } from "../prompt/parts.ts";
import { endingOf } from "../feed/turn.ts";
import { addUsage, NO_USAGE } from "../feed/usage.ts";

/** A goal's rounds hold the queue, so the commands that show or end a goal cannot wait in it. */
const GOAL_CONTROL = /^\/goal(\s+(pause|clear))?\s*$/;
const CANCELLED: Ending = { kind: "aborted", reason: { kind: "user" } };
const NEVER_RAN: PromptOutcome = { ending: CANCELLED, usage: NO_USAGE };

export interface PromptOutcome {
  ending: Ending;
  usage: TokenUsage;
}

export interface Message {
  /** Also its id in dsh's log. */
  readonly id: string;
  readonly client: Client;
  readonly parts: PromptPart[];
  readonly sentAt: number;
}

export interface Prompt extends Message {
  /** Rejects only if the prompt never reached dsh. A failed turn is an ending. */
  readonly outcome: Promise<PromptOutcome>;
}

/** A command that the bridge handles itself. It either replies, or gives the prompt to send. */
export interface QueuedCommand {
  skipsQueue: boolean;
  run(
    signal: AbortSignal,
  ): Promise<{ send: PromptPart[] } | { reply: { isError: boolean; text: string } }>;
}

/** What the queue needs of its session. */
export interface PromptTarget {
  admit(parts: PromptPart[]): Promise<Block[]>;
  /** Opens the agent if need be, with the client's MCP servers. */
  prepare(client: Client): Promise<Agent>;
  openAgent(): Agent | undefined;
  ledger(): Ledger;
  /** Throws if the client may not send this line now. */
  vet(client: Client, line: string): void;
  onOutcome(): void;
  /** Resolves once all that happened is on disk. */
  flush(): Promise<void>;
  /** The same, and writes the session's record. */
  save(): Promise<void>;
}

/**
 * Runs a session's prompts one at a time. They wait here, not in dsh's inbox, so that each has its
 * own outcome, can be withdrawn alone, and is never run again by a fork or after a crash.
 */
export class Prompts {
  readonly receipts = new Receipts();
  readonly #target: PromptTarget;
  readonly #serial = new Serial();
  readonly #unfinished = new Map<Prompt, AbortController>();
  readonly #steered = new Map<string, Message>();
  #contributors = new Set<Client>();
  #active: { prompt: Prompt; delivery: Promise<unknown> } | undefined;
  #firstTurn: number | undefined;
  #passingModel: ModelSelection | undefined;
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

  /** Whether all that is running was begun in dsh's page, and so is not ours to stop. */
  get isPagesAlone(): boolean {
    return this.isEmpty && (this.#target.openAgent()?.isOnPagesWork ?? false);
  }

  /** The place in the ledger of the active prompt's first turn, once dsh has the prompt. */
  get firstTurn(): number | undefined {
    return this.#firstTurn;
  }

  /** The model that the active prompt uses in place of the session's. */
  get passingModel(): ModelSelection | undefined {
    return this.#passingModel;
  }

  /** Those who gave the agent its present work. They still count in a turn that a job starts later. */
  get contributors(): Client[] {
    return [...this.#contributors];
  }

  /** Messages that were added to the running turn, and that it has not read yet. */
  get steering(): Message[] {
    const ledger = this.#target.ledger();
    const isWorking = this.#target.openAgent()?.isWorking;
    return [...this.#steered.values()].filter(({ id }) => isWorking && !ledger.turnOfMessage(id));
  }

  /** Whether this message's outcome is still to come. */
  isUnfinished(id: string): boolean {
    const joined = this.active ? this.#steered.values() : this.steering;
    return [...this.#unfinished.keys(), ...joined].some((message) => message.id === id);
  }

  /** Resolves once dsh has the prompt, and rejects if it never will. Meant for one with none ahead of it. */
  async delivered(prompt: Prompt): Promise<void> {
    while (this.#unfinished.has(prompt) && this.active !== prompt) await nextTick();
    await (this.active === prompt ? this.#active!.delivery : prompt.outcome).catch(
      () => prompt.outcome,
    );
  }

  /** The client that sent a message, or else the one that began the turn. */
  authorOf(messageId?: string): Client | undefined {
    return this.#steered.get(messageId ?? "")?.client ?? this.active?.client;
  }

  /** `model` is for this prompt alone. */
  submit(
    client: Client,
    parts: PromptPart[],
    model?: ModelSelection,
    command?: QueuedCommand,
  ): Prompt {
    const skipsQueue = this.#firstTurn !== undefined && GOAL_CONTROL.test(wordsOf(parts));
    if (!skipsQueue) checkRoom(this.waiting, parts);
    const id = randomUUID();
    const cancellation = new AbortController();
    const { signal } = cancellation;
    const runOwn = async () => {
      const result = await command?.run(signal);
      if (result && "send" in result) Object.assign(prompt, { parts: result.send });
      if (!result || "send" in result) return undefined;
      const ending = endingOf([]);
      this.receipts.add(id, { ending, from: 0, to: 0, command: result.reply });
      return { ending, usage: NO_USAGE };
    };
    const enqueue = () => {
      const queued = this.#serial.run(
        async () =>
          (!command?.skipsQueue && !signal.aborted && (await runOwn())) ||
          this.#run(prompt, model, signal),
      );
      // This pause lets a prompt be answered before the next one's first update.
      void this.#serial.run(() => nextTick());
      return queued;
    };
    const run = skipsQueue
      ? this.#runAhead(id, parts, signal).then((outcome) => outcome ?? enqueue())
      : command?.skipsQueue
        ? runOwn().then((outcome) => outcome ?? enqueue())
        : enqueue();
    const withdrawn = new Promise<PromptOutcome>((resolve) =>
      signal.addEventListener("abort", () => prompt !== this.active && resolve(NEVER_RAN)),
    );
    const finish = (ending: Ending) => {
      this.#unfinished.delete(prompt);
      if (!this.receipts.of(prompt.id)) this.receipts.add(prompt.id, { ending, from: 0, to: 0 });
      this.#target.onOutcome();
    };
    const outcome = Promise.race([run, withdrawn]);
    outcome.then(
      ({ ending }) => finish(ending),
      (error: unknown) => {
        const { code, message } = BridgeError.from(error);
        finish({ kind: "error", error: { code, message } });
      },
    );
    const prompt: Prompt = { id, client, parts, sentAt: Date.now(), outcome };
    this.#unfinished.set(prompt, cancellation);
    return prompt;
  }

  /** Adds a message to the running turn, and gives its id. Undefined if nothing is running. */
  async steer(
    client: Client,
    parts: PromptPart[],
    model?: ModelSelection,
  ): Promise<string | undefined> {
    const content = await this.#target.admit(parts);
    // A prompt on its way to dsh is about to be the running turn.
    if (!this.#target.openAgent()?.isWorking) await this.#active?.delivery.catch(() => undefined);
    await this.#stopping;
    const agent = this.#target.openAgent();
    if (!agent?.isWorking) return undefined;
    this.#target.vet(client, "");
    const id = randomUUID();
    this.#steered.set(id, { id, client, parts, sentAt: Date.now() });
    this.#contributors.add(client);
    if (model) this.#lendModel(model, agent);
    agent.steer(id, content);
    return id;
  }

  /** Drops the waiting prompts that `matches` picks. */
  withdraw(matches: (prompt: Prompt) => boolean): void {
    for (const prompt of this.waiting.filter(matches)) this.#unfinished.get(prompt)?.abort();
  }

  /** Withdraws a prompt, or stops it if it has begun. A message that joined another's turn stays. */
  takeBack(id: string): void {
    if (this.active?.id === id) void this.stop();
    else this.withdraw((prompt) => prompt.id === id);
  }

  /** Stops what is running, whichever client began it, and resolves once it has stopped. */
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

  /** Undefined if the session's preset has no such command. */
  async #runAhead(id: string, parts: PromptPart[], signal: AbortSignal) {
    if (!(await this.#target.openAgent()?.runCommand(wordsOf(parts), [], signal))) return undefined;
    const ending = endingOf([]);
    this.receipts.add(id, { ending, from: 0, to: 0, command: this.#target.ledger().commandResult });
    return { ending, usage: NO_USAGE };
  }

  async #run(prompt: Prompt, model: ModelSelection | undefined, signal: AbortSignal) {
    if (signal.aborted) return NEVER_RAN;
    const delivery = this.#deliver(prompt, model, signal);
    this.#active = { prompt, delivery };
    try {
      const { agent, from, command } = await delivery;
      const othersFrom = await agent.whenSettled();
      await this.#stopping;
      const { turns } = this.#target.ledger();
      const own = turns.slice(from).filter(({ number }) => number < othersFrom);
      const ending = signal.aborted ? CANCELLED : endingOf(own);
      const receipt = { ending, from, to: from + own.length, command };
      this.#pass(undefined);
      await this.#target.flush();
      // The log can stand in for the record, so nobody waits for that.
      this.#saveSoon();
      for (const id of [prompt.id, ...this.#steered.keys()]) this.receipts.add(id, receipt);
      return { ending, usage: own.map(({ usage }) => usage).reduce(addUsage, NO_USAGE) };
    } catch (error) {
      if (!signal.aborted) throw error;
      await this.#stopping;
      return NEVER_RAN;
    } finally {
      this.#active = this.#firstTurn = undefined;
      this.#pass(undefined);
      this.#steered.clear();
    }
  }

  async #deliver(
    { id, client, parts }: Prompt,
    model: ModelSelection | undefined,
    signal: AbortSignal,
  ) {
    const content = await this.#target.admit(parts);
    signal.throwIfAborted();
    const agent = await untilAborted(this.#target.prepare(client), signal);
    await this.#stopping;
    // dsh may be in a turn of its own, after a background job, or in one of its page's.
    await untilAborted(agent.whenIdle(), signal);
    this.#pass(model);
    // Saved first, so that not even a crash leaves it looking like the session's own.
    if (model) await this.#target.save();
    signal.throwIfAborted();

    const line = wordsOf(parts);
    this.#target.vet(client, line);
    this.#contributors = new Set([client]);
    const from = (this.#firstTurn = this.#target.ledger().turns.length);
    const images = parts.filter((part) => part.type === "image");
    const wasCommand = line.startsWith("/") && (await agent.runCommand(line, images, signal));
    signal.throwIfAborted();
    if (!wasCommand) agent.send(id, content);
    return { agent, from, command: wasCommand ? this.#target.ledger().commandResult : undefined };
  }

  #saveSoon(): void {
    this.#target.save().catch(logFailure("saving a session"));
  }

  #pass(model: ModelSelection | undefined): void {
    this.#passingModel = model;
    this.#target.openAgent()?.lendModel(model);
  }

  /** A turn that dsh began by itself has no prompt whose end would take the model back. */
  #lendModel(model: ModelSelection, agent: Agent): void {
    this.#pass(model);
    this.#saveSoon();
    if (this.active) return;
    agent
      .whenSettled()
      .then(() => {
        if (this.#passingModel === model) this.#pass(undefined);
        return this.#target.save();
      })
      .catch(logFailure("saving a session"));
  }
}
