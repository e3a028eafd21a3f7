import { readCapabilities } from "../../src/generated/acp/capabilities.gen.ts";
import { SessionView } from "../../src/handlers/acp/session-view.ts";

/** The notification that opens a call's card, made by the bridge's own code for a client with no capabilities. */
export function openingFrame(name: string, args: unknown): object {
  const frames: object[] = [];
  const view = new SessionView({
    sessionId: "session-1",
    cwd: "/project",
    capabilities: readCapabilities({}),
    settings: {},
    deliver: (sessionId, update) =>
      frames.push({ jsonrpc: "2.0", method: "session/update", params: { sessionId, update } }),
  });
  const data = { callId: "call-1", name, arguments: JSON.stringify(args) };
  view.show({ type: "tool/call", data }, { isReplay: false, isAuthor: false });
  return frames[0]!;
}
