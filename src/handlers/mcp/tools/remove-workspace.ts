import { findWorkspace, sessionCounter } from "../../../core/delegation/registry.ts";
import { BridgeError } from "../../../support/errors.ts";
import type { Handler } from "../route.ts";

export const removeWorkspace: Handler<"dsh_remove_workspace"> = async (
  { workspace_id, only_if_empty },
  { bridge },
) => {
  const workspace = await findWorkspace(bridge, workspace_id);
  const session_count = (await sessionCounter(bridge))(workspace);
  if (only_if_empty && session_count > 0) {
    const message = `This workspace has sessions (${session_count}). Archive them, or set only_if_empty to false.`;
    throw new BridgeError("workspace_not_empty", message, { session_count });
  }
  await bridge.workspaces.remove(workspace_id);
  return { workspace_id, path: workspace.path, removed: true, session_count };
};
