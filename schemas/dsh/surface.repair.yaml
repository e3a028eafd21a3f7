# yaml-language-server: $schema=../meta/dsh-surface.schema.json
# What keeps a session going when its history holds something that dsh or the provider refuses.
imports:
  /src/dsh/api/context.ts: [Execution, FileTarget, RawAgent]
  /src/dsh/repair/types.ts: [Chunks, Failure, ModelMessage, ModelRequest]

optionalServices:
  spillStore: The model gets no file with the text that was set aside.
  tokenMeter: The count of the context in use is put right by the next answer.

services:
  llm.stream:
    use: Sends a request again with well-formed text, and tries which message a provider refuses.
    type: "(request: ModelRequest) => Chunks"
  spillStore.saveText:
    use: Keeps text that is too long for the model in a file that it can read.
    type: "(text: { owner: { sessionId: string }; source: object; suggestedName: string; content: string }) => Promise<{ locator: string }>"
    without: The model gets no file with the text that was set aside.
  tokenMeter.estimateMessage:
    use: Takes a message that was set aside off the count of the context in use.
    type: "(message: ModelMessage) => number"
    without: The count is put right by the next answer.
  fs.stat:
    use: Gives the version of a file that the model read before its agent was closed.
    type: "(target: FileTarget) => Promise<{ type: string; version: string } | undefined>"
  fs.resolve:
    use: Finds the file that a path names.
    type: "(path: string) => Promise<FileTarget>"

events:
  llm/stream:
    use: Keeps a request's text well formed and the ids of calls unique, merges the deltas that arrive together, and gives a compaction its focus.
    type: "(request: ModelRequest, next: () => Chunks) => Chunks"
  agent/request-error:
    use: Sets aside what is too long for the model or refused by the provider, and asks again.
    type: '(event: { agent: RawAgent; failure: Failure; signal: AbortSignal }, next: () => Promise<{ kind: "retry" } | undefined>) => unknown'
  fs/observed:
    use: Follows which files dsh counts as read, and tells it of earlier reads.
    type: "(target: FileTarget, observation: { kind: string; version?: string }, execution: Execution | undefined) => void"
  fs/edit-intent: &intent
    use: Looks in the log for an earlier read of a file, before dsh refuses to change it.
    type: "(target: FileTarget, execution: Execution | undefined, next: () => unknown) => unknown"
  fs/write-intent: *intent
