import { permissionOf, setMode } from "../../../core/delegation/offer.ts";
import type { Handler } from "../route.ts";

export const setPermission: Handler<"dsh_set_permission"> = (
  { session_id, permission },
  { caller },
) =>
  caller.act(session_id, async (session) => {
    const previous = permissionOf(caller, session.settings.choices);
    await setMode(caller, session, permission);
    const selected = permissionOf(caller, session.settings.choices);
    return {
      session_id,
      previous,
      selected,
      notified: session.ledger.turns.length > 0 && selected.sandbox !== previous.sandbox,
      note: "It applies to this session's later tool calls.",
    };
  });
