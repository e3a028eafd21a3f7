# yaml-language-server: $schema=../meta/update-mappings.schema.json
- event: user/message
  summary: A prompt, for replay and for other clients. Its own sender does not get it back.
  when: { $.source.kind: user }
  call: prompts.showPrompt
  examples:
    - data: { id: m1, source: { kind: user }, content: [{ type: text, text: Hi }] }
      updates:
        [{ sessionUpdate: user_message_chunk, messageId: m1, content: { type: text, text: Hi } }]
    - data: { id: m2, source: { kind: time-context }, content: [{ type: text, text: Noon }] }
      updates: []

- event: user/message
  summary: The attachments of the next prompt, which a replay puts back in their places.
  when: { $.source.kind: dsh-bridge }
  call: prompts.noteAttachments
  examples:
    - data:
        id: m0
        source:
          { kind: dsh-bridge, mentions: [{ block: 0, uri: "file:///project/a.py", name: a.py }] }
        content: [{ type: text, text: '<link name="a.py" path="/project/a.py" />' }]
      updates: []

- event: user/message
  summary: A background job has ended, which may start a turn.
  when: { $.source.kind: tool-jobs }
  call: jobs.showJobEnd
  examples:
    - capabilities: [notices]
      data: &job
        id: m1
        source: { kind: tool-jobs, summary: "bash make [status: completed, exit code: 2]" }
        content: []
      updates:
        - sessionUpdate: notice
          severity: info
          title: Background job finished
          description: "make (exit code: 2)"
    - data: *job
      updates:
        - sessionUpdate: agent_message_chunk
          content: { type: text, text: "> Background job finished: make (exit code: 2)" }

- event: user/message
  summary: dsh starts another round of work on a goal.
  when: { $.source.kind: goal }
  emit: { sessionUpdate: notice, severity: info, title: "Goal round {$.source.round}" }
  examples:
    - capabilities: [notices]
      data: { id: m1, source: { kind: goal, round: 2 }, content: [] }
      updates: [{ sessionUpdate: notice, severity: info, title: Goal round 2 }]

- event: user/message
  summary: A message from a subagent to its parent, or the other way round.
  needs: subagents
  call: subagents.showAgentMessage
  examples:
    - capabilities: [subagents]
      given: [{ type: subagent/catalog, data: { childId: kid } }]
      data:
        id: m1
        source: { kind: agent-message, senderSessionId: kid }
        content:
          [{ type: text, text: "Agent kid sent a message: " }, { type: text, text: Found it. }]
      updates:
        - sessionUpdate: session_message
          messageId: m1
          senderSessionId: kid
          recipientSessionId: session
          content: [{ type: text, text: Found it. }]

- event: bridge/delta
  summary: The answer and the reasoning, as they arrive. A tool call has a pending card while the model writes it.
  call: answers.streamDelta
  examples:
    - data: { channel: text, text: Hel }
      updates:
        [
          {
            sessionUpdate: agent_message_chunk,
            messageId: answer-1,
            content: { type: text, text: Hel },
          },
        ]
    - data: { channel: reasoning, text: Hmm }
      updates:
        [
          {
            sessionUpdate: agent_thought_chunk,
            messageId: thought-1,
            content: { type: text, text: Hmm },
          },
        ]
    - capabilities: [compaction]
      given: [{ type: compaction/start, data: { compactionId: k1 } }]
      data: { channel: summary, text: We fixed }
      updates:
        [
          {
            sessionUpdate: compaction_summary_chunk,
            compactionId: k1,
            content: { type: text, text: We fixed },
          },
        ]
    - data:
        channel: call
        text: '{"file_path": "a.py", "content": "impo'
        call: { index: 0, id: c1, name: write }
      updates:
        [
          {
            sessionUpdate: tool_call,
            toolCallId: c1,
            name: write,
            title: Write a.py,
            kind: edit,
            status: pending,
          },
        ]

