// Clients give up on a server that is slow to list its tools. So while there is no host, the host's
// own MCP server runs in the launcher, for the requests that need nothing from dsh.
import { parseJSONRPCMessage, type Transport } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "../../handlers/mcp/server.ts";
import { NOT_RPC } from "../../support/rpc/json-lines.ts";
import { readSettings, withDefaults, type SettingFlags } from "../../support/settings.ts";
import type { Message } from "./exchange.ts";

export type StandIn = (request: Message) => Promise<Message>;

/** Give it one request at a time. */
export function startStandIn(flags: SettingFlags): StandIn {
  const { tools } = withDefaults(readSettings(flags, process.env));
  let respond: (response: Message) => void;
  const transport: Transport = {
    start: async () => {},
    send: async (message) => respond(message as Message),
    close: async () => {},
  };
  serveStdio(() => createServer(noConnection, tools), { transport });
  return (request) =>
    new Promise((resolve) => {
      try {
        respond = resolve;
        transport.onmessage?.(parseJSONRPCMessage(request));
      } catch {
        resolve({ id: request.id, error: NOT_RPC.toRpc() });
      }
    });
}

function noConnection(): never {
  throw new Error("Only a host can call a tool.");
}
