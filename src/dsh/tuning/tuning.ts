import type { Members } from "../agent/members.ts";
import type { DshContext } from "../api/context.ts";
import { mayTune } from "../api/version.ts";
import { installBoundedDiffs } from "./bounded-diffs.ts";
import { speedUpLogSearch } from "./log-search.ts";
import { installMergedDeltas } from "./merged-deltas.ts";

export function installTuning(ctx: DshContext, members: Members): void {
  if (!mayTune(ctx)) return;
  installBoundedDiffs(ctx, members);
  installMergedDeltas(ctx, members);
  speedUpLogSearch(ctx);
}
