import { changesOf, diffPage } from "../../../core/changes/changes.ts";
import { findWork } from "../../../core/delegation/work.ts";
import type { Handler } from "../route.ts";
import { changedFiles } from "../views/changes.ts";

export const getChanges: Handler<"dsh_get_changes"> = (
  { session_id, turn, request_id, cursor, max_chars },
  { bridge },
) =>
  bridge.sessions.visit(session_id, async (session) => {
    const { turns } = findWork(session, turn, request_id) ?? session.ledger;
    const changes = changesOf(session, turns);
    const { diff, nextCursor } = await diffPage(bridge, session, changes, {
      cursor,
      size: max_chars,
    });
    return {
      session_id,
      ...changedFiles(changes, turns),
      diff,
      has_more: nextCursor !== undefined,
      next_cursor: nextCursor ?? null,
    };
  });
