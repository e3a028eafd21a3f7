import type { Bridge } from "../../core/bridge.ts";
import { VERSION } from "../../package.ts";
import type { Identity, RunningDsh } from "../handshake.ts";
import type { Service } from "../service.ts";

export type HostStatus = {
  version: string;
  shared: boolean;
  startedAt: string;
  identity?: Identity;
  /** Only for a dsh that a launcher started. */
  dsh?: RunningDsh | undefined;
} & ReturnType<Bridge["status"]>;

export const status: Service<object, HostStatus> = {
  answer: ({ bridge, shared, identity, dsh }) => ({
    version: VERSION,
    shared,
    identity,
    dsh,
    startedAt: new Date(performance.timeOrigin).toISOString(),
    ...bridge.status(),
  }),
};
