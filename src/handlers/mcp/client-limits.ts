import gte from "semver/functions/gte.js";
import coerce from "semver/functions/coerce.js";
import { CLIENT_LIMITS, type ClientLimits } from "../../generated/mcp/clients.gen.ts";

export const limitsOf = (client: { name: string; version: string }): ClientLimits =>
  CLIENT_LIMITS.find(
    ({ name = client.name, from_version }) =>
      name === client.name &&
      (!from_version || gte(coerce(client.version) ?? "0.0.0", from_version)),
  )!;
