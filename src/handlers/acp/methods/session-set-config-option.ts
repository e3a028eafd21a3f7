import { configOptionsOf, setPicker } from "../pickers.ts";
import type { Handler } from "../route.ts";

export const sessionSetConfigOption: Handler<"session/set_config_option"> = async (
  { sessionId, configId, value },
  connection,
) => {
  const { session } = connection.thread(sessionId);
  await setPicker(connection.bridge, session, configId, value);
  // Another preset has other commands.
  if (configId === "preset") await session.announceCommands();
  return { configOptions: configOptionsOf(await session.settings.pickers()) };
};
