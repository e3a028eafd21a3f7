import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Bridge } from "../../core/bridge.ts";
import type { Launch } from "../../core/run/client.ts";
import { bridgePath } from "../../dsh/api/home.ts";
import { httpPortFormat } from "../../generated/stored/http-port.gen.ts";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { logFailure } from "../../support/log.ts";
import { StateFile } from "../../support/state-file.ts";
import { send, sendFailure } from "../handshake.ts";
import { Endpoint } from "./endpoint.ts";

const LOOPBACK = "127.0.0.1";

/** What the host tells the launcher, as one more `Reply` after the handshake. */
export interface Listening {
  url: string;
  endpointFile: string;
  tokenFile: string | undefined;
}

/** Serves HTTP for as long as the launcher on `socket` stays. */
export async function serveMcpHttp(bridge: Bridge, socket: Socket, launch: Launch): Promise<void> {
  const hasLeft = new Promise((resolve) => {
    if (socket.destroyed) resolve(undefined);
    socket.once("end", resolve).once("close", resolve).resume();
  });
  // The launcher says when the port is free, since it holds that port between hosts.
  await Promise.race([new Promise((resolve) => socket.once("data", resolve)), hasLeft]);
  const server = createServer();
  let endpoint: Endpoint | undefined;
  try {
    endpoint = await Endpoint.open(bridge, launch);
    server.on("request", endpoint.handle);
    const port = await listen(server, bridge.home, launch.settings.port);
    const url = await endpoint.publish(new URL(`http://${LOOPBACK}:${port}`));
    const result: Listening = { url, endpointFile: endpoint.file, tokenFile: endpoint.tokenFile };
    send(socket, { result });
    await hasLeft;
  } catch (error) {
    sendFailure(socket, error);
  } finally {
    server.close();
    await endpoint?.close().catch(logFailure("closing the endpoint"));
    server.closeAllConnections();
  }
}

/** Clients store the URL, so a port that is taken is an error, and never swapped for another. */
async function listen(server: Server, home: string, wanted: number | undefined): Promise<number> {
  const memory = new StateFile(bridgePath(home, "mcp-http.json"), httpPortFormat);
  const asked = wanted ?? (await memory.read())?.port ?? 0;
  await once(server.listen(asked, LOOPBACK), "listening").catch((error: unknown) => {
    throw new BridgeError(
      "port_unavailable",
      `Cannot listen on port ${asked} (${messageOf(error)}). If \`dsh-bridge mcp --http\` is running already, use that one. Otherwise pick another with --port.`,
    );
  });
  server.on("error", logFailure("accepting an HTTP client"));
  const { port } = server.address() as AddressInfo;
  await memory.update(() => ({ port }));
  return port;
}
