# yaml-language-server: $schema=../../meta/cases.schema.json
- id: messages/ids
  level: must
  summary: Chunks with a `messageId` are shown in order, across a change of id.
  rule: acp/prompt-turn#3-agent-reports-output
  steps:
    - prompt: Count.
    - update:
        { sessionUpdate: agent_message_chunk, messageId: a, content: { type: text, text: "One " } }
    - update:
        { sessionUpdate: agent_message_chunk, messageId: a, content: { type: text, text: two. } }
    - update:
        { sessionUpdate: agent_message_chunk, messageId: b, content: { type: text, text: Three. } }
    - end: end_turn
    - shows: { answer: { $has: One two. } }
    - shows: { answer: { $has: Three. } }

- id: messages/no-echo-needed
  level: must
  summary: The user's prompt is shown once, with no echo from the agent.
  rule: acp/prompt-turn#1-user-message
  steps:
    [
      prompt: Hi there,
      say: Hello.,
      end: end_turn,
      shows: { prompts: Hi there, order: [user, agent] },
    ]

- id: messages/between-agents
  level: if-advertised
  needs: subagents
  summary: A message from one agent to another is not shown as the user's, or as the answer.
  rule: acp/subagents
  steps:
    - prompt: Get a review.
    - update:
        { sessionUpdate: subagent_update, sessionId: kid, title: Review, state: { state: running } }
    - update:
        sessionUpdate: session_message
        messageId: m1
        senderSessionId: kid
        recipientSessionId: $session
        content: [{ type: text, text: Looks good. }]
    - say: It was approved.
    - end: end_turn
    - shows: { prompts: Get a review., answer: It was approved. }

- id: plan/removed
  level: if-advertised
  needs: plans
  summary: A plan is removed by its id, and the removal of an unknown id changes nothing.
  rule: acp/agent-plan
  steps:
    - prompt: Plan it.
    - update:
        sessionUpdate: plan_update
        plan:
          {
            type: items,
            planId: todos,
            entries: [{ content: Test, status: pending, priority: medium }],
          }
    - update: { sessionUpdate: plan_removed, planId: other }
    - say: Planned.
    - shows: { answer: Planned., plan: [{ content: Test }] }
    - update: { sessionUpdate: plan_removed, planId: todos }
    - end: end_turn
    - shows: { plan: [] }

- id: plan/markdown-beside-items
  level: if-advertised
  needs: plans
  summary: A plan in Markdown does not replace the todo list, which has another id.
  rule: acp/agent-plan
  steps:
    - prompt: Plan it.
    - update:
        sessionUpdate: plan_update
        plan:
          {
            type: items,
            planId: todos,
            entries: [{ content: Test, status: pending, priority: medium }],
          }
    - update:
        {
          sessionUpdate: plan_update,
          plan: { type: markdown, planId: proposal, content: "# Rename" },
        }
    - say: Planned.
    - end: end_turn
    - shows: { answer: Planned., plan: [{ content: Test }] }

- id: compaction/summary-in-pieces
  level: if-advertised
  needs: compaction
  summary: The pieces of a compaction's summary are not shown as the answer.
  rule: acp/prompt-turn#3-agent-reports-output
  steps:
    - prompt: /compact
    - update: { sessionUpdate: compaction_update, compactionId: k1, status: in_progress }
    - update:
        {
          sessionUpdate: compaction_summary_chunk,
          compactionId: k1,
          content: { type: text, text: We fixed it. },
        }
    - update: { sessionUpdate: compaction_update, compactionId: k1, status: completed }
    - say: Compacted.
    - end: end_turn
    - shows: { answer: Compacted., compactions: [completed] }

- id: account/follows-updates
  level: should
  summary: A sign-in status that the agent sends replaces the one that the client asked for.
  rule: acp/authentication#status-updates
  from: connected
  steps:
    - user: { do: account }
    - client: auth/status
    - reply: { state: unauthenticated }
    - ready: { account: unauthenticated }
    - { notify: auth/status_update, with: { state: authenticated } }
    - shows: { account: authenticated }

- id: history/other-folders
  level: should
  summary: Stored sessions of other folders, and ones with extra folders, are listed.
  rule: acp/session-list
  from: connected
  steps:
    - user: { do: list }
    - client: session/list
    - reply:
        sessions:
          - { sessionId: a, cwd: $cwd, additionalDirectories: [/shared/lib], title: Here }
          - { sessionId: b, cwd: /another/project, title: There }
    - shows: { history: [Here, There] }
