// Generated from schemas/dsh/surface*.yaml by `npm run generate`. Do not edit.

import type {
  AgentHandle,
  AgentOptions,
  CommandInfo,
  ContextPressure,
  DshContext,
  Execution,
  FileTarget,
  LoaderEntry,
  ModelInfo,
  ObservedSession,
  PresetInfo,
  PromptPart,
  RawAgent,
  RawEvent,
  RawMessage,
  RawSession,
  SandboxPolicy,
  SessionHeader,
  SpawnSpec,
  SpawnedProcess,
} from "../../dsh/api/context.ts";
import type { Chunks, Failure, ModelMessage, ModelRequest } from "../../dsh/repair/types.ts";
import type { DomainSpec, StorageUnit, Tool } from "../../dsh/tuning/types.ts";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AgentAssistantStreamData, Block, ModelSelection } from "../events.gen.ts";

export interface Services {
  agents: {
    /** Tells on whose behalf dsh is reading a file or starting a process. */
    currentInitiator: () => RawAgent | undefined;
    /** Starts a session or a fork. */
    create: (options: AgentOptions & { sessionId: string; meta: object }) => Promise<AgentHandle>;
    /** Reopens a stored session. */
    resume: (options: AgentOptions & { resumeSessionId: string }) => Promise<AgentHandle>;
    /** Finds an open agent. */
    get: (id: string) => RawAgent | undefined;
    /** Runs a caller's `verify` on an agent's behalf. */
    withInitiator?: <Result>(agent: RawAgent, operation: () => Result) => Result;
  };
  tools: {
    /** Refuses a call that the bridge has not reviewed. */
    guard: (guard: (execution: Execution) => string | undefined) => () => void;
    /** Bounds the time that dsh spends on the diff of a large edit. */
    createSuccessResult: (execution: Execution, tool: Tool, value: unknown) => unknown;
    /** Finds a tool. */
    get: (name: string, agent?: RawAgent) => object | undefined;
  };
  sandboxPolicy: {
    /** Narrows each call's sandbox to what its session allows. */
    resolve: (request?: { session?: { id: string } }) => SandboxPolicy;
    /** Shows that dsh honours `additionalWritableRoots` in a policy, so extra folders go there. */
    registerWritableRoot?: unknown;
  };
  sandbox: {
    /** Gives a command's sandbox its writable, protected and hidden paths. */
    confine: (
      argv: string[],
      policy: SandboxPolicy,
      signal?: AbortSignal,
    ) => Promise<{ argv: string[] }>;
  };
  subprocess: {
    /** Gives a process its variables, looks up an unconfined program, and keeps searches away from hidden files. */
    spawn: (spec: SpawnSpec) => SpawnedProcess;
    /** The same for a shell that stays open. */
    spawnTerminal: (spec: SpawnSpec) => Promise<SpawnedProcess>;
  };
  shell: {
    /** Keeps a command confined that the user allowed a folder in place of full access, and runs a caller's `verify`. */
    execute?: (spec: { sandboxPolicy?: SandboxPolicy }) => Promise<{
      result(): Promise<{
        exitCode: number | null;
        stdout: { text: string };
        stderr: { text: string };
        sandbox?: { denied: boolean };
      }>;
    }>;
    /** Shows that the shell can confine a command. */
    sandboxMode?: string;
    /** Prepares a caller's `verify`. */
    resolve?: (request: {
      command: string;
      workdir: string;
      sandboxPolicy: object;
      signal: AbortSignal;
      onExpiry: "none";
    }) => object;
  };
  fs: {
    /** Refuses to read a hidden file. */
    readText: (target: FileTarget, ...rest: unknown[]) => unknown;
    /** Refuses to read a hidden file. */
    streamText: (target: FileTarget, ...rest: unknown[]) => unknown;
    /** Refuses to read a hidden file. */
    readBytes: (target: FileTarget, ...rest: unknown[]) => unknown;
    /** Refuses to read a hidden file. */
    readByteRange: (target: FileTarget, ...rest: unknown[]) => unknown;
    /** Allows a change in the session's folders, and one to a protected file only if it was approved. */
    writeText: (
      target: FileTarget,
      change: unknown,
      expected: unknown,
      signal: unknown,
      policy?: SandboxPolicy,
    ) => unknown;
    /** Allows a change in the session's folders, and one to a protected file only if it was approved. */
    editText: (
      target: FileTarget,
      change: unknown,
      expected: unknown,
      signal: unknown,
      policy?: SandboxPolicy,
    ) => unknown;
    /** The same, for `apply_patch`. */
    patchText?: (
      target: FileTarget,
      change: unknown,
      expected: unknown,
      signal: unknown,
      policy?: SandboxPolicy,
    ) => unknown;
    /** The same, for a file that a patch deletes. */
    deleteFile?: (
      target: FileTarget,
      expected: unknown,
      signal: unknown,
      policy?: SandboxPolicy,
    ) => unknown;
    /** The same, for both ends of a move. */
    moveFile?: (
      source: FileTarget,
      destination: FileTarget,
      options: unknown,
      signal: unknown,
      policy?: SandboxPolicy,
    ) => unknown;
    /** Gives the version of a file that the model read before its agent was closed. */
    stat: (target: FileTarget) => Promise<{ type: string; version: string } | undefined>;
    /** Finds the file that a path names. */
    resolve: (path: string) => Promise<FileTarget>;
  };
  deepseekLlmApiExtensions: {
    /** Drops dsh's extra fields from a request, unless the user has turned their row on. */
    prepare: (
      request: unknown,
    ) => Promise<{ fields: Record<string, unknown>; accept(): Promise<void> }>;
  };
  attachments: {
    /** Stores an attachment that the model is to open with its tools. */
    saveFile: (file: { data: Uint8Array; name: string }) => Promise<{}>;
    /** Stores a prompt's images. */
    admitPromptContent: (parts: PromptPart[]) => Promise<Block[]>;
    /** Reads a stored image. */
    readImage: (attachment: object) => Promise<{ data: Uint8Array }>;
  };
  systemPrompt: {
    /** Adds a client's system prompt. */
    section?: (section: {
      name: string;
      order: number;
      text: string;
      interpolate: false;
    }) => () => void;
    /** Finds out whether a preset's system prompt can be added to. */
    assemble?: (context: {
      scope: RawAgent;
      agent: RawAgent;
    }) => Promise<{ sections: { name: string }[] }>;
    /** Tells the model of extra folders. */
    context: (context: {
      name: string;
      order: number;
      text(): string;
      interpolate?: false;
      required?: true;
    }) => () => void;
    /** Places that text. */
    getContextOrder: (name: string) => number;
  };
  llm: {
    /** Sends a request again with well-formed text, and tries which message a provider refuses. */
    stream: (request: ModelRequest) => Chunks;
    /** Lists the providers. */
    listProviders: () => { id: string; name: string }[];
    /** Lists a provider's models. */
    listModels: (
      provider: string,
    ) => Promise<{ id: string; name?: string; description?: string }[]>;
    /** Gives a model's limits and thought levels. */
    resolveModelInfo: (provider: string, model: string) => Promise<ModelInfo>;
  };
  spillStore: {
    /** Keeps text that is too long for the model in a file that it can read. */
    saveText?: (text: {
      owner: { sessionId: string };
      source: object;
      suggestedName: string;
      content: string;
    }) => Promise<{ locator: string }>;
  };
  tokenMeter: {
    /** Takes a message that was set aside off the count of the context in use. */
    estimateMessage?: (message: ModelMessage) => number;
  };
  terminals: {
    /** Finds the shell that an agent keeps between commands. */
    list: (owner: RawAgent) => { sessionId: string }[];
    /** Ends that shell when the access or the client changes. */
    kill: (owner: RawAgent, id: string, reason: string) => Promise<unknown>;
  };
  ptcRuntime: {
    /** Ends the process that `run_code` keeps between calls, when the access or the client changes. */
    release?: (owner: RawAgent) => Promise<void>;
  };
  sessions: {
    /** Tells that a session is not open here, so that its file can be read directly. */
    get: (id: string) => object | undefined;
    /** Saves a session. */
    flush: (session: RawSession) => Promise<unknown>;
  };
  sessionPersistence: {
    /** Writes the fork of a long session a piece at a time. */
    create: (
      header: object,
      options: { inheritedEventCount: number },
    ) => Promise<{ append(events: readonly RawEvent[]): Promise<void>; close(): Promise<void> }>;
    /** Shortens the search of every project's folder for one log. */
    exists: (path: string, ...rest: unknown[]) => Promise<unknown>;
    /** Shortens the same search. */
    resolveGenerationInDirectory: (path: string, ...rest: unknown[]) => Promise<unknown>;
    /** Finds the folder of session logs. */
    root?: string;
    /** Reads every session's header. */
    list: () => Promise<
      { header: SessionHeader; revision?: unknown; location?: { path: string } }[]
    >;
    /** Reads one session's header. */
    stat: (
      id: string,
    ) => Promise<{ header: SessionHeader; location?: { path: string } } | undefined>;
    /** Finds a session's log. */
    locate?: (header: SessionHeader) => { path: string };
    /** Tells whether another process holds a session. */
    open: (id: string, access: "write") => Promise<{ close(): Promise<void> }>;
  };
  storageDomain: {
    /** Reads a session's cached totals when they are needed, and not all of them at boot. */
    open: (spec: DomainSpec) => Promise<unknown>;
    /** Finds where those totals are kept. */
    config: { backend: string; routes: Record<string, string> };
  };
  storage: {
    /** Writes those totals. */
    backend: { get(name: string): { kv: { open(unit: object): Promise<StorageUnit> } } };
  };
  loader: {
    /** Waits for rows that start late. */
    await: () => Promise<void>;
    /** Lists the profile's rows. */
    entries: () => Iterable<LoaderEntry>;
  };
  /** Ends the process. */
  appExit: (code: number) => void;
  appReady: {
    /** Waits for the boot. */
    onReady: (listener: () => void) => () => void;
  };
  cmdlineArgs: {
    /** Reads the app's arguments. */
    get: () => readonly string[];
  };
  profileContext: {
    /** Names the profile. */
    name: string;
    /** Finds the profile. */
    dir: string;
    /** Finds dsh's home. */
    home: string;
    /** Finds dsh's own package.json. */
    installAnchor: string;
  };
  approval: {
    /** Lets the user be asked while plan mode overrides full access. */
    effectivePolicy?: (session: { id: string }) => string;
  };
  commands: {
    /** Lists the slash commands. */
    list: (scope: object | undefined) => CommandInfo[];
    /** Runs a slash command. */
    execute: (
      agent: RawAgent,
      line: string,
      images: PromptPart[],
      signal: AbortSignal,
    ) => Promise<{ result: { kind: string } } | undefined>;
  };
  goals: {
    /** Tells whether a goal will start another turn. */
    get: (agent: RawAgent) => { phase: string; activation: string } | undefined;
    /** Stops a goal on a cancel. */
    disarm: (agent: RawAgent) => unknown;
  };
  permissionPresets: {
    /** Lists the permission levels. */
    names: string[];
    /** Gives the default level. */
    defaultPreset: string;
    /** Tells what a level allows. */
    resolve: (name: string) => { sandbox: string; approval: string };
    /** Sets a session's level. */
    set: (session: RawSession, name: string) => void;
  };
  planMode: {
    /** Reads plan mode. */
    get: (agent: RawAgent) => { active: boolean; pending?: boolean };
    /** Sets plan mode. */
    set: (agent: RawAgent, active: boolean) => unknown;
  };
  skills: {
    /** Offers skills as slash commands. */
    list: (query: {
      cwd: string;
      scope: object | undefined;
    }) => Promise<{ name: string; description: string; invocation: { userInvocable: boolean } }[]>;
  };
  workingDirectory: {
    /** Moves a fork to another folder. */
    set: (agent: RawAgent, path: string) => Promise<unknown>;
  };
  agentPresets: {
    /** Gives the default preset. */
    defaultId: string;
    /** Lists the presets. */
    list: () => Promise<PresetInfo[]>;
    /** Loads a preset of dsh's web app. */
    register: (definition: PresetInfo) => Promise<() => Promise<void>>;
    /** Gives an agent its tools. */
    mount: (agentCtx: DshContext, id: string) => Promise<unknown>;
    /** Changes the preset before the first turn. */
    select: (agent: RawAgent, id: string) => Promise<string>;
    /** Looks into a preset without an agent. */
    acquireScope: (id: string) => Promise<{ key: object | undefined } & AsyncDisposable>;
    /** Finds a preset's plan mode. */
    serviceFor: <Name extends keyof Services>(
      agent: RawAgent,
      name: Name,
    ) => Services[Name] | undefined;
  };
  jobs: {
    /** Follows a command's output. */
    events: {
      subscribe(
        filter: { owner: string },
        listener: (event: { type: string; id?: string }) => void,
      ): () => void;
    };
    /** Lists a session's jobs. */
    list: (owner: string) => { id: string; status: string; owner?: string }[];
    /** Reads output, and leaves it for the model. */
    readAt: (
      id: string,
      offset: number,
      owner: string,
    ) => { chunks: { text: string; gapBefore?: unknown }[]; next: number; lossy: boolean };
    /** Waits for a job's end. */
    wait: (id: string, timeoutMs: number, owner: string) => Promise<unknown>;
    /** Stops a job. */
    kill: (id: string, owner: string, reason: string) => unknown;
  };
  subagents: {
    /** Waits for an agent's subagents. */
    waitForChildren?: (agent: RawAgent) => Promise<boolean>;
    /** Waits for an agent's subagents. */
    waitForTreeWork?: (root: RawAgent) => Promise<boolean>;
    /** Stops subagents on a cancel. */
    drainChildren?: (agent: RawAgent, childIds: string[]) => Promise<void>;
    /** Signals one subagent to stop. */
    interrupt?: (childId: string, authority: { kind: "ancestor"; agent: RawAgent }) => unknown;
    /** Ends the subagents of a session that closes. */
    drainDescendants: (agents: RawAgent[]) => Promise<void>;
  };
  agentDefaultModel: {
    /** Gives the default model. */
    currentSelection: () => ModelSelection;
  };
  credentials: {
    /** Tells whether there is a key. */
    describe: (name: string) => Promise<{ configured: boolean; source?: string }>;
    /** Tries a key before it is stored. */
    resolve?: (name: string) => Promise<{ value: string; source: string } | undefined>;
    /** Stores a key. */
    set: (name: string, value: string) => Promise<void>;
    /** Removes a key. */
    unset: (name: string) => Promise<void>;
  };
  deepseekAccount: {
    /** Tells whether an account is signed in. */
    getState: () => Promise<{ status: string }>;
  };
  sessionProjections: {
    /** Reads how full the context is. */
    snapshot: (session: RawSession) => { values: { contextPressure?: ContextPressure } };
  };
  sessionQuery: {
    /** Reads a stored session. */
    observeSession: (
      id: string,
      options?: { projectionMode: "all" | "none" },
    ) => Promise<ObservedSession>;
  };
  sessionTitle: {
    /** Sets a title. */
    rename: (session: RawSession, title: string) => unknown;
  };
  sessionController: {
    /** Shares the choice of model with the web page. */
    agents?: {
      selectionFor(agent: RawAgent): { current: ModelSelection };
      selectForNextRequest(agent: RawAgent, model: ModelSelection): void;
    };
  };
  typertGateway: {
    /** Tells whether a browser is connected. */
    hasLiveClient?: () => boolean;
  };
  webServer: {
    /** Gives the page's address. */
    getOrigin: () => string;
    /** Serves MCP on the page's port. */
    register: (route: {
      kind: "prefix";
      path: string;
      auth: "anonymous";
      handler(request: IncomingMessage, response: ServerResponse): unknown;
    }) => () => void;
  };
  workspaceRegistry: {
    /** Lists archived sessions. */
    archivedSessionIds: readonly string[];
    /** Lists the page's workspaces. */
    list: () => { id: string; path: string; title: string; sessionIds: string[] }[];
    /** Adds a workspace. */
    create: (path: string) => Promise<unknown>;
    /** Files a session under its workspace. */
    resolveByPath: (
      path: string,
    ) => Promise<{ attachSession(id: string): Promise<void> } | undefined>;
    /** Removes a workspace. */
    delete: (id: string) => Promise<unknown>;
    /** Archives a session. */
    archiveSession: (id: string, options: { stopActivity: boolean }) => Promise<void>;
    /** Restores a session. */
    unarchiveSession: (id: string) => Promise<void>;
  };
}

