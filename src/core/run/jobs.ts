import type { Agent } from "../../dsh/agent/agent.ts";
import type { SessionEvent } from "../../generated/events.gen.ts";
import { Serial } from "../../support/async.ts";
import { logFailure } from "../../support/log.ts";
import { oneLine } from "../../support/text.ts";
import type { Call, HookList, Job } from "./hooks.ts";
import type { Run } from "./run.ts";

export interface JobsSession {
  readonly id: string;
  readonly agent: Agent | undefined;
  tellModel(text: string): void;
}

interface OpenCall {
  run: Run;
  sandbox(): string;
  /** For `run_code` and a caller's check, whose processes are no jobs. */
  program?: { label: string; stopper: AbortController };
}

/** Call ids are unique only within one agent. */
const keyOf = (lineage: readonly string[], callId: string) => `${lineage.at(-1)} ${callId}`;

export const listJobs = (jobs: Pick<Job, "id" | "label">[]): string =>
  jobs.map(({ id, label }) => `${id} (${oneLine(label, 200)})`).join(", ");

/** The jobs that clients' runs have started. In the standard preset every command is one. */
export class Jobs {
  /** The run behind the agent's latest job to end, which is the one that wakes it. */
  lastToEnd: Run | undefined;

  readonly #session: JobsSession;
  readonly #hooks: HookList;
  readonly #running = new Map<string, Job>();
  readonly #calls = new Map<string, OpenCall>();
  readonly #afterJobs = new Serial();

  constructor(session: JobsSession, hooks: HookList) {
    this.#session = session;
    this.#hooks = hooks;
  }

  get running(): Job[] {
    return [...this.#running.values()];
  }

  /** Resolves once the hooks have dealt with every job that has ended. */
  drained(): Promise<void> {
    return this.#afterJobs.drained();
  }

  /** Gives the signal by which `stopPrograms` ends the call, if it is one that it can end. */
  beginCall(
    { lineage, callId, run }: Call,
    sandbox: () => string,
    label: string | undefined,
  ): AbortSignal | undefined {
    const program = label ? { label, stopper: new AbortController() } : undefined;
    this.#calls.set(keyOf(lineage, callId), { run, sandbox, program });
    return program?.stopper.signal;
  }

  endCall({ lineage, callId }: Call): void {
    this.#calls.delete(keyOf(lineage, callId));
  }

  observe({ type, data }: SessionEvent, lineage: readonly string[]): void {
    if (type === "job/registered") {
      const { jobId: id, label = "", toolCall: { callId = "" } = {} } = data;
      const call = this.#calls.get(keyOf(lineage, callId));
      if (!call) return;
      const start = { run: call.run, sandbox: call.sandbox(), startedAt: Date.now() };
      this.#running.set(id, { id, label, callId, lineage, ...start });
    } else if (type === "job/settled") {
      const job = this.#running.get(data.jobId);
      this.#running.delete(data.jobId);
      if (lineage.length === 0) this.lastToEnd = job?.run;
      if (job && !this.#calls.has(keyOf(lineage, job.callId))) {
        void this.#afterJobs.run(() => this.#hooks.notify("afterJob", job));
      }
    }
  }

  /** Ends the jobs that `matches` picks. That does not wake the agent, which reads `reason` when it next works. */
  async stop(matches: (job: Job) => boolean, reason: string): Promise<Job[]> {
    const { id: sessionId, agent } = this.#session;
    const jobs = this.running.filter(matches);
    if (!agent || jobs.length === 0) return [];
    this.#session.tellModel(
      `These jobs were stopped and no longer run: ${listJobs(jobs)}. ${reason}`,
    );
    await Promise.all(
      jobs.map(({ id, lineage }) =>
        agent.stopJob(id, lineage.at(-1) ?? sessionId, reason).catch(logFailure("stopping a job")),
      ),
    );
    return jobs;
  }

  /** The same for the programs that are no jobs. Gives their labels. */
  stopPrograms(matches: (sandbox: string) => boolean, reason: string): string[] {
    const programs = [...this.#calls.values()].flatMap(({ program, sandbox }) =>
      program && matches(sandbox()) ? program : [],
    );
    for (const { stopper } of programs) stopper.abort(new Error(reason));
    const labels = [...new Set(programs.map(({ label }) => label))];
    if (labels.length > 0) {
      this.#session.tellModel(`These programs were stopped: ${labels.join(", ")}. ${reason}`);
    }
    return labels;
  }

  /** For when the agent has closed, and its jobs with it. */
  clear(): void {
    this.#running.clear();
    this.#calls.clear();
  }
}
