import type { Mapping } from "../acp/session-view.ts";

export const changeDirectory: Mapping<"working-directory/change"> = ({ cwd }, view) => {
  view.cwd = cwd;
};
