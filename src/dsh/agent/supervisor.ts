import type { SessionEvent } from "../../generated/events.gen.ts";
import type { FileWrite } from "../api/events.ts";
import type { TakenBack } from "../sandbox/baseline.ts";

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

/** What a run's calls may reach. */
export interface Access {
  /** Whose variables these are. Undefined for work that no client began. */
  clientId: string | undefined;
  /** The session's folder, which `workspace-write` covers. */
  workspaceRoot: string;
  /** Folders that `workspace-write` also covers. */
  extraRoots: readonly string[];
  /** Variables for the agent's commands. Secrets have been taken out. */
  env: Record<string, string>;
  /** Overrides the permission level for as long as it holds. */
  isReadOnly: boolean;
  /** The sandbox mode that the session has now. dsh gives a subagent the one that it had at its start. */
  sandboxMode: string | undefined;
}

/** The little that this layer needs to know of the core's `Run`. */
export interface AgentRun {
  /** Undefined if it began outside the bridge. */
  readonly client: object | undefined;
  readonly isOpen: boolean;
  /** Whether a client began it or steered into it. */
  readonly involvesClient: boolean;
  /** Resolves if other work takes the agent over before this run has ended. */
  readonly replaced: Promise<void>;
}

export interface SupervisedCall extends ToolCall {
  run: AgentRun;
  signal: AbortSignal;
}

export interface CallResult {
  isError: boolean;
  /** The tool's own result, before dsh turns it into text. */
  value: unknown;
  write: FileWrite | undefined;
}

/**
 * Where a message came from: a client or its slash command (`user`), dsh's web page (`outside`),
 * another agent, the end of a background job, or anything else in dsh, such as a goal's next round.
 */
export type Sender = "user" | "outside" | "agent" | "job" | "dsh";

/**
 * Whoever opened an agent: it hears all that the agent and its subagents do, and decides what they may.
 * Runs and calls are its own objects, which this layer only hands back.
 */
export interface Supervisor {
  /** The run that the agent works for, or last worked for. */
  readonly run: AgentRun;
  /** The agent has taken a message out of its inbox, in the turn that began last. */
  onMessage(id: string, sender: Sender): void;
  /** `lineage` leads from the agent to the subagent that the event is from, and is empty for its own. */
  onEvent(event: SessionEvent, lineage: readonly string[], run: AgentRun): void;
  /** False keeps the model from being asked. */
  beforeStep(run: AgentRun, lineage: readonly string[]): Promise<boolean>;
  /** What the model has yet to be told. */
  takeNotices(): string[];
  accessOf(run: AgentRun): Access;
  describe(
    call: ToolCall,
    run: AgentRun,
    lineage: readonly string[],
    signal: AbortSignal,
  ): SupervisedCall;
  review(call: SupervisedCall): Promise<Verdict>;
  approve(
    call: SupervisedCall,
    reason: string | undefined,
    signal: AbortSignal,
  ): Promise<ApprovalOutcome>;
  /** Throws to refuse the call. If it gives a signal, that can stop the call without stopping the turn. */
  beforeCall(call: SupervisedCall): Promise<AbortSignal | undefined>;
  /** Gives anything that the model should be told with the result. */
  afterCall(call: SupervisedCall, result: CallResult): Promise<string[]>;
  /** Protected files changed while a command of this run was running. */
  onTakenBack(changes: TakenBack[], run: AgentRun): void;
  ask(batch: QuestionBatch, run: AgentRun, signal: AbortSignal): Promise<QuestionOutcome>;
}
