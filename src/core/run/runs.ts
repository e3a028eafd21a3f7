import { randomUUID } from "node:crypto";
import type { Agent } from "../../dsh/agent/agent.ts";
import type { UserInput } from "../../dsh/agent/messages.ts";
import type { Sender } from "../../dsh/agent/supervisor.ts";
import type { BridgeNoticeData, ModelSelection } from "../../generated/events.gen.ts";
import { untilAborted, type Wakeup } from "../../support/async.ts";
import { BoundedMap } from "../../support/bounded-map.ts";
import { logFailure } from "../../support/log.ts";
import type { Ledger } from "../feed/ledger.ts";
import type { Turn } from "../feed/turn.ts";
import type { Client } from "./client.ts";
import type { HookList } from "./hooks.ts";
import type { Jobs } from "./jobs.ts";
import { Run, type Outcome } from "./run.ts";
import { useToolServers } from "./tool-servers.ts";

const MOST_REMEMBERED = 256;

/** What runs need of their session. */
export interface RunsSession {
  readonly agent: Agent | undefined;
  readonly ledger: Ledger;
  readonly changed: Wakeup;
  /** Kept in the session's record, so that not even a crash leaves it looking like the session's own. */
  lentModel: ModelSelection | undefined;
  tellUser(notice: BridgeNoticeData, client?: Client): void;
  /** Resolves once the conversation is on disk. */
  flush(): Promise<void>;
  /** Writes the session's record too, in the background. */
  saveSoon(): void;
}

/** Decides which run each of a session's turns belongs to. One run is open at a time. */
export class Runs {
  /** The open run, or else the last. Before the first, it is a run of nobody's. */
  latest = new Run();

  readonly #session: RunsSession;
  readonly #hooks: HookList;
  readonly #jobs: Jobs;
  readonly #byMessage = new BoundedMap<string, Run>(MOST_REMEMBERED);
  /** The run whose message is still in dsh's inbox. */
  #sent: Run | undefined;
  /** The last turn in which a client's message was taken up. */
  #promptedTurn: Turn | undefined;
  #serversReady: Promise<unknown> | undefined;
  #stopping: Promise<void> = Promise.resolve();

  constructor(session: RunsSession, hooks: HookList, jobs: Jobs) {
    this.#session = session;
    this.#hooks = hooks;
    this.#jobs = jobs;
  }

  get current(): Run | undefined {
    return this.latest.isOpen ? this.latest : undefined;
  }

