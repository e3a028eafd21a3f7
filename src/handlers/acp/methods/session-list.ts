import { basename } from "node:path";
import { checkAbsolute } from "../../../core/session/folders.ts";
import { logFailure } from "../../../support/log.ts";
import { resolveLinks } from "../../../support/paths.ts";
import type { Handler } from "../route.ts";

const PAGE_SIZE = 100;

export const sessionList: Handler<"session/list"> = async (
  { cwd, cursor },
  { bridge, projects },
) => {
  const page = await bridge.directory.list({
    cwd: cwd == null ? undefined : checkAbsolute("cwd", cwd),
    cursor: cursor ?? undefined,
    limit: PAGE_SIZE,
    // If the list of archived sessions cannot be read, all sessions are shown.
    hidden: await bridge.workspaces.archived().catch(logFailure("reading the archive marks")),
  });
  const foreign = cwd == null ? await foreignFolders(page.sessions, projects) : new Set();
  const extraFolders = await bridge.extraFolders.all();
  const sessions = page.sessions.map((session) => ({
    sessionId: session.id,
    cwd: session.cwd,
    additionalDirectories: extraFolders.get(session.id),
    title: foreign.has(session.cwd)
      ? `[${basename(session.cwd) || session.cwd}] ${session.title ?? "Untitled"}`
      : session.title,
    updatedAt: new Date(session.updatedAt).toISOString(),
  }));
  return { sessions, nextCursor: page.nextCursor };
};

/** Zed lists the sessions of all projects by title alone, so those of other projects need a label. */
async function foreignFolders(
  sessions: { cwd: string }[],
  projects: Set<string>,
): Promise<Set<string>> {
  if (projects.size === 0) return new Set();
  const own = new Set(await Promise.all([...projects].map(resolveLinks)));
  const others = [...new Set(sessions.map(({ cwd }) => cwd)).difference(projects)];
  const real = await Promise.all(others.map(resolveLinks));
  return new Set(others.filter((_, i) => !own.has(real[i]!)));
}
