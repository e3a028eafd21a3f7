import type { Handler } from "../route.ts";

export const sessionSetMode: Handler<"session/set_mode"> = async (
  { sessionId, modeId },
  connection,
) => {
  await connection.thread(sessionId).session.settings.setMode(modeId);
  return {};
};
