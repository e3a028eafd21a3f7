// Generated from schemas/mappings/updates.yaml by `npm run generate`. Do not edit.

import { expect, test } from "vitest";
import { updatesFor } from "../support/projection.ts";

test("user/message, example 1: A prompt, for replay and for other clients. Its own sender does not get it back.", () => {
  const updates = updatesFor(
    {
      type: "user/message",
      data: { id: "m1", source: { kind: "user" }, content: [{ type: "text", text: "Hi" }] },
    },
    {},
  );
  expect(updates).toEqual([
    { sessionUpdate: "user_message_chunk", messageId: "m1", content: { type: "text", text: "Hi" } },
  ]);
});

test("user/message, example 2: A prompt, for replay and for other clients. Its own sender does not get it back.", () => {
  const updates = updatesFor(
    {
      type: "user/message",
      data: {
        id: "m2",
        source: { kind: "time-context" },
        content: [{ type: "text", text: "Noon" }],
      },
    },
    {},
  );
  expect(updates).toEqual([]);
});

test("user/message, example 1: The attachments of the next prompt, which a replay puts back in their places.", () => {
  const updates = updatesFor(
    {
      type: "user/message",
      data: {
        id: "m0",
        source: {
          kind: "dsh-bridge",
          mentions: [{ block: 0, uri: "file:///project/a.py", name: "a.py" }],
        },
        content: [{ type: "text", text: '<link name="a.py" path="/project/a.py" />' }],
      },
    },
    {},
  );
  expect(updates).toEqual([]);
});

test("user/message, example 1: A background job has ended, which may start a turn.", () => {
  const updates = updatesFor(
    {
      type: "user/message",
      data: {
        id: "m1",
        source: { kind: "tool-jobs", summary: "bash make [status: completed, exit code: 2]" },
        content: [],
      },
    },
    { capabilities: ["notices"] },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "notice",
      severity: "info",
      title: "Background job finished",
      description: "make (exit code: 2)",
    },
  ]);
});

test("user/message, example 2: A background job has ended, which may start a turn.", () => {
  const updates = updatesFor(
    {
      type: "user/message",
      data: {
        id: "m1",
        source: { kind: "tool-jobs", summary: "bash make [status: completed, exit code: 2]" },
        content: [],
      },
    },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "agent_message_chunk",
      content: { type: "text", text: "> Background job finished: make (exit code: 2)" },
    },
  ]);
});

test("user/message, example 1: dsh starts another round of work on a goal.", () => {
  const updates = updatesFor(
    { type: "user/message", data: { id: "m1", source: { kind: "goal", round: 2 }, content: [] } },
    { capabilities: ["notices"] },
  );
  expect(updates).toEqual([{ sessionUpdate: "notice", severity: "info", title: "Goal round 2" }]);
});

test("user/message, example 1: A message from a subagent to its parent, or the other way round.", () => {
  const updates = updatesFor(
    {
      type: "user/message",
      data: {
        id: "m1",
        source: { kind: "agent-message", senderSessionId: "kid" },
        content: [
          { type: "text", text: "Agent kid sent a message: " },
          { type: "text", text: "Found it." },
        ],
      },
    },
    {
      capabilities: ["subagents"],
      given: [{ type: "subagent/catalog", data: { childId: "kid" } }],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "session_message",
      messageId: "m1",
      senderSessionId: "kid",
      recipientSessionId: "session",
      content: [{ type: "text", text: "Found it." }],
    },
  ]);
});

test("bridge/delta, example 1: The answer and the reasoning, as they arrive. A tool call has a pending card while the model writes it.", () => {
  const updates = updatesFor({ type: "bridge/delta", data: { channel: "text", text: "Hel" } }, {});
  expect(updates).toEqual([
    {
      sessionUpdate: "agent_message_chunk",
      messageId: "answer-1",
      content: { type: "text", text: "Hel" },
    },
  ]);
});

test("bridge/delta, example 2: The answer and the reasoning, as they arrive. A tool call has a pending card while the model writes it.", () => {
  const updates = updatesFor(
    { type: "bridge/delta", data: { channel: "reasoning", text: "Hmm" } },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "agent_thought_chunk",
      messageId: "thought-1",
      content: { type: "text", text: "Hmm" },
    },
  ]);
});

