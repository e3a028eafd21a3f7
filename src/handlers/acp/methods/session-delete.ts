import type { Handler } from "../route.ts";

export const sessionDelete: Handler<"session/delete"> = async ({ sessionId }, connection) => {
  await connection.bridge.sessions.delete(sessionId, connection);
  if (connection.has(sessionId)) await connection.closeThread(sessionId);
  return {};
};
