# yaml-language-server: $schema=../meta/dsh-surface.schema.json
# What the bridge needs of dsh. Guards and tuning are in the files beside this one.
# dsh ships no types, so each `type` describes only the part that the bridge uses.
imports:
  node:http: [IncomingMessage, ServerResponse]
  /src/generated/events.gen.ts: [AgentAssistantStreamData, Block, ModelSelection]
  /src/dsh/api/context.ts:
    - AgentHandle
    - AgentOptions
    - CommandInfo
    - ContextPressure
    - DshContext
    - Execution
    - LoaderEntry
    - ModelInfo
    - ObservedSession
    - PresetInfo
    - PromptPart
    - RawAgent
    - RawEvent
    - RawMessage
    - RawSession
    - SessionHeader

optionalServices:
  deepseekAccount: Only keys count as being signed in.
  goals: There are no goals to wait for.
  planMode: The session has no plan mode. A preset usually brings its own.
  sessionController: dsh's web page does not run in this process.
  systemPrompt: The model is not told of extra folders.
  typertGateway: A browser counts as connected.
  webServer: MCP is not served on dsh's own port.
  workingDirectory: A fork stays in the folder of its source.
  workspaceRegistry: The bridge keeps its own list of workspaces.

services:
  appExit: { use: Ends the process., type: "(code: number) => void" }
  appReady.onReady: { use: Waits for the boot., type: "(listener: () => void) => () => void" }
  cmdlineArgs.get: { use: Reads the app's arguments., type: "() => readonly string[]" }
  loader.entries: { use: Lists the profile's rows., type: "() => Iterable<LoaderEntry>" }
  profileContext.name: { use: Names the profile., type: string }
  profileContext.dir: { use: Finds the profile., type: string }
  profileContext.home: { use: Finds dsh's home., type: string }
  profileContext.installAnchor: { use: Finds dsh's own package.json., type: string }

  agents.create:
    use: Starts a session or a fork.
    type: "(options: AgentOptions & { sessionId: string; meta: object }) => Promise<AgentHandle>"
  agents.resume:
    use: Reopens a stored session.
    type: "(options: AgentOptions & { resumeSessionId: string }) => Promise<AgentHandle>"
  agents.get: { use: Finds an open agent., type: "(id: string) => RawAgent | undefined" }
  agents.withInitiator:
    use: Runs a caller's `verify` on an agent's behalf.
    type: "<Result>(agent: RawAgent, operation: () => Result) => Result"
    without: It does not run, and counts as failed.
  approval.effectivePolicy:
    use: Lets the user be asked while plan mode overrides full access.
    type: "(session: { id: string }) => string"
    wrapped: true
    without: Such requests are refused unasked.
  attachments.admitPromptContent:
    use: Stores a prompt's images.
    type: "(parts: PromptPart[]) => Promise<Block[]>"
  attachments.readImage:
    use: Reads a stored image.
    type: "(attachment: object) => Promise<{ data: Uint8Array }>"
  commands.list:
    use: Lists the slash commands.
    type: "(scope: object | undefined) => CommandInfo[]"
  commands.execute:
    use: Runs a slash command.
    type: "(agent: RawAgent, line: string, images: PromptPart[], signal: AbortSignal) => Promise<{ result: { kind: string } } | undefined>"
  goals.get:
    use: Tells whether a goal will start another turn.
    type: "(agent: RawAgent) => { phase: string; activation: string } | undefined"
  goals.disarm: { use: Stops a goal on a cancel., type: "(agent: RawAgent) => unknown" }
  permissionPresets.names: { use: Lists the permission levels., type: "string[]" }
  permissionPresets.defaultPreset: { use: Gives the default level., type: string }
  permissionPresets.resolve:
    use: Tells what a level allows.
    type: "(name: string) => { sandbox: string; approval: string }"
  permissionPresets.set:
    use: Sets a session's level.
    type: "(session: RawSession, name: string) => void"
  planMode.get:
    use: Reads plan mode.
    type: "(agent: RawAgent) => { active: boolean; pending?: boolean }"
  planMode.set: { use: Sets plan mode., type: "(agent: RawAgent, active: boolean) => unknown" }
  shell.sandboxMode:
    use: Shows that the shell can confine a command.
    type: string
    without: A caller's `verify` runs only with full access.
  shell.resolve:
    use: Prepares a caller's `verify`.
    type: '(request: { command: string; workdir: string; sandboxPolicy: object; signal: AbortSignal; onExpiry: "none" }) => object'
    without: It does not run, and counts as failed.
  skills.list:
    use: Offers skills as slash commands.
    type: "(query: { cwd: string; scope: object | undefined }) => Promise<{ name: string; description: string; invocation: { userInvocable: boolean } }[]>"
  systemPrompt.context:
    use: Tells the model of extra folders.
    type: "(context: { name: string; order: number; text(): string; interpolate?: false; required?: true }) => () => void"
  systemPrompt.getContextOrder: { use: Places that text., type: "(name: string) => number" }
  tools.get: { use: Finds a tool., type: "(name: string, agent?: RawAgent) => object | undefined" }
  workingDirectory.set:
    use: Moves a fork to another folder.
    type: "(agent: RawAgent, path: string) => Promise<unknown>"

  agentPresets.defaultId: { use: Gives the default preset., type: string }
  agentPresets.list: { use: Lists the presets., type: "() => Promise<PresetInfo[]>" }
  agentPresets.register:
    use: Loads a preset of dsh's web app.
    type: "(definition: PresetInfo) => Promise<() => Promise<void>>"
  agentPresets.mount:
    use: Gives an agent its tools.
    type: "(agentCtx: DshContext, id: string) => Promise<unknown>"
  agentPresets.select:
    use: Changes the preset before the first turn.
    type: "(agent: RawAgent, id: string) => Promise<string>"
  agentPresets.acquireScope:
    use: Looks into a preset without an agent.
    type: "(id: string) => Promise<{ key: object | undefined } & AsyncDisposable>"
  agentPresets.serviceFor:
    use: Finds a preset's plan mode.
    type: "<Name extends keyof Services>(agent: RawAgent, name: Name) => Services[Name] | undefined"

  jobs.events:
    use: Follows a command's output.
    type: "{ subscribe(filter: { owner: string }, listener: (event: { type: string; id?: string }) => void): () => void }"
  jobs.list:
    use: Lists a session's jobs.
    type: "(owner: string) => { id: string; status: string; owner?: string }[]"
  jobs.readAt:
    use: Reads output, and leaves it for the model.
    type: "(id: string, offset: number, owner: string) => { chunks: { text: string; gapBefore?: unknown }[]; next: number; lossy: boolean }"
  jobs.wait:
    use: Waits for a job's end.
    type: "(id: string, timeoutMs: number, owner: string) => Promise<unknown>"
  jobs.kill: { use: Stops a job., type: "(id: string, owner: string, reason: string) => unknown" }

  subagents.waitForChildren:
    use: Waits for an agent's subagents.
    type: "(agent: RawAgent) => Promise<boolean>"
    or: subagents.waitForTreeWork
  subagents.waitForTreeWork:
    use: Waits for an agent's subagents.
    type: "(root: RawAgent) => Promise<boolean>"
    since: 0.2.2-rc.3
  subagents.drainChildren:
    use: Stops subagents on a cancel.
    type: "(agent: RawAgent, childIds: string[]) => Promise<void>"
    or: subagents.interrupt
  subagents.interrupt:
    use: Signals one subagent to stop.
    type: '(childId: string, authority: { kind: "ancestor"; agent: RawAgent }) => unknown'
  subagents.drainDescendants:
    use: Ends the subagents of a session that closes.
    type: "(agents: RawAgent[]) => Promise<void>"

  agentDefaultModel.currentSelection:
    { use: Gives the default model., type: "() => ModelSelection" }
  credentials.describe:
    use: Tells whether there is a key.
    type: "(name: string) => Promise<{ configured: boolean; source?: string }>"
  credentials.resolve:
    use: Tries a key before it is stored.
    type: "(name: string) => Promise<{ value: string; source: string } | undefined>"
    wrapped: true
    without: A key cannot be tried.
  credentials.set: { use: Stores a key., type: "(name: string, value: string) => Promise<void>" }
  credentials.unset: { use: Removes a key., type: "(name: string) => Promise<void>" }
  deepseekAccount.getState:
    use: Tells whether an account is signed in.
    type: "() => Promise<{ status: string }>"
  llm.listProviders: { use: Lists the providers., type: "() => { id: string; name: string }[]" }
  llm.listModels:
    use: Lists a provider's models.
    type: "(provider: string) => Promise<{ id: string; name?: string; description?: string }[]>"
  llm.resolveModelInfo:
    use: Gives a model's limits and thought levels.
    type: "(provider: string, model: string) => Promise<ModelInfo>"

  sessionPersistence.root:
    use: Finds the folder of session logs.
    type: string
    without: Sessions are listed through `list`, which is slower.
  sessionPersistence.list:
    use: Reads every session's header.
    type: "() => Promise<{ header: SessionHeader; revision?: unknown; location?: { path: string } }[]>"
  sessionPersistence.stat:
    use: Reads one session's header.
    type: "(id: string) => Promise<{ header: SessionHeader; location?: { path: string } } | undefined>"
  sessionPersistence.locate:
    use: Finds a session's log.
    type: "(header: SessionHeader) => { path: string }"
    without: From dsh 0.2.2, `stat` and `list` give the location.
  sessionPersistence.open:
    use: Tells whether another process holds a session.
    type: '(id: string, access: "write") => Promise<{ close(): Promise<void> }>'
  sessionProjections.snapshot:
    use: Reads how full the context is.
    type: "(session: RawSession) => { values: { contextPressure?: ContextPressure } }"
  sessionQuery.observeSession:
    use: Reads a stored session.
    type: '(id: string, options?: { projectionMode: "all" | "none" }) => Promise<ObservedSession>'
  sessionTitle.rename:
    use: Sets a title.
    type: "(session: RawSession, title: string) => unknown"
  sessions.flush: { use: Saves a session., type: "(session: RawSession) => Promise<unknown>" }

  sessionController.agents:
    use: Shares the choice of model with the web page.
    type: "{ selectionFor(agent: RawAgent): { current: ModelSelection }; selectForNextRequest(agent: RawAgent, model: ModelSelection): void }"
    without: From dsh 0.2.2, each agent has a `model` of its own.
  typertGateway.hasLiveClient:
    use: Tells whether a browser is connected.
    type: "() => boolean"
    without: A browser counts as connected.
  webServer.getOrigin: { use: Gives the page's address., type: "() => string" }
  webServer.register:
    use: Serves MCP on the page's port.
    type: '(route: { kind: "prefix"; path: string; auth: "anonymous"; handler(request: IncomingMessage, response: ServerResponse): unknown }) => () => void'
  workspaceRegistry.archivedSessionIds: { use: Lists archived sessions., type: "readonly string[]" }
  workspaceRegistry.list:
    use: Lists the page's workspaces.
    type: "() => { id: string; path: string; title: string; sessionIds: string[] }[]"
  workspaceRegistry.create: { use: Adds a workspace., type: "(path: string) => Promise<unknown>" }
  workspaceRegistry.resolveByPath:
    use: Files a session under its workspace.
    type: "(path: string) => Promise<{ attachSession(id: string): Promise<void> } | undefined>"
  workspaceRegistry.delete: { use: Removes a workspace., type: "(id: string) => Promise<unknown>" }
  workspaceRegistry.archiveSession:
    use: Archives a session.
    type: "(id: string, options: { stopActivity: boolean }) => Promise<void>"
  workspaceRegistry.unarchiveSession:
    use: Restores a session.
    type: "(id: string) => Promise<void>"

events:
  agent/created:
    { use: Notices the page's agents., type: "(event: { agent: RawAgent }) => unknown" }
  agent/disposed: { use: Notices an agent's end., type: "(event: { agent: RawAgent }) => unknown" }
  agent/assistant-stream:
    use: Streams the answer.
    type: "(event: { agent: RawAgent; frame: AgentAssistantStreamData }) => unknown"
  agent/inbox/claimed:
    use: Ties a message to its turn.
    type: "(claim: { agent: RawAgent; message: RawMessage; turn: number }) => unknown"
  session/event:
    use: Follows a session's log.
    type: "(session: RawSession, event: RawEvent) => unknown"
  tools/result:
    use: Reads a call's exact result.
    type: "(execution: Execution, result: { value?: unknown }) => unknown"
  approval/request:
    use: Puts an approval to the client. dsh refuses one that nobody answers.
    type: "(request: { agent: RawAgent; toolName: string; callId?: string; reason?: string; signal?: AbortSignal }, next: () => Promise<never>) => unknown"
  user-questions/request:
    use: Puts a question or a plan to the client.
    type: "(request: { agent?: RawAgent; questions: never[]; signal?: AbortSignal }, next: () => Promise<never>) => unknown"
  commands/change: { use: Updates the slash commands., type: "() => unknown" }
  skills/change: { use: Updates the slash commands., type: "() => unknown" }
  llm/adapters-updated: { use: Updates the list of models., type: "() => unknown" }
  credentials/reference-updated: { use: Lists a new key's models., type: "() => unknown" }

profileRows:
  inPresets:
    use: Turned off, since each preset brings its own instance.
    ids:
      - tool-bash
      - tool-pwsh
      - tool-jobs
      - tool-fs
      - tool-fs-search
      - tool-todo
      - tool-web
      - skill-filesystem
      - tool-skill
      - command-goal
      - tool-goal
      - plan-mode
      - agent-instructions
      - compaction-basic
      - command-compact
      - tool-result-pruner
      - workflow-ptc
      - tool-workflow
      - tool-subagent
      - tool-subagent-control
      - tool-subagent-list-agents
      - tool-subagent-fork
  reloading:
    use: Turned off, so that a host stays as it booted. Launchers compare that before they join.
    ids: [hmr]
  caching:
    use: Turned off for the pinned dsh in a home that another version uses, so that it writes none of that one's caches.
    ids: [session-projection-cache]
  carried:
    use: Settings made in dsh's web page or desktop app that apply here too. Permissions and uploads do not.
    ids:
      - llm-pi-ai
      - llm-deepseek
      - llm-deepseek-account
      - agent-default-model
      - agent-preset-registry
      - agent-loop
      - subagent
      - subagent-model-selection-settings
      - bash-sandbox
      - pwsh-sandbox
      - web
      - web-deepseek-api
      - web-search-deepseek
      - mcp-manager
