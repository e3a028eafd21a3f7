import type { Handler } from "../route.ts";

export const authStatus: Handler<"auth/status"> = (_params, { authUpdates }) =>
  authUpdates.answer();
