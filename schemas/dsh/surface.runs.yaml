# yaml-language-server: $schema=../meta/dsh-surface.schema.json
# What it takes to tie calls, steps and shells to the run that they belong to.
imports:
  /src/dsh/api/context.ts: [Execution, RawAgent, RawEvent]

optionalServices:
  terminals: The preset has no lasting shell.
  ptcRuntime: The preset has no `run_code`.

services:
  terminals.list:
    use: Finds the shell that an agent keeps between commands.
    type: "(owner: RawAgent) => { sessionId: string }[]"
  terminals.kill:
    use: Ends that shell when the access or the client changes.
    type: "(owner: RawAgent, id: string, reason: string) => Promise<unknown>"
  ptcRuntime.release:
    use: Ends the process that `run_code` keeps between calls, when the access or the client changes.
    without: dsh keeps no such process.
    type: "(owner: RawAgent) => Promise<void>"
  sessions.get:
    kind: tuning
    use: Tells that a session is not open here, so that its file can be read directly.
    type: "(id: string) => object | undefined"
  sessionPersistence.create:
    kind: tuning
    use: Writes the fork of a long session a piece at a time.
    type: "(header: object, options: { inheritedEventCount: number }) => Promise<{ append(events: readonly RawEvent[]): Promise<void>; close(): Promise<void> }>"

events:
  tools/execute:
    use: Runs the hooks before and after a tool call, and ties what the call starts to its run.
    type: "(execution: Execution, next: () => Promise<{ isError: boolean; value?: unknown }>) => unknown"
  agent/pre-step:
    use: Adds the bridge's notices to a step, and keeps a stopped run from asking the model again.
    type: "(step: { agent: RawAgent }, next: () => Promise<{ kind: string; messages?: RawMessage[] }>) => unknown"
