import { createHash } from "node:crypto";
import { messageOf } from "../../support/errors.ts";
import type { DshContext } from "../api/context.ts";

export type ToolServer = { name: string } & (
  | {
      transport: "stdio";
      command: string;
      args: string[];
      env: Record<string, string>;
      cwd: string;
    }
  | { transport: "streamable-http"; url: string; headers: Record<string, string> }
);

/** dsh allows 1 to 32 letters, digits, `_` and `-`. The hash keeps `a.b` and `a b` apart. */
function legalServerName(name: string): string {
  if (/^[\w-]{1,32}$/.test(name)) return name;
  const hash = createHash("sha256").update(name).digest("hex").slice(0, 6);
  return `${name.replace(/[^\w-]/g, "_").slice(0, 25)}-${hash}`;
}

export interface Mount {
  /** Resolves once the tools are there, or with the reason why they will not be. */
  failure: Promise<string | undefined>;
  dispose(): Promise<void>;
}

export async function mountServer(
  agentCtx: DshContext,
  { name, ...server }: ToolServer,
): Promise<Mount> {
  const client = await import("@deepseek-ai/dsh-mcp-client");
  const config = client.Config({
    ...server,
    serverName: legalServerName(name),
    failOnStartupError: true,
  });
  const fiber = agentCtx.plugin(client, config);
  return {
    failure: Promise.resolve(fiber).then(
      () => undefined,
      (error: Error) => messageOf(error.cause ?? error),
    ),
    dispose: () => fiber.dispose(),
  };
}