test("bridge/delta, example 3: The answer and the reasoning, as they arrive. A tool call has a pending card while the model writes it.", () => {
  const updates = updatesFor(
    { type: "bridge/delta", data: { channel: "summary", text: "We fixed" } },
    {
      capabilities: ["compaction"],
      given: [{ type: "compaction/start", data: { compactionId: "k1" } }],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "compaction_summary_chunk",
      compactionId: "k1",
      content: { type: "text", text: "We fixed" },
    },
  ]);
});

test("bridge/delta, example 4: The answer and the reasoning, as they arrive. A tool call has a pending card while the model writes it.", () => {
  const updates = updatesFor(
    {
      type: "bridge/delta",
      data: {
        channel: "call",
        text: '{"file_path": "a.py", "content": "impo',
        call: { index: 0, id: "c1", name: "write" },
      },
    },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call",
      toolCallId: "c1",
      name: "write",
      title: "Write a.py",
      kind: "edit",
      status: "pending",
    },
  ]);
});

test("assistant/message, example 1: Whatever the committed answer has that was not streamed, which in a replay is all of it.", () => {
  const updates = updatesFor(
    {
      type: "assistant/message",
      data: { message: { content: [{ type: "text", text: "Hello" }] } },
    },
    { given: [{ type: "bridge/delta", data: { channel: "text", text: "Hel" } }] },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "agent_message_chunk",
      messageId: "answer-1",
      content: { type: "text", text: "lo" },
    },
  ]);
});

test("assistant/attempt, example 1: The same for a request that failed, so that a replay shows what was shown live.", () => {
  const updates = updatesFor(
    { type: "assistant/attempt", data: { stream: [{ type: "text-chunks", texts: ["He", "l"] }] } },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "agent_message_chunk",
      messageId: "answer-1",
      content: { type: "text", text: "Hel" },
    },
  ]);
});

test("llm/retry, example 1: A retry. If part of the answer was shown, the text itself says that it starts again.", () => {
  const updates = updatesFor(
    {
      type: "llm/retry",
      data: { retry: 1, maxRetries: 5, failure: { code: "SERVER", message: "Overloaded" } },
    },
    { capabilities: ["notices"] },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "notice",
      severity: "warning",
      title: "Retrying (1 of 5)",
      description: "Overloaded",
    },
  ]);
});

test("llm/retry, example 2: A retry. If part of the answer was shown, the text itself says that it starts again.", () => {
  const updates = updatesFor(
    {
      type: "llm/retry",
      data: { retry: 1, maxRetries: 5, failure: { code: "SERVER", message: "Overloaded" } },
    },
    {
      capabilities: ["notices"],
      given: [
        { type: "assistant/attempt", data: { stream: [{ type: "text-chunks", texts: ["Hel"] }] } },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "agent_message_chunk",
      content: {
        type: "text",
        text: "\n\n> Retrying (1 of 5), so the answer starts again: Overloaded",
      },
    },
  ]);
});

test("tool/call, example 1: Opens a card, as schemas/mappings/tools.yaml describes it.", () => {
  const updates = updatesFor(
    { type: "tool/call", data: { callId: "c1", name: "bash", arguments: '{"command":"make"}' } },
    { capabilities: ["terminals"] },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call",
      toolCallId: "c1",
      name: "bash",
      title: "make",
      kind: "execute",
      status: "in_progress",
      rawInput: { command: "make", cwd: "/project" },
      content: [{ type: "terminal", terminalId: "c1" }],
      _meta: { terminal_info: { terminal_id: "c1", cwd: "/project" } },
    },
  ]);
});

test("tool/result, example 1: Closes the card with its result. A command that exits non-zero has failed.", () => {
  const updates = updatesFor(
    {
      type: "tool/result",
      data: {
        message: { toolCallId: "c1", content: [{ type: "text", text: "No rule\n[exit code: 2]" }] },
      },
    },
    {
      given: [
        {
          type: "tool/call",
          data: { callId: "c1", name: "bash", arguments: '{"command":"make"}' },
        },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "c1",
      status: "failed",
      content: [
        { type: "content", content: { type: "text", text: "```\nNo rule\n```" } },
        { type: "content", content: { type: "text", text: "Exit code 2." } },
      ],
      rawOutput: { output: "No rule", exitCode: 2 },
    },
  ]);
});

