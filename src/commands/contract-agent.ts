import { once } from "node:events";
import { connect } from "node:net";
import type { ContractAgentOptions } from "../generated/command-options.gen.ts";

export async function run({ connect: address }: ContractAgentOptions): Promise<number> {
  // A run starts this once for each case, so that path loads nothing else.
  if (!address) return (await import("./contract/editor-agent.ts")).serveEditor();
  const runner = connect(address);
  process.stdin.pipe(runner).pipe(process.stdout);
  process.stdout.on("error", () => runner.destroy());
  await once(runner, "close");
  process.stdin.destroy();
  return 0;
}
