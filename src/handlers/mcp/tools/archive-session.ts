import { openElsewhere } from "../../../core/delegation/caller.ts";
import { sessionCounter, workspaceOf } from "../../../core/delegation/registry.ts";
import type { Handler } from "../route.ts";

export const archiveSession: Handler<"dsh_archive_session"> = (
  { session_id, remove_workspace, restore },
  { bridge, caller },
) =>
  bridge.sessions.visit(session_id, async (session) => {
    if (session.turnElsewhere) throw openElsewhere();
    await bridge.workspaces.setArchived(session_id, !restore);
    caller.own(session);
    if (!restore) await session.release();
    const workspace = await workspaceOf(bridge, session_id);
    const remaining = workspace ? (await sessionCounter(bridge))(workspace) : 0;
    const isRemoved = workspace !== undefined && remove_workspace && remaining === 0;
    if (isRemoved) await bridge.workspaces.remove(workspace.id);
    return {
      session_id,
      archived: !restore,
      workspace_id: workspace?.id ?? null,
      workspace_removed: isRemoved,
      workspace_remaining_sessions: remaining,
    };
  });