test("tool/result, example 2: Closes the card with its result. A command that exits non-zero has failed.", () => {
  const updates = updatesFor(
    {
      type: "tool/result",
      data: {
        message: {
          toolCallId: "c1",
          content: [{ type: "text", text: '{"answers":[{"id":"q","selected":["Never"]}]}' }],
        },
      },
    },
    {
      given: [
        {
          type: "tool/call",
          data: {
            callId: "c1",
            name: "ask_user_question",
            arguments: '{"questions":[{"id":"q","question":"Tabs?"}]}',
          },
        },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "c1",
      status: "completed",
      title: "Answered: Never",
      content: [{ type: "content", content: { type: "text", text: "Tabs?\n\n> Never" } }],
      rawOutput: { output: '{"answers":[{"id":"q","selected":["Never"]}]}' },
    },
  ]);
});

test("tool/ptc-dispatch-start, example 1: A call inside `run_code` gets a card of its own.", () => {
  const updates = updatesFor(
    {
      type: "tool/ptc-dispatch-start",
      data: { subCallId: "c1:1", name: "todo_write", arguments: { todos: [] } },
    },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call",
      toolCallId: "c1:1",
      name: "todo_write",
      title: "Update the todo list",
      kind: "think",
      status: "in_progress",
      rawInput: { todos: [] },
    },
  ]);
});

test("tool/ptc-dispatch, example 1: Closes that card.", () => {
  const updates = updatesFor(
    {
      type: "tool/ptc-dispatch",
      data: { subCallId: "c1:1", isError: true, content: [{ type: "text", text: "Empty" }] },
    },
    {
      given: [
        {
          type: "tool/ptc-dispatch-start",
          data: { subCallId: "c1:1", name: "todo_write", arguments: { todos: [] } },
        },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "c1:1",
      status: "failed",
      content: [{ type: "content", content: { type: "text", text: "Empty" } }],
      rawOutput: { output: "Empty" },
    },
  ]);
});

test("bridge/edit, example 1: Points an edit's card at the first line that changed.", () => {
  const updates = updatesFor(
    { type: "bridge/edit", data: { callId: "c1", path: "/project/a", line: 12 } },
    {
      given: [
        { type: "tool/call", data: { callId: "c1", name: "edit", arguments: '{"file_path":"a"}' } },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "c1",
      locations: [{ path: "/project/a", line: 12 }],
    },
  ]);
});

test("bridge/verdict, example 1: Closes the card of a calling agent's check, which has one only if the user was asked to approve it.", () => {
  const updates = updatesFor(
    {
      type: "bridge/verdict",
      data: {
        callId: "c1",
        verified: {
          command: "make",
          ok: true,
          exitCode: 0,
          output: "",
          isBlocked: false,
          attempts: 1,
        },
      },
    },
    {
      given: [
        {
          type: "tool/call",
          data: { callId: "c1", name: "bash", arguments: '{"command":"make"}' },
        },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "c1",
      status: "completed",
      content: [],
      rawOutput: { output: "", exitCode: 0 },
    },
  ]);
});

test("bridge/checkpoint, example 1: What a command, a job or a subagent changed on disk, on a card of its own.", () => {
  const updates = updatesFor(
    {
      type: "bridge/checkpoint",
      data: {
        turn: 1,
        cwd: "/project",
        callId: "c1",
        changes: [],
        files: 1,
        excerpts: [{ path: "/project/a.py", oldText: "x = 1", newText: "x = 2" }],
      },
    },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call",
      toolCallId: "c1:changes",
      title: "Changed a.py",
      kind: "edit",
      status: "completed",
      locations: [{ path: "/project/a.py" }],
      content: [{ type: "diff", path: "/project/a.py", oldText: "x = 1", newText: "x = 2" }],
    },
  ]);
});

test("job/registered, example 1: The card now stays open until the command ends, even if the call returns first.", () => {
  const updates = updatesFor(
    { type: "job/registered", data: { jobId: "j1", toolCall: { callId: "c1" } } },
    {
      given: [
        {
          type: "tool/call",
          data: { callId: "c1", name: "bash", arguments: '{"command":"make"}' },
        },
      ],
    },
  );
  expect(updates).toEqual([]);
});

