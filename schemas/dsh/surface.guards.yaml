# yaml-language-server: $schema=../meta/dsh-surface.schema.json
# What the promises of safety and privacy rest on. A guard that cannot do its job refuses.
imports:
  /src/dsh/api/context.ts:
    [Execution, FileTarget, RawAgent, RawSession, SandboxPolicy, SpawnedProcess, SpawnSpec]

promises:
  asksFirst: In ask mode, nothing is written without an approval.
  planOnly: In plan mode, nothing is written.
  staysInside: In the default mode, nothing is written outside the session's folders.
  subagentsBound: A subagent is held to its session's mode.
  tokenHidden: No tool can read the HTTP token or dsh's credential store.
  noUploads: Requests to DeepSeek carry neither the session's log nor the list of plugins.

optionalServices:
  shell: The profile runs no commands.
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
    without: On Windows, commands cannot write in extra folders.
  sandbox.confine:
    kind: guard
    keeps: [tokenHidden]
    wrapped: true
    use: Gives a command's sandbox its writable, protected and hidden paths.
    type: "(argv: string[], policy: SandboxPolicy, signal?: AbortSignal) => Promise<{ argv: string[] }>"
  subprocess.spawn:
    kind: guard
    keeps: [tokenHidden]
    wrapped: true
    use: Gives a process its variables, looks up an unconfined program, and keeps searches away from hidden files.
    type: "(spec: SpawnSpec) => SpawnedProcess"
  subprocess.spawnTerminal:
    kind: guard
    keeps: [tokenHidden]
    wrapped: true
    use: The same for a shell that stays open.
    type: "(spec: SpawnSpec) => Promise<SpawnedProcess>"
  shell.execute:
    wrapped: true
    use: Keeps a command confined that the user allowed a folder in place of full access, and runs a caller's `verify`.
    type: "(spec: { sandboxPolicy?: SandboxPolicy }) => Promise<{ result(): Promise<{ exitCode: number | null; stdout: { text: string }; stderr: { text: string }; sandbox?: { denied: boolean } }> }>"
    without: Such a command is refused.
  fs.readText: &read
    kind: guard
    keeps: [tokenHidden]
    wrapped: true
    use: Refuses to read a hidden file.
    type: "(target: FileTarget, ...rest: unknown[]) => unknown"
  fs.streamText: *read
  fs.readBytes: *read
  fs.readByteRange: *read
  fs.writeText: &change
    kind: guard
    keeps: [staysInside]
    wrapped: true
    use: Allows a change in the session's folders, and one to a protected file only if it was approved.
    type: "(target: FileTarget, change: unknown, expected: unknown, signal: unknown, policy?: SandboxPolicy) => unknown"
  fs.editText: *change
  fs.patchText:
    kind: guard
    keeps: [staysInside]
    wrapped: true
    use: The same, for `apply_patch`.
    type: "(target: FileTarget, change: unknown, expected: unknown, signal: unknown, policy?: SandboxPolicy) => unknown"
    since: 0.2.3
    without: This dsh has no `apply_patch`.
  fs.deleteFile:
    kind: guard
    keeps: [staysInside]
    wrapped: true
    use: The same, for a file that a patch deletes.
    type: "(target: FileTarget, expected: unknown, signal: unknown, policy?: SandboxPolicy) => unknown"
    since: 0.2.3
    without: This dsh has no `apply_patch`.
  fs.moveFile:
    kind: guard
    keeps: [staysInside]
    wrapped: true
    use: The same, for both ends of a move.
    type: "(source: FileTarget, destination: FileTarget, options: unknown, signal: unknown, policy?: SandboxPolicy) => unknown"
    since: 0.2.3
    without: This dsh has no `apply_patch`.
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
