import { Readable, Writable } from "node:stream";
import * as acp from "@agentclientprotocol/sdk";
import { VERSION } from "../../package.ts";
import { withLauncher, type Invocation } from "./launcher.ts";

export interface AcpHandlers {
  update(update: acp.SessionUpdate, sessionId: string): void;
  permission(request: acp.RequestPermissionRequest): Promise<acp.RequestPermissionResponse>;
}

/** Plays the editor: starts the agent, initializes it, and hands it to `talk`. */
export function withAcpAgent<Result>(
  invocation: Invocation,
  talk: (agent: acp.ClientContext) => Promise<Result>,
  handlers?: AcpHandlers,
): Promise<Result> {
  const editor = acp.client({ name: "dsh-bridge" });
  if (handlers) {
    editor
      .onNotification("session/update", ({ params }) =>
        handlers.update(params.update, params.sessionId),
      )
      .onRequest("session/request_permission", ({ params }) => handlers.permission(params));
  }
  return withLauncher(invocation, ({ stdin, stdout }) =>
    editor.connectWith(
      acp.ndJsonStream(Writable.toWeb(stdin), Readable.toWeb(stdout) as ReadableStream),
      async (agent) => {
        await agent.request("initialize", {
          protocolVersion: 1,
          clientInfo: { name: "dsh-bridge", version: VERSION },
          clientCapabilities: { _meta: { terminal_output: true } },
        });
        return talk(agent);
      },
    ),
  );
}

/** The ways in which the agent can reach a model, in words. None means that the user must sign in. */
export function accountsOf(invocation: Invocation): Promise<string[]> {
  return withAcpAgent(invocation, async (agent) => {
    const { accounts } = await agent.request("auth/status", {});
    return (accounts ?? []).map(({ label }) => label);
  });
}
