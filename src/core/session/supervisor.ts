import { escalationIn } from "../../dsh/guards/confinement.ts";
import type {
  Access,
  ApprovalOutcome,
  CallResult,
  QuestionBatch,
  QuestionOutcome,
  Sender,
  Supervisor,
  ToolCall,
  Verdict,
} from "../../dsh/agent/supervisor.ts";
import type { TakenBack } from "../../dsh/sandbox/baseline.ts";
import type { SessionEvent } from "../../generated/events.gen.ts";
import { toolSpec } from "../../generated/mappings/tools.gen.ts";
import { decide, strictest } from "../policy/decide.ts";
import { levelOf, rulesOf, sandboxOf } from "../policy/modes.ts";
import type { Reply } from "../policy/requests.ts";
import { accessOf, pathOf } from "../policy/tools.ts";
import type { Call, HookList } from "../run/hooks.ts";
import type { Jobs } from "../run/jobs.ts";
import type { Run } from "../run/run.ts";
import type { Runs } from "../run/runs.ts";
import type { Holders } from "./holders.ts";
import type { Questions } from "./questions.ts";
import type { SessionSandbox } from "./sandbox.ts";
import type { CoreServices } from "./services.ts";
import type { SessionSettings } from "./settings.ts";
import type { StoredSession } from "./stored-session.ts";

const USAGE_MOVES_AFTER = new Set([
  "assistant/message",
  "tool/result",
  "compaction/end",
  "turn/end",
]);

const OUTCOMES: Partial<Record<Reply["kind"], ApprovalOutcome>> = {
  allowed: "allowed-once",
  cancelled: "cancelled",
  unanswerable: "unavailable",
};

export interface SupervisorParts {
  services: CoreServices;
  stored: StoredSession;
  holders: Holders;
  hooks: HookList;
  jobs: Jobs;
  questions: Questions;
  runs: Runs;
  sandbox: SessionSandbox;
  settings: SessionSettings;
}

/** Takes in what a session's agent does, and answers it: from the policy, or by asking the run's client. */
export class SessionSupervisor implements Supervisor {
  readonly #parts: SupervisorParts;
  /** The wider sandbox that a person has approved for a call. */
  readonly #granted = new WeakMap<Call, string>();

  constructor(parts: SupervisorParts) {
    this.#parts = parts;
  }

  get run(): Run {
    return this.#parts.runs.latest;
  }

  onMessage(id: string, sender: Sender): void {
    this.#parts.runs.onMessage(id, sender);
  }

  onEvent(event: SessionEvent, lineage: readonly string[], run: Run): void {
    const { services, stored, hooks, jobs, runs, settings } = this.#parts;
    stored.record(event, lineage, run.authorOf(event));
    run.count(event);
    jobs.observe(event, lineage);
    hooks.onEvent(event, lineage, run);
    if (lineage.length > 0) return;

    settings.observe(event);
    services.models.health.observe(stored.choices.model.provider, event);
    if (event.type === "command/run") runs.onCommand();
    if (event.type === "turn/end") stored.changed.notify();
    // dsh updates its own figures from the same event, possibly after us.
    if (USAGE_MOVES_AFTER.has(event.type)) queueMicrotask(() => stored.announceUsage());
  }

  beforeStep(run: Run, lineage: readonly string[]): Promise<boolean> {
    return this.#parts.runs.beforeStep(run, lineage);
  }

  takeNotices(): string[] {
    return this.#parts.stored.takeNotices();
  }

  accessOf(run: Run): Access {
    const { cwd, choices } = this.#parts.stored;
    const { dsh } = this.#parts.services;
    const isKnownLevel = dsh.permissions.names.includes(choices.permission);
    return {
      clientId: run.client?.id,
      workspaceRoot: cwd,
      extraRoots: this.#parts.sandbox.extraFolders(run),
      env: run.env,
      isReadOnly: choices.isPlanning,
      sandboxMode: isKnownLevel ? levelOf(dsh, choices.permission).sandbox : undefined,
    };
  }

  describe(call: ToolCall, run: Run, lineage: readonly string[], signal: AbortSignal): Call {
    const cwd = this.#parts.stored.workingDirectory;
    const { effect } = toolSpec(call.name);
    const path = pathOf(call, cwd);
    return { ...call, run, lineage, signal, cwd, effect, path, access: accessOf(call) };
  }