export type OptionalService =
  | "shell"
  | "deepseekLlmApiExtensions"
  | "spillStore"
  | "tokenMeter"
  | "terminals"
  | "ptcRuntime"
  | "deepseekAccount"
  | "goals"
  | "planMode"
  | "sessionController"
  | "systemPrompt"
  | "typertGateway"
  | "webServer"
  | "workingDirectory"
  | "workspaceRegistry";

export interface WrappedMethods {
  "sandboxPolicy.resolve": (request?: { session?: { id: string } }) => SandboxPolicy;
  "sandbox.confine": (
    argv: string[],
    policy: SandboxPolicy,
    signal?: AbortSignal,
  ) => Promise<{ argv: string[] }>;
  "subprocess.spawn": (spec: SpawnSpec) => SpawnedProcess;
  "subprocess.spawnTerminal": (spec: SpawnSpec) => Promise<SpawnedProcess>;
  "shell.execute": (spec: { sandboxPolicy?: SandboxPolicy }) => Promise<{
    result(): Promise<{
      exitCode: number | null;
      stdout: { text: string };
      stderr: { text: string };
      sandbox?: { denied: boolean };
    }>;
  }>;
  "fs.readText": (target: FileTarget, ...rest: unknown[]) => unknown;
  "fs.streamText": (target: FileTarget, ...rest: unknown[]) => unknown;
  "fs.readBytes": (target: FileTarget, ...rest: unknown[]) => unknown;
  "fs.readByteRange": (target: FileTarget, ...rest: unknown[]) => unknown;
  "fs.writeText": (
    target: FileTarget,
    change: unknown,
    expected: unknown,
    signal: unknown,
    policy?: SandboxPolicy,
  ) => unknown;
  "fs.editText": (
    target: FileTarget,
    change: unknown,
    expected: unknown,
    signal: unknown,
    policy?: SandboxPolicy,
  ) => unknown;
  "fs.patchText": (
    target: FileTarget,
    change: unknown,
    expected: unknown,
    signal: unknown,
    policy?: SandboxPolicy,
  ) => unknown;
  "fs.deleteFile": (
    target: FileTarget,
    expected: unknown,
    signal: unknown,
    policy?: SandboxPolicy,
  ) => unknown;
  "fs.moveFile": (
    source: FileTarget,
    destination: FileTarget,
    options: unknown,
    signal: unknown,
    policy?: SandboxPolicy,
  ) => unknown;
  "deepseekLlmApiExtensions.prepare": (
    request: unknown,
  ) => Promise<{ fields: Record<string, unknown>; accept(): Promise<void> }>;
  "tools.createSuccessResult": (execution: Execution, tool: Tool, value: unknown) => unknown;
  "storageDomain.open": (spec: DomainSpec) => Promise<unknown>;
  "sessionPersistence.exists": (path: string, ...rest: unknown[]) => Promise<unknown>;
  "sessionPersistence.resolveGenerationInDirectory": (
    path: string,
    ...rest: unknown[]
  ) => Promise<unknown>;
  "approval.effectivePolicy": (session: { id: string }) => string;
  "credentials.resolve": (name: string) => Promise<{ value: string; source: string } | undefined>;
}

