import { applyTask } from "../../../core/delegation/settle.ts";
import type { Handler } from "../route.ts";
import { settlementView } from "../views/settlement.ts";

const AFTER_CONFLICTS =
  "Call dsh_discard_changes, then have the session redo its work with dsh_send_message: it gets a fresh copy. Or merge by hand from dsh_get_changes.";

export const applyChanges: Handler<"dsh_apply_changes"> = ({ session_id }, { caller }) =>
  caller.act(session_id, async (session) => {
    const settlement = await applyTask(caller, session);
    const { left: _left, ...files } = settlementView(settlement);
    const applied = files.conflicts.length === 0;
    const next = applied ? undefined : AFTER_CONFLICTS;
    return { applied, ...files, next, project: settlement.project, session_id };
  });
