import { checkAbsolute } from "../../../core/session/folders.ts";
import type { Handler } from "../route.ts";
import { liveness } from "../views/status.ts";
import { isoTime } from "../views/turn.ts";

export const listSessions: Handler<"dsh_list_sessions"> = async (
  { workspace, limit, include_blank, cursor },
  { bridge, caller },
) => {
  const { sessions, nextCursor } = await bridge.directory.list({
    cwd: workspace && checkAbsolute("workspace", workspace),
    cursor,
    limit,
    includesBlank: include_blank,
    hidden: await bridge.workspaces.archived(),
  });
  return {
    sessions: sessions.map(({ id, title, cwd, isBlank, updatedAt }) => ({
      ...liveness(caller, id, bridge.sessions.find(id)),
      title: title ?? null,
      workspace: cwd,
      blank: isBlank,
      updated_at: isoTime(updatedAt),
    })),
    count: sessions.length,
    has_more: nextCursor !== undefined,
    next_cursor: nextCursor ?? null,
  };
};
