import { CLI_FILE } from "../../src/package.ts";
import type { RpcProcess } from "./rpc-process.ts";
import type { Seat } from "./seat.ts";

interface ToolResult<Output> {
  isError?: boolean;
  content: { text: string }[];
  structuredContent: Output;
}

/** An MCP client of `dsh-bridge mcp`. */
export class Caller {
  readonly server: RpcProcess;

  static async open(seat: Seat, env?: Record<string, string>): Promise<Caller> {
    const caller = new Caller(seat.spawn([process.execPath, CLI_FILE, "mcp"], env));
    await caller.server.request("initialize", {
      protocolVersion: "2025-11-25",
      capabilities: {},
      clientInfo: { name: "bench", version: "1" },
    });
    caller.server.send({ method: "notifications/initialized" });
    return caller;
  }

  private constructor(server: RpcProcess) {
    this.server = server;
  }

  async call<Output = Record<string, unknown>>(name: string, input: object): Promise<Output> {
    const params = { name, arguments: input };
    const result = await this.server.request<ToolResult<Output>>("tools/call", params);
    if (result.isError) throw new Error(`${name} failed: ${result.content[0]?.text}`);
    return result.structuredContent;
  }
}
