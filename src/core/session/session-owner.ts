import { escalationIn } from "../../dsh/guards/confinement.ts";
import type {
  AgentOwner,
  ApprovalOutcome,
  FileWrite,
  QuestionBatch,
  QuestionOutcome,
  ToolCall,
  Verdict,
} from "../../dsh/agent/owner.ts";
import { toolSpec } from "../../generated/mappings/tools.gen.ts";
import { Approvals } from "../policy/approvals.ts";
import type { Holders } from "./holders.ts";
import type { Ledger } from "../feed/ledger.ts";
import { reviewCall } from "../policy/modes.ts";
import type { Prompts } from "../run/prompts.ts";
import type { Questions } from "./questions.ts";
import type { SessionSettings } from "./session-settings.ts";
import type { Snapshots } from "../changes/snapshots.ts";
import { accessOf } from "../policy/tools.ts";

interface OwnedSession {
  id: string;
  cwd: string;
  workingDirectory: string;
  holders: Holders;
  ledger: Ledger;
  prompts: Prompts;
  questions: Questions;
  settings: SessionSettings;
}

/** Answers dsh on a session's behalf, from its choices or by asking its clients. */
export class SessionOwner implements AgentOwner {
  readonly onEvent: AgentOwner["onEvent"];
  readonly #session: OwnedSession;
  readonly #snapshots: Snapshots;
  readonly #approvals = new Approvals();

  constructor(session: OwnedSession, snapshots: Snapshots, onEvent: AgentOwner["onEvent"]) {
    this.#session = session;
    this.#snapshots = snapshots;
    this.onEvent = onEvent;
  }

  onFileWrite({ path, isNew, before, after }: FileWrite): void {
    const keep = (text: string | null) => this.#snapshots.keep(this.#session.id, text);
    const data = { path, isNew, before: keep(before), after: keep(after) };
    this.onEvent({ type: "bridge/change", data }, []);
  }

  review(call: ToolCall, isSubagent: boolean): Verdict {
    const reason = this.#denyAboveCeiling(call, accessOf(call));
    if (reason) return { kind: "deny", reason };
    const verdict = reviewCall(this.#session.settings.choices, call, isSubagent);
    if (verdict.kind === "deny") this.#noteDenial(call, verdict.reason);
    return verdict;
  }

  async approve(
    call: ToolCall,
    reason: string | undefined,
    signal: AbortSignal,
  ): Promise<ApprovalOutcome> {
    if (this.#denyAboveCeiling(call, escalationIn(reason))) return "rejected";
    const { id, holders, prompts } = this.#session;
    const outcome = await this.#approvals.decide(
      call,
      reason,
      this.#session.workingDirectory,
      (approval) =>
        holders.consult(prompts.authorOf(), signal, async (client, wanted) =>
          client.approve?.(id, approval, wanted),
        ),
    );
    // The mode may have changed while the request was open.
    return outcome === "allowed-once" && this.review(call, false).kind === "deny"
      ? "rejected"
      : outcome;
  }

  async ask(batch: QuestionBatch, signal: AbortSignal): Promise<QuestionOutcome> {
    const { id, holders, prompts, questions } = this.#session;
    let refusal: QuestionOutcome = {
      kind: "unanswerable",
      reason: "No connected client can answer. Put the question in your reply instead.",
    };
    const outcome = await questions.during(batch, () =>
      holders.consult(prompts.authorOf(), signal, async (client, wanted) => {
        const answer = await client.ask?.(id, batch, wanted);
        if (answer?.kind !== "unanswerable") return answer;
        refusal = answer;
        return undefined;
      }),
    );
    return outcome ?? refusal;
  }

  isReadOnly(): boolean {
    return this.#session.settings.choices.isPlanning;
  }

  sandboxMode(): string | undefined {
    return this.#session.settings.sandboxMode;
  }

  workspaceRoot(): string {
    return this.#session.cwd;
  }

  extraRoots(): readonly string[] {
    const { holders, prompts, settings } = this.#session;
    const brought = holders.equipmentOf(prompts.contributors[0])?.extraRoots ?? [];
    return [...settings.choices.extraRoots, ...brought];
  }

  env(): Record<string, string | null> {
    const { prompts, holders } = this.#session;
    return (prompts.authorOf() ?? holders.all[0])?.launch.env ?? {};
  }

  /** Checked at every call, since another client can raise the session's level during a turn. */
  #denyAboveCeiling(call: ToolCall, access: string | undefined): string | undefined {
    const { cwd, prompts, settings } = this.#session;
    if (toolSpec(call.name).effect === "none") return undefined;
    const folders = [cwd, ...this.extraRoots()];
    const levels = [settings.choices.permission, ...(access ? [access] : [])];
    const objection = prompts.contributors
      .flatMap(({ ceiling }) => levels.map((level) => ceiling?.objection(level, folders)))
      .find(Boolean);
    const reason = objection && `Denied without asking anyone: ${objection}`;
    if (reason) this.#noteDenial(call, reason);
    return reason;
  }

  #noteDenial({ callId, name: tool }: ToolCall, reason: string): void {
    this.onEvent({ type: "bridge/denial", data: { callId, tool, reason } }, []);
  }
}
