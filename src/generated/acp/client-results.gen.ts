// Generated from schemas/acp/methods.yaml by `npm run generate`. Do not edit.

import { isRequestPermissionResponse, isCreateElicitationResponse } from "./inbound.gen.js";

export const CLIENT_RESULTS = {
  "session/request_permission": isRequestPermissionResponse,
  "elicitation/create": isCreateElicitationResponse,
};
