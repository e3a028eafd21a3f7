// Generated from schemas/mappings/tools.yaml by `npm run generate`. Do not edit.

import { expect, test } from "vitest";
import { cardFor } from "../support/projection.ts";

test("bash, example 1", () => {
  expect(cardFor("bash", { command: "npm test", description: "Run the tests" })).toMatchObject({
    kind: "execute",
    title: "npm test",
    content: [{ type: "content", content: { type: "text", text: "Run the tests" } }],
  });
});

test("pwsh, example 1", () => {
  expect(cardFor("pwsh", { command: "npm test", description: "Run the tests" })).toMatchObject({
    kind: "execute",
    title: "npm test",
    content: [{ type: "content", content: { type: "text", text: "Run the tests" } }],
  });
});

test("run_code, example 1", () => {
  expect(cardFor("run_code", { code: "return 1", description: "Count the files" })).toMatchObject({
    kind: "other",
    title: "Run code: Count the files",
    content: [{ type: "content", content: { type: "text", text: "```\nreturn 1\n```" } }],
  });
});

test("workflow, example 1", () => {
  expect(cardFor("workflow", { script: "return 1" })).toMatchObject({
    kind: "think",
    title: "Run a workflow",
  });
});

test("read, example 1", () => {
  expect(cardFor("read", { file_path: "src/main.py", offset: 40 })).toMatchObject({
    kind: "read",
    title: "Read src/main.py (from line 40)",
    locations: [{ path: "/project/src/main.py", line: 40 }],
    rawInput: { file_path: "src/main.py", offset: 40, path: "/project/src/main.py" },
  });
});

test("read, example 2", () => {
  expect(cardFor("read", { file_path: "a.py", offset: 10, limit: 5 })).toMatchObject({
    kind: "read",
    title: "Read a.py (lines 10 to 14)",
  });
});

test("read, example 3", () => {
  expect(cardFor("read", { file_path: "/project/__init__.py" })).toMatchObject({
    kind: "read",
    title: "Read `__init__.py`",
  });
});

test("read_image, example 1", () => {
  expect(cardFor("read_image", { file_path: "logo.png" })).toMatchObject({
    kind: "read",
    title: "View logo.png",
  });
});

test("write, example 1", () => {
  expect(cardFor("write", { file_path: "notes.md", content: "Hello\n" })).toMatchObject({
    kind: "edit",
    title: "Write notes.md",
    locations: [{ path: "/project/notes.md" }],
  });
});

test("write, example 2", () => {
  expect(cardFor("write", { file_path: "__main__.py", content: "" })).toMatchObject({
    kind: "edit",
    title: "Write `__main__.py`",
  });
});

test("edit, example 1", () => {
  expect(
    cardFor("edit", { file_path: "a.py", old_string: "x = 1", new_string: "x = 2" }),
  ).toMatchObject({
    kind: "edit",
    title: "Edit a.py",
    content: [{ type: "diff", path: "/project/a.py", oldText: "x = 1", newText: "x = 2" }],
  });
});

test("str_replace_editor, example 1", () => {
  expect(
    cardFor("str_replace_editor", {
      command: "str_replace",
      path: "/project/a.py",
      old_str: "a",
      new_str: "b",
    }),
  ).toMatchObject({ kind: "edit", title: "Edit a.py" });
});

test("apply_patch, example 1", () => {
  expect(
    cardFor("apply_patch", { input: "*** Begin Patch\n*** Delete File: old.py\n*** End Patch" }),
  ).toMatchObject({ kind: "edit", title: "Apply a patch" });
});

test("glob, example 1", () => {
  expect(cardFor("glob", { pattern: "**/*.py" })).toMatchObject({
    kind: "search",
    title: "Find `**/*.py`",
    rawInput: { pattern: "**/*.py", query: "**/*.py" },
  });
});

test("grep, example 1", () => {
  expect(cardFor("grep", { pattern: "TODO", path: "src" })).toMatchObject({
    kind: "search",
    title: "Search for TODO in src",
    locations: [{ path: "/project/src" }],
  });
});

