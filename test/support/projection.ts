// Runs the mapping tables on their examples, with no dsh and no client.
import { FrameChecker } from "../../src/commands/contract/frame-checker.ts";
import { NO_USAGE } from "../../src/core/feed/usage.ts";
import { readCapabilities } from "../../src/generated/acp/capabilities.gen.ts";
import { promptResponse } from "../../src/handlers/acp/prompt-response.ts";
import { SessionView } from "../../src/handlers/acp/session-view.ts";
import { declare } from "./acp-client.ts";
import { violations } from "./checks.ts";

/** Gives a function that shows events, and returns the updates that they cause. */
export function projector(capabilities = []) {
  const clientCapabilities = declare(capabilities);
  const checker = new FrameChecker();
  checker.fromClient({ method: "initialize", params: { clientCapabilities } });
  const updates = [];
  const view = new SessionView({
    sessionId: "session",
    cwd: "/project",
    capabilities: readCapabilities(clientCapabilities),
    settings: {},
    deliver(sessionId, update) {
      const params = JSON.parse(JSON.stringify({ sessionId, update }));
      const problem = checker.fromAgent({ jsonrpc: "2.0", method: "session/update", params });
      if (problem) violations.push(problem);
      if (sessionId === "session") updates.push(params.update);
    },
  });
  return (...events) => {
    for (const event of events) view.show(event, { isReplay: false, isAuthor: false });
    return updates.splice(0);
  };
}

export function updatesFor(event, { capabilities, given = [] } = {}) {
  const show = projector(capabilities);
  show(...given);
  return show(event);
}

export const cardFor = (name, args) =>
  updatesFor({
    type: "tool/call",
    data: { callId: "c1", name, arguments: JSON.stringify(args) },
  })[0];

export function responseFor(ending) {
  try {
    return promptResponse({ ending, usage: NO_USAGE });
  } catch ({ code, message }) {
    return { code, message };
  }
}
