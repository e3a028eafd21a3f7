import { stripVTControlCharacters } from "node:util";
import type * as acp from "@agentclientprotocol/sdk";
import { untilAborted } from "../../support/async.ts";
import { withAcpAgent } from "./acp.ts";
import { checkModel, checkTool } from "./checks.ts";
import type { Stage } from "./stage.ts";
import { CLOSING_WORDS, insist, isFixed, replies, TASK } from "./story.ts";

export interface AcpAudience {
  /** The pause before each word of the model's. */
  paceMs: number;
  started?(model: string): void;
  update?(update: acp.SessionUpdate): void;
  /** The approval is given when this resolves. */
  approving?(call: acp.ToolCallUpdate, option: acp.PermissionOption): Promise<void>;
}

/** Runs the story as an editor would, and rejects as soon as dsh departs from it. Gives the model. */
export async function playAcpTurn(stage: Stage, audience: AcpAudience): Promise<string> {
  const script = stage.model.script(replies(audience.paceMs), TASK);
  const departure = new AbortController();
  let answer = "";
  const outputs = new Map<string, string>();
  let wasEditHeld = false;

  function update(update: acp.SessionUpdate): void {
    if (departure.signal.aborted) return;
    audience.update?.(update);
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
      answer += update.content.text;
    }
    if (update.sessionUpdate !== "tool_call_update") return;
    const output = (outputs.get(update.toolCallId) ?? "") + outputOf(update);
    outputs.set(update.toolCallId, output);
    if (update.status !== "completed" && update.status !== "failed") return;
    try {
      checkTool(outputs.size - 1, output);
    } catch (error) {
      departure.abort(error);
    }
  }

  async function permission({ toolCall, options }: acp.RequestPermissionRequest) {
    const isEdit = toolCall.kind === "edit";
    const option = options.find(({ kind }) => kind === (isEdit ? "allow_once" : "allow_always"))!;
    await audience.approving?.(toolCall, option);
    if (isEdit) wasEditHeld = !isFixed(stage.project);
    return { outcome: { outcome: "selected" as const, optionId: option.optionId } };
  }

  const invocation = stage.invocation("acp");
  invocation.env = { ...invocation.env, TEST_PAUSE_MS: String(audience.paceMs * 6) };
  return withAcpAgent(
    invocation,
    async (agent) => {
      const { sessionId, configOptions } = await agent.request("session/new", {
        cwd: stage.project,
        mcpServers: [],
      });
      const model = anotherModel(configOptions ?? []);
      await agent.request("session/set_config_option", {
        sessionId,
        configId: "model",
        value: model.value,
      });
      await agent.request("session/set_mode", { sessionId, modeId: "ask" });
      audience.started?.(model.name);

      const turn = agent.request("session/prompt", {
        sessionId,
        prompt: [{ type: "text", text: TASK }],
      });
      const { stopReason } = await untilAborted(turn, departure.signal);
      insist(stopReason === "end_turn", `The turn ended with ${stopReason}.`);
      insist(answer.endsWith(CLOSING_WORDS), "The end of the answer did not arrive.");
      insist(wasEditHeld, "The edit did not wait for its approval.");
      insist(isFixed(stage.project), "The approved edit did not reach the file.");
      return checkModel(script, model.value);
    },
    { update, permission },
  );
}

export function anotherModel(options: acp.SessionConfigOption[]): acp.SessionConfigSelectOption {
  const picker = options.find(({ category }) => category === "model");
  insist(picker?.type === "select", "The session has no model picker.");
  const other = picker.options
    .flatMap((entry) => ("options" in entry ? entry.options : entry))
    .find(({ value }) => value !== picker.currentValue);
  insist(other, "dsh lists no second model to switch to.");
  return other;
}

/** The plain text that one update adds to a card, in its terminal or as content. */
export function outputOf({ content, _meta }: acp.ToolCallUpdate): string {
  const texts = (content ?? []).flatMap((part) =>
    part.type === "content" && part.content.type === "text" ? part.content.text : [],
  );
  return stripVTControlCharacters(terminalOutputOf(_meta)) + texts.join("\n");
}

export const terminalOutputOf = (meta: acp.ToolCallUpdate["_meta"]): string =>
  (meta?.terminal_output as { data: string } | undefined)?.data ?? "";
