// Pieces of the updates that every kind of card sends.
import { toolSpec } from "../../../generated/mappings/tools.gen.ts";
import type { SessionView } from "../session-view.ts";

export const hasTerminal = (view: SessionView, tool: string): boolean =>
  toolSpec(tool).result === "terminal" && view.capabilities.terminals;

/** Zed makes a card's terminal only from the update that opens the card. */
export const newCard = (view: SessionView, id: string, tool: string, cwd: string) => ({
  sessionUpdate: "tool_call" as const,
  toolCallId: id,
  name: tool,
  kind: toolSpec(tool).kind,
  _meta: hasTerminal(view, tool) ? { terminal_info: { terminal_id: id, cwd } } : undefined,
});

export const terminalOutput = (id: string, data: string) => ({
  _meta: { terminal_output: { terminal_id: id, data } },
});

/** A line of the bridge's own inside a terminal. */
export const dimmed = (text: string): string => `\x1b[0;2m${text}\x1b[0m\n`;
