import { setTimeout as sleep } from "node:timers/promises";
import { BridgeError } from "../../../support/errors.ts";
import { accountsOf, AUTH_METHOD_ID } from "../auth.ts";
import type { Handler } from "../route.ts";

/** A client calls this the moment that `login` exits, and dsh takes a while to notice the new key. */
const KEY_PATIENCE_MS = 2000;
const POLL_MS = 50;

export const authenticate: Handler<"authenticate"> = async ({ methodId }, { bridge }) => {
  if (methodId !== AUTH_METHOD_ID) {
    throw new BridgeError("invalid_params", `The only methodId is "${AUTH_METHOD_ID}".`);
  }
  for (let waited = 0; waited <= KEY_PATIENCE_MS; waited += POLL_MS) {
    if ((await accountsOf(bridge)).length > 0) return {};
    await sleep(POLL_MS);
  }
  throw new BridgeError(
    "auth_required",
    "dsh has no key. Run `dsh-bridge login` in a terminal, then try again.",
  );
};
