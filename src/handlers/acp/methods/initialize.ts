import { PROTOCOL_VERSION } from "@agentclientprotocol/sdk";
import { ADVERTISED } from "../../../generated/acp/methods.gen.ts";
import { VERSION } from "../../../package.ts";
import { authMethod } from "../auth.ts";
import type { Handler } from "../route.ts";

export const initialize: Handler<"initialize"> = (params, connection) => {
  connection.initialize(params);
  return {
    ...ADVERTISED,
    protocolVersion: PROTOCOL_VERSION,
    agentInfo: { name: "dsh-bridge", title: "DeepSeek Harness", version: VERSION },
    authMethods: [authMethod(connection.bridge, connection.launch, connection.capabilities)],
  };
};
