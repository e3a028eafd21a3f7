import { checkAbsolute } from "../../../core/session/folders.ts";
import { logFailure } from "../../../support/log.ts";
import type { Handler } from "../route.ts";

const PAGE_SIZE = 100;

export const sessionList: Handler<"session/list"> = async ({ cwd, cursor }, { bridge }) => {
  const page = await bridge.directory.list({
    cwd: cwd == null ? undefined : checkAbsolute("cwd", cwd),
    cursor: cursor ?? undefined,
    limit: PAGE_SIZE,
    // Damaged marks must not hide every session.
    hidden: await bridge.workspaces.archived().catch(logFailure("reading the archive marks")),
  });
  const sessions = page.sessions.map((session) => ({
    sessionId: session.id,
    cwd: session.cwd,
    title: session.title,
    updatedAt: new Date(session.updatedAt).toISOString(),
  }));
  return { sessions, nextCursor: page.nextCursor };
};
