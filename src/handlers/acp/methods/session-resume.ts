import type { Handler } from "../route.ts";
import { reopen } from "../session-setup.ts";

export const sessionResume: Handler<"session/resume"> = (params, connection) =>
  connection.inOrder(params.sessionId, () => reopen(connection, params, false));
