import { readSteps, type ReadCounts } from "../../../core/delegation/activity.ts";
import { BridgeError } from "../../../support/errors.ts";
import type { Handler } from "../route.ts";
import { liveness } from "../views/status.ts";

const PAGE_CHARACTERS = 8000;
/** Steps are for people to read, who do not notice this much delay. */
const PAUSE_MS = 100;

interface Cursor {
  position: ReadCounts;
  running: boolean;
}

export const watch: Handler<"dsh_watch"> = ({ session_id, cursor, wait, timeout_seconds }, call) =>
  call.bridge.sessions.visit(session_id, async (session) => {
    const from = cursor === undefined ? undefined : decode(cursor);
    const over = call.startWait(timeout_seconds);
    const isRunning = () => liveness(call.caller, session_id, session).running;
    for (;;) {
      const running = isRunning();
      const { lastSeq } = session.ledger;
      const { steps, position, hasMore } = await readSteps(
        session,
        from?.position,
        PAGE_CHARACTERS,
      );
      if (!from || !wait || over.aborted || steps.length > 0 || (from.running && !running)) {
        const next = encode({ position, running });
        return { steps, cursor: next, running, has_more: hasMore, session_id };
      }
      // A subagent's events do not move `lastSeq`, so running work is read again after each pause.
      const isUnchanged = () =>
        !session.isRunning && session.ledger.lastSeq === lastSeq && isRunning() === running;
      do {
        await session.changed.next(over, PAUSE_MS);
        await session.sync();
      } while (!over.aborted && isUnchanged());
    }
  });

const encode = (cursor: Cursor): string =>
  Buffer.from(JSON.stringify(cursor)).toString("base64url");

function decode(text: string): Cursor {
  try {
    const { position, running } = JSON.parse(Buffer.from(text, "base64url").toString()) as Cursor;
    if (Object.values(position).every(Number.isInteger)) return { position, running };
  } catch {
    // The error below says it better.
  }
  throw new BridgeError("invalid_params", "cursor is not one that dsh_watch gave. Leave it out.");
}
