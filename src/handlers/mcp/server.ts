import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  Server,
} from "@modelcontextprotocol/server";
import { TOOL_LISTING } from "../../generated/mcp/listing.gen.ts";
import { VERSION } from "../../package.ts";
import { clip } from "../../support/text.ts";
import type { Connection } from "./connection.ts";

export const SERVER_NAME = "dsh-bridge";

const INSTRUCTIONS =
  "dsh is a coding agent that you can hand work to. Start with dsh_run, and follow up with " +
  "dsh_send_message. While a result says `pending`, do what its `next` says. A turn that " +
  "completed has not always done the task: read `reply` and `denied`, and check dsh_get_changes.";

/**
 * The SDK's side of a connection, or of one request. `connectionFor` learns whether the client
 * has declared forms. With `canPush` false, nothing can reach the client before a response.
 */
export function createServer(
  connectionFor: (canAskPerson: boolean) => Connection,
  { canPush = true } = {},
): Server {
  const server = new Server(
    { name: SERVER_NAME, title: "DeepSeek Harness", version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );

  function identify(
    capabilities = server.getClientCapabilities(),
    info = server.getClientVersion(),
  ): Connection {
    const { elicitation } = capabilities ?? {};
    // An empty object means forms, as it did before there was another kind.
    const canAskPerson = canPush && Boolean(elicitation && (elicitation.form || !elicitation.url));
    const connection = connectionFor(canAskPerson);
    const { caller } = connection;
    caller.canAskPerson = canAskPerson;
    if (info && !caller.isAnonymous) caller.name = clip(info.name, 80);
    return connection;
  }

  server.oninitialized = () => void identify();
  server.setRequestHandler("tools/list", () => ({ tools: TOOL_LISTING }));
  server.setRequestHandler("tools/call", ({ params }, { mcpReq }) => {
    const envelope = (mcpReq.envelope ?? {}) as Record<string, never>;
    const connection = identify(
      envelope[CLIENT_CAPABILITIES_META_KEY],
      envelope[CLIENT_INFO_META_KEY],
    );
    return connection.callTool(params.name, params.arguments ?? {}, mcpReq);
  });
  return server;
}
