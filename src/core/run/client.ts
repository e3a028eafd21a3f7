import type { Answer, QuestionBatch, QuestionOutcome, ToolCall } from "../../dsh/agent/owner.ts";
import type { ClientSettings } from "../../generated/settings.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import type { Ceiling } from "../policy/ceiling.ts";

export type { PromptPart } from "../prompt/parts.ts";
export type { ToolServer } from "../../dsh/agent/mcp-servers.ts";
export type { Question } from "../../dsh/agent/owner.ts";
export type { Answer, QuestionBatch, QuestionOutcome, ToolCall };

/** What one launcher brings to the host. It never reaches another launcher's sessions. */
export interface Launch {
  settings: ClientSettings;
  /** Variables that this client's commands must see. Null unsets one. */
  env: Record<string, string | null>;
  /** The launcher's working folder. A client that comes over HTTP has none. */
  cwd?: string;
  /** The absolute command line that starts the CLI. */
  command: string[];
  /** What that command needs to find the same dsh, when the launcher was told where it is. */
  commandEnv?: Record<string, string | undefined>;
}

export interface FileChange {
  path: string;
  /** Null for a new file. */
  before: string | null;
  after: string;
}

export interface Approval {
  call: ToolCall;
  /** Why the call needs approval, in the model's words if it gave any. */
  reason: string | undefined;
  /** The wider sandbox that the call asks for. */
  access: string | undefined;
  change: FileChange | undefined;
  /** Exactly what "always" would cover, to follow "Always allow". */
  scope: string;
}

export type Decision = "once" | "always" | "reject" | "cancel";

/** Whoever is at the other end of a connection, in either protocol. */
export interface Client {
  readonly id: string;
  readonly name: string;
  readonly protocol: "acp" | "mcp";
  readonly launch: Launch;
  /** Set for an agent, whose work may not go beyond it. A person at an editor has none. */
  readonly ceiling?: Ceiling;
  /** Undefined if nobody here can decide. `signal` aborts once the answer is no longer wanted. */
  approve?(
    sessionId: string,
    approval: Approval,
    signal: AbortSignal,
  ): Promise<Decision | undefined>;
  ask?(sessionId: string, batch: QuestionBatch, signal: AbortSignal): Promise<QuestionOutcome>;
}

/** A client is still there to read this only when it is the host that is ending. */
export const connectionEnded = (): BridgeError =>
  new BridgeError("host_lost", "The dsh-bridge host is ending. Start the agent again to continue.");
