// The model of the calling agent. It speaks the Messages API to Claude Code and opencode, and the
// Responses API to Codex.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** Our server's name in every client's settings. */
const SERVER = "dsh";

/**
 * `plan` is a generator function. It yields a list of calls such as `{ name: "dsh_run", input }`,
 * which go out in one message, and gets back the text of each result. What it returns is the reply.
 */
export class CallerModel {
  /** The body of every request that offered our tools. */
  requests = [];
  /** Rejects if the plan throws, or the client lacks a tool that it calls. */
  failed;
  #fail;
  #steps;
  #awaitedIds = [];
  #server = createServer((request, response) =>
    this.#answer(request, response).catch((error) => {
      response.writeHead(400).end();
      this.#fail(error);
    }),
  );

  static async start(plan) {
    const model = new CallerModel();
    ({ promise: model.failed, reject: model.#fail } = Promise.withResolvers());
    model.#steps = plan();
    await once(model.#server.listen(0, "127.0.0.1"), "listening");
    model.url = `http://127.0.0.1:${model.#server.address().port}`;
    return model;
  }

  close() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  async #answer(request, response) {
    const path = request.url.split("?")[0];
    if (path.endsWith("/count_tokens")) return response.end('{"input_tokens":100}');
    const api = { messages: MESSAGES, responses: RESPONSES }[path.split("/").at(-1)];
    if (!api || request.method !== "POST") return response.writeHead(404).end();
    const body = await json(request);
    // Clients also ask for titles and summaries, with no tools.
    const reply = body.tools?.length ? await this.#nextStep(api, body) : "A title";
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of api.events(reply)) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  }

  async #nextStep(api, body) {
    this.requests.push(body);
    const { value, done } = await this.#steps.next(
      this.#awaitedIds.map((id) => textOf(api.resultOf(body, id))),
    );
    if (done) return value ?? "Done.";
    const calls = value.map(({ name, input = {} }) => {
      const tool = api.find(body.tools, name);
      if (!tool) {
        throw new Error(
          `The client offered no ${name}, only: ${body.tools.map((each) => each.name)}`,
        );
      }
      return { ...tool, input, id: `call_${randomUUID().replaceAll("-", "")}` };
    });
    this.#awaitedIds = calls.map(({ id }) => id);
    return calls;
  }
}

const textOf = (content) =>
  typeof content === "string" ? content : content.map(({ text = "" }) => text).join("\n");

const MESSAGES = {
  find(tools, wanted) {
    const name = tools.find((tool) => tool.name?.endsWith(`_${wanted}`))?.name;
    return name && { name };
  },

  resultOf: ({ messages }, id) =>
    messages.flatMap(({ content }) => content).find((block) => block.tool_use_id === id).content,

  *events(reply) {
    const usage = { input_tokens: 100, output_tokens: 10 };
    const message = { id: `msg_${randomUUID()}`, type: "message", role: "assistant", usage };
    yield { type: "message_start", message: { ...message, model: "scripted", content: [] } };
    const blocks =
      typeof reply === "string"
        ? [
            [
              { type: "text", text: "" },
              { type: "text_delta", text: reply },
            ],
          ]
        : reply.map(({ id, name, input }) => [
            { type: "tool_use", id, name, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(input) },
          ]);
    for (const [index, [content_block, delta]] of blocks.entries()) {
      yield { type: "content_block_start", index, content_block };
      yield { type: "content_block_delta", index, delta };
      yield { type: "content_block_stop", index };
    }
    const stop_reason = typeof reply === "string" ? "end_turn" : "tool_use";
    yield { type: "message_delta", delta: { stop_reason }, usage };
    yield { type: "message_stop" };
  },
};

const RESPONSES = {
  find(tools, name) {
    const namespace = `mcp__${SERVER}`;
    const ours = tools.find((tool) => tool.name === namespace)?.tools ?? [];
    return ours.some((tool) => tool.name === name) && { name, namespace };
  },

  resultOf: ({ input }, id) =>
    input.find((item) => item.type === "function_call_output" && item.call_id === id).output,

  *events(reply) {
    const id = `resp_${randomUUID()}`;
    yield { type: "response.created", response: { id } };
    const items =
      typeof reply === "string"
        ? [{ type: "message", role: "assistant", content: [{ type: "output_text", text: reply }] }]
        : reply.map(({ id, input, ...tool }) => ({
            type: "function_call",
            call_id: id,
            ...tool,
            arguments: JSON.stringify(input),
          }));
    for (const item of items) yield { type: "response.output_item.done", item };
    const usage = { input_tokens: 100, output_tokens: 10, total_tokens: 110 };
    yield { type: "response.completed", response: { id, usage } };
  },
};
