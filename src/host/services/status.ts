import type { Bridge } from "../../core/bridge.ts";
import type { HostStatus as StatusMessage } from "../../generated/stored/host-status.gen.ts";
import { VERSION } from "../../package.ts";
import type { Service } from "../service.ts";

export type HostStatus = StatusMessage & ReturnType<Bridge["status"]>;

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
