import { isDeepStrictEqual } from "node:util";
import type { Agent } from "../dsh/agent.ts";
import type { Mount, ToolServer } from "../dsh/mcp-servers.ts";
import type { BridgeNoticeData } from "../generated/events.gen.ts";
import { untilAborted } from "../support/async.ts";
import { messageOf } from "../support/errors.ts";

/** dsh would wait two minutes for a silent server. One that answers later still gets its tools in. */
const PATIENCE_SECONDS = 10;

interface Started {
  server: ToolServer;
  mount?: Mount;
}

/** The MCP servers that a session's clients brought. They hold secrets, so they are never stored. */
export class ToolServers {
  readonly #wanted = new Map<string, ToolServer>();
  readonly #started = new WeakMap<Agent, Map<string, Started>>();

  add(servers: ToolServer[]): void {
    for (const server of servers) this.#wanted.set(server.name, server);
  }

  /** Starts the servers that the agent lacks, and says which of them failed. */
  async start(agent: Agent): Promise<BridgeNoticeData[]> {
    const failures = [...this.#wanted.values()].map(async (server) => {
      const description = await this.#start(agent, server).catch(messageOf);
      return description ? { title: `MCP server ${server.name} is unavailable`, description } : [];
    });
    return (await Promise.all(failures)).flat();
  }

  async #start(agent: Agent, server: ToolServer): Promise<string | undefined> {
    const started = this.#started.get(agent) ?? new Map<string, Started>();
    this.#started.set(agent, started);
    const previous = started.get(server.name);
    if (isDeepStrictEqual(previous?.server, server)) return undefined;

    const entry: Started = { server };
    started.set(server.name, entry);
    await previous?.mount?.dispose();
    entry.mount = await agent.mount(server);
    return untilAborted(entry.mount.failure, AbortSignal.timeout(PATIENCE_SECONDS * 1000)).catch(
      () =>
        `It did not answer within ${PATIENCE_SECONDS} s, so this turn goes on without its tools.`,
    );
  }
}
