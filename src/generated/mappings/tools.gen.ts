// Generated from schemas/mappings/tools.yaml by `npm run generate`. Do not edit.

export interface ToolSpec {
  kind:
    | "read"
    | "edit"
    | "delete"
    | "move"
    | "search"
    | "execute"
    | "think"
    | "fetch"
    | "switch_mode"
    | "other";
  effect: "none" | "edit" | "command" | "unknown";
  result: "text" | "code" | "diff" | "terminal" | "subagent" | "answers";
  verb?: string;
  raw?: Record<string, string>;
  subject?: string;
  path?: string;
  line?: string;
  lineCount?: string;
  purpose?: string;
  command?: string;
  cwd?: string;
  oldText?: string;
  newText?: string;
  body?: string;
}

/** The fields of a spec that name one of the call's arguments. */
export type ArgumentRole =
  | "subject"
  | "path"
  | "line"
  | "lineCount"
  | "purpose"
  | "command"
  | "cwd"
  | "oldText"
  | "newText"
  | "body";

export function toolSpec(name: string): ToolSpec {
  switch (name) {
    case "bash":
    case "pwsh":
      return {
        kind: "execute",
        effect: "command",
        subject: "command",
        command: "command",
        purpose: "description",
        cwd: "workdir",
        raw: { cwd: "workdir" },
        result: "terminal",
      };
    case "run_code":
      return {
        kind: "other",
        effect: "command",
        verb: "Run code:",
        subject: "description",
        command: "code",
        result: "code",
      };
    case "workflow":
      return {
        kind: "think",
        effect: "command",
        verb: "Run a workflow",
        command: "script",
        result: "subagent",
      };
    case "read":
      return {
        kind: "read",
        effect: "none",
        verb: "Read",
        subject: "file_path",
        path: "file_path",
        line: "offset",
        lineCount: "limit",
        raw: { path: "file_path" },
        result: "code",
      };
    case "read_image":
      return {
        kind: "read",
        effect: "none",
        verb: "View",
        subject: "file_path",
        path: "file_path",
        raw: { path: "file_path" },
        result: "text",
      };
    case "write":
      return {
        kind: "edit",
        effect: "edit",
        verb: "Write",
        subject: "file_path",
        path: "file_path",
        newText: "content",
        raw: { path: "file_path" },
        result: "diff",
      };
    case "edit":
      return {
        kind: "edit",
        effect: "edit",
        verb: "Edit",
        subject: "file_path",
        path: "file_path",
        oldText: "old_string",
        newText: "new_string",
        raw: { path: "file_path" },
        result: "diff",
      };
    case "str_replace_editor":
      return {
        kind: "edit",
        effect: "edit",
        verb: "Edit",
        subject: "path",
        path: "path",
        oldText: "old_str",
        newText: "new_str",
        result: "diff",
      };
    case "apply_patch":
      return {
        kind: "edit",
        effect: "edit",
        verb: "Apply a patch",
        command: "input",
        result: "diff",
      };
    case "glob":
      return {
        kind: "search",
        effect: "none",
        verb: "Find",
        subject: "pattern",
        path: "path",
        raw: { query: "pattern" },
        result: "code",
      };
    case "grep":
      return {
        kind: "search",
        effect: "none",
        verb: "Search for",
        subject: "pattern",
        path: "path",
        raw: { query: "pattern" },
        result: "code",
      };
    case "web_search":
      return {
        kind: "fetch",
        effect: "none",
        verb: "Search the web for",
        subject: "queries",
        raw: { query: "queries" },
        result: "text",
      };
    case "web_fetch":
      return { kind: "fetch", effect: "none", verb: "Fetch", subject: "url", result: "text" };
    case "subagent":
    case "subagent_fork":
      return {
        kind: "think",
        effect: "none",
        verb: "Subagent:",
        subject: "description",
        result: "subagent",
      };
    case "send_message":
      return {
        kind: "think",
        effect: "none",
        verb: "Message another agent",
        body: "message",
        result: "text",
      };
    case "interrupt_agent":
      return { kind: "other", effect: "none", verb: "Interrupt a subagent", result: "text" };
    case "list_agents":
      return { kind: "search", effect: "none", verb: "List the subagents", result: "text" };
    case "list_subagent_models":
      return {
        kind: "search",
        effect: "none",
        verb: "List the models for subagents",
        result: "text",
      };
    case "wait_agent":
      return { kind: "think", effect: "none", verb: "Wait for the subagents", result: "text" };
    case "team_task_list":
    case "team_task_get":
      return { kind: "think", effect: "none", verb: "Check the team's tasks", result: "code" };
    case "team_task_create":
    case "team_task_update":
      return { kind: "think", effect: "none", verb: "Update the team's tasks", result: "code" };
    case "office_render":
    case "office_convert":
    case "office_recalculate":
      return {
        kind: "read",
        effect: "none",
        verb: "Process the document",
        subject: "input",
        path: "input",
        result: "text",
      };
    case "todo_write":
      return { kind: "think", effect: "none", verb: "Update the todo list", result: "text" };
    case "ask_user_question":
      return { kind: "other", effect: "none", verb: "Ask a question", result: "answers" };
    case "exit_plan_mode":
      return {
        kind: "switch_mode",
        effect: "none",
        verb: "Review the plan",
        body: "plan",
        result: "text",
      };
    case "skill":
      return {
        kind: "read",
        effect: "none",
        verb: "Load the skill",
        subject: "name",
        result: "code",
      };
    case "job_output":
      return {
        kind: "read",
        effect: "none",
        verb: "Read a background job's output",
        result: "code",
      };
    case "job_kill":
      return { kind: "other", effect: "none", verb: "Stop a background job", result: "text" };
    case "job_list":
      return { kind: "search", effect: "none", verb: "List the background jobs", result: "code" };
    case "working_directory":
      return {
        kind: "other",
        effect: "none",
        verb: "Working directory",
        subject: "cd",
        result: "text",
      };
    case "present":
      return { kind: "other", effect: "none", verb: "Present files", result: "text" };
    case "create_goal":
      return {
        kind: "think",
        effect: "none",
        verb: "Set a goal:",
        subject: "objective",
        result: "text",
      };
    case "get_goal":
      return { kind: "think", effect: "none", verb: "Check the goal", result: "code" };
    case "update_goal":
      return {
        kind: "think",
        effect: "none",
        verb: "Update the goal:",
        subject: "action",
        result: "code",
      };
    case "schedule_list":
      return { kind: "search", effect: "none", verb: "List the scheduled prompts", result: "code" };
    case "schedule_create":
    case "schedule_update":
    case "schedule_delete":
      return {
        kind: "other",
        effect: "unknown",
        verb: "Change the scheduled prompts",
        result: "code",
      };
    case "cordis_inspect":
    case "cordis_inspect_list":
    case "cordis_inspect_query":
      return { kind: "search", effect: "none", verb: "Inspect dsh", result: "code" };
    case "plugin_manager":
      return {
        kind: "other",
        effect: "unknown",
        verb: "Manage dsh's plugins:",
        subject: "action",
        result: "code",
      };
    case "list_mcp_resources":
    case "list_mcp_resource_templates":
    case "read_mcp_resource":
      return {
        kind: "read",
        effect: "none",
        verb: "Read MCP resources of",
        subject: "server",
        result: "code",
      };
    default:
      return { kind: "other", effect: "unknown", result: "text" };
  }
}
