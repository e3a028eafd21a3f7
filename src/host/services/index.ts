import { login, logout, tryKey } from "./account.ts";
import { acp } from "./acp.ts";
import { mcp, mcpHttp } from "./mcp.ts";
import { status } from "./status.ts";
import { stop } from "./stop.ts";

export const SERVICES = { acp, login, logout, mcp, mcpHttp, status, stop, tryKey };

export type ServiceName = keyof typeof SERVICES;
export type ParamsOf<Name extends ServiceName> = Parameters<(typeof SERVICES)[Name]["answer"]>[1];
export type ResultOf<Name extends ServiceName> = Awaited<
  ReturnType<(typeof SERVICES)[Name]["answer"]>
>;
