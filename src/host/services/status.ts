import type { Bridge } from "../../core/bridge.ts";
import { VERSION } from "../../package.ts";
import type { Identity } from "../handshake.ts";
import type { Service } from "../service.ts";

export type HostStatus = {
  version: string;
  shared: boolean;
  startedAt: string;
  identity?: Identity;
} & ReturnType<Bridge["status"]>;

export const status: Service<object, HostStatus> = {
  answer: ({ bridge, shared, identity }) => ({
    version: VERSION,
    shared,
    identity,
    startedAt: new Date(performance.timeOrigin).toISOString(),
    ...bridge.status(),
  }),
};
