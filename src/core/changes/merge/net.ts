import type { FileChange } from "../../../generated/events.gen.ts";
import { pace } from "../../../support/slices.ts";
import type { Copies } from "../store/copies.ts";
import { isSameVersion } from "../store/version.ts";
import { chainsOf, mergeChange } from "./merge.ts";

/** One change for each path, without what others changed in between. */
export async function netChanges(copies: Copies, changes: FileChange[]): Promise<FileChange[]> {
  const net: FileChange[] = [];
  for (const [first, ...later] of chainsOf(changes).values()) {
    if (!first) continue;
    const sum = { ...first };
    for (const change of later) {
      const merged = await mergeChange(copies, sum.after, change);
      // Where the agent built on another's lines, the two cannot be told apart.
      sum.after = "version" in merged ? merged.version : change.after;
      sum.isUncertain ||= change.isUncertain || ("reason" in merged && sum.after !== undefined);
    }
    if (!isSameVersion(sum.before, sum.after)) net.push(sum);
    await pace();
  }
  return net;
}
