import { setPicker } from "../pickers.ts";
import type { Handler } from "../route.ts";

export const sessionSetModel: Handler<"session/set_model"> = async (
  { sessionId, modelId },
  connection,
) => {
  await setPicker(connection.bridge, connection.thread(sessionId).session, "model", modelId);
  return {};
};