test("grep, example 2", () => {
  expect(cardFor("grep", { pattern: "--force" })).toMatchObject({
    kind: "search",
    title: "Search for `--force`",
  });
});

test("web_search, example 1", () => {
  expect(cardFor("web_search", { queries: ["acp spec", "mcp spec"] })).toMatchObject({
    kind: "fetch",
    title: "Search the web for acp spec, mcp spec",
  });
});

test("web_fetch, example 1", () => {
  expect(cardFor("web_fetch", { url: "https://example.com" })).toMatchObject({
    kind: "fetch",
    title: "Fetch https://example.com",
  });
});

test("subagent, example 1", () => {
  expect(
    cardFor("subagent", { description: "Review the tests", prompt: "Look for gaps." }),
  ).toMatchObject({ kind: "think", title: "Subagent: Review the tests" });
});

test("subagent_fork, example 1", () => {
  expect(
    cardFor("subagent_fork", { description: "Review the tests", prompt: "Look for gaps." }),
  ).toMatchObject({ kind: "think", title: "Subagent: Review the tests" });
});

test("send_message, example 1", () => {
  expect(
    cardFor("send_message", { agent_id: "child", message: "Check the docs too." }),
  ).toMatchObject({ kind: "think", title: "Message another agent" });
});

test("interrupt_agent, example 1", () => {
  expect(cardFor("interrupt_agent", { agent_id: "child" })).toMatchObject({
    kind: "other",
    title: "Interrupt a subagent",
  });
});

test("list_agents, example 1", () => {
  expect(cardFor("list_agents", {})).toMatchObject({ kind: "search", title: "List the subagents" });
});

test("list_subagent_models, example 1", () => {
  expect(cardFor("list_subagent_models", {})).toMatchObject({
    kind: "search",
    title: "List the models for subagents",
  });
});

test("wait_agent, example 1", () => {
  expect(cardFor("wait_agent", {})).toMatchObject({
    kind: "think",
    title: "Wait for the subagents",
  });
});

test("team_task_list, example 1", () => {
  expect(cardFor("team_task_list", {})).toMatchObject({
    kind: "think",
    title: "Check the team's tasks",
  });
});

test("team_task_get, example 1", () => {
  expect(cardFor("team_task_get", {})).toMatchObject({
    kind: "think",
    title: "Check the team's tasks",
  });
});

test("team_task_create, example 1", () => {
  expect(cardFor("team_task_create", {})).toMatchObject({
    kind: "think",
    title: "Update the team's tasks",
  });
});

test("team_task_update, example 1", () => {
  expect(cardFor("team_task_update", {})).toMatchObject({
    kind: "think",
    title: "Update the team's tasks",
  });
});

test("office_render, example 1", () => {
  expect(cardFor("office_render", { input: "plan.xlsx" })).toMatchObject({
    kind: "read",
    title: "Process the document plan.xlsx",
  });
});

test("office_convert, example 1", () => {
  expect(cardFor("office_convert", { input: "plan.xlsx" })).toMatchObject({
    kind: "read",
    title: "Process the document plan.xlsx",
  });
});

test("office_recalculate, example 1", () => {
  expect(cardFor("office_recalculate", { input: "plan.xlsx" })).toMatchObject({
    kind: "read",
    title: "Process the document plan.xlsx",
  });
});

test("todo_write, example 1", () => {
  expect(cardFor("todo_write", { todos: [] })).toMatchObject({
    kind: "think",
    title: "Update the todo list",
  });
});

test("ask_user_question, example 1", () => {
  expect(cardFor("ask_user_question", { questions: [] })).toMatchObject({
    kind: "other",
    title: "Ask a question",
  });
});

test("exit_plan_mode, example 1", () => {
  expect(cardFor("exit_plan_mode", { plan: "# Rename the module" })).toMatchObject({
    kind: "switch_mode",
    content: [{ type: "content", content: { type: "text", text: "# Rename the module" } }],
  });
});