  async review(call: Call): Promise<Verdict> {
    let ours = this.#decide(call, call.access);
    // A subagent cannot ask, but what the user has always allowed needs no asking.
    if (
      ours.kind === "deny" &&
      this.#decide({ ...call, lineage: [] }, call.access).kind === "ask"
    ) {
      if (await this.#parts.sandbox.allowsSubagent(call)) ours = { kind: "allow" };
    }
    const others = ours.kind === "deny" ? [] : await this.#parts.hooks.call("reviewCall", call);
    if (ours.kind !== "deny") others.push(await this.#parts.sandbox.review(call));
    return this.#noted(call, strictest([...others, ours]));
  }

  async approve(
    call: Call,
    reason: string | undefined,
    signal: AbortSignal,
  ): Promise<ApprovalOutcome> {
    const { stored, holders, sandbox } = this.#parts;
    const access = escalationIn(reason) ?? call.access;
    const isDenied = () => this.#noted(call, this.#decide(call, access)).kind === "deny";
    if (isDenied()) return "rejected";
    await this.#parts.hooks.notify("beforeApproval", call);
    const reply = await holders.ask(call.run.client, signal, ({ client, approvals }, wanted) =>
      sandbox.approve(approvals, { call, reason, access }, (approval) =>
        client.ask(stored.id, { kind: "approval", approval }, wanted),
      ),
    );
    await this.#parts.hooks.notify("afterApproval", call);
    // The mode may have changed while the request was open.
    if (reply.kind === "allowed" && isDenied()) return "rejected";
    if (reply.kind === "allowed" && access && !sandbox.keepsConfined(call)) {
      this.#granted.set(call, access);
    }
    return OUTCOMES[reply.kind] ?? "rejected";
  }

  /** `program` names the call's process, if that is no job of dsh's and so is ended by the signal. */
  async beforeCall(
    call: Call,
    program = call.name === "run_code" ? call.name : undefined,
  ): Promise<AbortSignal | undefined> {
    const { services, stored, hooks, jobs } = this.#parts;
    await jobs.drained();
    await hooks.call("beforeCall", call);
    this.#parts.sandbox.beforeCall(call);
    // dsh asks for wider access from inside the tool, so that is not known yet.
    const sandbox = sandboxOf(services.dsh, stored.choices);
    return jobs.beginCall(call, () => this.#granted.get(call) ?? sandbox, program);
  }

  async afterCall(call: Call, result: CallResult): Promise<string[]> {
    const { hooks, jobs, sandbox } = this.#parts;
    jobs.endCall(call);
    const notices = await sandbox.afterCall(call, result, this.#granted.get(call));
    return [...notices, ...(await hooks.notify("afterCall", call, result))];
  }

  onTakenBack(changes: TakenBack[], run: Run): void {
    this.#parts.sandbox.onTakenBack(changes, run);
  }

  async ask(batch: QuestionBatch, run: Run, signal: AbortSignal): Promise<QuestionOutcome> {
    const { stored, holders, questions } = this.#parts;
    const reply = await questions.during(batch, () =>
      holders.ask(run.client, signal, ({ client }, wanted) =>
        client.ask(stored.id, { kind: "questions", batch }, wanted),
      ),
    );
    return reply.kind === "answered" || reply.kind === "unanswerable"
      ? reply
      : { kind: "dismissed" };
  }

  /** Ceilings are checked at every call, since another client can raise the session's level during a turn. */
  #decide({ run, effect, lineage }: Call, access: string | undefined): Verdict {
    const { services, stored } = this.#parts;
    const folders = [stored.cwd, ...stored.choices.extraRoots, ...run.extraRoots];
    const levels = [stored.choices.permission, ...(access ? [access] : [])];
    const ceilings = effect === "none" ? [] : run.ceilings;
    return decide({
      mode: rulesOf(services.dsh, stored.choices),
      effect,
      asksForAccess: access !== undefined,
      isSubagent: lineage.length > 0,
      objection: ceilings
        .flatMap((ceiling) => levels.map((level) => ceiling.objection(level, folders)))
        .find(Boolean),
    });
  }

  #noted({ callId, name: tool }: Call, verdict: Verdict): Verdict {
    if (verdict.kind !== "deny") return verdict;
    const data = { callId, tool, reason: verdict.reason };
    this.#parts.stored.record({ type: "bridge/denial", data });
    return verdict;
  }
}
