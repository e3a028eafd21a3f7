// An MCP server with one tool, which answers with the server's label.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

export function labelledServer(label) {
  const server = new McpServer({ name: "labelled", version: "1" });
  server.registerTool("label", { description: "Gives the label" }, () => ({
    content: [{ type: "text", text: label }],
  }));
  return server;
}

if (process.env.LABEL) serveStdio(() => labelledServer(process.env.LABEL));
