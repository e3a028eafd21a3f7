import type { Bridge } from "../../core/bridge.ts";
import type { Launch } from "../../core/run/client.ts";
import type { Capabilities } from "../../generated/acp/capabilities.gen.ts";
import type { AuthAccount, AuthMethod } from "../../generated/acp/types.gen.ts";

export const AUTH_METHOD_ID = "deepseek-api-key";

/** A terminal method may be offered only to a client that asked for one. */
export function authMethod(bridge: Bridge, launch: Launch, capabilities: Capabilities): AuthMethod {
  const name = "Enter a DeepSeek API key";
  const [command, ...args] = launch.command;
  // Older Zed runs this command without the agent's variables, so it has to be told which home to store the key in.
  const olderForm = {
    label: name,
    command,
    args: [...args, "login"],
    env: { ...launch.commandEnv, DSH_HOME: bridge.home },
  };
  const method = {
    id: AUTH_METHOD_ID,
    name,
    description: "Run `dsh-bridge login` to store a key for all of dsh.",
  };
  if (!capabilities.terminalAuth && !capabilities.terminalAuthMeta) return method;
  return {
    ...method,
    type: "terminal",
    args: ["login"],
    _meta: capabilities.terminalAuthMeta ? { "terminal-auth": olderForm } : undefined,
  };
}

/** Every way in which dsh can reach a model now. */
export async function accountsOf({ account, models }: Bridge): Promise<AuthAccount[]> {
  const { keySource, hasAccount } = await account.status();
  const others = (await models.list()).filter(({ provider }) => !provider.startsWith("deepseek-"));
  const source = keySource === "file" ? "Stored by dsh" : "From the environment or a .env file";
  return [
    ...(keySource ? [{ label: "DeepSeek API key", description: source }] : []),
    ...(hasAccount ? [{ label: "DeepSeek account" }] : []),
    ...[...new Set(others.map(({ providerName }) => providerName))].map((label) => ({ label })),
  ];
}
