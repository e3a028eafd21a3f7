import type { Services } from "../../generated/dsh/services.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import type { DshContext } from "../api/context.ts";
import type { Workspace } from "./page-workspaces.ts";

/** The page's workspaces and archive marks, where its process is ours too and they can be changed. */
export class WorkspaceRegistry {
  readonly #ctx: DshContext;
  readonly #isWorkOurs: (sessionId: string) => boolean;

  constructor(ctx: DshContext, isWorkOurs: (sessionId: string) => boolean) {
    this.#ctx = ctx;
    this.#isWorkOurs = isWorkOurs;
  }

  list(): Workspace[] {
    return this.#registry.list().map(({ id, path, title, sessionIds }) => ({
      id,
      path,
      title,
      sessionIds,
    }));
  }

  async register(path: string): Promise<void> {
    await this.#registry.create(path);
  }

  /** Files a session that dsh has stored under the workspace of its folder, if there is one. */
  async file(sessionId: string, cwd: string): Promise<void> {
    await (await this.#registry.resolveByPath(cwd))?.attachSession(sessionId);
  }

  async remove(id: string): Promise<void> {
    await this.#registry.delete(id);
  }

  isArchived(sessionId: string): boolean {
    return this.#registry.archivedSessionIds.includes(sessionId);
  }

  /** False if dsh has not stored the session. */
  async archive(sessionId: string): Promise<boolean> {
    try {
      await this.#registry.archiveSession(sessionId, { stopActivity: this.#isWorkOurs(sessionId) });
      return true;
    } catch (error) {
      const { name } = error as Error;
      if (name === "WorkspaceUnknownSessionError") return false;
      if (name !== "WorkspaceActiveSessionError") throw error;
      const message =
        "dsh's page has work going on in this session. Wait for it, or stop it there.";
      throw new BridgeError("session_busy", message);
    }
  }

  restore(sessionId: string): Promise<void> {
    return this.#registry.unarchiveSession(sessionId);
  }

  get #registry(): Services["workspaceRegistry"] {
    return this.#ctx.get("workspaceRegistry")!;
  }
}
