import {
  LOGGED_EVENTS,
  type AgentAssistantStreamData,
  type SessionEvent,
} from "../../generated/events.gen.ts";
import { commonPrefixLength, lineAt } from "../../support/text.ts";
import type { ContextPressure, RawEvent, RawMessage, SessionHeader } from "./context.ts";

/** Later names of events that have kept their data. */
const RENAMED = new Map([["workspace-root/change", "working-directory/change"]]);

/** From dsh 0.2.2 a subagent's task has this source. In its own transcript it is the prompt. */
const isFromAgent = ({ type, data }: RawEvent) =>
  type === "user/message" && (data as RawMessage).source.kind === "agent-message";

/** Undefined for an unknown type, and for the rewrites of old messages that only the model should see. */
export function feedEventOf(logged: RawEvent, header?: SessionHeader): SessionEvent | undefined {
  const type = RENAMED.get(logged.type);
  const event = type ? { ...logged, type } : logged;
  if (header?.origin === "subagent" && isFromAgent(event)) {
    return feedEventOf({ ...event, data: { ...(event.data as object), source: { kind: "user" } } });
  }
  const isShown = LOGGED_EVENTS.has(event.type) && typeof event.surfaceOp !== "object";
  return isShown ? (event as SessionEvent) : undefined;
}

export const feedEventsOf = (logged: readonly RawEvent[], header?: SessionHeader): SessionEvent[] =>
  logged.map((event) => feedEventOf(event, header)).filter((event) => event !== undefined);

export function deltaOf({ chunk }: AgentAssistantStreamData): SessionEvent | undefined {
  if (chunk?.type === "tool-call-delta") {
    const { index = 0, id, name, argumentsDelta: text = "" } = chunk;
    return { type: "bridge/delta", data: { channel: "call", text, call: { index, id, name } } };
  }
  if (!chunk?.text || (chunk.type !== "text-delta" && chunk.type !== "reasoning-delta")) {
    return undefined;
  }
  const channel = chunk.type === "text-delta" ? "text" : "reasoning";
  return { type: "bridge/delta", data: { channel, text: chunk.text } };
}

export interface FileWrite {
  path: string;
  isNew: boolean;
  /** Null for a new file, and for one that was too large or not text. */
  before: string | null;
  after: string;
}

/** A file tool's result holds the whole file before and after, but only while it is live. */
export function fileWriteOf(value: unknown): FileWrite | undefined {
  const { path, operation, before, after } = Object(value) as Record<string, unknown>;
  if (typeof path !== "string" || typeof after !== "string") return undefined;
  const isNew = operation === "create";
  return { path, isNew, before: typeof before === "string" ? before : null, after };
}

export function editOf(callId: string, write: FileWrite): SessionEvent | undefined {
  const { path, before, after } = write;
  if (before === null) return undefined;
  const line = lineAt(after, commonPrefixLength(before, after));
  return { type: "bridge/edit", data: { callId, path, line } };
}

export interface ContextUse {
  used: number;
  size: number;
}

export function contextUseOf(pressure: ContextPressure | undefined): ContextUse | undefined {
  const used = pressure?.projectedTokens ?? pressure?.pressureTokens;
  const size = pressure?.contextWindow;
  return used === undefined || size === undefined ? undefined : { used: Math.round(used), size };
}