- event: assistant/message
  summary: Whatever the committed answer has that was not streamed, which in a replay is all of it.
  call: answers.commitMessage
  examples:
    - given: [{ type: bridge/delta, data: { channel: text, text: Hel } }]
      data: { message: { content: [{ type: text, text: Hello }] } }
      updates:
        [
          {
            sessionUpdate: agent_message_chunk,
            messageId: answer-1,
            content: { type: text, text: lo },
          },
        ]

- event: assistant/attempt
  summary: The same for a request that failed, so that a replay shows what was shown live.
  call: answers.commitAttempt
  examples:
    - data: { stream: [{ type: text-chunks, texts: [He, l] }] }
      updates:
        [
          {
            sessionUpdate: agent_message_chunk,
            messageId: answer-1,
            content: { type: text, text: Hel },
          },
        ]

- event: llm/retry
  summary: A retry. If part of the answer was shown, the text itself says that it starts again.
  call: answers.showRetry
  examples:
    - capabilities: [notices]
      data: &retry { retry: 1, maxRetries: 5, failure: { code: SERVER, message: Overloaded } }
      updates:
        - sessionUpdate: notice
          severity: warning
          title: Retrying (1 of 5)
          description: Overloaded
    - capabilities: [notices]
      given: [{ type: assistant/attempt, data: { stream: [{ type: text-chunks, texts: [Hel] }] } }]
      data: *retry
      updates:
        - sessionUpdate: agent_message_chunk
          content:
            type: text
            text: "\n\n> Retrying (1 of 5), so the answer starts again: Overloaded"

- event: tool/call
  summary: Opens a card, as schemas/mappings/tools.yaml describes it.
  call: calls.openCall
  examples:
    - capabilities: [terminals]
      data: &make { callId: c1, name: bash, arguments: '{"command":"make"}' }
      updates:
        - sessionUpdate: tool_call
          toolCallId: c1
          name: bash
          title: make
          kind: execute
          status: in_progress
          rawInput: { command: make, cwd: /project }
          content: [{ type: terminal, terminalId: c1 }]
          _meta: { terminal_info: { terminal_id: c1, cwd: /project } }

- event: tool/result
  summary: Closes the card with its result. A command that exits non-zero has failed.
  call: calls.closeCall
  examples:
    - given: [&makeCall { type: tool/call, data: *make }]
      data:
        { message: { toolCallId: c1, content: [{ type: text, text: "No rule\n[exit code: 2]" }] } }
      updates:
        - sessionUpdate: tool_call_update
          toolCallId: c1
          status: failed
          content:
            - { type: content, content: { type: text, text: "```\nNo rule\n```" } }
            - { type: content, content: { type: text, text: Exit code 2. } }
          rawOutput: { output: No rule, exitCode: 2 }
    - given:
        - type: tool/call
          data:
            callId: c1
            name: ask_user_question
            arguments: '{"questions":[{"id":"q","question":"Tabs?"}]}'
      data:
        message:
          toolCallId: c1
          content: [{ type: text, text: &answers '{"answers":[{"id":"q","selected":["Never"]}]}' }]
      updates:
        - sessionUpdate: tool_call_update
          toolCallId: c1
          status: completed
          title: "Answered: Never"
          content: [{ type: content, content: { type: text, text: "Tabs?\n\n> Never" } }]
          rawOutput: { output: *answers }

- event: tool/ptc-dispatch-start
  summary: A call inside `run_code` gets a card of its own.
  call: calls.openInnerCall
  examples:
    - data: &inner { subCallId: "c1:1", name: todo_write, arguments: { todos: [] } }
      updates:
        - sessionUpdate: tool_call
          toolCallId: "c1:1"
          name: todo_write
          title: Update the todo list
          kind: think
          status: in_progress
          rawInput: { todos: [] }

- event: tool/ptc-dispatch
  summary: Closes that card.
  call: calls.closeInnerCall
  examples:
    - given: [{ type: tool/ptc-dispatch-start, data: *inner }]
      data: { subCallId: "c1:1", isError: true, content: [{ type: text, text: Empty }] }
      updates:
        - sessionUpdate: tool_call_update
          toolCallId: "c1:1"
          status: failed
          content: [{ type: content, content: { type: text, text: Empty } }]
          rawOutput: { output: Empty }

