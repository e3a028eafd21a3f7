import type { ToolServer } from "../../core/run/client.ts";
import { isMcpServerHttp, isMcpServerStdio } from "../../generated/acp/inbound.gen.js";
import type { BridgeNoticeData } from "../../generated/events.gen.ts";
import { clip } from "../../support/text.ts";
import { explainFailure } from "../../support/validation.ts";

/** Checks a client's MCP servers one by one, so that a bad entry costs only itself. */
export function readServers(entries: object[], cwd: string) {
  const toolServers: ToolServer[] = [];
  const notices: BridgeNoticeData[] = [];
  entries.forEach((entry, i) => {
    const server = serverOf(entry, cwd);
    if (typeof server !== "string") return void toolServers.push(server);
    const name = "name" in entry && typeof entry.name === "string" ? entry.name : `${i + 1}`;
    notices.push({ title: `MCP server ${clip(name, 80)} is unavailable`, description: server });
  });
  return { toolServers, notices };
}

const recordOf = (pairs: { name: string; value: string }[]) =>
  Object.fromEntries(pairs.map(({ name, value }) => [name, value]));

/** The server, or what is wrong with its entry. */
function serverOf(entry: object, cwd: string): ToolServer | string {
  const type = "type" in entry ? entry.type : "url" in entry ? "http" : "stdio";
  if (type === "http" || type === "streamable-http") {
    if (!isMcpServerHttp(entry)) {
      return `In its settings, ${explainFailure(isMcpServerHttp, "it")}.`;
    }
    const { name, url, headers } = entry;
    return { name, transport: "streamable-http", url, headers: recordOf(headers) };
  }
  if (type !== "stdio" && !("command" in entry)) {
    return "dsh speaks only stdio and Streamable HTTP.";
  }
  if (!isMcpServerStdio(entry)) {
    return `In its settings, ${explainFailure(isMcpServerStdio, "it")}.`;
  }
  const { name, command, args, env } = entry;
  return { name, transport: "stdio", command, args, env: recordOf(env), cwd };
}
