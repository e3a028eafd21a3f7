import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  Server,
} from "@modelcontextprotocol/server";
import { TOOL_LISTINGS } from "../../generated/mcp/listing.gen.ts";
import { clip } from "../../support/text.ts";
import type { Connection } from "./connection.ts";
import { INSTRUCTIONS, SERVER_INFO } from "./identity.ts";
import { rootsOf } from "./roots.ts";

/**
 * The SDK's side of a connection, or of one request. `connectionFor` learns whether the client
 * has declared forms. With `canPush` false, nothing can reach the client before a response.
 */
export function createServer(
  connectionFor: (canAskPerson: boolean) => Connection,
  tools: keyof typeof TOOL_LISTINGS,
  { canPush = true } = {},
): Server {
  const server = new Server(SERVER_INFO, {
    capabilities: { tools: {} },
    instructions: INSTRUCTIONS,
  });

  const roots = rootsOf(server);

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
    if (info && !caller.isAnonymous) {
      caller.name = clip(info.name, 80);
      caller.version = clip(info.version, 80);
    }
    if (canPush && server.getClientCapabilities()?.roots) caller.roots = roots.list;
    return connection;
  }

  server.oninitialized = () => void identify();
  server.setRequestHandler("tools/list", () => ({ tools: TOOL_LISTINGS[tools] }));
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
