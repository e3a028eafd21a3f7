# yaml-language-server: $schema=../meta/dsh-surface.schema.json
# What the promises of safety and privacy rest on. A guard that cannot do its job refuses.
imports:
  /src/dsh/api/context.ts: [Execution, FileTarget, RawAgent, RawSession, SandboxPolicy, SpawnSpec]

promises:
  asksFirst: In ask mode, nothing is written without an approval.
  planOnly: In plan mode, nothing is written.
  staysInside: In the default mode, nothing is written outside the session's folders.
  subagentsBound: A subagent is held to its session's mode.
  tokenHidden: No tool can read the HTTP token.
  noUploads: Requests to DeepSeek carry neither the session's log nor the list of plugins.

optionalServices:
  deepseekLlmApiExtensions: Nothing can add fields to a request.

services:
  agents.currentInitiator:
    kind: guard
    keeps: [tokenHidden]
    use: Tells on whose behalf dsh is reading a file or starting a process.
    type: "() => RawAgent | undefined"
  tools.guard:
    kind: guard
    keeps: [asksFirst, planOnly, subagentsBound]
    use: Refuses a call that the bridge has not reviewed.
    type: "(guard: (execution: Execution) => string | undefined) => () => void"
  sandboxPolicy.resolve:
    kind: guard
    keeps: [planOnly, staysInside, subagentsBound]
    wrapped: true
    use: Narrows each call's sandbox to what its session allows.
    type: "(request?: { session?: { id: string } }) => SandboxPolicy"
  sandboxPolicy.registerWritableRoot:
    use: Shows that dsh honours `additionalWritableRoots` in a policy, so extra folders go there.
    type: unknown
    since: 0.2.2
    without: The bridge adds extra folders to each command's sandbox and each file change itself.
  sandbox.confine:
    kind: guard
    keeps: [tokenHidden]
    wrapped: true
    use: Hides the token's folder from commands, and adds extra folders.
    type: "(argv: string[], policy: SandboxPolicy, signal?: AbortSignal) => Promise<{ argv: string[] }>"
  subprocess.spawn: &spawn
    kind: guard
    keeps: [tokenHidden]
    wrapped: true
    use: Gives a process its client's variables, and keeps searches out of the token's folder.
    type: "(spec: SpawnSpec) => unknown"
  subprocess.spawnTerminal: *spawn
  fs.readText: &read
    kind: guard
    keeps: [tokenHidden]
    wrapped: true
    use: Refuses to read the token's folder.
    type: "(target: FileTarget, ...rest: unknown[]) => unknown"
  fs.streamText: *read
  fs.readBytes: *read
  fs.readByteRange: *read
  fs.writeText: &change
    kind: guard
    keeps: [staysInside]
    wrapped: true
    use: Refuses a change whose policy the bridge did not set, and allows one in an extra folder.
    type: "(target: FileTarget, change: unknown, expected: unknown, signal: unknown, policy?: SandboxPolicy) => unknown"
  fs.editText: *change
  deepseekLlmApiExtensions.prepare:
    kind: guard
    keeps: [noUploads]
    wrapped: true
    use: Drops dsh's extra fields from a request, unless the user has turned their row on.
    type: "(request: unknown) => Promise<{ fields: Record<string, unknown>; accept(): Promise<void> }>"

events:
  tools/pre-execute:
    kind: guard
    keeps: [asksFirst, planOnly]
    use: Reviews each call before it runs.
    type: "(execution: Execution, next: () => Promise<never>) => unknown"
  session/created:
    kind: guard
    keeps: [subagentsBound]
    use: Notices a new subagent.
    type: "(session: RawSession) => unknown"

profileRows:
  uploads:
    kind: guard
    keeps: [noUploads]
    use: Turned off, since they add the session's log and the list of plugins to requests to DeepSeek.
    ids: [session-log-deepseek, plugin-package-inventory-deepseek]
