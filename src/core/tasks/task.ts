import { randomUUID } from "node:crypto";
import type { BridgeVerdictData, SessionEvent } from "../../generated/events.gen.ts";
import { logFailure } from "../../support/log.ts";
import { endingOf, textOf } from "../feed/turn.ts";
import type { PromptPart } from "../prompt/parts.ts";
import type { Run } from "../run/run.ts";
import type { Session } from "../session/session.ts";
import type { Budget, Limit } from "./budget.ts";
import type { OutputSchema } from "./output-schema.ts";
import { notRun, runCheck, type Verified } from "./verify.ts";

const ANSWER_RETRIES = 2;

/** What a caller asks of one message, beyond its words. */
export interface Terms {
  budget: Budget;
  verify?: { command: string; retries: number };
  outputSchema?: OutputSchema;
}

/** A message that is ready to be sent. */
export interface Prepared {
  parts: PromptPart[];
  terms: Terms;
}

/** Holds the run of one message, and the follow-ups that its jobs start, to the caller's terms. */
export class Task {
  readonly #session: Session;
  readonly #origin: Run;
  readonly #terms: Terms;
  readonly #deadline: NodeJS.Timeout | undefined;
  /** To be recorded at the next step, which is when there is a turn to hold it. */
  #unrecorded: BridgeVerdictData | undefined;
  #exceeded: Limit | undefined;
  #verified: Verified | undefined;
  #lastText = "";
  #checkFailures = 0;
  #answerFailures = 0;
  #checkedTurns = 0;

  constructor(session: Session, origin: Run, terms: Terms) {
    this.#session = session;
    this.#origin = origin;
    this.#terms = terms;
    const { budget, verify, outputSchema } = terms;
    // These stand if the work is stopped, fails or loses its host before it can be checked.
    const unfinished = "the work ended first.";
    this.#unrecorded = {
      verified: verify && {
        command: verify.command,
        ok: false,
        attempts: 0,
        ...notRun(unfinished),
      },
      answer: outputSchema && { error: `There is no answer: ${unfinished}` },
    };
    const { seconds } = budget.limits;
    this.#deadline = seconds
      ? setTimeout(() => this.#stop("seconds"), seconds * 1000).unref()
      : undefined;
  }

  beforeStep(run: Run, lineage: readonly string[]): void {
    if (this.#unrecorded && lineage.length === 0) {
      this.#record(this.#unrecorded);
      this.#unrecorded = undefined;
    }
    const limit = this.#exceeded ?? this.#terms.budget.takeStep();
    if (!limit) return;
    run.abort(`budget: ${limit}`);
    this.#stop(limit);
  }

  onEvent({ type, data }: SessionEvent, lineage: readonly string[]): void {
    if (type !== "assistant/message") return;
    this.#terms.budget.spend(data);
    if (lineage.length === 0) this.#lastText = textOf(data.message.content);
  }

  /** Gives what to tell the model, if the work has to go on. */
  async beforeOutcome(run: Run): Promise<string | undefined> {
    const isFinished = !run.signal.aborted && endingOf(run.turns).kind === "completed";
    const isNew = run.turns.length > this.#checkedTurns;
    let complaint: string | undefined;
    if (run === this.#origin && isFinished && isNew) {
      this.#checkedTurns = run.turns.length;
      complaint = (await this.#verify(run)) ?? this.#readAnswer();
    }
    if (complaint) this.#unrecorded = { isRetry: true };
    else if (this.#exceeded) await this.#stopJobs();
    else this.#dropDeadline(run);
    return complaint;
  }

  async #verify(run: Run): Promise<string | undefined> {
    if (!this.#terms.verify) return undefined;
    const { command, retries } = this.#terms.verify;
    const attempts = (this.#verified?.attempts ?? 0) + 1;
    const callId = `verify-${randomUUID()}`;
    const finding = await runCheck(this.#session, run, callId, command);
    this.#verified = { command, ok: finding.exitCode === 0, attempts, ...finding };
    this.#record({ verified: this.#verified, callId });
    // The model can do nothing about a check that was refused or stopped.
    if (!finding.exitCode || ++this.#checkFailures > retries) return undefined;
    return `Your work was checked with this command, which exited with ${finding.exitCode}:\n${command}\n\nThe end of its output:\n${finding.output}\n\nFix the cause, and do not weaken the check. It runs again when you finish.`;
  }

  #readAnswer(): string | undefined {
    const { outputSchema } = this.#terms;
    if (!outputSchema) return undefined;
    const answer = outputSchema.read(this.#lastText);
    this.#record({ answer });
    if (!("error" in answer) || ++this.#answerFailures > ANSWER_RETRIES) return undefined;
    return `Your last message cannot be used. ${answer.error}\n\n${outputSchema.instructions}`;
  }

  #stop(limit: Limit): void {
    const { runs, prompts } = this.#session;
    this.#exceeded = limit;
    if (runs.current && this.#owns(runs.current)) {
      this.#record({ exceeded: limit });
      void prompts.stop(`budget: ${limit}`);
    } else {
      // The verdict goes to the latest turn, which a later message would have made its own.
      if (this.#owns(runs.latest) && this.#hasJobs) this.#record({ exceeded: limit });
      this.#stopJobs().catch(logFailure("stopping jobs"));
    }
  }

  #stopJobs(): Promise<unknown> {
    const reason = `The task reached its limit on ${this.#exceeded}.`;
    return this.#session.jobs.stop((job) => this.#owns(job.run), reason);
  }

  /** Once the run has ended, only its jobs have time left to use up. */
  #dropDeadline(run: Run): void {
    void run.ended.then(() => this.#hasJobs || clearTimeout(this.#deadline));
  }

  get #hasJobs(): boolean {
    return this.#session.jobs.running.some((job) => this.#owns(job.run));
  }

  #owns(run: Run): boolean {
    return run.origin === this.#origin;
  }

  #record(data: BridgeVerdictData): void {
    if (Object.values(data).some(Boolean)) this.#session.record({ type: "bridge/verdict", data });
  }
}
