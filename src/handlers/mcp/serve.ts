import type { Duplex } from "node:stream";
import { setImmediate as nextTick } from "node:timers/promises";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Bridge } from "../../core/bridge.ts";
import type { Launch } from "../../core/run/client.ts";
import { Caller } from "../../core/delegation/caller.ts";
import { Connection } from "./connection.ts";
import { LineTransport } from "./line-transport.ts";
import { createServer } from "./server.ts";

/** Serves one client. Resolves once it has gone and its sessions are saved. */
export async function serveMcp(bridge: Bridge, stream: Duplex, launch: Launch): Promise<void> {
  const caller = new Caller(bridge, launch);
  const connection = new Connection(caller);
  const transport = new LineTransport(stream);
  caller.arrive();
  const server = serveStdio(() => createServer(() => connection, caller.settings.tools), {
    transport,
  });

  await transport.exhausted;
  // A client that has only closed its input still gets its answers.
  await connection.finish(() => caller.depart());
  await nextTick();
  await server.close();
}
