import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { installed } from "../installed.mjs";

/** An agent's MCP client, without the agent. */
export class Host {
  view = { connection: "starting", calls: [] };
  client = new Client(installed("@modelcontextprotocol/client"), {
    capabilities: { elicitation: { form: {} } },
  });

  constructor(fields) {
    this.client.onclose = () => (this.view.connection = "closed");
    this.client.setRequestHandler("elicitation/create", ({ params }, { mcpReq }) =>
      this.onForm(params, mcpReq.signal),
    );
    this.act("connect", fields);
  }

  act(action, fields) {
    this[action](fields).catch(console.error);
  }

  look() {
    return this.view;
  }

  stop() {
    return this.client.close();
  }

  async onForm({ message, requestedSchema }, signal) {
    this.view.form = { message, fields: Object.keys(requestedSchema.properties) };
    const answer = await new Promise((resolve) => {
      this.answer = resolve;
      signal.addEventListener("abort", () => resolve({ action: "cancel" }));
    });
    this.view.form = undefined;
    return answer;
  }

  async connect({ command: [command, ...args], cwd }) {
    await this.client.connect(new StdioClientTransport({ command, args, cwd }));
    const { tools } = await this.client.listTools();
    Object.assign(this.view, { connection: "ready", tools: tools.map(({ name }) => name) });
  }

  async call(params) {
    const call = { status: "running" };
    const { signal } = (this.interruption = new AbortController());
    this.view.calls.push(call);
    try {
      const onprogress = ({ message }) => (call.progress = message);
      const { isError, content, structuredContent } = await this.client.callTool(params, {
        signal,
        onprogress,
      });
      const text = content.map((block) => block.text).join("");
      Object.assign(call, {
        status: isError ? "failed" : "done",
        text,
        structured: structuredContent,
      });
    } catch (error) {
      Object.assign(call, { status: signal.aborted ? "cancelled" : "failed", text: error.message });
    }
  }

  async cancel() {
    this.interruption.abort();
  }

  async submit({ content }) {
    this.answer({ action: "accept", content });
  }

  async decline() {
    this.answer({ action: "decline" });
  }
}
