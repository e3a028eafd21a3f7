import { BridgeError } from "../../../support/errors.ts";
import { accountsOf, AUTH_METHOD_ID } from "../auth.ts";
import type { Handler } from "../route.ts";

export const authenticate: Handler<"authenticate"> = async ({ methodId }, { bridge }) => {
  if (methodId !== AUTH_METHOD_ID) {
    throw new BridgeError("invalid_params", `The only methodId is "${AUTH_METHOD_ID}".`);
  }
  if ((await accountsOf(bridge)).length > 0) return {};
  throw new BridgeError(
    "auth_required",
    "dsh has no key. Run `dsh-bridge login` in a terminal, then try again.",
  );
};
