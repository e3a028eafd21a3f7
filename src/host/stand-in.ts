import type { Bridge } from "../core/bridge.ts";
import { bridgePath } from "../dsh/api/home.ts";
import { toldNoticesFormat } from "../generated/stored/told-notices.gen.ts";
import { logFailure } from "../support/log.ts";
import { StateFile } from "../support/state-file.ts";
import type { RunningDsh } from "./handshake.ts";

/** What changes when the pinned dsh runs in place of the user's, or in a home that theirs uses. */
export function standIn(bridge: Bridge, { notice, sharesHome }: RunningDsh): void {
  const { dsh } = bridge.services;
  dsh.store.isShared = sharesHome;
  dsh.notice = notice;
  if (notice !== undefined) announce(bridge, notice);
}

/**
 * Tells the user, at their first prompt, that the pinned dsh runs in place of theirs. A file keeps what
 * was said, so that later hosts repeat it only if the reason changes. What a calling agent is told may
 * never reach a person, so each protocol has its own.
 */
function announce(bridge: Bridge, notice: string): void {
  const told = new StateFile(bridgePath(bridge.home, "told.json"), toldNoticesFormat);
  const handled = new Set<string>();
  bridge.sessions.extend({
    attach: (session) => ({
      async beforeRun({ client }) {
        if (!client || handled.has(client.protocol)) return;
        handled.add(client.protocol);
        const earlier = await told.read().catch(() => undefined);
        if (earlier?.byProtocol[client.protocol] === notice) return;
        session.tellUser({ title: "The pinned dsh is running", description: notice }, client);
        await told
          .update((latest) => ({
            byProtocol: { ...latest?.byProtocol, [client.protocol]: notice },
          }))
          .catch(logFailure("noting that the user was told"));
      },
    }),
  });
}