test("skill, example 1", () => {
  expect(cardFor("skill", { name: "release" })).toMatchObject({
    kind: "read",
    title: "Load the skill release",
  });
});

test("job_output, example 1", () => {
  expect(cardFor("job_output", { job_id: "bash-1" })).toMatchObject({ kind: "read" });
});

test("job_kill, example 1", () => {
  expect(cardFor("job_kill", { job_id: "bash-1" })).toMatchObject({
    kind: "other",
    title: "Stop a background job",
  });
});

test("job_list, example 1", () => {
  expect(cardFor("job_list", {})).toMatchObject({
    kind: "search",
    title: "List the background jobs",
  });
});

test("working_directory, example 1", () => {
  expect(cardFor("working_directory", { cd: "src" })).toMatchObject({
    kind: "other",
    title: "Working directory src",
  });
});

test("present, example 1", () => {
  expect(cardFor("present", { files: [] })).toMatchObject({
    kind: "other",
    title: "Present files",
  });
});

test("create_goal, example 1", () => {
  expect(cardFor("create_goal", { objective: "Pass CI" })).toMatchObject({
    kind: "think",
    title: "Set a goal: Pass CI",
  });
});

test("get_goal, example 1", () => {
  expect(cardFor("get_goal", {})).toMatchObject({ kind: "think", title: "Check the goal" });
});

test("update_goal, example 1", () => {
  expect(cardFor("update_goal", { action: "complete" })).toMatchObject({
    kind: "think",
    title: "Update the goal: complete",
  });
});

test("schedule_list, example 1", () => {
  expect(cardFor("schedule_list", {})).toMatchObject({
    kind: "search",
    title: "List the scheduled prompts",
  });
});

test("schedule_create, example 1", () => {
  expect(cardFor("schedule_create", {})).toMatchObject({
    kind: "other",
    title: "Change the scheduled prompts",
  });
});

test("schedule_update, example 1", () => {
  expect(cardFor("schedule_update", {})).toMatchObject({
    kind: "other",
    title: "Change the scheduled prompts",
  });
});

test("schedule_delete, example 1", () => {
  expect(cardFor("schedule_delete", {})).toMatchObject({
    kind: "other",
    title: "Change the scheduled prompts",
  });
});

test("cordis_inspect, example 1", () => {
  expect(cardFor("cordis_inspect", {})).toMatchObject({ kind: "search", title: "Inspect dsh" });
});

test("cordis_inspect_list, example 1", () => {
  expect(cardFor("cordis_inspect_list", {})).toMatchObject({
    kind: "search",
    title: "Inspect dsh",
  });
});

test("cordis_inspect_query, example 1", () => {
  expect(cardFor("cordis_inspect_query", {})).toMatchObject({
    kind: "search",
    title: "Inspect dsh",
  });
});

test("plugin_manager, example 1", () => {
  expect(cardFor("plugin_manager", { action: "list" })).toMatchObject({
    kind: "other",
    title: "Manage dsh's plugins: list",
  });
});

test("list_mcp_resources, example 1", () => {
  expect(cardFor("list_mcp_resources", { server: "docs" })).toMatchObject({
    kind: "read",
    title: "Read MCP resources of docs",
  });
});

test("list_mcp_resource_templates, example 1", () => {
  expect(cardFor("list_mcp_resource_templates", { server: "docs" })).toMatchObject({
    kind: "read",
    title: "Read MCP resources of docs",
  });
});

test("read_mcp_resource, example 1", () => {
  expect(cardFor("read_mcp_resource", { server: "docs" })).toMatchObject({
    kind: "read",
    title: "Read MCP resources of docs",
  });
});

test("mcp__docs__find_page, example 1", () => {
  expect(cardFor("mcp__docs__find_page", { query: "hooks" })).toMatchObject({
    kind: "other",
    title: "docs: find page",
    rawInput: { query: "hooks" },
  });
});
