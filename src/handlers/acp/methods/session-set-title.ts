import type { Handler } from "../route.ts";

export const sessionSetTitle: Handler<"session/set_title"> = async (
  { sessionId, title },
  connection,
) => ({
  title: await connection.bridge.sessions.borrow(sessionId, connection, (session) =>
    session.rename(title),
  ),
});
