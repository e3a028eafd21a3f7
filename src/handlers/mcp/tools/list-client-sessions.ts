import { hasCode } from "../../../support/errors.ts";
import type { Handler } from "../route.ts";
import { lastTurn, liveness, queueOf } from "../views/status.ts";

export const listClientSessions: Handler<"dsh_list_client_sessions"> = async (
  { only_running, include_archived, limit },
  { bridge, caller },
) => {
  const archived = await bridge.workspaces.archived();
  const ids = caller
    .ownedIds()
    .filter((id) => include_archived || !archived.has(id))
    .filter((id) => !only_running || bridge.sessions.find(id)?.isRunning);
  const rows = ids.slice(0, limit).map((id) =>
    bridge.sessions
      .visit(id, (session) => ({
        ...liveness(caller, id, session),
        title: session.ledger.title ?? null,
        workspace: session.cwd,
        archived: archived.has(id),
        queued: queueOf(session).total,
        last_turn: lastTurn(session),
      }))
      // An editor may have deleted it.
      .catch((error: unknown) =>
        hasCode(error, "session_not_found") ? [] : Promise.reject(error),
      ),
  );
  return { client_id: caller.id, sessions: (await Promise.all(rows)).flat(), total: ids.length };
};