- event: bridge/edit
  summary: Points an edit's card at the first line that changed.
  call: calls.locateEdit
  examples:
    - given: [{ type: tool/call, data: { callId: c1, name: edit, arguments: '{"file_path":"a"}' } }]
      data: { callId: c1, path: /project/a, line: 12 }
      updates:
        - sessionUpdate: tool_call_update
          toolCallId: c1
          locations: [{ path: /project/a, line: 12 }]

- event: bridge/verdict
  summary: Closes the card of a calling agent's check, which has one only if the user was asked to approve it.
  call: calls.closeCheck
  examples:
    - given:
        [{ type: tool/call, data: { callId: c1, name: bash, arguments: '{"command":"make"}' } }]
      data:
        callId: c1
        verified:
          { command: make, ok: true, exitCode: 0, output: "", isBlocked: false, attempts: 1 }
      updates:
        - sessionUpdate: tool_call_update
          toolCallId: c1
          status: completed
          content: []
          rawOutput: { output: "", exitCode: 0 }

- event: bridge/checkpoint
  summary: What a command, a job or a subagent changed on disk, on a card of its own.
  call: changes.showCheckpoint
  examples:
    - data:
        turn: 1
        cwd: /project
        callId: c1
        changes: []
        files: 1
        excerpts: [{ path: /project/a.py, oldText: "x = 1", newText: "x = 2" }]
      updates:
        - sessionUpdate: tool_call
          toolCallId: "c1:changes"
          title: Changed a.py
          kind: edit
          status: completed
          locations: [{ path: /project/a.py }]
          content: [{ type: diff, path: /project/a.py, oldText: "x = 1", newText: "x = 2" }]

- event: job/registered
  summary: The card now stays open until the command ends, even if the call returns first.
  call: jobs.trackJob
  examples:
    - given: [*makeCall]
      data: &makeJob { jobId: j1, toolCall: { callId: c1 } }
      updates: []

- event: bridge/output
  summary: Live output. A client without terminals gets the end of it with the result.
  call: jobs.streamOutput
  examples:
    - capabilities: [terminals]
      given: [*makeCall, { type: job/registered, data: *makeJob }]
      data: { jobId: j1, text: "cc main.c\n" }
      updates:
        - sessionUpdate: tool_call_update
          toolCallId: c1
          _meta: { terminal_output: { terminal_id: c1, data: "cc main.c\n" } }

- event: job/settled
  summary: Closes the card of a background command, with its exit code or signal.
  call: jobs.settleJob
  examples:
    - capabilities: [terminals]
      given:
        - *makeCall
        - { type: job/registered, data: *makeJob }
        - { type: tool/result, data: { message: { toolCallId: c1, content: [] } } }
      data: { jobId: j1, status: killed, detail: "signal: SIGTERM" }
      updates:
        - sessionUpdate: tool_call_update
          toolCallId: c1
          status: failed
          title: make
          content: [{ type: terminal, terminalId: c1 }]
          rawOutput: { output: "", exitCode: null, signal: SIGTERM }
          _meta: { terminal_exit: { terminal_id: c1, exit_code: null, signal: SIGTERM } }

- event: session/end-seed
  summary: Fails the cards of background commands that ended with their process.
  call: calls.abandonCards
  examples:
    - given: [{ type: tool/ptc-dispatch-start, data: *inner }]
      data: {}
      updates:
        - sessionUpdate: tool_call_update
          toolCallId: "c1:1"
          status: failed
          content: [{ type: content, content: { type: text, text: Stopped before it finished. } }]
          rawOutput: { output: Stopped before it finished. }

- event: working-directory/change
  summary: Later cards resolve relative paths from the new folder.
  call: session.changeDirectory
  examples:
    - data: { cwd: /project/src }
      updates: []

