import { sessionCounter } from "../../../core/delegation/registry.ts";
import type { Handler } from "../route.ts";

export const listWorkspaces: Handler<"dsh_list_workspaces"> = async (
  { limit, offset },
  { bridge },
) => {
  const [all, count] = await Promise.all([bridge.workspaces.list(), sessionCounter(bridge)]);
  return {
    workspaces: all.slice(offset, offset + limit).map((workspace) => ({
      workspace_id: workspace.id,
      path: workspace.path,
      title: workspace.title,
      session_count: count(workspace),
    })),
    total: all.length,
    has_more: offset + limit < all.length,
  };
};
