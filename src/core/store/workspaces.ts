import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { PageWorkspaces, Workspace } from "../../dsh/page/page-workspaces.ts";
import {
  workspaceListFormat,
  type WorkspaceList,
} from "../../generated/stored/workspace-list.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import { StateFile } from "../../support/state-file.ts";

export type { Workspace };

/** Registered folders and archive marks. */
export interface Workspaces {
  /** The latest used first. `sessionIds` may name sessions that are archived, or gone. */
  list(): Promise<Workspace[]>;
  /** Registers a real path, unless it is registered, and adds the session to it. */
  attach(path: string, sessionId: string): Promise<void>;
  remove(id: string): Promise<void>;
  archived(): Promise<{ has(sessionId: string): boolean }>;
  setArchived(sessionId: string, isArchived: boolean): Promise<void>;
}

/** Past this many, a workspace is dropped once its folder is gone. */
const MOST_WORKSPACES = 100;
const MOST_SESSIONS_EACH = 1000;

const EMPTY: WorkspaceList = { workspaces: [], hidden: [], archived: [] };
const without = (ids: string[], id: string) => ids.filter((other) => other !== id);

/** The bridge's own, laid over those of dsh's web page. */
export class OwnWorkspaces implements Workspaces {
  readonly #file: StateFile<WorkspaceList>;
  readonly #page: PageWorkspaces;
  #marks: { stamp: string; ids: Set<string> } | undefined;

  constructor(stateFolder: string, page: PageWorkspaces) {
    this.#file = new StateFile(join(stateFolder, "workspaces.json"), workspaceListFormat);
    this.#page = page;
  }

  async list(): Promise<Workspace[]> {
    const { workspaces, hidden } = (await this.#file.read()) ?? EMPTY;
    const byPath = new Map(workspaces.map((workspace) => [workspace.path, workspace]));
    for (const theirs of this.#page.read().workspaces) {
      if (hidden.includes(theirs.id)) continue;
      const ours = byPath.get(theirs.path);
      const sessionIds = [...new Set([...(ours?.sessionIds ?? []), ...theirs.sessionIds])];
      byPath.set(theirs.path, { ...theirs, id: ours?.id ?? theirs.id, sessionIds });
    }
    return [...byPath.values()];
  }

  async attach(path: string, sessionId: string): Promise<void> {
    const theirs = this.#page.read().workspaces.find((workspace) => workspace.path === path);
    await this.#file.update(({ workspaces, hidden, archived } = EMPTY) => {
      const ours = workspaces.find((workspace) => workspace.path === path);
      const attached = {
        id: ours?.id ?? theirs?.id ?? `workspace-${randomUUID()}`,
        path,
        title: basename(path) || path,
        sessionIds: [sessionId, ...(ours?.sessionIds ?? [])].slice(0, MOST_SESSIONS_EACH),
      };
      return {
        workspaces: [attached, ...workspaces.filter((workspace) => workspace !== ours)].filter(
          (workspace, index) => index < MOST_WORKSPACES || existsSync(workspace.path),
        ),
        hidden: without(hidden, theirs?.id ?? ""),
        archived,
      };
    });
  }

  async remove(id: string): Promise<void> {
    const path = (await this.list()).find((workspace) => workspace.id === id)?.path;
    const theirs = this.#page.read().workspaces.filter((workspace) => workspace.path === path);
    await this.#file.update(({ workspaces, hidden, archived } = EMPTY) => ({
      workspaces: workspaces.filter((workspace) => workspace.id !== id),
      hidden: [...new Set([...hidden, ...theirs.map((workspace) => workspace.id)])],
      archived,
    }));
  }

  /** For a session that has been deleted. */
  async forget(sessionId: string): Promise<void> {
    const isNamed = ({ workspaces, archived }: WorkspaceList) =>
      archived.includes(sessionId) ||
      workspaces.some(({ sessionIds }) => sessionIds.includes(sessionId));
    // A damaged list must not keep a session from being deleted.
    if (!isNamed((await this.#file.read().catch(() => undefined)) ?? EMPTY)) return;
    await this.#file.update(({ workspaces, hidden, archived } = EMPTY) => ({
      workspaces: workspaces.map((one) => ({
        ...one,
        sessionIds: without(one.sessionIds, sessionId),
      })),
      hidden,
      archived: without(archived, sessionId),
    }));
  }

  async archived(): Promise<{ has(sessionId: string): boolean }> {
    const stamp = fingerprint(this.#file.path);
    if (this.#marks?.stamp !== stamp) {
      this.#marks = { stamp, ids: new Set((await this.#file.read())?.archived) };
    }
    const marks = [this.#marks.ids, this.#page.read().archived];
    return { has: (id) => marks.some((ids) => ids.has(id)) };
  }

  async setArchived(sessionId: string, isArchived: boolean): Promise<void> {
    if (!isArchived && this.#page.read().archived.has(sessionId)) {
      const message = "This session was archived in dsh's web page. Restore it there.";
      throw new BridgeError("session_archived", message);
    }
    await this.#file.update((state = EMPTY) => ({
      ...state,
      archived: [...without(state.archived, sessionId), ...(isArchived ? [sessionId] : [])],
    }));
  }
}