- event: subagent/catalog
  summary: Ties a subagent to the card of the call that started it.
  call: subagents.adoptChild
  examples:
    - capabilities: [subagents]
      given:
        - type: tool/call
          data: { callId: c1, name: subagent, arguments: '{"description":"Review"}' }
      data: &catalog { childId: kid, label: Review }
      updates:
        - {
            sessionUpdate: subagent_update,
            sessionId: kid,
            title: Review,
            state: { state: running },
          }
        - sessionUpdate: tool_call_update
          toolCallId: c1
          status: in_progress
          content: [{ type: session, sessionId: kid }]

- event: bridge/child
  summary: A subagent's steps, denials and result on that card, and everything in its child session.
  call: subagents.followChild
  examples:
    - given:
        [
          { type: tool/call, data: { callId: c1, name: subagent, arguments: "{}" } },
          { type: subagent/catalog, data: *catalog },
        ]
      data: { childId: kid, event: *makeCall }
      updates:
        - sessionUpdate: tool_call_update
          toolCallId: c1
          status: in_progress
          title: Subagent (1 step)
          content: [{ type: content, content: { type: text, text: "- … `make`" } }]

- event: turn/start
  summary: A new turn clears a todo list that is all done. An unfinished one stays.
  call: turns.clearFinishedTodos
  examples:
    - given: [&done { type: todo/write, data: { todos: [{ content: Test, status: completed }] } }]
      data: { turn: 2 }
      updates: [{ sessionUpdate: plan, entries: [] }]
    - capabilities: [plans]
      given: [*done]
      data: { turn: 2 }
      updates: [{ sessionUpdate: plan_removed, planId: todos }]
    - given: [{ type: todo/write, data: &todos { todos: [{ content: Test, status: pending }] } }]
      data: { turn: 2 }
      updates: []

- event: turn/end
  summary: Fails the cards left open. A failure is told to everyone who gets no error response.
  call: turns.endTurn
  examples:
    - given: [*makeCall]
      data: { turn: 1, reason: { kind: aborted, reason: { kind: user } } }
      updates:
        - sessionUpdate: tool_call_update
          toolCallId: c1
          status: failed
          content: [{ type: content, content: { type: text, text: Stopped before it finished. } }]
          rawOutput: { output: Stopped before it finished. }
    - data: { turn: 1, reason: { kind: error, error: { code: SERVER, message: Overloaded } } }
      updates:
        - sessionUpdate: agent_message_chunk
          content: { type: text, text: "> The turn failed: Overloaded" }

- event: todo/write
  summary: The todo list is the plan. dsh has no priorities.
  call: turns.showTodos
  examples:
    - capabilities: [plans]
      data: *todos
      updates:
        - sessionUpdate: plan_update
          plan:
            {
              type: items,
              planId: todos,
              entries: [{ content: Test, status: pending, priority: medium }],
            }
    - data: *todos
      updates:
        [{ sessionUpdate: plan, entries: [{ content: Test, status: pending, priority: medium }] }]

- event: session/title
  summary: The title, from the first prompt, from the model or from a rename.
  emit: { sessionUpdate: session_info_update, title: $.title }
  examples:
    - data: { title: Fix the parser }
      updates: [{ sessionUpdate: session_info_update, title: Fix the parser }]

- event: command/run
  summary: A slash command, as the prompt that it was.
  call: prompts.showCommand
  examples:
    - data: { name: plan, args: " off" }
      updates: [{ sessionUpdate: user_message_chunk, content: { type: text, text: /plan off } }]

- event: command/done
  summary: The command's reply.
  call: prompts.showCommandReply
  examples:
    - data: { kind: success, text: Plan mode off. }
      updates:
        [{ sessionUpdate: agent_message_chunk, content: { type: text, text: Plan mode off. } }]

- event: bridge/reply
  summary: A slash command of the bridge's own, and its reply.
  call: prompts.showOwnCommand
  examples:
    - data: { line: /jobs, text: No background jobs are running., isError: false }
      updates:
        - { sessionUpdate: user_message_chunk, content: { type: text, text: /jobs } }
        - sessionUpdate: agent_message_chunk
          content: { type: text, text: No background jobs are running. }

