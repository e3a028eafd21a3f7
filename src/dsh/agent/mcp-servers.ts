import { messageOf } from "../../support/errors.ts";
import { hideInLog } from "../../support/secrets.ts";
import { shortDigest } from "../../support/digest.ts";
import type { DshContext } from "../api/context.ts";
import { trustedEnvironment } from "../sandbox/programs.ts";
import { withToolsJudgedAlone } from "./mcp-tool-lists.ts";
import { exactly, variablesOf, type Variables } from "./variables.ts";

export type ToolServer = {
  name: string;
  /** The variables of the run that a program serves. Its own `env` goes over them. */
  inherited?: Variables;
} & (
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
  const hash = shortDigest(name, 6);
  return `${name.replace(/[^\w-]/g, "_").slice(0, 25)}-${hash}`;
}

export interface Mount {
  /** Resolves once the tools are there, or with the reason why they will not be. */
  failure: Promise<string | undefined>;
  /** The tools that were left out, each with the reason. */
  badTools: Set<string>;
  dispose(): Promise<void>;
}

export async function mountServer(
  agentCtx: DshContext,
  { name, inherited, ...server }: ToolServer,
): Promise<Mount> {
  const client = await import("@deepseek-ai/dsh-mcp-client");
  const config = client.Config({
    ...server,
    serverName: legalServerName(name),
    failOnStartupError: true,
  });
  // What a server prints, and why it failed, go to the host's log.
  hideInLog(server.transport === "stdio" ? server.env : server.headers);
  const env = server.transport === "stdio" && environmentOf(agentCtx, server, inherited);
  const badTools = new Set<string>();
  // The plugin's own schema would refuse the entries that unset a variable.
  const apply = async (ctx: DshContext) =>
    withToolsJudgedAlone(badTools, () => client.apply(ctx, { ...config, ...(env && { env }) }));
  const fiber = agentCtx.plugin({ name: client.name, inject: client.inject, apply });
  return {
    failure: Promise.resolve(fiber).then(
      () => undefined,
      (error: Error) => messageOf(error.cause ?? error),
    ),
    badTools,
    dispose: () => fiber.dispose(),
  };
}

/** A server runs outside the sandbox, so its PATH has no folder that an agent can write. */
function environmentOf(
  ctx: DshContext,
  { env, cwd }: { env: Variables; cwd: string },
  inherited: Variables = {},
) {
  const { home } = ctx.get("profileContext")!;
  return exactly({ ...trustedEnvironment(variablesOf(home, inherited), home, cwd), ...env });
}
