import type { Handler } from "../route.ts";
import { reopen } from "../session-setup.ts";

export const sessionLoad: Handler<"session/load"> = (params, connection) =>
  connection.inOrder(params.sessionId, () => reopen(connection, params, true));
