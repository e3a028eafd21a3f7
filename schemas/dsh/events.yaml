# yaml-language-server: $schema=../meta/dsh-events.schema.json
# Only the fields that the bridge reads. dsh may add more, and types that are not listed are ignored.
definitions:
  Block:
    description: Part of a message. The types shown are `text`, `reasoning` and `image`.
    type: object
    required: [type]
    properties:
      type: { type: string }
      text: { type: string }
      attachment:
        type: object
        properties: { mediaType: { description: Only an image has one., type: string } }
      data: { description: "An image's bytes in base64, which the feed adds.", type: string }
  Blocks: { type: array, items: { $ref: "#/$defs/Block" } }
  Mention:
    description: An `@name` in the next prompt, and the attachment that it stands for.
    type: object
    required: [block, uri]
    properties:
      block: { description: Its place in the prompt., type: integer }
      uri: { type: string }
      name: { type: string }
      excerpt: { description: The place of its text among the attachments., type: integer }
  TokenUsage:
    type: object
    required: [inputTokens, outputTokens]
    properties:
      inputTokens: { description: Uncached input only., type: integer }
      outputTokens: { type: integer }
      cacheReadTokens: { type: integer }
      cacheWriteTokens: { type: integer }
  FileVersion:
    description: What was at a path, which is a file, a link or a folder.
    type: object
    required: [mode]
    properties:
      mode: { description: "Type and permissions, as `stat` gives them.", type: integer }
      hash:
        description: Names a copy of the content. Left out if the file was too large or unreadable.
        type: string
        pattern: "^[0-9a-f]+$"
      size: { description: "With `mtime`, stands in for a missing hash.", type: integer }
      mtime: { type: number }
      inode: { description: Only for a file with several hard links., type: number }
  FileChange:
    description: A side is left out where nothing was at the path.
    type: object
    required: [path]
    properties:
      path: { description: "Absolute, with no link among its folders.", type: string }
      before: { $ref: "#/$defs/FileVersion" }
      after: { $ref: "#/$defs/FileVersion" }
      isUncertain: { description: Someone else may have made this change., type: boolean }
  Failure:
    type: object
    required: [message, code]
    properties: { message: { type: string }, code: { type: string }, status: { type: integer } }
  Ending:
    type: object
    required: [kind]
    properties:
      kind: { type: string }
      error: { $ref: "#/$defs/Failure" }
      reason: { type: object, required: [kind], properties: { kind: { type: string } } }
  ModelSelection:
    type: object
    required: [provider, model]
    properties:
      provider: { type: string }
      model: { type: string }
      reasoningEffort: { type: string }
  ResultMeta:
    description: What a tool logs for its card. Tools of other plugins may log anything.
  JobCall: { type: object, required: [callId], properties: { callId: { type: string } } }
  Choice:
    type: object
    required: [value, name]
    properties: { value: { type: string }, name: { type: string }, description: { type: string } }
  Picker:
    type: object
    required: [current, choices]
    properties:
      current: { type: string }
      choices: { type: array, items: { $ref: "#/$defs/Choice" } }

