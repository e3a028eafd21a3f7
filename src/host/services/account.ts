import type { KeyTrial } from "../../dsh/api/try-key.ts";
import type { Service } from "../service.ts";

export const login: Service<{ key: string; isTried?: boolean }, KeyTrial | null> = {
  async answer({ bridge }, { key, isTried }) {
    const trial = isTried ? await bridge.account.tryKey(key) : null;
    if (trial?.verdict !== "refused") await bridge.account.signIn(key);
    return trial;
  },
};

export const tryKey: Service<object, KeyTrial> = {
  answer: ({ bridge }) => bridge.account.tryKey(),
};

export const logout: Service<object, { keyRemains: boolean }> = {
  async answer({ bridge }) {
    await bridge.account.signOut();
    return { keyRemains: (await bridge.account.status()).keySource !== undefined };
  },
};
