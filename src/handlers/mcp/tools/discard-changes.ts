import { discardTask } from "../../../core/delegation/settle.ts";
import type { Handler } from "../route.ts";
import { settlementView } from "../views/settlement.ts";

export const discardChanges: Handler<"dsh_discard_changes"> = ({ session_id }, { caller }) =>
  caller.act(session_id, async (session) => {
    const files = settlementView(await discardTask(caller, session));
    return { discarded: files.conflicts.length === 0, ...files, session_id };
  });
