import type { Agent } from "../../dsh/agent/agent.ts";
import { useSystemPrompt } from "../../dsh/agent/system-prompt.ts";
import type {
  BridgeCommandsData,
  BridgeNoticeData,
  SessionEvent,
} from "../../generated/events.gen.ts";
import type { Wakeup } from "../../support/async.ts";
import { BridgeError } from "../../support/errors.ts";
import { oneLine } from "../../support/text.ts";
import type { Feed } from "../feed/feed.ts";
import type { FeedListener, Follower } from "../feed/follower.ts";
import type { Ledger } from "../feed/ledger.ts";
import type { Turn } from "../feed/turn.ts";
import type { Client, Reply, Request, ToolCall } from "../run/client.ts";
import { HookList } from "../run/hooks.ts";
import { Jobs } from "../run/jobs.ts";
import { Prompts } from "../run/prompts.ts";
import type { Run } from "../run/run.ts";
import { Runs } from "../run/runs.ts";
import { sessionNotFound } from "../store/session-id.ts";
import { admitPrompt } from "./admission.ts";
import { AgentLifecycle } from "./agent-lifecycle.ts";
import { listCommands } from "./commands.ts";
import { checkSessionFolder } from "./folders.ts";
import { Holders } from "./holders.ts";
import { Questions } from "./questions.ts";
import type { SessionState } from "./read-session.ts";
import { SessionSandbox } from "./sandbox.ts";
import type { CoreServices } from "./services.ts";
import { SessionSettings } from "./settings.ts";
import { AGENT_GONE, StoredSession } from "./stored-session.ts";
import { SessionSupervisor } from "./supervisor.ts";
import { watchFiles } from "./watch.ts";

/**
 * One conversation, shared by all the clients that hold it. This class puts the parts together, each
 * from those before it, and is what handlers and features use. No part knows of it.
 */
export class Session {
  readonly id: string;
  readonly cwd: string;
  readonly services: CoreServices;
  readonly feed: Feed;
  /** Notified when a turn or a prompt ends, and when someone is needed. */
  readonly changed: Wakeup;
  readonly holders = new Holders();
  readonly hooks = new HookList();
  readonly questions: Questions;
  readonly jobs: Jobs;
  readonly runs: Runs;
  readonly sandbox: SessionSandbox;
  readonly settings: SessionSettings;
  readonly prompts: Prompts;

  readonly #stored: StoredSession;
  readonly #supervisor: SessionSupervisor;
  readonly #lifecycle: AgentLifecycle;
  readonly #watchFiles: () => void;

  constructor(services: CoreServices, id: string, state: SessionState) {
    const { holders, hooks } = this;
    const stored = new StoredSession(services, hooks, id, state);
    const questions = new Questions(stored.changed);
    const jobs = new Jobs(stored, hooks);
    const runs = new Runs(stored, hooks, jobs);
    const settings = new SessionSettings(services, stored, jobs);
    const sandbox = new SessionSandbox(services, stored, holders);
    const parts = { services, stored, holders, hooks, jobs, questions, runs, sandbox, settings };
    this.id = id;
    this.cwd = stored.cwd;
    this.services = services;
    this.feed = stored.feed;
    this.changed = stored.changed;
    this.questions = questions;
    this.jobs = jobs;
    this.runs = runs;
    this.sandbox = sandbox;
    this.settings = settings;
    this.#stored = stored;
    this.#supervisor = new SessionSupervisor(parts);
    this.#lifecycle = new AgentLifecycle(parts, this.#supervisor, () => this.isRunning);
    this.#watchFiles = watchFiles(stored, () => this.isLive || this.#lifecycle.isOutOfStep);
    this.prompts = new Prompts(
      {
        agent: () => stored.agent,
        openAgent: () => this.openAgent(),
        ledger: () => stored.ledger,
        admit: (prompt) => admitPrompt(services, stored, prompt),
        resourcesOf: (client) => holders.resourcesOf(client),
        checkCeiling: (client, line) => this.checkCeiling(client, line),
        saveLentModel: (model) => {
          stored.lentModel = model;
          return stored.inOrder.run(() => stored.save());
        },
      },
      runs,
      hooks,
    );
  }

  get ledger(): Ledger {
    return this.#stored.ledger;
  }

  get agent(): Agent | undefined {
    return this.#stored.agent;
  }

  get isStored(): boolean {
    return this.#stored.isStored;
  }

  /** Whether this process has the session open for writing. */
  get isLive(): boolean {
    return this.agent !== undefined;
  }

  get isRunning(): boolean {
    const hasClientsWork = !this.prompts.isEmpty || this.runs.current?.client !== undefined;
    return hasClientsWork || (this.agent?.isWorking ?? false);
  }

  /** As of the last `sync`. */
  get isOpenElsewhere(): boolean {
    return this.#stored.isOpenElsewhere;
  }

  get turnElsewhere(): Turn | undefined {
    return this.#stored.turnElsewhere;
  }

  get workingDirectory(): string {
    return this.#stored.workingDirectory;
  }

  get contextUse(): StoredSession["contextUse"] {
    return this.#stored.contextUse;
  }

  get writableFolders(): string[] {
    return [this.cwd, ...this.settings.choices.extraRoots];
  }

