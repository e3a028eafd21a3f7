// Both load on demand, so that an editor never waits for the MCP SDK.
import type { Service } from "../service.ts";

export const mcp: Service = {
  answer: () => null,
  serve: async (...client) => (await import("../../handlers/mcp/serve.ts")).serveMcp(...client),
};

export const mcpHttp: Service = {
  answer: () => null,
  serve: async (...client) => (await import("../http/listen.ts")).serveMcpHttp(...client),
};
