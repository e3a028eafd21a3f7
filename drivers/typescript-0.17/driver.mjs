// The same editor on the SDK that Paseo uses.
import { ClientSideConnection, ndJsonStream } from "acp-sdk-0.17";
import { installed } from "../installed.mjs";
import { serve } from "../serve.mjs";
import { Editor } from "../typescript/editor.mjs";

const METHODS = {
  initialize: "initialize",
  authenticate: "authenticate",
  logout: "unstable_logout",
  "session/new": "newSession",
  "session/load": "loadSession",
  "session/resume": "unstable_resumeSession",
  "session/fork": "unstable_forkSession",
  "session/list": "listSessions",
  "session/close": "unstable_closeSession",
  "session/prompt": "prompt",
  "session/set_mode": "setSessionMode",
  "session/set_model": "unstable_setSessionModel",
  "session/set_config_option": "setSessionConfigOption",
};

const sdk = {
  info: installed("acp-sdk-0.17"),
  capabilities: {
    fs: { readTextFile: true, writeTextFile: true },
    _meta: { terminal_output: true },
  },
  connect(editor, output, input) {
    const handlers = {
      sessionUpdate: async (params) => editor.onUpdate(params),
      requestPermission: (params) => editor.onRequest("permissions", params),
      readTextFile: (params) => editor.onRead(params),
      writeTextFile: (params) => editor.onWrite(params),
    };
    const agent = new ClientSideConnection(() => handlers, ndJsonStream(output, input));
    return {
      closed: agent.closed,
      request: (method, params) =>
        method in METHODS ? agent[METHODS[method]](params) : agent.extMethod(method, params),
      notify: (_cancel, params) => agent.cancel(params),
    };
  },
};

await serve((fields) => new Editor(sdk, fields));
