import { stopDelegated } from "../../../core/delegation/stop.ts";
import type { Handler } from "../route.ts";

export const stopClientSessions: Handler<"dsh_stop_client_sessions"> = async (
  _input,
  { bridge, caller },
) => {
  const owned = caller.ownedIds().flatMap((id) => bridge.sessions.find(id) ?? []);
  const all = await Promise.all(
    owned.map(async (session) => ({ session_id: session.id, ...(await stopDelegated(session)) })),
  );
  const sessions = all.filter(({ stopped, cleared }) => stopped || cleared > 0);
  return { client_id: caller.id, count: sessions.length, sessions };
};