test("bridge/output, example 1: Live output. A client without terminals gets the end of it with the result.", () => {
  const updates = updatesFor(
    { type: "bridge/output", data: { jobId: "j1", text: "cc main.c\n" } },
    {
      capabilities: ["terminals"],
      given: [
        {
          type: "tool/call",
          data: { callId: "c1", name: "bash", arguments: '{"command":"make"}' },
        },
        { type: "job/registered", data: { jobId: "j1", toolCall: { callId: "c1" } } },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "c1",
      _meta: { terminal_output: { terminal_id: "c1", data: "cc main.c\n" } },
    },
  ]);
});

test("job/settled, example 1: Closes the card of a background command, with its exit code or signal.", () => {
  const updates = updatesFor(
    { type: "job/settled", data: { jobId: "j1", status: "killed", detail: "signal: SIGTERM" } },
    {
      capabilities: ["terminals"],
      given: [
        {
          type: "tool/call",
          data: { callId: "c1", name: "bash", arguments: '{"command":"make"}' },
        },
        { type: "job/registered", data: { jobId: "j1", toolCall: { callId: "c1" } } },
        { type: "tool/result", data: { message: { toolCallId: "c1", content: [] } } },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "c1",
      status: "failed",
      title: "make",
      content: [{ type: "terminal", terminalId: "c1" }],
      rawOutput: { output: "", exitCode: null, signal: "SIGTERM" },
      _meta: { terminal_exit: { terminal_id: "c1", exit_code: null, signal: "SIGTERM" } },
    },
  ]);
});

test("session/end-seed, example 1: Fails the cards of background commands that ended with their process.", () => {
  const updates = updatesFor(
    { type: "session/end-seed", data: {} },
    {
      given: [
        {
          type: "tool/ptc-dispatch-start",
          data: { subCallId: "c1:1", name: "todo_write", arguments: { todos: [] } },
        },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "c1:1",
      status: "failed",
      content: [
        { type: "content", content: { type: "text", text: "Stopped before it finished." } },
      ],
      rawOutput: { output: "Stopped before it finished." },
    },
  ]);
});

test("working-directory/change, example 1: Later cards resolve relative paths from the new folder.", () => {
  const updates = updatesFor(
    { type: "working-directory/change", data: { cwd: "/project/src" } },
    {},
  );
  expect(updates).toEqual([]);
});

test("subagent/catalog, example 1: Ties a subagent to the card of the call that started it.", () => {
  const updates = updatesFor(
    { type: "subagent/catalog", data: { childId: "kid", label: "Review" } },
    {
      capabilities: ["subagents"],
      given: [
        {
          type: "tool/call",
          data: { callId: "c1", name: "subagent", arguments: '{"description":"Review"}' },
        },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "subagent_update",
      sessionId: "kid",
      title: "Review",
      state: { state: "running" },
    },
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "c1",
      status: "in_progress",
      content: [{ type: "session", sessionId: "kid" }],
    },
  ]);
});

test("bridge/child, example 1: A subagent's steps, denials and result on that card, and everything in its child session.", () => {
  const updates = updatesFor(
    {
      type: "bridge/child",
      data: {
        childId: "kid",
        event: {
          type: "tool/call",
          data: { callId: "c1", name: "bash", arguments: '{"command":"make"}' },
        },
      },
    },
    {
      given: [
        { type: "tool/call", data: { callId: "c1", name: "subagent", arguments: "{}" } },
        { type: "subagent/catalog", data: { childId: "kid", label: "Review" } },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "c1",
      status: "in_progress",
      title: "Subagent (1 step)",
      content: [{ type: "content", content: { type: "text", text: "- … `make`" } }],
    },
  ]);
});

test("turn/start, example 1: A new turn clears a todo list that is all done. An unfinished one stays.", () => {
  const updates = updatesFor(
    { type: "turn/start", data: { turn: 2 } },
    {
      given: [{ type: "todo/write", data: { todos: [{ content: "Test", status: "completed" }] } }],
    },
  );
  expect(updates).toEqual([{ sessionUpdate: "plan", entries: [] }]);
});

