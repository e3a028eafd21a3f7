import type { Client } from "@modelcontextprotocol/client";
import type { ToolName, Tools } from "../../generated/mcp/types.gen.ts";
import { checkModel, checkTool } from "./checks.ts";
import { TALK_LIMIT_MS } from "./launcher.ts";
import { withMcpServer } from "./mcp.ts";
import type { Stage } from "./stage.ts";
import { CLOSING_WORDS, insist, isFixed, replies, STEPS, TASK, writeProject } from "./story.ts";

export interface McpAudience {
  calling?(tool: ToolName, input: object): void;
  progress?(message: string): void;
  /** The approval is given when this resolves. */
  approving?(message: string): Promise<void>;
  ran?(result: Tools["dsh_run"]["output"]): void;
  compared?(result: Tools["dsh_get_changes"]["output"]): void;
}

/** The session is read-only, so the edit has to ask for more, and that goes to the person. */
const ESCALATION = {
  sandbox_permissions: "workspace-write",
  justification: "The fix is one line of median.mjs.",
};

/** Runs the story as a calling agent would, on a fresh copy of the project. Gives the model. */
export function playMcpTurn(stage: Stage, audience: McpAudience = {}): Promise<string> {
  writeProject(stage.project);
  const script = stage.model.script(replies(0, ESCALATION), TASK);
  let wasEditHeld = false;

  return withMcpServer(stage.invocation("mcp"), async (server) => {
    server.setRequestHandler("elicitation/create", async ({ params }) => {
      await audience.approving?.(params.message);
      wasEditHeld = !isFixed(stage.project);
      return { action: "accept", content: { approve: true } };
    });
    const listing = await callTool(server, "dsh_list_models", {});
    const model = listing.providers
      .flatMap(({ models }) => models)
      .find(({ id }) => id !== listing.default.model);
    insist(model, "dsh lists no second model to switch to.");

    const task = {
      workspace: stage.project,
      message: TASK,
      model: model.alias,
      permission: "read-only",
      timeout_seconds: 100,
    };
    const result = await callTool(server, "dsh_run", task, audience);
    insist(
      result.finish_reason === "completed",
      `The turn ended with ${result.finish_reason ?? result.event}.`,
    );
    // A caller never sees the tools' output, but the model does.
    STEPS.slice(1).forEach((_, index) =>
      checkTool(index, lastResultIn(script.requests[index + 1]?.messages)),
    );
    insist(result.reply === CLOSING_WORDS, "The result does not hold the answer.");
    insist(wasEditHeld, "The edit did not wait for its approval.");
    insist(isFixed(stage.project), "The approved edit did not reach the file.");
    audience.ran?.(result);

    const changes = await callTool(
      server,
      "dsh_get_changes",
      { session_id: result.session_id },
      audience,
    );
    insist(changes.diff, "dsh_get_changes does not show the edit.");
    audience.compared?.(changes);
    return checkModel(script, model.id);
  });
}

async function callTool<Name extends ToolName>(
  server: Client,
  name: Name,
  input: Partial<Tools[Name]["input"]>,
  audience?: McpAudience,
): Promise<Tools[Name]["output"]> {
  audience?.calling?.(name, input);
  const { isError, content, structuredContent } = await server.callTool(
    { name, arguments: input },
    {
      timeout: TALK_LIMIT_MS,
      onprogress: ({ message }) => message && audience?.progress?.(message),
    },
  );
  insist(
    !isError,
    `${name} failed: ${content.map((part) => ("text" in part ? part.text : "")).join(" ")}`,
  );
  return structuredContent as Tools[Name]["output"];
}

function lastResultIn(messages: { content: unknown }[] = []): string {
  const blocks = messages.flatMap(
    ({ content }) => content as { type?: string; content?: unknown }[],
  );
  return JSON.stringify(blocks.findLast(({ type }) => type === "tool_result")?.content ?? "");
}
