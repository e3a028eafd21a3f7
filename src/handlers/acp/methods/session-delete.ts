import type { Handler } from "../route.ts";

export const sessionDelete: Handler<"session/delete"> = async ({ sessionId }, connection) => {
  await connection.inOrder(sessionId, async () => {
    await connection.bridge.sessions.delete(sessionId);
    if (connection.has(sessionId)) await connection.closeThread(sessionId);
  });
  return {};
};