  /** Whether the agent is at work, and no client began that work. */
  get isBusyOutside(): boolean {
    return !this.latest.client && (this.#session.agent?.isWorking ?? false);
  }

  /** Only recent runs of this process are remembered. */
  ofMessage(id: string): Run | undefined {
    return this.#byMessage.get(id);
  }

  ofTurn({ startSeq }: Turn): Run | undefined {
    return [this.latest, ...this.#byMessage.values()].find(({ turns }) =>
      turns.some((turn) => turn.startSeq === startSeq),
    );
  }

  /** Resolves once no run is open and nothing is still stopping. */
  async whenQuiet(signal: AbortSignal): Promise<void> {
    do {
      await this.#stopping;
      if (this.current) await untilAborted(this.current.ended, signal);
      const { agent } = this.#session;
      if (agent) await untilAborted(agent.whenIdle(), signal);
    } while (this.current);
  }

  /** Gives the agent the run's MCP servers in place of any others. */
  useServers(run: Run, agent: Agent): Promise<void> {
    const ready = useToolServers(agent, run.toolServers, run.env).then((failures) => {
      for (const failure of failures) this.#session.tellUser(failure, run.client);
    });
    this.#serversReady = ready;
    return ready;
  }

  /** Opens a client's run. Call it while the agent is quiet, and follow it with `finish`. */
  begin(run: Run, messageId: string): void {
    this.#addMessage(run, messageId, run.client);
    this.#open(run);
  }

  send(run: Run, agent: Agent, id: string, input: UserInput): void {
    this.#sent = run;
    agent.send(id, input);
  }

  /** Adds a client's message to the work that the agent is doing. */
  steer(agent: Agent, client: Client, input: UserInput, model: ModelSelection | undefined): string {
    const id = randomUUID();
    const run = this.current ?? this.#follow(new Run(), agent);
    this.#addMessage(run, id, client);
    if (model) {
      this.#lend((run.lentModel = model));
      this.#session.saveSoon();
    }
    agent.steer(id, input);
    return id;
  }

  /** Remembers the outcome of a prompt that began no run. */
  remember(messageId: string, client: Client, outcome: Outcome): void {
    const run = this.ofMessage(messageId) ?? new Run({ client });
    this.#addMessage(run, messageId, client);
    run.end(outcome);
    this.#session.changed.notify();
  }

  /** The agent has taken up a message, which decides whose turn this is. */
  onMessage(id: string, sender: Sender): void {
    const { agent, ledger } = this.#session;
    const turn = ledger.turns.at(-1);
    if (!agent || !turn) return;
    if (this.#sent?.messageIds.includes(id)) {
      this.#open(this.#sent);
      this.#sent = undefined;
    } else if (!this.#joinsCurrent(sender, turn)) {
      const parent = sender === "job" ? this.#jobs.lastToEnd : this.latest;
      this.#follow(new Run({ parent: sender === "outside" ? undefined : parent }), agent);
    }
    const run = this.latest;
    if (sender === "outside") run.addMessage(id, undefined);
    if (sender === "user") this.#promptedTurn = turn;
    if (!run.turns.includes(turn)) run.turns.push(turn);
  }

  /** A slash command outside any run is the web page's, and may start work, as /goal does. */
  onCommand(): void {
    if (!this.current) this.latest = new Run();
  }

  async beforeStep(run: Run, lineage: readonly string[]): Promise<boolean> {
    await this.#serversReady;
    if (run.involvesClient) await this.#hooks.notify("beforeStep", run, lineage);
    if (!run.signal.aborted) return true;
    // The agent's own cancel comes first, so that dsh logs the turn as cancelled.
    await Promise.resolve();
    return false;
  }

  /** Stops the open run and its subagents, and resolves once they have stopped. Background jobs go on. */
  stop(reason?: string): Promise<void> {
    const { agent } = this.#session;
    this.#sent?.abort(reason);
    if (this.current?.client) this.current.abort(reason);
    this.#stopping = this.#stopping
      .then(() => agent?.stop())
      .catch(logFailure("cancelling a turn"));
    return this.#stopping;
  }

  /** For when the agent has closed. Whatever dsh's web page goes on doing with it is out of sight. */
  onAgentClosed(): void {
    this.#close(this.latest)?.markReplaced();
    this.latest = new Run();
  }

  /** Waits until the run's work is over and on disk, and ends the run. */
  async finish(run: Run, agent: Agent, command?: Outcome["command"]): Promise<Outcome> {
    try {
      await this.#settle(run, agent);
    } finally {
      this.#close(run);
    }
    const outcome = { ...run.outcomeSoFar(), command };
    await this.#session.flush();
    // The log can stand in for the record, so nobody waits for that.
    this.#session.saveSoon();
    run.end(outcome);
    this.#session.changed.notify();
    return outcome;
  }

  /** Ends a run that failed before its work could be waited for. */
  abandon(run: Run): void {
    this.#close(run);
  }

  async #settle(run: Run, agent: Agent): Promise<void> {
    for (;;) {
      const settled = Promise.race([agent.whenSettled(), run.replaced]);
      await untilAborted(settled, run.signal).catch((error: unknown) => {
        if (!run.signal.aborted) throw error;
      });
      if (this.#sent === run) {
        this.#sent = undefined;
        agent.withdraw(run.messageIds.at(-1)!);
      }
      await this.#stopping;
      await this.#jobs.drained();
      const further = run.involvesClient ? await this.#hooks.notify("beforeOutcome", run) : [];
      if (!run.isOpen || run.signal.aborted) return this.#stopping;
      if (further.length > 0) {
        const id = randomUUID();
        this.#addMessage(run, id, undefined);
        this.send(run, agent, id, { content: [{ type: "text", text: further.join("\n\n") }] });
      } else if (!agent.isWorking) return;
    }
  }

  #joinsCurrent(sender: Sender, turn: Turn): boolean {
    const run = this.current;
    if (!run) return false;
    const isItsTurn = run.turns.includes(turn);
    if (sender !== "outside") return isItsTurn || !run.signal.aborted;
    if (isItsTurn && (turn === this.#promptedTurn || turn.assistantMessages > 0)) return true;
    // Only a notice came before it in this turn, so the turn is really this message's.
    if (isItsTurn) run.turns.pop();
    return false;
  }

  /** Opens a run that no prompt is waiting for, and sees it to its end. */
  #follow(run: Run, agent: Agent): Run {
    this.#open(run);
    this.useServers(run, agent).catch(logFailure("starting MCP servers"));
    // dsh is in the middle of taking up a message, and must finish that first.
    Promise.resolve()
      .then(() => this.finish(run, agent))
      .catch((error: unknown) => {
        logFailure("saving a session")(error);
        run.end(run.outcomeSoFar());
      });
    return run;
  }

  #open(run: Run): void {
    if (this.current === run) return;
    const previous = this.#close(this.latest);
    // A prompt that waits in dsh's inbox behind the page's own opens again when its turn comes.
    if (previous !== this.#sent) previous?.markReplaced();
    this.latest = run;
    run.isOpen = true;
    this.#lend(run.lentModel);
  }

  /** Gives the run if it was open. */
  #close(run: Run): Run | undefined {
    if (!run.isOpen) return undefined;
    run.isOpen = false;
    this.#lend(undefined);
    return run;
  }

  #lend(model: ModelSelection | undefined): void {
    this.#session.lentModel = model;
    this.#session.agent?.lendModel(model);
  }

  #addMessage(run: Run, id: string, sender: Client | undefined): void {
    run.addMessage(id, sender);
    this.#byMessage.set(id, run);
  }
}
