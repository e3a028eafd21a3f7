import type { McpOptions } from "../generated/command-options.gen.ts";
import { receive, type Reply } from "../host/handshake.ts";
import type { Listening } from "../host/http/listen.ts";
import { BridgeError } from "../support/errors.ts";
import { log } from "../support/log.ts";
import { STOP_SIGNALS } from "../support/processes.ts";
import type { SettingFlags } from "../support/settings.ts";
import { connectToHost } from "../launcher/hosts/connect.ts";
import { hostLost, LEAVE_LIMIT_MS, relayStdio } from "../launcher/relay/relay.ts";

export async function run({ http, settings }: McpOptions): Promise<number> {
  if (http) return serveHttp(settings);
  if (settings.port !== undefined) throw new BridgeError("invalid_usage", "--port needs --http.");
  return relayStdio("mcp", settings);
}

/** The host does the listening, for as long as this process stays. */
async function serveHttp(settings: SettingFlags): Promise<number> {
  const { socket, folder, close } = await connectToHost("mcpHttp", {}, settings);
  const closed = new Promise((resolve) => socket.once("close", resolve));
  const lost = hostLost(folder);
  let isLeaving = false;
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      isLeaving = true;
      socket.end();
      setTimeout(() => socket.destroy(), LEAVE_LIMIT_MS).unref();
    });
  }
  try {
    const reply = await receive<Reply<Listening>>(socket).catch(() => Promise.reject(lost));
    if ("error" in reply) throw new BridgeError(reply.error.code, reply.error.message);
    const { url, endpointFile, tokenFile } = reply.result;
    log(`Serving MCP until Ctrl-C. The address is also in ${endpointFile}`);
    if (tokenFile) {
      log(`Clients must send "Authorization: Bearer <token>", with the token in ${tokenFile}`);
    }
    console.log(url);
    socket.resume();
    await closed;
    if (isLeaving) return 0;
    throw lost;
  } finally {
    await close();
  }
}
