import type { Turn } from "../../../core/feed/turn.ts";
import type { BridgeChangeData } from "../../../generated/events.gen.ts";
import type { ChangedFiles } from "../../../generated/mcp/types.gen.ts";

const MOST_FILES = 200;

const NOTE =
  "Only what dsh's file tools wrote through this bridge is seen. What shell commands or other " +
  "tools changed, moved or deleted is not, nor are turns run in dsh's own interface.";

export function changedFiles(changes: BridgeChangeData[], turns: Turn[]): ChangedFiles {
  const files = [...Map.groupBy(changes, ({ path }) => path)];
  return {
    files_changed: files
      .slice(0, MOST_FILES)
      .map(([path, [first]]) => ({ path, change: first?.isNew ? "created" : "modified" })),
    files_changed_total: files.length,
    commands_run: turns.reduce((total, { opaqueCalls }) => total + opaqueCalls, 0),
    changes_note: NOTE,
  };
}