declare module "@deepseek-ai/cordis" {
  interface Context extends Services {}
  interface Events {
    /** Reviews each call before it runs. */
    "tools/pre-execute": (execution: Execution, next: () => Promise<never>) => unknown;
    /** Notices a new subagent. */
    "session/created": (session: RawSession) => unknown;
    /** Keeps a request's text well formed and the ids of calls unique, merges the deltas that arrive together, and gives a compaction its focus. */
    "llm/stream": (request: ModelRequest, next: () => Chunks) => Chunks;
    /** Sets aside what is too long for the model or refused by the provider, and asks again. */
    "agent/request-error": (
      event: { agent: RawAgent; failure: Failure; signal: AbortSignal },
      next: () => Promise<{ kind: "retry" } | undefined>,
    ) => unknown;
    /** Follows which files dsh counts as read, and tells it of earlier reads. */
    "fs/observed": (
      target: FileTarget,
      observation: { kind: string; version?: string },
      execution: Execution | undefined,
    ) => void;
    /** Looks in the log for an earlier read of a file, before dsh refuses to change it. */
    "fs/edit-intent": (
      target: FileTarget,
      execution: Execution | undefined,
      next: () => unknown,
    ) => unknown;
    /** Looks in the log for an earlier read of a file, before dsh refuses to change it. */
    "fs/write-intent": (
      target: FileTarget,
      execution: Execution | undefined,
      next: () => unknown,
    ) => unknown;
    /** Runs the hooks before and after a tool call, and ties what the call starts to its run. */
    "tools/execute": (
      execution: Execution,
      next: () => Promise<{ isError: boolean; value?: unknown }>,
    ) => unknown;
    /** Adds the bridge's notices to a step, and keeps a stopped run from asking the model again. */
    "agent/pre-step": (
      step: { agent: RawAgent },
      next: () => Promise<{ kind: string; messages?: RawMessage[] }>,
    ) => unknown;
    /** Notices the page's agents. */
    "agent/created": (event: { agent: RawAgent }) => unknown;
    /** Notices an agent's end. */
    "agent/disposed": (event: { agent: RawAgent }) => unknown;
    /** Streams the answer. */
    "agent/assistant-stream": (event: {
      agent: RawAgent;
      frame: AgentAssistantStreamData;
    }) => unknown;
    /** Ties a message to its turn. */
    "agent/inbox/claimed": (claim: {
      agent: RawAgent;
      message: RawMessage;
      turn: number;
    }) => unknown;
    /** Follows a session's log. */
    "session/event": (session: RawSession, event: RawEvent) => unknown;
    /** Reads a call's exact result. */
    "tools/result": (execution: Execution, result: { value?: unknown }) => unknown;
    /** Puts an approval to the client. dsh refuses one that nobody answers. */
    "approval/request": (
      request: {
        agent: RawAgent;
        toolName: string;
        callId?: string;
        reason?: string;
        signal?: AbortSignal;
      },
      next: () => Promise<never>,
    ) => unknown;
    /** Puts a question or a plan to the client. */
    "user-questions/request": (
      request: { agent?: RawAgent; questions: never[]; signal?: AbortSignal },
      next: () => Promise<never>,
    ) => unknown;
    /** Updates the slash commands. */
    "commands/change": () => unknown;
    /** Updates the slash commands. */
    "skills/change": () => unknown;
    /** Updates the list of models. */
    "llm/adapters-updated": () => unknown;
    /** Lists a new key's models. */
    "credentials/reference-updated": () => unknown;
  }
}
