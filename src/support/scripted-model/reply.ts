import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

export interface ScriptedCall {
  name: string;
  input: Record<string, unknown>;
  id?: string;
  /** Holds back the second half of the arguments until it resolves. */
  until?: Promise<unknown>;
}

/** What the model does for one request. An array of text is streamed one delta per item. */
export interface Reply {
  think?: string | string[];
  text?: string | string[];
  calls?: ScriptedCall[];
  /** The pause before each delta. */
  paceMs?: number;
  /** Refuse the request with this HTTP status. */
  status?: number;
  /** `cut` drops the connection after the text; `hang` leaves it open. */
  ending?: "max_tokens" | "cut" | "hang";
  /** Holds back everything after the text until it resolves. */
  until?: Promise<unknown>;
  onDelta?: (text: string) => void;
}

const SCRIPTED_USAGE = { input_tokens: 100, cache_read_input_tokens: 20, output_tokens: 10 };

/** Plays one reply as a stream of the Messages API, which dsh's DeepSeek route speaks. */
export async function playReply(reply: Reply, response: ServerResponse): Promise<void> {
  if (reply.status !== undefined) {
    response.writeHead(reply.status, { "content-type": "application/json" });
    response.end(JSON.stringify({ error: { message: `Scripted failure ${reply.status}` } }));
    return;
  }
  response.writeHead(200, { "content-type": "text/event-stream" });
  const send = (type: string, fields: object) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  let index = 0;

  async function streamBlock(type: "thinking" | "text", deltas: string | string[] | undefined) {
    if (deltas === undefined) return;
    send("content_block_start", { index, content_block: { type, [type]: "" } });
    for (const text of [deltas].flat()) {
      if (reply.paceMs) await sleep(reply.paceMs);
      if (response.destroyed) return;
      reply.onDelta?.(text);
      send("content_block_delta", { index, delta: { type: `${type}_delta`, [type]: text } });
    }
    send("content_block_stop", { index: index++ });
  }

  send("message_start", { message: { usage: { ...SCRIPTED_USAGE, output_tokens: 0 } } });
  await streamBlock("thinking", reply.think);
  await streamBlock("text", reply.text);
  await reply.until;
  if (reply.ending === "hang") return;
  if (reply.ending === "cut") return void response.write("", () => response.destroy());

  for (const { name, input, until, id = `call_${randomUUID()}` } of reply.calls ?? []) {
    send("content_block_start", { index, content_block: { type: "tool_use", id, name, input } });
    if (until) {
      const json = JSON.stringify(input);
      const sendJson = (partial_json: string) =>
        send("content_block_delta", { index, delta: { type: "input_json_delta", partial_json } });
      sendJson(json.slice(0, json.length / 2));
      await until;
      sendJson(json.slice(json.length / 2));
    }
    send("content_block_stop", { index: index++ });
  }
  const stop_reason = reply.ending ?? (reply.calls?.length ? "tool_use" : "end_turn");
  send("message_delta", { delta: { stop_reason }, usage: SCRIPTED_USAGE });
  send("message_stop", {});
  response.end();
}