test("turn/start, example 2: A new turn clears a todo list that is all done. An unfinished one stays.", () => {
  const updates = updatesFor(
    { type: "turn/start", data: { turn: 2 } },
    {
      capabilities: ["plans"],
      given: [{ type: "todo/write", data: { todos: [{ content: "Test", status: "completed" }] } }],
    },
  );
  expect(updates).toEqual([{ sessionUpdate: "plan_removed", planId: "todos" }]);
});

test("turn/start, example 3: A new turn clears a todo list that is all done. An unfinished one stays.", () => {
  const updates = updatesFor(
    { type: "turn/start", data: { turn: 2 } },
    { given: [{ type: "todo/write", data: { todos: [{ content: "Test", status: "pending" }] } }] },
  );
  expect(updates).toEqual([]);
});

test("turn/end, example 1: Fails the cards left open. A failure is told to everyone who gets no error response.", () => {
  const updates = updatesFor(
    { type: "turn/end", data: { turn: 1, reason: { kind: "aborted", reason: { kind: "user" } } } },
    {
      given: [
        {
          type: "tool/call",
          data: { callId: "c1", name: "bash", arguments: '{"command":"make"}' },
        },
      ],
    },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call_update",
      toolCallId: "c1",
      status: "failed",
      content: [
        { type: "content", content: { type: "text", text: "Stopped before it finished." } },
      ],
      rawOutput: { output: "Stopped before it finished." },
    },
  ]);
});

test("turn/end, example 2: Fails the cards left open. A failure is told to everyone who gets no error response.", () => {
  const updates = updatesFor(
    {
      type: "turn/end",
      data: {
        turn: 1,
        reason: { kind: "error", error: { code: "SERVER", message: "Overloaded" } },
      },
    },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "agent_message_chunk",
      content: { type: "text", text: "> The turn failed: Overloaded" },
    },
  ]);
});

test("todo/write, example 1: The todo list is the plan. dsh has no priorities.", () => {
  const updates = updatesFor(
    { type: "todo/write", data: { todos: [{ content: "Test", status: "pending" }] } },
    { capabilities: ["plans"] },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "plan_update",
      plan: {
        type: "items",
        planId: "todos",
        entries: [{ content: "Test", status: "pending", priority: "medium" }],
      },
    },
  ]);
});

test("todo/write, example 2: The todo list is the plan. dsh has no priorities.", () => {
  const updates = updatesFor(
    { type: "todo/write", data: { todos: [{ content: "Test", status: "pending" }] } },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "plan",
      entries: [{ content: "Test", status: "pending", priority: "medium" }],
    },
  ]);
});

test("session/title, example 1: The title, from the first prompt, from the model or from a rename.", () => {
  const updates = updatesFor({ type: "session/title", data: { title: "Fix the parser" } }, {});
  expect(updates).toEqual([{ sessionUpdate: "session_info_update", title: "Fix the parser" }]);
});

test("command/run, example 1: A slash command, as the prompt that it was.", () => {
  const updates = updatesFor({ type: "command/run", data: { name: "plan", args: " off" } }, {});
  expect(updates).toEqual([
    { sessionUpdate: "user_message_chunk", content: { type: "text", text: "/plan off" } },
  ]);
});

test("command/done, example 1: The command's reply.", () => {
  const updates = updatesFor(
    { type: "command/done", data: { kind: "success", text: "Plan mode off." } },
    {},
  );
  expect(updates).toEqual([
    { sessionUpdate: "agent_message_chunk", content: { type: "text", text: "Plan mode off." } },
  ]);
});

test("bridge/reply, example 1: A slash command of the bridge's own, and its reply.", () => {
  const updates = updatesFor(
    {
      type: "bridge/reply",
      data: { line: "/jobs", text: "No background jobs are running.", isError: false },
    },
    {},
  );
  expect(updates).toEqual([
    { sessionUpdate: "user_message_chunk", content: { type: "text", text: "/jobs" } },
    {
      sessionUpdate: "agent_message_chunk",
      content: { type: "text", text: "No background jobs are running." },
    },
  ]);
});

test("bridge/diffs, example 1: The diffs of such a command, on a card for each file.", () => {
  const updates = updatesFor(
    {
      type: "bridge/diffs",
      data: { line: "/diff", diffs: [{ path: "/project/a.py", before: "x = 1", after: "x = 2" }] },
    },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call",
      toolCallId: "diff",
      title: "Changed a.py",
      kind: "edit",
      status: "completed",
      locations: [{ path: "/project/a.py" }],
      content: [{ type: "diff", path: "/project/a.py", oldText: "x = 1", newText: "x = 2" }],
    },
  ]);
});

