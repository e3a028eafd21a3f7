import type { Row } from "../harness/run.ts";
import { median } from "../harness/statistics.ts";

export interface Standing {
  /** The better peer's median divided by ours. Undefined if no peer was measured. */
  lead: number | undefined;
  /** Undefined if there is no goal, or nothing to judge it by. */
  isMet: boolean | undefined;
}

export function standingOf({ samples: { bridge, ...peers }, goal }: Row): Standing {
  if (!bridge) return { lead: undefined, isMet: undefined };
  const theirs = Object.values(peers).map(median);
  const lead = theirs.length > 0 ? Math.min(...theirs) / median(bridge) : undefined;
  if (goal && "atMost" in goal) return { lead, isMet: median(bridge) <= goal.atMost };
  return { lead, isMet: goal && lead !== undefined ? lead >= goal.lead : undefined };
}

export const formatNumber = (value: number): string =>
  value.toLocaleString("en", { maximumFractionDigits: value < 1 ? 2 : value < 20 ? 1 : 0 });

/** Rounded down, so that a lead just short of its goal never reads as the goal. */
export const formatLead = (lead: number): string =>
  `${formatNumber(lead < 1 ? lead : Math.floor(lead * 10) / 10)}x`;
