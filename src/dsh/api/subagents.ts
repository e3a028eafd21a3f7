// dsh 0.2.2-rc.3 replaced the calls that wait for subagents and stop them.
import type { RawAgent, SessionHeader } from "./context.ts";
import type { RequiredServices } from "./services.ts";

const INTERRUPT_AGAIN_MS = 20;

/** Resolves once no subagent of `agent` is working. True if one was, since its report then wakes the agent. */
export function waitForSubagents(
  { subagents }: RequiredServices,
  agent: RawAgent,
): Promise<boolean> {
  return subagents.waitForChildren?.(agent) ?? subagents.waitForTreeWork!(agent);
}

/**
 * Stops the subagents of `agent`, which can still start others afterwards.
 * `descendants` gives their ids as they are now, with the subagents' own subagents.
 */
export async function stopSubagents(
  services: RequiredServices,
  agent: RawAgent,
  descendants: () => string[],
): Promise<void> {
  const { agents, subagents } = services;
  if (subagents.drainChildren) {
    const isChild = (id: string) => agents.get(id)?.session.header.parentSession === agent.id;
    return subagents.drainChildren(agent, descendants().filter(isChild));
  }
  // `interrupt` only signals, and a subagent's last report can wake the one that started it.
  const interruptAll = () => {
    for (const id of descendants()) {
      const child = agents.get(id);
      // What waits in its inbox would keep it open, and run when it is next woken.
      if (child) child.cancel({ kind: "user" });
      else subagents.interrupt!(id, { kind: "ancestor", agent });
    }
  };
  interruptAll();
  const again = setInterval(interruptAll, INTERRUPT_AGAIN_MS);
  await waitForSubagents(services, agent).finally(() => clearInterval(again));
}

/** A fork names a parent too, so only `origin` marks a subagent. */
export const parentOfSubagent = (header: SessionHeader): string | undefined =>
  header.origin === "subagent" ? header.parentSession : undefined;