events:
  turn/start:
    summary: A turn begins.
    origin: log
    data: { type: object, required: [turn], properties: { turn: { type: integer } } }
  turn/end:
    summary: A turn ends. The reason is null if another plugin cancelled it with an unknown cause.
    origin: log
    data:
      type: object
      required: [turn, reason]
      properties:
        turn: { type: integer }
        reason: { anyOf: [{ $ref: "#/$defs/Ending" }, { type: "null" }] }
  user/message:
    summary: A prompt, or context that dsh adds. `source.kind` tells them apart.
    origin: log
    data:
      type: object
      required: [id, content, source]
      properties:
        id: { type: string }
        content: { $ref: "#/$defs/Blocks" }
        source:
          type: object
          required: [kind]
          properties:
            kind: { type: string }
            summary: { type: string }
            round: { type: integer }
            senderSessionId: { type: string }
            mentions: { type: array, items: { $ref: "#/$defs/Mention" } }
  assistant/message:
    summary: The model's committed answer for one step.
    origin: log
    data:
      type: object
      required: [message]
      properties:
        message:
          type: object
          required: [content]
          properties:
            content: { $ref: "#/$defs/Blocks" }
            source:
              type: object
              properties: { provider: { type: string }, model: { type: string } }
        usage: { $ref: "#/$defs/TokenUsage" }
        interrupted: { type: boolean }
  assistant/attempt:
    summary: A model request that failed, with what it had streamed.
    origin: log
    data:
      type: object
      required: [stream]
      properties:
        stream:
          type: array
          items:
            type: object
            required: [type]
            properties:
              type: { type: string }
              texts: { type: array, items: { type: string } }
  llm/retry:
    summary: dsh will repeat a failed model request.
    origin: log
    data:
      type: object
      required: [retry, failure]
      properties:
        retry: { type: integer }
        maxRetries: { type: integer }
        failure: { $ref: "#/$defs/Failure" }
  request/header:
    summary: The model that requests use from here on.
    origin: log
    data:
      type: object
      required: [header]
      properties:
        header:
          type: object
          required: [config]
          properties:
            config: { $ref: "#/$defs/ModelSelection" }
            adapterDefaults: { type: object, properties: { reasoningEffort: { type: boolean } } }
  model/selection:
    summary: A model was picked in dsh's web page.
    origin: log
    data: { allOf: [{ $ref: "#/$defs/ModelSelection" }] }
  tool/call:
    summary: The model calls a tool.
    origin: log
    data:
      type: object
      required: [callId, name, arguments]
      properties:
        callId: { type: string }
        name: { type: string }
        arguments: { description: "JSON, unless the model slipped.", type: string }
  tool/result:
    summary: A tool returns.
    origin: log
    data:
      type: object
      required: [message]
      properties:
        message:
          type: object
          required: [toolCallId, content]
          properties:
            toolCallId: { type: string }
            content: { $ref: "#/$defs/Blocks" }
            isError: { type: boolean }
        error: { type: object, properties: { code: { type: string } } }
        meta: { $ref: "#/$defs/ResultMeta" }
  tool/ptc-dispatch-start:
    summary: Code in `run_code` calls a tool.
    origin: log
    data:
      type: object
      required: [subCallId, name, arguments]
      properties: { subCallId: { type: string }, name: { type: string }, arguments: {} }
  tool/ptc-dispatch:
    summary: That tool returns.
    origin: log
    data:
      type: object
      required: [subCallId, content]
      properties:
        subCallId: { type: string }
        content: { $ref: "#/$defs/Blocks" }
        isError: { type: boolean }
        meta: { $ref: "#/$defs/ResultMeta" }
  approval/asked:
    summary: A call needs approval.
    origin: log
    data:
      type: object
      required: [id, toolName]
      properties: { id: { type: string }, toolName: { type: string }, callId: { type: string } }
  approval/decided:
    summary: The approval is settled. Only `allowed-once` lets the call run.
    origin: log
    data:
      type: object
      required: [id, outcome]
      properties: { id: { type: string }, outcome: { type: string } }
  job/registered:
    summary: A command starts. In the standard preset every command is a job.
    origin: log
    data:
      type: object
      required: [jobId]
      properties:
        jobId: { type: string }
        label: { type: string }
        toolCall: { $ref: "#/$defs/JobCall" }
  job/settled:
    summary: A command ends, before or long after its tool call returned.
    origin: log
    data:
      type: object
      required: [jobId, status]
      properties:
        jobId: { type: string }
        status: { type: string }
        detail: { type: string }
  todo/write:
    summary: The whole todo list.
    origin: log
    data:
      type: object
      required: [todos]
      properties:
        todos:
          type: array
          items:
            type: object
            required: [content, status]
            properties:
              content: { type: string }
              status: { enum: [pending, in_progress, completed] }
  plan/mode:
    summary: Plan mode is entered or left.
    origin: log
    data: { type: object, required: [active], properties: { active: { type: boolean } } }
  permission/preset:
    summary: The permission level changes.
    origin: log
    data: { type: object, required: [preset], properties: { preset: { type: string } } }
  agent-preset/selected:
    summary: The preset changes, before the first turn.
    origin: log
    data: { type: object, required: [agentPreset], properties: { agentPreset: { type: string } } }
  working-directory/change:
    summary: Relative paths start from another folder.
    origin: log
    data: { type: object, required: [cwd], properties: { cwd: { type: string } } }
  session/end-seed:
    summary: The agent that wrote the log so far has gone, and its jobs with it.
    origin: log
    data: { type: object }
  session/title:
    summary: The session gets a title.
    origin: log
    data: { type: object, required: [title], properties: { title: { type: string } } }
  command/run:
    summary: A slash command starts.
    origin: log
    data:
      type: object
      required: [name]
      properties: { name: { type: string }, args: { type: string } }
  command/done:
    summary: A slash command ends.
    origin: log
    data:
      type: object
      required: [kind]
      properties: { kind: { type: string }, text: { type: string } }
  compaction/start:
    summary: dsh begins to summarise older messages.
    origin: log
    data: { type: object, required: [compactionId], properties: { compactionId: { type: string } } }
  compaction/summary:
    summary: The summary that replaces them.
    origin: log
    data:
      type: object
      required: [compactionId, summary]
      properties: { compactionId: { type: string }, summary: { $ref: "#/$defs/Blocks" } }
  compaction/end:
    summary: The compaction ends.
    origin: log
    data:
      type: object
      required: [compactionId]
      properties: { compactionId: { type: string }, error: { type: string } }
  subagent/catalog:
    summary: The session gains a subagent.
    origin: log
    data:
      type: object
      required: [childId]
      properties: { childId: { type: string }, label: { type: string } }

  agent/assistant-stream:
    summary: A frame of the model's answer, before it is committed.
    origin: bus
    data:
      type: object
      required: [type]
      properties:
        type: { type: string }
        chunk:
          type: object
          required: [type]
          properties:
            type: { type: string }
            text: { type: string }
            index: { type: integer }
            id: { type: string }
            name: { type: string }
            argumentsDelta: { type: string }

  bridge/delta:
    summary: A piece of text, of reasoning, of a tool call's arguments or of a compaction's summary.
    origin: bridge
    data:
      type: object
      required: [channel, text]
      properties:
        channel: { enum: [text, reasoning, call, summary] }
        text: { type: string }
        call:
          description: The call's place in the answer. Its first piece also has its id and name.
          type: object
          required: [index]
          properties: { index: { type: integer }, id: { type: string }, name: { type: string } }
  bridge/output:
    summary: Output of a running command. Its last 64 KiB are kept for replay.
    origin: bridge
    data:
      type: object
      required: [jobId, text]
      properties: { jobId: { type: string }, text: { type: string } }
  bridge/edit:
    summary: Where an edit landed, which dsh does not log. It is kept for replay.
    origin: bridge
    data:
      type: object
      required: [callId, path, line]
      properties: { callId: { type: string }, path: { type: string }, line: { type: integer } }
  bridge/change:
    summary: A file tool wrote a file. Release 0.1 kept this for diffs, in place of a checkpoint.
    origin: bridge
    data:
      type: object
      required: [path, isNew]
      properties:
        path: { type: string }
        isNew: { type: boolean }
        before:
          {
            description: "A snapshot's hash, unless the file was too large or not text.",
            type: string,
          }
        after: { type: string }
  bridge/checkpoint:
    summary: What a call or a job changed on disk. It is kept for diffs and undo.
    origin: bridge
    data:
      type: object
      required: [turn, cwd, changes]
      properties:
        turn: { type: integer }
        cwd: { description: "The session's folder, which a fork may not share.", type: string }
        callId: { type: string }
        childId: { description: The subagent that made the call., type: string }
        isFileTool: { type: boolean }
        files: { description: "How many files changed, if a card is to show them.", type: integer }
        changes: { type: array, items: { $ref: "#/$defs/FileChange" } }
        excerpts:
          description: The first changed passages, for a card. `oldText` is left out for a new file.
          type: array
          items:
            type: object
            required: [path, newText]
            properties:
              { path: { type: string }, oldText: { type: string }, newText: { type: string } }
        remark: { description: What the excerpts leave out., type: string }
        gap: { description: Why some changes could not be recorded., type: string }
  bridge/undo:
    summary: The changes of some turns were taken back, or restored.
    origin: bridge
    data:
      type: object
      required: [action, turns]
      properties:
        action: { enum: [undo, redo] }
        cwd: { type: string }
        rewound:
          description: Turns that were also taken out of the conversation.
          type: array
          items: { type: integer }
        turns: { type: array, items: { type: integer } }
        changes:
          description: What an undo did to the disk, which is what a redo reverses.
          type: array
          items: { $ref: "#/$defs/FileChange" }
        left:
          { description: Paths that were left as they were., type: array, items: { type: string } }
  bridge/denial:
    summary: Why the bridge refused a call or a plan. It is kept for the turn's result.
    origin: bridge
    data:
      type: object
      required: [callId, tool, reason]
      properties: { callId: { type: string }, tool: { type: string }, reason: { type: string } }
  bridge/stopped:
    summary: Work that ended because the session was closed. `jobs` has the commands of its background jobs.
    origin: bridge
    data:
      type: object
      required: [reason, hadTurn, jobs]
      properties:
        reason: { type: string }
        hadTurn: { type: boolean }
        jobs: { type: array, items: { type: string } }
  bridge/damage:
    summary: Some of the session's notes could not be read. It comes first in the history.
    origin: bridge
    data: { type: object, required: [file], properties: { file: { type: string } } }
  bridge/verdict:
    summary: What the bridge found when it checked a delegated task. It is kept for the turn's result.
    origin: bridge
    data:
      type: object
      properties:
        verified:
          type: object
          required: [command, ok, exitCode, output, isBlocked, attempts]
          properties:
            command: { type: string }
            ok: { type: boolean }
            exitCode: { type: [integer, "null"] }
            output: { type: string }
            isBlocked: { type: boolean }
            attempts: { type: integer }
        answer:
          description: The reply as `output_schema` read it.
          type: object
          properties: { output: {}, error: { type: string } }
        callId:
          {
            description: The id under which a person may have been asked about the check.,
            type: string,
          }
        isRetry: { description: The turn was begun by a failed check., type: boolean }
        exceeded: { enum: [steps, tokens, seconds, cost] }
  bridge/child:
    summary: An event of a subagent's own feed.
    origin: bridge
    data:
      type: object
      required: [childId, event]
      properties:
        childId: { type: string }
        event: { type: object, tsType: SessionEvent }
  bridge/notice:
    summary: A problem that does not stop the turn.
    origin: bridge
    data:
      type: object
      required: [title, description]
      properties: { title: { type: string }, description: { type: string } }
  bridge/usage:
    summary: Context use, and the tokens spent so far by `provider/model`, subagents included.
    origin: bridge
    data:
      type: object
      required: [used, size, spent]
      properties:
        used: { type: integer }
        size: { type: integer }
        spent: { type: object, additionalProperties: { $ref: "#/$defs/TokenUsage" } }
  bridge/pickers:
    summary: Every picker, after one has changed.
    origin: bridge
    data:
      type: object
      required: [mode, model]
      properties:
        mode: { $ref: "#/$defs/Picker" }
        model: { $ref: "#/$defs/Picker" }
        effort: { $ref: "#/$defs/Picker" }
        preset: { $ref: "#/$defs/Picker" }
  bridge/reply:
    summary: One of the bridge's own slash commands, and its reply in Markdown.
    origin: bridge
    data:
      type: object
      required: [line, text, isError]
      properties: { line: { type: string }, text: { type: string }, isError: { type: boolean } }
  bridge/diffs:
    summary: The diffs that go with that reply. They are not kept for replay.
    origin: bridge
    data:
      type: object
      required: [line, diffs]
      properties:
        line: { type: string }
        wereTakenBack: { type: boolean, description: The sandbox has undone these changes. }
        diffs:
          type: array
          items:
            type: object
            required: [path, before, after]
            properties:
              path: { type: string }
              before: { type: [string, "null"] }
              after: { type: [string, "null"] }
  bridge/commands:
    summary: The slash commands and skills that a user can invoke.
    origin: bridge
    data:
      type: object
      required: [commands]
      properties:
        commands:
          type: array
          items:
            type: object
            required: [name, description]
            properties:
              name: { type: string }
              description: { type: string }
              input: { type: object, required: [hint], properties: { hint: { type: string } } }
