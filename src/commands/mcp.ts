import type { McpOptions } from "../generated/command-options.gen.ts";
import { relayStdio } from "../launcher/relay/relay.ts";
import { BridgeError } from "../support/errors.ts";

export async function run({ http, settings }: McpOptions): Promise<number> {
  if (http) return (await import("../launcher/relay/http.ts")).serveHttp(settings);
  if (settings.port !== undefined) throw new BridgeError("invalid_usage", "--port needs --http.");
  return relayStdio("mcp", settings);
}