  /** Throws if the session, or what `line` would make of it, is above the client's ceiling. */
  checkCeiling({ ceiling }: Client, line = ""): void {
    const remedy = "Lower this session's permission, or use another session.";
    ceiling?.check(this.settings.choices.permission, this.writableFolders, remedy);
    ceiling?.checkMessage(line, this.writableFolders);
  }

  /** Puts a request to the run's client, or to the others if it has left. */
  ask(run: Run, request: Request, signal: AbortSignal): Promise<Reply> {
    return this.holders.ask(run.client, signal, ({ client }, wanted) =>
      client.ask(this.id, request, wanted),
    );
  }

  /**
   * Does `work` as a call that the bridge itself has made up, under all that applies to the agent's.
   * It asks a person if need be. Undefined if the call is not allowed.
   */
  async makeCall<Result>(
    run: Run,
    made: ToolCall,
    signal: AbortSignal,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    const supervisor = this.#supervisor;
    const call = supervisor.describe(made, run, [], signal);
    const verdict = await supervisor.review(call);
    const isAllowed =
      verdict.kind === "ask"
        ? (await supervisor.approve(call, verdict.reason, signal)) === "allowed-once"
        : verdict.kind === "allow";
    if (!isAllowed) return undefined;
    try {
      const narrowed = await supervisor.beforeCall(call, "the caller's check");
      return await work(AbortSignal.any([signal, narrowed!]));
    } finally {
      await supervisor.afterCall(call, { isError: false, value: undefined, write: undefined });
    }
  }

  /** Shows an event of the bridge's own, and keeps it for replay if the agent is open. */
  record(event: SessionEvent, author?: Client): void {
    this.#stored.record(event, [], author);
  }

  tellUser(notice: BridgeNoticeData, client?: Client): void {
    this.#stored.tellUser(notice, client);
  }

  /** The model reads it at its next step, however much later that is. It never starts a turn. */
  tellModel(text: string): void {
    this.#stored.tellModel(text);
  }

  /** Takes in what another process has written, at the cost of a few `stat`s if that is nothing. */
  async sync(): Promise<void> {
    const stored = this.#stored;
    if (this.#lifecycle.isOutOfStep) await stored.inOrder.run(() => this.#lifecycle.getInStep());
    if (this.isLive || !(stored.isStale || this.isOpenElsewhere)) return;
    await stored.inOrder.run(async () => this.isLive || stored.sync());
  }

  takeOver(): Promise<void> {
    return this.#stored.inOrder.run(() => this.#stored.takeOver());
  }

  /** Follows the feed from its start, with no gap or repeat. */
  follow(listener: FeedListener): Promise<Follower> {
    const stored = this.#stored;
    return stored.inOrder.run(async () => {
      await this.#lifecycle.getInStep();
      const history = this.feed.snapshot ?? (await stored.history());
      const gone = this.isLive || this.isOpenElsewhere ? [] : AGENT_GONE;
      const follower = this.feed.follow(listener, history.concat(gone, stored.usageEvent ?? []));
      this.#watchFiles();
      this.holders.onFollower();
      return follower;
    });
  }

  history(): Promise<SessionEvent[]> {
    return this.#stored.inOrder.run(() => this.feed.snapshot ?? this.#stored.history());
  }

  commands(): Promise<BridgeCommandsData> {
    return listCommands(this.services, this.settings.choices.preset, this.cwd);
  }

  async announceCommands(): Promise<void> {
    this.feed.announce({ type: "bridge/commands", data: await this.commands() });
  }

  async rename(wanted: string): Promise<string> {
    const title = oneLine(wanted, 1000);
    if (!title) throw new BridgeError("invalid_params", "The title is empty. Give it some text.");
    const stored = this.#stored;
    await stored.inOrder.run(async () => {
      if (stored.isDeleted) throw sessionNotFound(this.id);
      if (this.isStored) (await this.#lifecycle.open()).rename(title);
      else this.record({ type: "session/title", data: { title } });
      await stored.save();
    });
    return this.ledger.title ?? title;
  }

  openAgent(): Promise<Agent> {
    return this.#stored.inOrder.run(async () => {
      await checkSessionFolder(this.cwd);
      const agent = await this.#lifecycle.open();
      await useSystemPrompt(agent.raw, this.settings.choices.systemPrompt);
      return agent;
    });
  }

  /** Closes the agent whatever is queued, which is safe from inside a queued command. */
  closeAgent(): Promise<void> {
    return this.#stored.inOrder.run(() => this.#lifecycle.close());
  }

  /** Cancels and saves all work, and frees dsh's lock. A later prompt opens the session again. */
  async release(reason = "The session was closed."): Promise<void> {
    const hadTurn = this.runs.current?.client !== undefined;
    await this.prompts.stopAll();
    await this.#stored.inOrder.run(async () => {
      // Another client may have come, and prompted, while the last one's turn was stopping.
      if (this.prompts.isEmpty) await this.#lifecycle.close({ reason, hadTurn });
    });
  }

  async delete(removeFiles: () => Promise<void>): Promise<void> {
    await this.prompts.stopAll();
    await this.#stored.inOrder.run(async () => {
      await this.#lifecycle.close();
      await removeFiles();
      this.#stored.isDeleted = true;
    });
  }
}
