import { randomUUID } from "node:crypto";
import { setImmediate as nextTick } from "node:timers/promises";
import type { Agent } from "../../dsh/agent/agent.ts";
import type { UserInput } from "../../dsh/agent/messages.ts";
import type { Block, ModelSelection } from "../../generated/events.gen.ts";
import { Serial, untilAborted } from "../../support/async.ts";
import { BridgeError } from "../../support/errors.ts";
import type { Ledger } from "../feed/ledger.ts";
import { NO_USAGE } from "../feed/usage.ts";
import { wordsOf, type PromptPart } from "../prompt/parts.ts";
import type { Client } from "./client.ts";
import type { HookList } from "./hooks.ts";
import { checkRoom } from "./queue-limits.ts";
import { CANCELLED, Run, type Outcome, type Resources } from "./run.ts";
import type { Runs } from "./runs.ts";

/** A goal's rounds hold the queue, so the commands that show or end a goal cannot wait in it. */
const GOAL_CONTROL = /^\/goal(\s+(pause|clear))?\s*$/;
const NEVER_RAN: Outcome = { ending: CANCELLED, usage: NO_USAGE };

const replied = (command: Outcome["command"]): Outcome => ({
  ending: { kind: "completed" },
  usage: NO_USAGE,
  command,
});

export interface Message {
  /** Also its id in dsh's log. */
  readonly id: string;
  readonly client: Client;
  readonly parts: PromptPart[];
  readonly sentAt: number;
}

export interface Prompt extends Message {
  /** Rejects if the prompt never reached dsh, or could not be saved. A failed turn is an ending. */
  readonly outcome: Promise<Outcome>;
  /** Resolves once dsh has the prompt or it has an outcome, and rejects as `outcome` does. */
  delivered(): Promise<unknown>;
}

/** A command that the bridge handles itself. It either replies, or gives the prompt to send. */
export interface QueuedCommand {
  skipsQueue: boolean;
  run(
    signal: AbortSignal,
  ): Promise<{ send: PromptPart[] } | { reply: NonNullable<Outcome["command"]> }>;
}

export interface PromptOptions {
  /** For this prompt alone. */
  model?: ModelSelection;
  /** In place of the client's variables. */
  env?: Resources["env"];
  command?: QueuedCommand;
}

/** A prompt in the forms that dsh takes. It is sent as `input` unless dsh knows `command`. */
export interface Admitted {
  input: UserInput;
  command?: { line: string; attached: Block[] };
}

/** What the queue needs of its session. */
export interface PromptsSession {
  agent(): Agent | undefined;
  openAgent(): Promise<Agent>;
  ledger(): Ledger;
  admit(parts: PromptPart[]): Promise<Admitted>;
  resourcesOf(client: Client): Resources;
  /** Throws if the client may not send this line now. */
  checkCeiling(client: Client, line: string): void;
  saveLentModel(model: ModelSelection): Promise<void>;
}

interface Entry extends Message, PromptOptions {
  parts: PromptPart[];
  readonly cancellation: AbortController;
  readonly delivery: PromiseWithResolvers<void>;
}

/**
 * Gives a session's prompts to dsh one at a time. They wait here, not in dsh's inbox, so that each
 * has its own outcome, can be withdrawn alone, and is never run again by a fork or after a crash.
 */
export class Prompts {
  readonly #session: PromptsSession;
  readonly #runs: Runs;
  readonly #hooks: HookList;
  readonly #serial = new Serial();
  readonly #unfinished = new Set<Entry>();
  #steered: Message[] = [];
  /** The prompt at the front of the queue. */
  #first: Entry | undefined;

  constructor(session: PromptsSession, runs: Runs, hooks: HookList) {
    this.#session = session;
    this.#runs = runs;
    this.#hooks = hooks;
  }

  get isEmpty(): boolean {
    return this.#unfinished.size === 0;
  }

