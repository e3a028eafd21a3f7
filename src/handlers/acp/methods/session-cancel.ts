import type { Handler } from "../route.ts";

export const sessionCancel: Handler<"session/cancel"> = async ({ sessionId }, connection) => {
  if (!connection.has(sessionId)) return;
  const { prompts } = connection.thread(sessionId).session;
  prompts.withdraw(({ client }) => client === connection);
  await prompts.stop();
};
