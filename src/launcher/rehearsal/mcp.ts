import { Client } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { VERSION } from "../../package.ts";
import { TALK_LIMIT_MS, withLauncher, type Invocation } from "./launcher.ts";

/** Plays the calling agent: starts the server, connects, and hands the client to `talk`. */
export function withMcpServer<Result>(
  invocation: Invocation,
  talk: (client: Client) => Promise<Result>,
): Promise<Result> {
  return withLauncher(invocation, async ({ stdin, stdout }) => {
    const client = new Client(
      { name: "dsh-bridge", version: VERSION },
      { capabilities: { elicitation: { form: {} } } },
    );
    // The framing is the same both ways, and only this transport takes streams that are already open.
    await client.connect(new StdioServerTransport(stdout, stdin), { timeout: TALK_LIMIT_MS });
    try {
      return await talk(client);
    } finally {
      await client.close();
    }
  });
}
