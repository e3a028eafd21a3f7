# yaml-language-server: $schema=../meta/acp-capabilities.schema.json
terminals:
  summary: Commands are shown as terminals, with live output.
  declared: { _meta: { terminal_output: true } }
  fallback: The end of the output, as text, when the command finishes.
forms:
  summary: Questions and plan reviews are forms.
  declared: { elicitation: { form: {} } }
  fallback: Single choices become permission options. Other questions fail at once, and the model is told why.
notices:
  summary: Retries, failed MCP servers and turns that dsh starts are notices.
  declared: { session: { notices: {} } }
  fallback: A quoted line in the answer.
compaction:
  summary: Compaction has its own updates, with the summary.
  declared: { session: { compaction: {} } }
  fallback: A tool card.
plans:
  summary: The todo list and a plan for review are separate plans, which can be removed.
  declared: { plan: {} }
  fallback: The todo list as `plan`, and the plan for review on its card.
subagents:
  summary: Each subagent is a child session with its whole transcript.
  declared: { subagents: {} }
  fallback: The card of the delegating call, which every client gets.
readsBuffers:
  summary: The agent reads a file as the editor has it, unsaved changes included.
  declared: { fs: { readTextFile: true } }
  fallback: The file on disk.
writesBuffers:
  summary: Edits go through the editor, which can then offer to keep or reject them. This needs both file methods.
  declared: { fs: { writeTextFile: true } }
  fallback: Edits are written to the disk, and reads come from there too.
terminalAuth:
  summary: The client runs `dsh-bridge login` in a terminal.
  declared: { auth: { terminal: true } }
  fallback: A method that checks for a key and says how to store one.
terminalAuthMeta:
  summary: The same, in the form that older Zed and the ACP registry use.
  declared: { _meta: { terminal-auth: true } }
  fallback: A method that checks for a key and says how to store one.
