import { isDeepStrictEqual } from "node:util";
import type { Agent } from "../../dsh/agent/agent.ts";
import type { Mount, ToolServer } from "../../dsh/agent/mcp-servers.ts";
import type { BridgeNoticeData } from "../../generated/events.gen.ts";
import { withinTime } from "../../support/async.ts";
import { messageOf } from "../../support/errors.ts";

/** dsh would wait two minutes for a silent server. One that answers later still gets its tools in. */
const PATIENCE_SECONDS = 10;

interface Started {
  server: ToolServer;
  mount: Promise<Mount>;
}

const startedFor = new WeakMap<Agent, Started[]>();

/** Gives the agent exactly these MCP servers, and says which of the new ones failed. */
export async function useToolServers(
  agent: Agent,
  servers: ToolServer[],
  inherited: Record<string, string>,
): Promise<BridgeNoticeData[]> {
  const wanted = [...new Map(servers.map((server) => [server.name, server])).values()].map(
    (server) => (server.transport === "stdio" ? { ...server, inherited } : server),
  );
  const previous = startedFor.get(agent) ?? [];
  const kept = previous.filter(({ server }) =>
    wanted.some((other) => isDeepStrictEqual(other, server)),
  );
  // A name must be free before another server can take it.
  const stopped = Promise.allSettled(
    previous
      .filter((entry) => !kept.includes(entry))
      .map(async ({ mount }) => (await mount).dispose()),
  );
  const added = wanted
    .filter(({ name }) => !kept.some(({ server }) => server.name === name))
    .map((server) => ({ server, mount: stopped.then(() => agent.mount(server)) }));
  startedFor.set(agent, [...kept, ...added]);

  const notices = added.map(async ({ server, mount }) => {
    const failure = mount.then((mounted) => mounted.failure, messageOf);
    const description = await withinTime(failure, PATIENCE_SECONDS * 1000).catch(
      () =>
        `It did not answer within ${PATIENCE_SECONDS} s, so this turn goes on without its tools.`,
    );
    if (description) return { title: `MCP server ${server.name} is unavailable`, description };
    const bad = [...(await mount).badTools].join(", ");
    return bad
      ? { title: `Tools of MCP server ${server.name} were left out`, description: bad }
      : [];
  });
  await stopped;
  return (await Promise.all(notices)).flat();
}
