import { createUserMessage } from "@deepseek-ai/dsh-llm";
import type { Block, Mention } from "../../generated/events.gen.ts";
import type { RawAgent, RawMessage } from "../api/context.ts";
import type { Sender } from "./supervisor.ts";

export interface UserInput {
  /** The user's own words and images. */
  content: Block[];
  /** What goes with them, in a message of its own. */
  attached?: Block[];
  mentions?: Mention[];
}

/** By the id of the prompt that each goes before. In dsh's inbox they could be parted from it. */
const waiting = new WeakMap<RawAgent, Map<string, RawMessage>>();
/** Stands for whichever message a slash command sends. */
export const NEXT_STEP = "next step";

/** Has `attached` sent just before the message `id`. Empty, it takes that back. */
export function attach(
  agent: RawAgent,
  id: string,
  attached: Block[],
  mentions: Mention[] = [],
): void {
  if (attached.length === 0) return void waiting.get(agent)?.delete(id);
  const message = createUserMessage({
    content: attached,
    source: { kind: "dsh-bridge", mentions },
  });
  waiting.set(agent, (waiting.get(agent) ?? new Map<string, RawMessage>()).set(id, message));
}

export function withAttachments(agent: RawAgent, messages: readonly RawMessage[]): RawMessage[] {
  const take = (id: string) => {
    const message = waiting.get(agent)?.get(id);
    waiting.get(agent)?.delete(id);
    return message ? [message] : [];
  };
  return [...take(NEXT_STEP), ...messages.flatMap((message) => [...take(message.id), message])];
}

/** The id is ours, so that a prompt has one while it still waits in the queue. */
export function userMessage(
  agent: RawAgent,
  id: string,
  { content, attached = [], mentions }: UserInput,
): RawMessage {
  attach(agent, id, attached, mentions);
  return Object.freeze({ ...createUserMessage({ content, source: { kind: "user" } }), id });
}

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
