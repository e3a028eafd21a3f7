import { Client } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { ErrorCode } from "../../generated/errors.gen.ts";
import type { ToolName, Tools } from "../../generated/mcp/types.gen.ts";
import { connectToHost } from "../../launcher/hosts/connect.ts";
import { hostLost } from "../../launcher/relay/host-link.ts";
import { LEAVE_LIMIT_MS } from "../../launcher/relay/relay.ts";
import { VERSION } from "../../package.ts";
import { untilAborted, withinTime } from "../../support/async.ts";
import { BridgeError } from "../../support/errors.ts";
import type { SettingFlags } from "../../support/settings.ts";
import { askForApproval, canAskPerson } from "./person.ts";
import { say } from "./terminal.ts";

/** The tools bound their own waits, so this only has to be longer than any of them. */
const CALL_LIMIT_MS = 24 * 3600 * 1000;

export type CallTool = <Name extends ToolName>(
  name: Name,
  input: Partial<Tools[Name]["input"]>,
) => Promise<Tools[Name]["output"]>;

/** Joins a host as an MCP client would, for as long as `use` runs. */
export async function withTools<Result>(
  settings: SettingFlags,
  use: (call: CallTool) => Promise<Result>,
): Promise<Result> {
  const host = await connectToHost("mcp", {}, { ...settings, tools: "all" }, say);
  const lost = new AbortController();
  const closed = new Promise((resolve) => host.socket.once("close", resolve));
  void closed.then(() => lost.abort(hostLost(host.folder)));
  const client = new Client(
    { name: "dsh-bridge", version: VERSION },
    { capabilities: canAskPerson() ? { elicitation: { form: {} } } : {} },
  );
  if (canAskPerson()) {
    client.setRequestHandler("elicitation/create", ({ params }, { mcpReq }) =>
      askForApproval(params.message, mcpReq.signal),
    );
  }

  const call: CallTool = async (name, input) => {
    const result = client.callTool({ name, arguments: input }, { timeout: CALL_LIMIT_MS });
    const { isError, content, structuredContent } = await untilAborted(result, lost.signal);
    if (!isError) return structuredContent as never;
    const [{ text }] = content as [{ type: "text"; text: string }];
    const { code, message } = JSON.parse(text) as { code: ErrorCode; message: string };
    if (code !== "invalid_params") throw new BridgeError(code, message);
    // A tool's list of its arguments means nothing to someone who typed flags.
    throw new BridgeError("invalid_usage", message.split(` ${name} takes `)[0]!);
  };

  try {
    // The framing is the same both ways, and only this transport takes a stream that is already open.
    const connecting = client.connect(new StdioServerTransport(host.socket, host.socket));
    host.socket.resume();
    await untilAborted(connecting, lost.signal);
    return await use(call);
  } finally {
    // The host closes its side once it has stopped this client's jobs and saved its sessions.
    host.socket.end().resume();
    await withinTime(closed, LEAVE_LIMIT_MS).catch(() => undefined);
    await client.close();
    await host.close();
  }
}
