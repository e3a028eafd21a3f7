// dsh ships no types for this line, so these describe just the parts that the bridge uses.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Block, ModelSelection } from "../../generated/events.gen.ts";

export interface DshContext {
  root: DshContext;
  provide(name: string, value: unknown): unknown;
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined;
  get(name: string): unknown;
  on(
    event: string,
    listener: (...args: never[]) => unknown,
    options?: { prepend?: true; global?: true },
  ): () => void;
  inject(services: string[], use: (scope: DshContext) => void): unknown;
  effect(setUp: () => () => unknown): unknown;
  plugin(plugin: unknown, config?: unknown): PromiseLike<unknown> & { dispose(): Promise<void> };
}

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

interface StorageUnit {
  putRecord(table: string, key: string, record: unknown): Promise<void>;
  close(): Promise<void>;
}

export interface Services {
  agents: {
    create(options: AgentOptions & { sessionId: string; meta: object }): Promise<AgentHandle>;
    resume(options: AgentOptions & { resumeSessionId: string }): Promise<AgentHandle>;
    get(id: string): RawAgent | undefined;
    currentInitiator(): RawAgent | undefined;
  };
  agentDefaultModel: { currentSelection(): ModelSelection };
  agentPresets: {
    defaultId: string;
    list(): Promise<PresetInfo[]>;
    register(definition: PresetInfo): Promise<() => Promise<void>>;
    mount(agentCtx: DshContext, id: string): Promise<unknown>;
    select(agent: RawAgent, id: string): Promise<string>;
    acquireScope(id: string): Promise<{ key: object | undefined } & AsyncDisposable>;
    serviceFor(agent: RawAgent, name: "planMode"): Services["planMode"] | undefined;
  };
  approval: object;
  attachments: {
    admitPromptContent(parts: PromptPart[]): Promise<Block[]>;
    readImage(attachment: object): Promise<{ data: Uint8Array }>;
  };
  commands: {
    list(scope: object | undefined): CommandInfo[];
    execute(
      agent: RawAgent,
      line: string,
      images: PromptPart[],
      signal: AbortSignal,
    ): Promise<object | undefined>;
  };
  credentials: {
    describe(name: string): Promise<{ configured: boolean; source?: string }>;
    set(name: string, value: string): Promise<void>;
    unset(name: string): Promise<void>;
  };
  deepseekAccount: { getState(): Promise<{ status: string }> };
  fs: object;
  goals: {
    get(agent: RawAgent): { phase: string; activation: string } | undefined;
    disarm(agent: RawAgent): unknown;
  };
  jobs: {
    events: {
      subscribe(
        filter: { owner: string },
        listener: (event: { type: string; id?: string }) => void,
      ): () => void;
    };
    list(owner: string): { id: string; status: string; owner?: string }[];
    wait(id: string, timeoutMs: number, owner: string): Promise<unknown>;
    kill(id: string, owner: string, reason: string): unknown;
    readAt(
      id: string,
      offset: number,
      owner: string,
    ): { chunks: { text: string; gapBefore?: unknown }[]; next: number; lossy: boolean };
  };
  llm: {
    listProviders(): { id: string; name: string }[];
    listModels(provider: string): Promise<{ id: string; name?: string; description?: string }[]>;
    resolveModelInfo(provider: string, model: string): Promise<ModelInfo>;
  };
  loader: {
    entries(): Iterable<{
      options: { disabled?: { __jsExpr?: string } };
      fiber?: { state: number };
      refresh(): Promise<void>;
    }>;
    await(): Promise<void>;
  };
  permissionPresets: {
    names: string[];
    defaultPreset: string;
    resolve(name: string): { sandbox: string; approval: string };
    set(session: RawSession, name: string): void;
  };
  planMode: {
    get(agent: RawAgent): { active: boolean; pending?: boolean };
    set(agent: RawAgent, active: boolean): unknown;
  };
  profileContext: { name: string; dir: string; home: string; installAnchor: string };
  sandbox: object;
  sandboxPolicy: object;
  sessionController: {
    agents: {
      selectionFor(agent: RawAgent): { current: ModelSelection };
      selectForNextRequest(agent: RawAgent, model: ModelSelection): void;
    };
  };
  sessionPersistence: {
    root?: string;
    list(): Promise<{ header: SessionHeader }[]>;
    /** From dsh 0.2.2 this gives the log's location, and `locate` is gone. */
    stat(id: string): Promise<{ header: SessionHeader; location?: { path: string } } | undefined>;
    locate?(header: SessionHeader): { path: string };
    open(id: string, access: "write"): Promise<{ close(): Promise<void> }>;
  };
  sessionProjections: {
    snapshot(session: RawSession): { values: { contextPressure?: ContextPressure } };
  };
  sessionQuery: {
    observeSession(
      id: string,
      options?: { projectionMode: "all" | "none" },
    ): Promise<
      {
        header: SessionHeader;
        events: readonly RawEvent[];
        inheritedEventCount: number;
        /** From dsh 0.2.2, for a session that is not open. */
        persistedEventCount?: number;
        projections?: { values: { contextPressure?: ContextPressure } };
      } & Disposable
    >;
  };
  sessionTitle: { rename(session: RawSession, title: string): unknown };
  sessions: { flush(session: RawSession): Promise<unknown> };
  skills: {
    list(query: {
      cwd: string;
      scope: object | undefined;
    }): Promise<{ name: string; description: string; invocation: { userInvocable: boolean } }[]>;
  };
  storage: { backend: { get(name: string): { kv: { open(unit: object): Promise<StorageUnit> } } } };
  storageDomain: { config: { backend: string; routes: Record<string, string> } };
  subagents: {
    waitForChildren(agent: RawAgent): Promise<boolean>;
    drainChildren(agent: RawAgent, childIds: string[]): Promise<void>;
    drainDescendants(agents: RawAgent[]): Promise<void>;
  };
  subprocess: object;
  systemPrompt: {
    context(context: { name: string; order: number; text(): string }): () => void;
    getContextOrder(name: string): number;
  };
  tools: { get(name: string): object | undefined };
  typertGateway: { hasLiveClient?(): boolean };
  webServer: {
    getOrigin(): string;
    register(route: {
      kind: "prefix";
      path: string;
      auth: "anonymous";
      handler(request: IncomingMessage, response: ServerResponse): unknown;
    }): () => void;
  };
  workspaceRegistry: {
    archivedSessionIds: readonly string[];
    list(): { id: string; path: string; title: string; sessionIds: string[] }[];
    create(path: string): Promise<unknown>;
    resolveByPath(path: string): Promise<{ attachSession(id: string): Promise<void> } | undefined>;
    delete(id: string): Promise<unknown>;
    archiveSession(id: string, options: { stopActivity: boolean }): Promise<void>;
    unarchiveSession(id: string): Promise<void>;
  };
  workingDirectory: { set(agent: RawAgent, path: string): Promise<unknown> };
}
