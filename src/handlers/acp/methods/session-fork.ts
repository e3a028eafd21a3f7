import type { Handler } from "../route.ts";
import { foldersOf, setUp } from "../session-setup.ts";

export const sessionFork: Handler<"session/fork"> = async (params, connection) => {
  const session = await connection.bridge.sessions.fork(
    params.sessionId,
    connection,
    await foldersOf(params),
  );
  return { sessionId: session.id, ...(await setUp(connection, session, params)) };
};
