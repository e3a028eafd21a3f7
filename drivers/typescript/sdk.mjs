import { client, ndJsonStream } from "@agentclientprotocol/sdk";
import { installed } from "../installed.mjs";

export const sdk = {
  info: installed("@agentclientprotocol/sdk"),
  capabilities: {
    fs: { readTextFile: true, writeTextFile: true },
    elicitation: { form: {} },
    session: { notices: {}, compaction: {} },
    plan: {},
    subagents: {},
    _meta: { terminal_output: true },
  },
  connect(editor, output, input) {
    const { agent, closed } = client()
      .onNotification("session/update", ({ params }) => editor.onUpdate(params))
      .onNotification("auth/status_update", ({ params }) => (editor.view.account = params.state))
      .onRequest("session/request_permission", ({ params, signal }) =>
        editor.onRequest("permissions", params, signal),
      )
      .onRequest("elicitation/create", ({ params, signal }) =>
        editor.onRequest("forms", params, signal),
      )
      .onRequest("fs/read_text_file", ({ params }) => editor.onRead(params))
      .onRequest("fs/write_text_file", ({ params }) => editor.onWrite(params))
      .connect(ndJsonStream(output, input));
    return { closed, request: agent.request.bind(agent), notify: agent.notify.bind(agent) };
  },
};
