import type { Handler } from "../route.ts";

export const sessionClose: Handler<"session/close"> = async ({ sessionId }, connection) => {
  await connection.inOrder(sessionId, () => connection.closeThread(sessionId));
  return {};
};
