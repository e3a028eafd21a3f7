import { relative, sep } from "node:path";
import type { BridgeChangeData } from "../../generated/events.gen.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { head } from "../../support/text.ts";
import { unifiedDiff } from "../../support/unified-diff.ts";
import type { Snapshots } from "./snapshots.ts";
import type { Session } from "../session/session.ts";
import type { Turn } from "../feed/turn.ts";

/** A page ends after this long, however little it holds, so that a call stays quick. */
const PAGE_MS = 2000;

/**
 * The net changes of some turns, in the order that they began, with paths from the workspace.
 * Writes to one file merge unless something else changed it between them.
 */
export function changesOf({ cwd }: Session, turns: Turn[]): BridgeChangeData[] {
  const roots = [cwd, resolveLinksSync(cwd)];
  const merged: BridgeChangeData[] = [];
  const latest = new Map<string, BridgeChangeData>();
  for (const change of turns.flatMap(({ changes }) => changes)) {
    const root = roots.find((folder) => isWithin(folder, change.path));
    const path = root ? relative(root, change.path).replaceAll(sep, "/") : change.path;
    const earlier = latest.get(path);
    if (earlier && !change.isNew && earlier.after === change.before) earlier.after = change.after;
    else latest.set(path, merged[merged.push({ ...change, path }) - 1]!);
  }
  return merged.filter(({ before, after }) => before === undefined || before !== after);
}

/** `cursor` is a change's index, and an offset into its diff. */
export async function diffPage(
  { snapshots }: { snapshots: Snapshots },
  session: Session,
  changes: BridgeChangeData[],
  { cursor = "0:0", size }: { cursor?: string; size: number },
): Promise<{ diff: string; nextCursor: string | undefined }> {
  const deadline = Date.now() + PAGE_MS;
  let [index, offset] = cursor.split(":").map(Number) as [number, number];
  let diff = "";
  for (; index < changes.length && Date.now() < deadline; index++, offset = 0) {
    const { path, isNew, ...hashes } = changes[index]!;
    const before = isNew ? null : await snapshots.read(session.id, hashes.before);
    const after = await snapshots.read(session.id, hashes.after);
    const whole =
      before === undefined || after === undefined
        ? `Not shown, since it is too large or was not text: ${JSON.stringify(path)}\n`
        : unifiedDiff(path, before, after);
    const rest = whole.slice(offset);
    if (diff.length + rest.length <= size) diff += rest;
    else if (diff) break;
    else {
      const part = head(rest, size);
      diff = part.slice(0, part.lastIndexOf("\n") + 1) || part;
      offset += diff.length;
      break;
    }
  }
  return { diff, nextCursor: index < changes.length ? `${index}:${offset}` : undefined };
}
