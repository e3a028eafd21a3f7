import type {
  AgentOwner,
  ApprovalOutcome,
  QuestionBatch,
  QuestionOutcome,
  ToolCall,
  Verdict,
} from "../dsh/owner.ts";
import { Approvals } from "./approvals.ts";
import type { Holders } from "./holders.ts";
import type { Ledger } from "./ledger.ts";
import { reviewCall } from "./modes.ts";
import type { Prompts } from "./prompts.ts";
import type { SessionSettings } from "./session-settings.ts";

interface OwnedSession {
  id: string;
  cwd: string;
  holders: Holders;
  ledger: Ledger;
  prompts: Prompts;
  settings: SessionSettings;
}

/** Answers dsh on a session's behalf, from its choices or by asking its clients. */
export class SessionOwner implements AgentOwner {
  readonly onEvent: AgentOwner["onEvent"];
  readonly #session: OwnedSession;
  readonly #approvals = new Approvals();

  constructor(session: OwnedSession, onEvent: AgentOwner["onEvent"]) {
    this.#session = session;
    this.onEvent = onEvent;
  }

  review(call: ToolCall, isSubagent: boolean): Verdict {
    return reviewCall(this.#session.settings.choices, call, isSubagent);
  }

  approve(
    call: ToolCall,
    reason: string | undefined,
    signal: AbortSignal,
  ): Promise<ApprovalOutcome> {
    const { id, cwd, ledger, holders, prompts } = this.#session;
    return this.#approvals.decide(call, reason, ledger.workingDirectory ?? cwd, (approval) =>
      holders.consult(prompts.authorOf(), signal, async (client, wanted) =>
        client.approve?.(id, approval, wanted),
      ),
    );
  }

  async ask(batch: QuestionBatch, signal: AbortSignal): Promise<QuestionOutcome> {
    const { id, holders, prompts } = this.#session;
    let refusal: QuestionOutcome = {
      kind: "unanswerable",
      reason: "No connected client can answer. Put the question in your reply instead.",
    };
    const outcome = await holders.consult(prompts.authorOf(), signal, async (client, wanted) => {
      const answer = await client.ask?.(id, batch, wanted);
      if (answer?.kind !== "unanswerable") return answer;
      refusal = answer;
      return undefined;
    });
    return outcome ?? refusal;
  }

  isReadOnly(): boolean {
    return this.#session.settings.choices.isPlanning;
  }

  extraRoots(): readonly string[] {
    return this.#session.settings.choices.extraRoots;
  }

  env(): Record<string, string | null> {
    const { prompts, holders } = this.#session;
    return (prompts.authorOf() ?? holders.all[0])?.launch.env ?? {};
  }
}
