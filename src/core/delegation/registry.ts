import { BridgeError } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";
import type { Bridge } from "../bridge.ts";
import type { Workspace } from "../store/workspaces.ts";

export async function findWorkspace({ workspaces }: Bridge, id: string): Promise<Workspace> {
  const workspace = (await workspaces.list()).find((candidate) => candidate.id === id);
  if (workspace) return workspace;
  const message = `workspace_id "${clip(id, 200)}" is not known. List the workspaces, or give a folder's path.`;
  throw new BridgeError("workspace_not_found", message);
}

export async function workspaceOf(
  bridge: Bridge,
  sessionId: string,
): Promise<Workspace | undefined> {
  return (await bridge.workspaces.list()).find(({ sessionIds }) => sessionIds.includes(sessionId));
}

/** Gives a way to count a workspace's sessions that exist and are not archived. */
export async function sessionCounter(bridge: Bridge): Promise<(workspace: Workspace) => number> {
  const [ids, archived] = await Promise.all([bridge.directory.ids(), bridge.workspaces.archived()]);
  return ({ sessionIds }) => sessionIds.filter((id) => ids.has(id) && !archived.has(id)).length;
}
