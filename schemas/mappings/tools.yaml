# yaml-language-server: $schema=../meta/tool-mappings.schema.json
tools:
  - names: [bash, pwsh]
    kind: execute
    effect: command
    result: terminal
    subject: $.command
    command: $.command
    purpose: $.description
    cwd: $.workdir
    raw: { cwd: $.workdir }
    examples:
      - args: { command: npm test, description: Run the tests }
        card:
          title: npm test
          content: [{ type: content, content: { type: text, text: Run the tests } }]
  # Zed shows nothing but the title of an `execute` card that has no terminal, not even a failure.
  - names: [run_code]
    kind: other
    effect: command
    result: code
    verb: "Run code:"
    subject: $.description
    command: $.code
    examples:
      - args: { code: "return 1", description: Count the files }
        card:
          title: "Run code: Count the files"
          content: [{ type: content, content: { type: text, text: "```\nreturn 1\n```" } }]
  - names: [workflow]
    kind: think
    effect: command
    result: subagent
    verb: Run a workflow
    command: $.script
    examples:
      - args: { script: "return 1" }
        card: { title: Run a workflow }
  - names: [read]
    kind: read
    effect: none
    result: code
    verb: Read
    subject: $.file_path
    path: $.file_path
    line: $.offset
    lineCount: $.limit
    raw: { path: $.file_path }
    examples:
      - args: { file_path: src/main.py, offset: 40 }
        card:
          title: Read src/main.py (from line 40)
          locations: [{ path: /project/src/main.py, line: 40 }]
          rawInput: { file_path: src/main.py, offset: 40, path: /project/src/main.py }
      - args: { file_path: a.py, offset: 10, limit: 5 }
        card: { title: Read a.py (lines 10 to 14) }
      - args: { file_path: /project/__init__.py }
        card: { title: "Read `__init__.py`" }
  - names: [read_image]
    kind: read
    effect: none
    verb: View
    subject: $.file_path
    path: $.file_path
    raw: { path: $.file_path }
    examples:
      - args: { file_path: logo.png }
        card: { title: View logo.png }
  - names: [write]
    kind: edit
    effect: edit
    result: diff
    verb: Write
    subject: $.file_path
    path: $.file_path
    newText: $.content
    raw: { path: $.file_path }
    examples:
      - args: { file_path: notes.md, content: "Hello\n" }
        card: { title: Write notes.md, locations: [{ path: /project/notes.md }] }
      - args: { file_path: __main__.py, content: "" }
        card: { title: "Write `__main__.py`" }
  - names: [edit]
    kind: edit
    effect: edit
    result: diff
    verb: Edit
    subject: $.file_path
    path: $.file_path
    oldText: $.old_string
    newText: $.new_string
    raw: { path: $.file_path }
    examples:
      - args: { file_path: a.py, old_string: "x = 1", new_string: "x = 2" }
        card:
          title: Edit a.py
          content: [{ type: diff, path: /project/a.py, oldText: "x = 1", newText: "x = 2" }]
  - names: [str_replace_editor]
    kind: edit
    effect: edit
    result: diff
    verb: Edit
    subject: $.path
    path: $.path
    oldText: $.old_str
    newText: $.new_str
    examples:
      - args: { command: str_replace, path: /project/a.py, old_str: a, new_str: b }
        card: { title: Edit a.py }
  # From dsh 0.2.3. It names no one file, so an approval shows and covers the exact patch.
  - names: [apply_patch]
    kind: edit
    effect: edit
    result: diff
    verb: Apply a patch
    command: $.input
    examples:
      - args: { input: "*** Begin Patch\n*** Delete File: old.py\n*** End Patch" }
        card: { title: Apply a patch, kind: edit }
  - names: [glob]
    kind: search
    effect: none
    result: code
    verb: Find
    subject: $.pattern
    path: $.path
    raw: { query: $.pattern }
    examples:
      - args: { pattern: "**/*.py" }
        card: { title: "Find `**/*.py`", rawInput: { pattern: "**/*.py", query: "**/*.py" } }
  - names: [grep]
    kind: search
    effect: none
    result: code
    verb: Search for
    subject: $.pattern
    path: $.path
    raw: { query: $.pattern }
    examples:
      - args: { pattern: TODO, path: src }
        card: { title: Search for TODO in src, locations: [{ path: /project/src }] }
      - args: { pattern: --force }
        card: { title: "Search for `--force`" }
  - names: [web_search]
    kind: fetch
    effect: none
    verb: Search the web for
    subject: $.queries
    raw: { query: $.queries }
    examples:
      - args: { queries: [acp spec, mcp spec] }
        card: { title: "Search the web for acp spec, mcp spec" }
  - names: [web_fetch]
    kind: fetch
    effect: none
    verb: Fetch
    subject: $.url
    examples:
      - args: { url: "https://example.com" }
        card: { title: "Fetch https://example.com" }
  - names: [subagent, subagent_fork]
    kind: think
    effect: none
    result: subagent
    verb: "Subagent:"
    subject: $.description
    examples:
      - args: { description: Review the tests, prompt: Look for gaps. }
        card: { title: "Subagent: Review the tests", kind: think }
  - names: [send_message]
    kind: think
    effect: none
    verb: Message another agent
    body: $.message
    examples:
      - args: { agent_id: child, message: Check the docs too. }
        card: { title: Message another agent }
  - names: [interrupt_agent]
    kind: other
    effect: none
    verb: Interrupt a subagent
    examples: [{ args: { agent_id: child }, card: { title: Interrupt a subagent } }]
  - names: [list_agents]
    kind: search
    effect: none
    verb: List the subagents
    examples: [{ args: {}, card: { title: List the subagents } }]
  - names: [list_subagent_models]
    kind: search
    effect: none
    verb: List the models for subagents
    examples: [{ args: {}, card: { title: List the models for subagents } }]
  - names: [wait_agent]
    kind: think
    effect: none
    verb: Wait for the subagents
    examples: [{ args: {}, card: { title: Wait for the subagents } }]
  - names: [team_task_list, team_task_get]
    kind: think
    effect: none
    result: code
    verb: Check the team's tasks
    examples: [{ args: {}, card: { title: Check the team's tasks } }]
  - names: [team_task_create, team_task_update]
    kind: think
    effect: none
    result: code
    verb: Update the team's tasks
    examples: [{ args: {}, card: { title: Update the team's tasks } }]
  # These write only to dsh's own folder of outputs.
  - names: [office_render, office_convert, office_recalculate]
    kind: read
    effect: none
    verb: Process the document
    subject: $.input
    path: $.input
    examples: [{ args: { input: plan.xlsx }, card: { title: Process the document plan.xlsx } }]
  - names: [todo_write]
    kind: think
    effect: none
    verb: Update the todo list
    examples: [{ args: { todos: [] }, card: { title: Update the todo list } }]
  - names: [ask_user_question]
    kind: other
    effect: none
    result: answers
    verb: Ask a question
    examples: [{ args: { questions: [] }, card: { title: Ask a question } }]
  - names: [exit_plan_mode]
    kind: switch_mode
    effect: none
    verb: Review the plan
    body: $.plan
    examples:
      - args: { plan: "# Rename the module" }
        card: { content: [{ type: content, content: { type: text, text: "# Rename the module" } }] }
  - names: [skill]
    kind: read
    effect: none
    result: code
    verb: Load the skill
    subject: $.name
    examples: [{ args: { name: release }, card: { title: Load the skill release } }]
  - names: [job_output]
    kind: read
    effect: none
    result: code
    verb: Read a background job's output
    examples: [{ args: { job_id: bash-1 }, card: { kind: read } }]
  - names: [job_kill]
    kind: other
    effect: none
    verb: Stop a background job
    examples: [{ args: { job_id: bash-1 }, card: { title: Stop a background job } }]
  - names: [job_list]
    kind: search
    effect: none
    result: code
    verb: List the background jobs
    examples: [{ args: {}, card: { title: List the background jobs } }]
  - names: [working_directory]
    kind: other
    effect: none
    verb: Working directory
    subject: $.cd
    examples: [{ args: { cd: src }, card: { title: Working directory src } }]
  - names: [present]
    kind: other
    effect: none
    verb: Present files
    examples: [{ args: { files: [] }, card: { title: Present files } }]
  - names: [create_goal]
    kind: think
    effect: none
    verb: "Set a goal:"
    subject: $.objective
    examples: [{ args: { objective: Pass CI }, card: { title: "Set a goal: Pass CI" } }]
  - names: [get_goal]
    kind: think
    effect: none
    result: code
    verb: Check the goal
    examples: [{ args: {}, card: { title: Check the goal } }]
  - names: [update_goal]
    kind: think
    effect: none
    result: code
    verb: "Update the goal:"
    subject: $.action
    examples: [{ args: { action: complete }, card: { title: "Update the goal: complete" } }]
  - names: [schedule_list]
    kind: search
    effect: none
    result: code
    verb: List the scheduled prompts
    examples: [{ args: {}, card: { title: List the scheduled prompts } }]
  - names: [schedule_create, schedule_update, schedule_delete]
    kind: other
    effect: unknown
    result: code
    verb: Change the scheduled prompts
    examples: [{ args: {}, card: { title: Change the scheduled prompts } }]
  - names: [cordis_inspect, cordis_inspect_list, cordis_inspect_query]
    kind: search
    effect: none
    result: code
    verb: Inspect dsh
    examples: [{ args: {}, card: { title: Inspect dsh } }]
  - names: [plugin_manager]
    kind: other
    effect: unknown
    result: code
    verb: "Manage dsh's plugins:"
    subject: $.action
    examples: [{ args: { action: list }, card: { title: "Manage dsh's plugins: list" } }]
  - names: [list_mcp_resources, list_mcp_resource_templates, read_mcp_resource]
    kind: read
    effect: none
    result: code
    verb: Read MCP resources of
    subject: $.server
    examples: [{ args: { server: docs }, card: { title: Read MCP resources of docs } }]

# With no verb and no subject, the title is the tool's name.
otherwise:
  kind: other
  effect: unknown
  examples:
    - name: mcp__docs__find_page
      args: { query: hooks }
      card: { title: "docs: find page", kind: other, rawInput: { query: hooks } }
