import assert from "node:assert/strict";
import type { SessionUpdate } from "../../src/generated/acp/types.gen.ts";
import type { Reply } from "../../src/support/scripted-model/reply.ts";
import type { RpcProcess } from "./rpc-process.ts";
import type { Seat } from "./seat.ts";

export interface Chunk {
  text: string;
  /** `performance.now()` when it arrived. */
  at: number;
}

/** An ACP client with an agent process of its own. */
export class Editor implements AsyncDisposable {
  readonly agent: RpcProcess;
  readonly #seat: Seat;
  readonly #answers = new Map<string, Chunk[]>();

  static async open(seat: Seat, env?: Record<string, string>): Promise<Editor> {
    const editor = new Editor(seat, seat.spawn(undefined, env));
    await editor.agent.request("initialize", { protocolVersion: 1, clientCapabilities: {} });
    return editor;
  }

  private constructor(seat: Seat, agent: RpcProcess) {
    this.#seat = seat;
    this.agent = agent;
    this.agent.notifications.on("session/update", ({ sessionId, update }) =>
      this.#record(sessionId, update),
    );
  }

  async newSession(cwd = this.#seat.project): Promise<string> {
    const params = { cwd, mcpServers: [] };
    return (await this.agent.request<{ sessionId: string }>("session/new", params)).sessionId;
  }

  /** Gives the replayed answers. */
  load(sessionId: string): Promise<Chunk[]> {
    const params = { sessionId, cwd: this.#seat.project, mcpServers: [] };
    return this.#collect(sessionId, () => this.agent.request("session/load", params));
  }

  /** Plays a turn, and gives its answer. A turn that lost or changed any text is no measurement. */
  async turn(sessionId: string, ...replies: Reply[]): Promise<Chunk[]> {
    const prompt = [{ type: "text", text: this.#seat.cue(replies) }];
    const chunks = await this.#collect(sessionId, () =>
      this.agent.request("session/prompt", { sessionId, prompt }),
    );
    assert.equal(textOf(chunks), replies.flatMap(({ text = [] }) => text).join(""));
    return chunks;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.agent.close();
  }

  async #collect(sessionId: string, request: () => Promise<unknown>): Promise<Chunk[]> {
    const chunks: Chunk[] = [];
    this.#answers.set(sessionId, chunks);
    await request();
    this.#answers.delete(sessionId);
    return chunks;
  }

  #record(sessionId: string, update: SessionUpdate): void {
    if (update.sessionUpdate !== "agent_message_chunk" || update.content.type !== "text") return;
    const { text } = update.content;
    if (text) this.#answers.get(sessionId)?.push({ text, at: performance.now() });
  }
}

export const textOf = (chunks: Chunk[]): string => chunks.map(({ text }) => text).join("");
