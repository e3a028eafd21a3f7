import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Player } from "../../src/support/scripted-model/server.ts";

/** Plays a reply as the Chat Completions API, which the dsh 0.1 inside the openma adapter speaks. */
export const playChatCompletion: Player = async (reply, response) => {
  response.writeHead(200, { "content-type": "text/event-stream" });
  const send = (choice: object, usage?: object) =>
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, ...choice }], usage })}\n\n`);

  const blocks = { reasoning_content: reply.think, content: reply.text };
  for (const [field, deltas = []] of Object.entries(blocks)) {
    for (const text of [deltas].flat()) {
      if (reply.paceMs) await sleep(reply.paceMs);
      reply.onDelta?.(text);
      send({ delta: { [field]: text } });
    }
  }
  await reply.until;
  const calls = (reply.calls ?? []).map(({ name, input }, index) => ({
    index,
    id: `call_${randomUUID()}`,
    type: "function",
    function: { name, arguments: JSON.stringify(input) },
  }));
  if (calls.length > 0) send({ delta: { tool_calls: calls } });
  send(
    { delta: {}, finish_reason: calls.length > 0 ? "tool_calls" : "stop" },
    { prompt_tokens: 120, completion_tokens: 10 },
  );
  response.end("data: [DONE]\n\n");
};
