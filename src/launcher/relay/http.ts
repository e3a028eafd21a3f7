// For `mcp --http` the host does the listening, for as long as this process stays. When the host
// ends, this process takes over the port, and starts another host for the first caller.
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { receiveResult } from "../../host/handshake.ts";
import type { Listening } from "../../host/http/listen.ts";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { log } from "../../support/log.ts";
import { STOP_SIGNALS } from "../../support/processes.ts";
import type { SettingFlags } from "../../support/settings.ts";
import { connectToHost } from "../hosts/connect.ts";
import type { HostConnection } from "../hosts/join.ts";
import { hostLost } from "./host-link.ts";
import { LEAVE_LIMIT_MS } from "./relay.ts";

type Host = HostConnection<"mcpHttp">;

export async function serveHttp(flags: SettingFlags): Promise<number> {
  let host = await connectToHost("mcpHttp", {}, flags);
  let isLeaving = false;
  let isBetweenHosts = false;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      if (isBetweenHosts || isLeaving) process.exit(0);
      isLeaving = true;
      const { socket } = host;
      socket.end();
      setTimeout(() => socket.destroy(), LEAVE_LIMIT_MS).unref();
    });
  }
  const address = announce(await startListening(host));

  for (;;) {
    await untilClosed(host);
    if (isLeaving) return 0;
    isBetweenHosts = true;
    log("The host has ended. The next request starts another.");
    const callers = await holdPort(address, async () => {
      host = await connectToHost("mcpHttp", {}, { ...flags, port: address.port });
    });
    isBetweenHosts = false;
    await startListening(host);
    for (const caller of callers) {
      pipeline(caller, connect(Number(address.port), address.hostname), caller, () => {});
    }
  }
}

function announce({ url, endpointFile, tokenFile }: Listening): URL {
  log(`Serving MCP until Ctrl-C. The address is also in ${endpointFile}`);
  if (tokenFile) {
    log(`Clients must send "Authorization: Bearer <token>", with the token in ${tokenFile}`);
  }
  console.log(url);
  return new URL(url);
}

/** The host waits for this word, since the launcher may hold the port until then. */
async function startListening({ socket, folder, close }: Host): Promise<Listening> {
  socket.write("listen\n");
  try {
    return (await receiveResult(socket)) as Listening;
  } catch (error) {
    await close();
    throw error instanceof BridgeError ? error : hostLost(folder);
  }
}

async function untilClosed({ socket, close }: Host): Promise<void> {
  if (!socket.destroyed) await new Promise((resolve) => socket.once("close", resolve).resume());
  await close();
}

/** Listens until a caller has come and `startHost` has worked. Gives those who are waiting by then. */
async function holdPort(
  { port, hostname }: URL,
  startHost: () => Promise<void>,
): Promise<Socket[]> {
  const callers: Socket[] = [];
  const server = createServer({ pauseOnConnect: true }, (caller) => {
    callers.push(caller.on("error", () => {}));
  });
  await once(server.listen(Number(port), hostname), "listening");
  for (;;) {
    await once(server, "connection");
    try {
      await startHost();
      server.close();
      return callers;
    } catch (error) {
      log(messageOf(error));
      for (const caller of callers.splice(0)) caller.destroy();
    }
  }
}
