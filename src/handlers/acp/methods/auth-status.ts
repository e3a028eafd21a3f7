import { accountsOf } from "../auth.ts";
import type { Handler } from "../route.ts";

export const authStatus: Handler<"auth/status"> = async (_params, { bridge }) => {
  const accounts = await accountsOf(bridge);
  return { state: accounts.length > 0 ? "authenticated" : "unauthenticated", accounts };
};