  /** The prompt that is running, or is on its way to dsh with no other work ahead of it. */
  get active(): Message | undefined {
    const first = this.#first;
    const isBehind = this.#runs.current !== undefined || this.#runs.isBusyOutside;
    return first && (this.#runs.ofMessage(first.id) || !isBehind) ? first : undefined;
  }

  get waiting(): Message[] {
    const { active } = this;
    return [...this.#unfinished].filter((entry) => entry !== active);
  }

  /** Messages that were added to the running turn, and that it has not read yet. */
  get steering(): Message[] {
    const ledger = this.#session.ledger();
    return this.#steered.filter(
      ({ id }) => this.#runs.ofMessage(id)?.isOpen && !ledger.turnOfMessage(id),
    );
  }

  has(id: string): boolean {
    return [...this.#unfinished].some((entry) => entry.id === id);
  }

  submit(client: Client, parts: PromptPart[], options: PromptOptions = {}): Prompt {
    const controlsGoal = this.#runs.current !== undefined && GOAL_CONTROL.test(wordsOf(parts));
    if (!controlsGoal) checkRoom(this.waiting, parts);
    const message = { id: randomUUID(), client, parts, sentAt: Date.now() };
    const entry: Entry = {
      ...message,
      ...options,
      cancellation: new AbortController(),
      delivery: Promise.withResolvers(),
    };
    this.#unfinished.add(entry);
    const outcome = this.#resolve(entry, controlsGoal);
    // Whoever submits need not wait for the outcome.
    outcome.catch(() => undefined);
    return {
      ...message,
      outcome,
      delivered: () => Promise.race([entry.delivery.promise, outcome]),
    };
  }

  /** Adds a message to the running turn, and gives its id. Undefined if nothing is running. */
  async steer(
    client: Client,
    parts: PromptPart[],
    model?: ModelSelection,
  ): Promise<string | undefined> {
    const { input } = await this.#session.admit(parts);
    // A prompt on its way to dsh is about to be the running turn.
    if (!this.#session.agent()?.isWorking) await this.#first?.delivery.promise;
    const stopped = this.#runs.current?.signal.aborted ? this.#runs.current : undefined;
    await stopped?.ended;
    const agent = this.#session.agent();
    if (!agent?.isWorking) return undefined;
    this.#session.checkCeiling(client, "");
    const id = this.#runs.steer(agent, client, input, model);
    this.#steered = [...this.steering, { id, client, parts, sentAt: Date.now() }];
    return id;
  }

  /** Drops the waiting prompts that `matches` picks. */
  withdraw(matches: (prompt: Message) => boolean): void {
    for (const entry of this.waiting.filter(matches)) (entry as Entry).cancellation.abort();
  }

  /** Withdraws a prompt, or stops it if it has begun. A message that joined another's turn stays. */
  takeBack(id: string): void {
    if (this.active?.id === id) void this.stop();
    else this.withdraw((prompt) => prompt.id === id);
  }

  /** Stops what is running, whichever client began it, and resolves once it has stopped. */
  stop(reason?: string): Promise<void> {
    const active = this.active as Entry | undefined;
    const stopping = this.#runs.stop(reason);
    active?.cancellation.abort();
    return stopping;
  }

  async stopAll(): Promise<void> {
    const finished = this.#serial.drained();
    const run = this.#runs.current;
    this.withdraw(() => true);
    await this.stop();
    await Promise.all([finished, run?.client && run.ended]);
  }

  /** Takes a prompt from its arrival to its outcome. */
  async #resolve(entry: Entry, controlsGoal: boolean): Promise<Outcome> {
    const { signal } = entry.cancellation;
    let outcome = NEVER_RAN;
    try {
      const early = controlsGoal
        ? await this.#controlGoal(entry)
        : entry.command?.skipsQueue && (await this.#runCommand(entry));
      return (outcome = early || (await this.#enqueue(entry)));
    } catch (error) {
      if (signal.aborted) return outcome;
      const { code, message } = BridgeError.from(error);
      outcome = { ending: { kind: "error", error: { code, message } }, usage: NO_USAGE };
      throw error;
    } finally {
      this.#unfinished.delete(entry);
      this.#runs.remember(entry.id, entry.client, outcome);
      // After the outcome has settled, so that `delivered` reports a failure.
      setImmediate(entry.delivery.resolve);
    }
  }

  #enqueue(entry: Entry): Promise<Outcome> {
    const { signal } = entry.cancellation;
    const result = this.#serial.run(async () => {
      signal.throwIfAborted();
      this.#first = entry;
      return this.#runFirst(entry).finally(() => (this.#first = undefined));
    });
    // This pause lets a prompt be answered before the next one's first update.
    void this.#serial.run(() => nextTick());
    // A prompt that is withdrawn is answered at once, and not when its place in the queue comes.
    return untilAborted(result, signal).catch((error: unknown) => {
      if (this.#runs.ofMessage(entry.id)) return result;
      throw error;
    });
  }

  /** Undefined if the session's preset has no such command. */
  async #controlGoal({ parts, cancellation }: Entry): Promise<Outcome | undefined> {
    const ran = await this.#session.agent()?.runCommand(wordsOf(parts), [], cancellation.signal);
    return ran ? replied(this.#session.ledger().commandResult) : undefined;
  }

  /** Undefined if the command gave a prompt to send. */
  async #runCommand(entry: Entry): Promise<Outcome | undefined> {
    this.#session.checkCeiling(entry.client, wordsOf(entry.parts));
    const result = await entry.command!.run(entry.cancellation.signal);
    if ("reply" in result) return replied(result.reply);
    entry.parts = result.send;
    return undefined;
  }

  async #runFirst(entry: Entry): Promise<Outcome> {
    const { id, client, cancellation, command, model } = entry;
    const { signal } = cancellation;
    if (command && !command.skipsQueue) {
      await this.#runs.whenQuiet(signal);
      const outcome = await this.#runCommand(entry);
      if (outcome) return outcome;
    }
    const { input, command: forDsh } = await this.#session.admit(entry.parts);
    signal.throwIfAborted();
    const agent = await untilAborted(this.#session.openAgent(), signal);
    const resources = this.#session.resourcesOf(client);
    const env = entry.env ?? resources.env;
    const run = new Run({ ...resources, env, client, lentModel: model, cancellation });
    // A job that ends meanwhile wakes the agent, and that work comes first.
    for (let before; before !== this.#runs.latest;) {
      await this.#runs.whenQuiet(signal);
      before = this.#runs.latest;
      await untilAborted(this.#runs.useServers(run, agent), signal);
      if (model) await this.#session.saveLentModel(model);
      await this.#hooks.call("beforeRun", run);
    }
    signal.throwIfAborted();

    this.#session.checkCeiling(client, forDsh?.line ?? "");
    this.#runs.begin(run, id);
    const wasCommand =
      forDsh &&
      (await agent.runCommand(forDsh.line, forDsh.attached, signal).catch((error: unknown) => {
        if (signal.aborted) return false;
        this.#runs.abandon(run);
        throw error;
      }));
    if (!wasCommand && !signal.aborted) this.#runs.send(run, agent, id, input);
    entry.delivery.resolve();
    const reply = wasCommand ? this.#session.ledger().commandResult : undefined;
    return this.#runs.finish(run, agent, reply);
  }
}
