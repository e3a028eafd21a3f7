import { writeFileSync } from "node:fs";
import type { Bridge } from "../core/bridge.ts";
import { bridgePath } from "../dsh/api/home.ts";
import { readIfPresent } from "../support/files.ts";
import { logFailure } from "../support/log.ts";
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
  bridge.sessions.extend({
    attach: (session) => ({
      beforeRun({ client }) {
        const file = client && bridgePath(bridge.home, `told-${client.protocol}.txt`);
        if (!file || readIfPresent(file) === notice) return;
        session.tellUser({ title: "The pinned dsh is running", description: notice }, client);
        try {
          writeFileSync(file, notice, { mode: 0o600 });
        } catch (error) {
          logFailure("noting that the user was told")(error);
        }
      },
    }),
  });
}
