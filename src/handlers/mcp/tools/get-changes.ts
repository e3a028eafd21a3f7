import { checkpointsOf } from "../../../core/changes/changes.ts";
import { patchPage, review } from "../../../core/changes/review.ts";
import { findWork } from "../../../core/delegation/work.ts";
import type { Handler } from "../route.ts";
import { changedFilesView } from "../views/changes.ts";

export const getChanges: Handler<"dsh_get_changes"> = (
  { session_id, turn, request_id, cursor, max_chars },
  { bridge },
) =>
  bridge.sessions.visit(session_id, async (session) => {
    const turns = findWork(session, turn, request_id)?.turns;
    const checkpoints = await checkpointsOf(session);
    if (!cursor) await checkpoints.recorder.look();
    const found = await review(
      checkpoints,
      turns?.map(({ number }) => number),
    );
    const page = await patchPage(checkpoints.copies, found, { cursor, size: max_chars });
    return {
      session_id,
      ...changedFilesView(found, turns ?? session.ledger.turns),
      diff: page.diff,
      diff_root: found.root.folder,
      has_more: page.nextCursor !== undefined,
      next_cursor: page.nextCursor ?? null,
    };
  });
