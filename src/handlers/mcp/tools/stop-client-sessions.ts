import type { Handler } from "../route.ts";

export const stopClientSessions: Handler<"dsh_stop_client_sessions"> = async (
  _input,
  { bridge, caller },
) => {
  const running = caller
    .ownedIds()
    .flatMap((id) => bridge.sessions.find(id) ?? [])
    .filter(({ isRunning, prompts }) => isRunning && !prompts.isPagesAlone);
  const sessions = running.map(({ id, prompts }) => ({
    session_id: id,
    stopped: true,
    cleared: prompts.waiting.length,
  }));
  await Promise.all(running.map(({ prompts }) => prompts.stopAll()));
  return { client_id: caller.id, count: sessions.length, sessions };
};
