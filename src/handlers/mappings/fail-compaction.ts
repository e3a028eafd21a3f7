import type { Mapping } from "../acp/session-view.ts";

export const failCompaction: Mapping<"compaction/end"> = ({ compactionId, error }, view) => {
  if (error !== undefined) {
    view.send({ sessionUpdate: "compaction_update", compactionId, status: "failed", error });
  }
};
