import type { Feature } from "../session/sessions.ts";
import type { Snapshots } from "./snapshots.ts";

/** Keeps each file as it was before and after a file tool wrote it. */
export const recordFileWrites = (snapshots: Snapshots): Feature => ({
  attach: (session) => ({
    afterCall(_call, { write }) {
      if (!write) return;
      const { path, isNew, before, after } = write;
      const keep = (text: string | null) => snapshots.keep(session.id, text);
      const data = { path, isNew, before: keep(before), after: keep(after) };
      session.record({ type: "bridge/change", data });
    },
    flush: () => snapshots.flush(),
  }),
  onFork: (sourceId, id) => snapshots.copy(sourceId, id),
  onDelete: (id) => snapshots.remove(id),
});
