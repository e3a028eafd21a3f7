import { createUserMessage } from "@deepseek-ai/dsh-llm";
import type { Block } from "../../generated/events.gen.ts";
import type { RawMessage } from "../api/context.ts";
import type { Sender } from "./supervisor.ts";

/** The id is ours, so that a prompt has one while it still waits in the queue. */
export const userMessage = (id: string, content: Block[]): RawMessage =>
  Object.freeze({ ...createUserMessage({ content, source: { kind: "user" } }), id });

/** Text of the bridge's own for the model. Its source keeps it out of replays and titles. */
export const noticeMessage = (text: string): RawMessage =>
  createUserMessage({ content: [{ type: "text", text }], source: { kind: "dsh-bridge" } });

export function senderOf({ source }: Pick<RawMessage, "source">): Sender {
  // The web page marks each prompt with the id of the request that brought it.
  if (source.kind === "user") return "rpcId" in source ? "outside" : "user";
  if (source.kind === "agent-message") return "agent";
  return source.kind === "tool-jobs" ? "job" : "dsh";
}

export const isFromPage = (message: RawMessage): boolean => senderOf(message) === "outside";
