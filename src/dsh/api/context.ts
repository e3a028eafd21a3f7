// The shapes that dsh's services take and give, as far as the bridge uses them. The services
// themselves are in schemas/dsh/surface.yaml, from which they are added to Cordis's `Context`.
import type { Context, Fiber } from "@deepseek-ai/cordis";
import type { Block, ModelSelection } from "../../generated/events.gen.ts";

export type DshContext = Context;

export interface RawEvent {
  type: string;
  seq: number;
  time: number;
  data: unknown;
  surfaceOp?: "append" | { op: string };
}

export interface SessionHeader {
  id: string;
  cwd?: string;
  createdAt: number;
  origin?: string;
  agentPreset?: string;
  parentSession?: string;
}

export interface RawSession {
  id: string;
  seq: number;
  header: SessionHeader;
  snapshotEvents(): readonly RawEvent[];
  /** The `seq` of each event that the model is sent. Only a rewind needs this and `append`. */
  surface?: { nodes: readonly number[] };
  append?(type: string, data: unknown, placement: object): unknown;
}

export interface RawMessage {
  id: string;
  content: Block[];
  source: { kind: string };
}

export interface ModelSlot {
  current(): ModelSelection | undefined;
  select(model: ModelSelection): void;
}

export interface RawAgent {
  id: string;
  ctx: DshContext;
  session: RawSession;
  status: "idle" | "running";
  inbox: Record<"nextTurn" | "nextStep", RawMessage[]> & { remove(id: string): unknown };
  /** From dsh 0.2.2. */
  model?: ModelSlot;
  followup(message: RawMessage): void;
  steer(message: RawMessage): void;
  cancel(cause: { kind: "user" }, options?: { keepInbox: boolean }): void;
  whenIdle(): Promise<void>;
  runMaintenance(job: () => Promise<void>): Promise<void>;
}

export interface AgentHandle {
  agent: RawAgent;
  dispose(): Promise<void>;
}

export interface AgentOptions {
  agentOptions: ModelSelection;
  setup(agentCtx: DshContext, agent: RawAgent): Promise<void>;
}

export interface ContextPressure {
  pressureTokens?: number;
  projectedTokens?: number;
  contextWindow?: number;
}

export interface SandboxPolicy {
  mode: string;
  workspaceRoot: string;
  sessionId?: string;
  /** From dsh 0.2.2. */
  additionalWritableRoots?: readonly string[] | undefined;
}

export interface PresetInfo {
  id: string;
  name?: string;
  description?: string;
  order?: number;
  broken?: string;
}

export interface ModelInfo {
  inputModalities?: string[];
  context?: { contextWindow: number };
  defaultMaxTokens?: number;
  reasoning?: {
    efforts: { id: string; name: string; description?: string }[];
    defaultEffort?: string;
  };
}

export interface CommandInfo {
  name: string;
  description: string;
  input?: { hint: string; attachments?: boolean };
  /** For a command, the package that registered it. */
  definitionId?: string;
}

export type PromptPart =
  | { type: "text"; text: string }
  | { type: "image"; mediaType: string; data: string };

/** One call of a tool. */
export interface Execution {
  agent?: RawAgent;
  callId: string;
  name: string;
  arguments: unknown;
  signal: AbortSignal;
}

export interface FileTarget {
  /** The real path. */
  targetKey: string;
}

export interface SpawnedProcess {
  done: Promise<unknown>;
}

export interface SpawnSpec {
  argv: string[];
  cwd?: string;
  env?: Record<string, string | undefined>;
}

export interface ObservedSession extends Disposable {
  header: SessionHeader;
  events: readonly RawEvent[];
  inheritedEventCount: number;
  /** From dsh 0.2.2, for a session that is not open. */
  persistedEventCount?: number;
  projections?: { values: { contextPressure?: ContextPressure } };
}

/** One row of the profile. */
export interface LoaderEntry {
  options: { id?: string; disabled?: { __jsExpr?: string } };
  /** Undefined while the row is off. */
  fiber?: Fiber;
  refresh(): Promise<void>;
}
