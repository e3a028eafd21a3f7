import type { Bridge } from "../../core/bridge.ts";
import { VERSION } from "../../package.ts";
import type { Service } from "../service.ts";

export type HostStatus = { version: string; shared: boolean; startedAt: string } & ReturnType<
  Bridge["status"]
>;

export const status: Service<object, HostStatus> = {
  answer: ({ bridge, shared }) => ({
    version: VERSION,
    shared,
    startedAt: new Date(performance.timeOrigin).toISOString(),
    ...bridge.status(),
  }),
};
