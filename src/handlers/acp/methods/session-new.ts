import type { Handler } from "../route.ts";
import { foldersOf, setUp } from "../session-setup.ts";

export const sessionNew: Handler<"session/new"> = async (params, connection) => {
  const session = await connection.bridge.sessions.create(connection, await foldersOf(params));
  return { sessionId: session.id, ...(await setUp(connection, session, params)) };
};
