import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { CLI_FILE } from "../../../package.ts";
import type { Wire } from "../play/wire.ts";

/** The client launches a small relay as its agent, so that both halves of a case are played in this process. */
export async function listenForRelay(
  wire: Wire,
  folder: string,
): Promise<{ command: string[]; close(): void }> {
  const address = process.platform === "win32" ? join("\\\\?\\pipe", folder) : `${folder}.sock`;
  const sockets: Socket[] = [];
  const server = createServer((socket) => {
    if (sockets.push(socket) === 1) wire.attach(socket, socket);
    else socket.destroy();
  });
  await once(server.listen(address), "listening");
  return {
    command: [process.execPath, CLI_FILE, "contract", "agent", "--connect", address],
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
