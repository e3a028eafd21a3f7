// The parts of dsh's requests and sessions that the repairs use.
import type { RawEvent, RawSession } from "../api/context.ts";

export interface ModelBlock {
  type: string;
  text?: string;
  /** For a call: its id, its tool, and its arguments as JSON. */
  id?: string;
  name?: string;
  arguments?: string;
  /** For an image: dsh's reference to its file. */
  attachment?: object;
}

export interface ModelMessage {
  role: string;
  content: readonly ModelBlock[];
  source?: { kind: string };
}

export interface ModelRequest {
  sessionId?: string;
  purpose?: string;
  messages: readonly ModelMessage[];
  tools?: readonly object[];
  toolHistory?: unknown;
  signal?: AbortSignal;
}

export type Chunk = { type: string } & Record<string, unknown>;
export type Chunks = AsyncIterable<Chunk>;

export interface Failure {
  code: string;
  message: string;
  status?: number;
}

/** A session as the model sees it. dsh calls the messages that it still sends the `surface`. */
export interface ModelSession extends RawSession {
  surface: { nodes: readonly number[] };
  deriveEventMessage(event: RawEvent): ModelMessage | null;
  requestHeader(): { config: object; tools?: object[] } | undefined;
  toolHistory(): unknown;
  append(type: string, data: object, options?: object): unknown;
}

export interface Notice {
  title: string;
  description: string;
}
