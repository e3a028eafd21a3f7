import type { StoredSession } from "./stored-session.ts";

const WHILE_OPEN_ELSEWHERE_MS = 200;
const OTHERWISE_MS = 1000;
/** Each change means reading the whole log, so a long session is read less often. */
const REST_PER_READ = 5;

/**
 * Shows a session's followers what another process writes to it, for as long as it has any.
 * `isOurs` says that this process has the agent, whose events come by themselves.
 * Call the result after adding a follower.
 */
export function watchFiles(stored: StoredSession, isOurs: () => boolean): () => void {
  let timer: NodeJS.Timeout | undefined;

  function checkLater(atLeastMs = 0) {
    const usual = stored.isOpenElsewhere ? WHILE_OPEN_ELSEWHERE_MS : OTHERWISE_MS;
    timer = stored.feed.hasFollowers
      ? setTimeout(() => void check(), Math.max(usual, atLeastMs)).unref()
      : undefined;
  }

  async function check() {
    const startedAt = performance.now();
    // A session that cannot be read says so at the next request for it.
    if (!isOurs()) await stored.inOrder.run(async () => isOurs() || stored.sync()).catch(() => {});
    checkLater(Math.min(REST_PER_READ * (performance.now() - startedAt), 10 * OTHERWISE_MS));
  }

  return () => void (timer ?? checkLater());
}
