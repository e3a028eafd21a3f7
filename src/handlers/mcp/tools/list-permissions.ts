import { defaultMode, dshDefaults, listModes } from "../../../core/delegation/offer.ts";
import type { Handler } from "../route.ts";

export const listPermissions: Handler<"dsh_list_permissions"> = async (_input, { caller }) => {
  const options = await listModes(caller);
  return {
    default_preset: dshDefaults(caller).permission,
    mcp_default: defaultMode(caller),
    max_permission: caller.ceiling.max,
    options,
    default_options: options.filter(({ allowed }) => allowed),
  };
};
