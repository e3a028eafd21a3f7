import { UPDATE_NEEDS, type Capabilities } from "../../generated/acp/capabilities.gen.ts";
import type { SessionUpdate } from "../../generated/acp/types.gen.ts";
import type {
  EventData,
  EventType,
  SessionEvent,
  UserMessageData,
} from "../../generated/events.gen.ts";
import { project } from "../../generated/mappings/updates.gen.ts";
import type { ClientSettings } from "../../generated/settings.gen.ts";
import { fallBack } from "./fallbacks.ts";

/** The hand-written half of a row in schemas/mappings/updates.yaml. */
export type Mapping<Type extends EventType> = (data: EventData[Type], view: SessionView) => void;

export interface ViewOptions {
  sessionId: string;
  /** For a subagent, the session that started it. */
  parentId?: string;
  cwd: string;
  capabilities: Capabilities;
  settings: ClientSettings;
  deliver(sessionId: string, update: SessionUpdate): void;
}

export interface Provenance {
  isReplay: boolean;
  /** Whether this client sent the prompt behind the event. If so, it shows the prompt and any failure itself. */
  isAuthor: boolean;
}

const TRANSCRIPT_KINDS = new Set([
  "user_message_chunk",
  "agent_message_chunk",
  "agent_thought_chunk",
  "tool_call",
]);

/** What one client has been shown of one session. Live turns and replays both go through it. */
export class SessionView {
  readonly options: ViewOptions;
  /** What the cards keep about this view. See cards/per-view.ts. */
  readonly cardState = new Map<() => unknown, unknown>();
  /** Where relative paths start now. */
  cwd: string;
  provenance: Provenance = { isReplay: false, isAuthor: false };
  /** How much of the answer in progress has been streamed. */
  streamed = { text: 0, reasoning: 0 };
  /** Whether the last request failed after showing part of its answer. */
  showsFailedAnswer = false;
  finishedAnswers = 0;
  /** Whether the todo list on show has no item left to do. */
  showsFinishedTodos = false;
  /** What followed the last slash command. /plan sends it on as a prompt, which must not be shown twice. */
  commandInput: string | undefined;
  /** The message with the attachments of the prompt that comes next. */
  attachments: UserMessageData | undefined;
  /** The compaction under way. */
  compactionId: string | undefined;

  readonly #callIds = new Map<string, number>();
  #lastShown: string | undefined;
  #isMessageOver = false;

  constructor(options: ViewOptions) {
    this.options = options;
    this.cwd = options.cwd;
  }

  get capabilities(): Capabilities {
    return this.options.capabilities;
  }

  show(event: SessionEvent, provenance: Provenance): void {
    this.provenance = provenance;
    project(event, this);
  }

  /** Sends an update, or its fallback if the client has not declared that it knows the kind. */
  send(update: SessionUpdate): void {
    const kind = update.sessionUpdate;
    const needs = UPDATE_NEEDS[kind];
    if (needs && !this.capabilities[needs]) return fallBack(update, this);
    // ACP makes notices live events, not history.
    if (kind === "notice" && this.provenance.isReplay) return;

    const shown = TRANSCRIPT_KINDS.has(kind) ? this.#inParagraph(update) : update;
    if (kind !== "user_message_chunk" || !this.provenance.isAuthor) {
      this.options.deliver(this.options.sessionId, shown);
    }
  }

  /** Makes the next chunk start a paragraph. Clients would join it to the last one, even across messages. */
  endMessage(): void {
    this.#isMessageOver = true;
  }

  /** Sends text of the bridge's own as a paragraph of the answer. */
  say(text: string): void {
    this.endMessage();
    this.send({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
    this.endMessage();
  }

  /** Some providers number their calls from zero in every answer, and a card's id must be its own. */
  newCardId(callId: string): string {
    const uses = (this.#callIds.get(callId) ?? 0) + 1;
    this.#callIds.set(callId, uses);
    return uses === 1 ? callId : `${callId}~${uses}`;
  }

  /** Call after events were read without being sent: the client lacks their cards, so it must get no updates for them. */
  forgetCards(): void {
    this.cardState.clear();
    this.#lastShown = undefined;
  }

  viewOfChild(sessionId: string, deliver: ViewOptions["deliver"]): SessionView {
    return new SessionView({
      ...this.options,
      cwd: this.cwd,
      parentId: this.options.sessionId,
      sessionId,
      deliver,
    });
  }

  #inParagraph(update: SessionUpdate): SessionUpdate {
    const followsItsKind = this.#isMessageOver && this.#lastShown === update.sessionUpdate;
    this.#lastShown = update.sessionUpdate;
    this.#isMessageOver = false;
    if (!followsItsKind || !isTextChunk(update)) return update;
    return { ...update, content: { type: "text", text: `\n\n${update.content.text}` } };
  }
}

type Chunk = Extract<
  SessionUpdate,
  { sessionUpdate: "user_message_chunk" | "agent_message_chunk" | "agent_thought_chunk" }
>;

const isTextChunk = (update: SessionUpdate): update is Chunk & { content: { text: string } } =>
  update.sessionUpdate !== "tool_call" && (update as Chunk).content.type === "text";