test("compaction/start, example 1: A compaction begins. A client without compaction updates gets a card.", () => {
  const updates = updatesFor({ type: "compaction/start", data: { compactionId: "k1" } }, {});
  expect(updates).toEqual([
    {
      sessionUpdate: "tool_call",
      toolCallId: "k1",
      title: "Compact the conversation",
      kind: "think",
      status: "in_progress",
    },
  ]);
});

test("compaction/summary, example 1: It has produced its summary.", () => {
  const updates = updatesFor(
    {
      type: "compaction/summary",
      data: { compactionId: "k1", summary: [{ type: "text", text: "We fixed it." }] },
    },
    { capabilities: ["compaction"] },
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "compaction_update",
      compactionId: "k1",
      status: "completed",
      summary: [{ type: "text", text: "We fixed it." }],
    },
  ]);
});

test("compaction/end, example 1: It failed.", () => {
  const updates = updatesFor(
    { type: "compaction/end", data: { compactionId: "k1", error: "Too long" } },
    { capabilities: ["compaction"] },
  );
  expect(updates).toEqual([
    { sessionUpdate: "compaction_update", compactionId: "k1", status: "failed", error: "Too long" },
  ]);
});

test("bridge/notice, example 1: A problem that does not stop the turn, such as an MCP server that did not start.", () => {
  const updates = updatesFor(
    {
      type: "bridge/notice",
      data: { title: "MCP server docs is unavailable", description: "No answer." },
    },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "agent_message_chunk",
      content: { type: "text", text: "> MCP server docs is unavailable: No answer." },
    },
  ]);
});

test("bridge/stopped, example 1: Says what ended when the session was closed, and why.", () => {
  const updates = updatesFor(
    {
      type: "bridge/stopped",
      data: { reason: "The session was closed.", hadTurn: true, jobs: ["npm run dev"] },
    },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "agent_message_chunk",
      content: {
        type: "text",
        text: "> The session was closed. That stopped the turn and `npm run dev`.",
      },
    },
  ]);
});

test("bridge/damage, example 1: Says at the top of a replay that part of it is missing.", () => {
  const updates = updatesFor({ type: "bridge/damage", data: { file: "/notes/s1.v1.jsonl" } }, {});
  expect(updates).toEqual([
    {
      sessionUpdate: "agent_message_chunk",
      content: {
        type: "text",
        text: "> Some command output and diffs are missing here, because `/notes/s1.v1.jsonl` is damaged.",
      },
    },
  ]);
});

test("bridge/usage, example 1: Context use. The cost is added when every model used has a price.", () => {
  const updates = updatesFor(
    { type: "bridge/usage", data: { used: 1200, size: 128000, spent: {} } },
    {},
  );
  expect(updates).toEqual([{ sessionUpdate: "usage_update", used: 1200, size: 128000 }]);
});

test("bridge/pickers, example 1: The pickers, as config options and as the current mode.", () => {
  const updates = updatesFor(
    {
      type: "bridge/pickers",
      data: {
        mode: { current: "plan", choices: [{ value: "plan", name: "Plan" }] },
        model: { current: "p/m", choices: [{ value: "p/m", name: "M" }] },
      },
    },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "config_option_update",
      configOptions: [
        {
          id: "mode",
          name: "Mode",
          category: "mode",
          type: "select",
          currentValue: "plan",
          options: [{ value: "plan", name: "Plan" }],
        },
        {
          id: "model",
          name: "Model",
          category: "model",
          type: "select",
          currentValue: "p/m",
          options: [{ value: "p/m", name: "M" }],
        },
      ],
    },
    { sessionUpdate: "current_mode_update", currentModeId: "plan" },
  ]);
});

test("bridge/commands, example 1: The command menu.", () => {
  const updates = updatesFor(
    {
      type: "bridge/commands",
      data: { commands: [{ name: "compact", description: "Compact the history" }] },
    },
    {},
  );
  expect(updates).toEqual([
    {
      sessionUpdate: "available_commands_update",
      availableCommands: [{ name: "compact", description: "Compact the history" }],
    },
  ]);
});
