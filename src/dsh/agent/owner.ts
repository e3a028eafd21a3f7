import type { SessionEvent } from "../../generated/events.gen.ts";

export interface ToolCall {
  callId: string;
  name: string;
  args: Record<string, unknown>;
}

export type Verdict =
  | { kind: "allow" }
  | { kind: "ask"; reason?: string }
  | { kind: "deny"; reason: string };

export type ApprovalOutcome = "allowed-once" | "rejected" | "cancelled" | "unavailable";

export interface Question {
  id: string;
  question: string;
  header?: string;
  /** Markdown. For a plan review, the plan. */
  detail?: string;
  options?: { label: string; description?: string }[];
  multiSelect?: boolean;
  intent?: { kind: string; approve?: string };
}

export interface QuestionBatch {
  /** The call that asks, when it is known. */
  callId: string | undefined;
  questions: Question[];
}

/** A plan review, or whatever else dsh treats as consent. */
export const asksConsent = ({ questions }: Pick<QuestionBatch, "questions">): boolean =>
  questions.some(({ intent }) => intent);

export interface Answer {
  id: string;
  /** Labels of options. */
  selected: string[];
  custom?: string;
}

export type QuestionOutcome =
  | { kind: "answered"; answers: Answer[] }
  | { kind: "dismissed" }
  | { kind: "unanswerable"; reason: string };

export interface FileWrite {
  path: string;
  isNew: boolean;
  /** Null for a new file, and for one that was too large or not text. */
  before: string | null;
  after: string;
}

/** What dsh needs from whoever opened an agent. It speaks for the agent's subagents too. */
export interface AgentOwner {
  /** `lineage` leads from the agent to the subagent that the event is from, and is empty for its own. */
  onEvent(event: SessionEvent, lineage: readonly string[]): void;
  onFileWrite(write: FileWrite): void;
  /** Decides on every call before it runs. */
  review(call: ToolCall, isSubagent: boolean): Verdict;
  approve(
    call: ToolCall,
    reason: string | undefined,
    signal: AbortSignal,
  ): Promise<ApprovalOutcome>;
  ask(batch: QuestionBatch, signal: AbortSignal): Promise<QuestionOutcome>;
  /** Overrides the permission level for as long as it holds. */
  isReadOnly(): boolean;
  /** The sandbox mode that the session has now. dsh gives a subagent the one that it had then. */
  sandboxMode(): string | undefined;
  /** The session's folder, which `workspace-write` covers. */
  workspaceRoot(): string;
  /** Real paths that `workspace-write` also covers. */
  extraRoots(): readonly string[];
  /** Variables for the agent's commands. Null unsets one. */
  env(): Record<string, string | null>;
}