- event: bridge/diffs
  summary: The diffs of such a command, on a card for each file.
  call: prompts.showDiffs
  examples:
    - data: { line: /diff, diffs: [{ path: /project/a.py, before: "x = 1", after: "x = 2" }] }
      updates:
        - sessionUpdate: tool_call
          toolCallId: diff
          title: Changed a.py
          kind: edit
          status: completed
          locations: [{ path: /project/a.py }]
          content: [{ type: diff, path: /project/a.py, oldText: "x = 1", newText: "x = 2" }]

- event: compaction/start
  summary: A compaction begins. A client without compaction updates gets a card.
  call: turns.startCompaction
  examples:
    - data: { compactionId: k1 }
      updates:
        - sessionUpdate: tool_call
          toolCallId: k1
          title: Compact the conversation
          kind: think
          status: in_progress

- event: compaction/summary
  summary: It has produced its summary.
  emit:
    sessionUpdate: compaction_update
    compactionId: $.compactionId
    status: completed
    summary: { $each: $.summary, as: { type: text, text: "{$.text}" } }
  examples:
    - capabilities: [compaction]
      data: { compactionId: k1, summary: [{ type: text, text: We fixed it. }] }
      updates:
        - sessionUpdate: compaction_update
          compactionId: k1
          status: completed
          summary: [{ type: text, text: We fixed it. }]

- event: compaction/end
  summary: It failed.
  call: turns.endCompaction
  examples:
    - capabilities: [compaction]
      data: { compactionId: k1, error: Too long }
      updates:
        [{ sessionUpdate: compaction_update, compactionId: k1, status: failed, error: Too long }]

- event: bridge/notice
  summary: A problem that does not stop the turn, such as an MCP server that did not start.
  emit: { sessionUpdate: notice, severity: warning, title: $.title, description: $.description }
  examples:
    - data: { title: MCP server docs is unavailable, description: No answer. }
      updates:
        - sessionUpdate: agent_message_chunk
          content: { type: text, text: "> MCP server docs is unavailable: No answer." }

- event: bridge/stopped
  summary: Says what ended when the session was closed, and why.
  call: jobs.showStoppedWork
  examples:
    - data: { reason: The session was closed., hadTurn: true, jobs: [npm run dev] }
      updates:
        - sessionUpdate: agent_message_chunk
          content:
            type: text
            text: "> The session was closed. That stopped the turn and `npm run dev`."

- event: bridge/damage
  summary: Says at the top of a replay that part of it is missing.
  call: session.showDamage
  examples:
    - data: { file: /notes/s1.v1.jsonl }
      updates:
        - sessionUpdate: agent_message_chunk
          content:
            type: text
            text: "> Some command output and diffs are missing here, because `/notes/s1.v1.jsonl` is damaged."

- event: bridge/usage
  summary: Context use. The cost is added when every model used has a price.
  call: session.showUsage
  examples:
    - data: { used: 1200, size: 128000, spent: {} }
      updates: [{ sessionUpdate: usage_update, used: 1200, size: 128000 }]

- event: bridge/pickers
  summary: The pickers, as config options and as the current mode.
  call: session.showPickers
  examples:
    - data:
        mode: { current: plan, choices: &modes [{ value: plan, name: Plan }] }
        model: { current: p/m, choices: &models [{ value: p/m, name: M }] }
      updates:
        - sessionUpdate: config_option_update
          configOptions:
            - {
                id: mode,
                name: Mode,
                category: mode,
                type: select,
                currentValue: plan,
                options: *modes,
              }
            - {
                id: model,
                name: Model,
                category: model,
                type: select,
                currentValue: p/m,
                options: *models,
              }
        - { sessionUpdate: current_mode_update, currentModeId: plan }

- event: bridge/commands
  summary: The command menu.
  emit: { sessionUpdate: available_commands_update, availableCommands: $.commands }
  examples:
    - data: { commands: &commands [{ name: compact, description: Compact the history }] }
      updates: [{ sessionUpdate: available_commands_update, availableCommands: *commands }]
