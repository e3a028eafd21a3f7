import type { Handler } from "../route.ts";
import { create } from "../session-setup.ts";

export const sessionFork: Handler<"session/fork"> = (params, connection) =>
  create(connection, params, (cwd) =>
    connection.bridge.sessions.fork(params.sessionId, connection, cwd),
  );
