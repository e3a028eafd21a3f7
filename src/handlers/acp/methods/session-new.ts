import type { Handler } from "../route.ts";
import { create } from "../session-setup.ts";

export const sessionNew: Handler<"session/new"> = (params, connection) =>
  create(connection, params, (cwd) =>
    connection.bridge.sessions.create(connection, { cwd, extraRoots: [] }),
  );
