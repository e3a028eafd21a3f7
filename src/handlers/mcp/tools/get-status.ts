import type { Handler } from "../route.ts";
import { sessionStatus } from "../views/status.ts";

export const getStatus: Handler<"dsh_get_status"> = ({ session_id }, { bridge, caller }) =>
  bridge.sessions.visit(session_id, (session) => sessionStatus(caller, session));
