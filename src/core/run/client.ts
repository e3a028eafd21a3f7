import type {
  Answer,
  QuestionBatch,
  QuestionOutcome,
  ToolCall,
} from "../../dsh/agent/supervisor.ts";
import type { ClientSettings } from "../../generated/settings.gen.ts";
import type { LaunchMessage } from "../../generated/stored/handshake-request.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import type { Ceiling } from "../policy/ceiling.ts";
import type { Reply, Request } from "../policy/requests.ts";

export type { Approval } from "../policy/requests.ts";
export type { PromptPart } from "../prompt/parts.ts";
export type { ToolServer } from "../../dsh/agent/mcp-servers.ts";
export type { Question } from "../../dsh/agent/supervisor.ts";
export type { Reply, Request };
export type { Answer, QuestionBatch, QuestionOutcome, ToolCall };

export interface Launch extends Omit<LaunchMessage, "settings"> {
  settings: ClientSettings;
}

/** A file as a person's editor has it. An editor that fails or is silent causes no error. */
export interface EditorFile {
  read(signal: AbortSignal): Promise<string | undefined>;
  write(text: string): Promise<void>;
}

/** Whoever is at the other end of a connection, in either protocol. */
export interface Client {
  readonly id: string;
  readonly name: string;
  readonly protocol: "acp" | "mcp";
  readonly launch: Launch;
  /** Set for an agent, whose work may not go beyond it. A person at an editor has none. */
  readonly ceiling?: Ceiling;
  /** Undefined if the client keeps no buffer that the agent should use for this file. */
  editorFile?(sessionId: string, path: string): EditorFile | undefined;
  /** Puts a request to the person there. `signal` aborts once the reply is no longer wanted. */
  ask(sessionId: string, request: Request, signal: AbortSignal): Promise<Reply>;
}

/** A client is still there to read this only when it is the host that is ending. */
export const connectionEnded = (): BridgeError =>
  new BridgeError(
    "host_lost",
    "The dsh-bridge host is ending. Send the request again, and a new host will serve it.",
  );
