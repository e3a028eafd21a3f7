import type { Service } from "../service.ts";

export const login: Service<{ key: string }> = {
  async answer({ bridge }, { key }) {
    await bridge.account.signIn(key);
    return null;
  },
};

export const logout: Service<object, { keyRemains: boolean }> = {
  async answer({ bridge }) {
    await bridge.account.signOut();
    return { keyRemains: (await bridge.account.status()).keySource !== undefined };
  },
};
