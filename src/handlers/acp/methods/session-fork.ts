import { BridgeError } from "../../../support/errors.ts";
import type { Handler } from "../route.ts";
import { create } from "../session-setup.ts";

export const sessionFork: Handler<"session/fork"> = (params, connection) =>
  create(connection, params, async (cwd) => {
    const { sessions } = connection.bridge;
    const count = params._meta?.rewind;
    if (!count) return sessions.fork(params.sessionId, connection, cwd);
    if (typeof count !== "number") {
      throw new BridgeError("invalid_params", "_meta.rewind must be a number of prompts.");
    }
    const { promptAt } = await import("../../../core/changes/prompts.ts");
    const { first } = await sessions.visit(params.sessionId, (source) => promptAt(source, count));
    return sessions.fork(params.sessionId, connection, cwd, first.startSeq);
  });
