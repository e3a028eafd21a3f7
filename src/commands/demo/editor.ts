import type * as acp from "@agentclientprotocol/sdk";
import { paint, paintDiff } from "../../support/paint.ts";
import { terminalOutputOf, type AcpAudience } from "../../launcher/rehearsal/acp-turn.ts";
import { TASK } from "../../launcher/rehearsal/story.ts";
import type { Screen } from "./screen.ts";

/** Draws ACP updates, as a very small editor. All that it shows comes off the wire. */
export function editor(screen: Screen, paceMs: number): AcpAudience {
  const commands = new Set<string>();

  function updateCard({ toolCallId: id, status, rawOutput, _meta }: acp.ToolCallUpdate): void {
    const output = terminalOutputOf(_meta);
    if (output) screen.detail(id, paintVerdicts(output));
    if (status !== "completed" && status !== "failed") return;
    const { exitCode } = (rawOutput ?? {}) as { exitCode?: number };
    const words = commands.has(id) && exitCode !== undefined ? `exit code ${exitCode}` : status;
    screen.line(
      id,
      status === "failed" ? paint("red", `  ✗ ${words}`) : paint("green", `  ✓ ${words}`),
    );
  }

  return {
    paceMs,
    started(model) {
      screen.line("prompt", `${paint("cyan", "❯")} ${paint("bold", TASK)}`);
      screen.line("prompt", paint("dim", `  ${model}, asking before each edit and command`));
    },
    update(update) {
      switch (update.sessionUpdate) {
        case "agent_thought_chunk":
          return screen.stream("thought", paint("dim", paint("italic", textOf(update.content))));
        case "agent_message_chunk":
          return screen.stream("message", textOf(update.content));
        case "tool_call": {
          const { toolCallId: id, kind, title } = update;
          if (kind === "execute") commands.add(id);
          return screen.line(
            id,
            `${paint("cyan", kind === "execute" ? "$" : "●")} ${paint("bold", title)}`,
          );
        }
        case "tool_call_update":
          return updateCard(update);
      }
    },
    async approving({ toolCallId: id, content }, option) {
      for (const part of content ?? []) {
        if (part.type === "diff") {
          screen.detail(id, `${paintDiff(part.oldText ?? "", part.newText)}\n`);
        }
      }
      await screen.answer(id, "Allow this?", option.name, paceMs);
    },
  };
}

const textOf = (block: acp.ContentBlock) => (block.type === "text" ? block.text : "");

const paintVerdicts = (output: string) =>
  output.replace(/^pass|^FAIL/gm, (word) => paint(word === "pass" ? "green" : "red", word));
