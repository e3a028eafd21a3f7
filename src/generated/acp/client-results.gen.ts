// Generated from schemas/acp/methods.yaml by `npm run generate`. Do not edit.

import {
  isRequestPermissionResponse,
  isCreateElicitationResponse,
  isReadTextFileResponse,
  isWriteTextFileResponse,
} from "./inbound.gen.js";

export const CLIENT_RESULTS = {
  "session/request_permission": isRequestPermissionResponse,
  "elicitation/create": isCreateElicitationResponse,
  "fs/read_text_file": isReadTextFileResponse,
  "fs/write_text_file": isWriteTextFileResponse,
};
