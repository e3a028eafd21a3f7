import type { Mapping } from "../acp/session-view.ts";

/** dsh words its summary for the model: `bash make [status: completed, exit code: 2]`. */
const COMMAND_SUMMARY = /^(?:bash|pwsh) ([^]*) \[status: (?:completed, )?([^\]]*)\]$/;

export const showJobEnd: Mapping<"user/message"> = ({ source }, view) =>
  view.send({
    sessionUpdate: "notice",
    severity: "info",
    title: "Background job finished",
    description: source.summary?.replace(COMMAND_SUMMARY, "$1 ($2)"),
  });
