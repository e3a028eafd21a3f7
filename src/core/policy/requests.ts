// All that the bridge can ask of a person, and all that can come back.
import type { QuestionBatch, QuestionOutcome, ToolCall } from "../../dsh/agent/supervisor.ts";

export interface FileChange {
  path: string;
  /** Null for a new file. */
  before: string | null;
  after: string;
}

/** A way to allow a call, besides "Allow once". */
export interface Offer {
  id: string;
  /** Says exactly what it covers, and for how long. */
  label: string;
  /** Whether it covers later calls too. */
  isLasting: boolean;
}

export interface Approval {
  call: ToolCall;
  /** Why the call needs approval, in the model's words if it gave any. */
  reason: string | undefined;
  /** The wider sandbox that the call asks for. */
  access: string | undefined;
  /** Set if "Allow once" gives only these folders, in place of `access`. */
  folders?: string[];
  change: FileChange | undefined;
  offers: Offer[];
}

export type Request =
  | { kind: "approval"; approval: Approval }
  | { kind: "questions"; batch: QuestionBatch };

/** Any request can be `unanswerable`: nobody there can be asked, or nobody answered in time. */
export type Reply =
  | { kind: "allowed"; offer?: string }
  | { kind: "refused" }
  | { kind: "cancelled" }
  | QuestionOutcome;
