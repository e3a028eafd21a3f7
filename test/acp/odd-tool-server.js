// An MCP server whose list has a good tool, a careless one and a broken one.
import { createInterface } from "node:readline";

const tools = [
  { name: "good", inputSchema: { type: "object" } },
  { name: "careless", inputSchema: {} },
  { name: "broken", inputSchema: { type: "array" } },
];

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const serverInfo = { name: "odd", version: "1" };
  const result = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo,
    },
    "tools/list": { tools },
    "tools/call": { content: [{ type: "text", text: params?.name }] },
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: "Method not found" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});
