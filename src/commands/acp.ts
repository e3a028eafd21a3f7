import type { AcpOptions } from "../generated/command-options.gen.ts";
import { relayStdio } from "../launcher/relay/relay.ts";

export async function run({ action, settings }: AcpOptions): Promise<number> {
  if (action === "login") return (await import("./login.ts")).run({ settings });
  return relayStdio("acp", settings);
}
