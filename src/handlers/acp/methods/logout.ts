import type { Handler } from "../route.ts";

export const logout: Handler<"logout"> = async (_params, { bridge }) => {
  await bridge.account.signOut();
  return {};
};
