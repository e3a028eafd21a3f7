import type { Service } from "../service.ts";

export const stop: Service = {
  answer(host) {
    host.stop("`dsh-bridge stop` was run");
    return null;
  },
};
