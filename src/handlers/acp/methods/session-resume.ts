import type { Handler } from "../route.ts";
import { reopen } from "../session-setup.ts";

export const sessionResume: Handler<"session/resume"> = (params, connection) =>
  reopen(connection, params, false);
