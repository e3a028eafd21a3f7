import type { WorkspaceRegistry } from "../../dsh/page/workspace-registry.ts";
import { BoundedMap } from "../../support/bounded-map.ts";
import type { Workspace, Workspaces } from "./workspaces.ts";

const MOST_DRAFTS = 1000;

/** Beside the page: its own workspaces and marks. It knows no session before the first prompt, so those are kept here. */
export class SharedWorkspaces implements Workspaces {
  readonly #registry: WorkspaceRegistry;
  readonly #own: Workspaces;
  /** The folders of new sessions. dsh files each when it stores it. */
  readonly #drafts = new BoundedMap<string, string>(MOST_DRAFTS);

  constructor(registry: WorkspaceRegistry, own: Workspaces) {
    this.#registry = registry;
    this.#own = own;
  }

  async list(): Promise<Workspace[]> {
    const drafts = Map.groupBy([...this.#drafts.keys()].reverse(), (id) => this.#drafts.get(id));
    return this.#registry.list().map((workspace) => ({
      ...workspace,
      sessionIds: [...new Set([...(drafts.get(workspace.path) ?? []), ...workspace.sessionIds])],
    }));
  }

  async attach(path: string, sessionId: string): Promise<void> {
    await this.#registry.register(path);
    this.#drafts.set(sessionId, path);
  }

  remove(id: string): Promise<void> {
    return this.#registry.remove(id);
  }

  async archived(): Promise<{ has(sessionId: string): boolean }> {
    const own = await this.#own.archived();
    return { has: (id) => own.has(id) || this.#registry.isArchived(id) };
  }

  async setArchived(sessionId: string, isArchived: boolean): Promise<void> {
    if (!isArchived) await this.#registry.restore(sessionId);
    else if (await this.#registry.archive(sessionId)) return;
    await this.#own.setArchived(sessionId, isArchived);
  }
}
