import type { Verdict } from "../../dsh/agent/supervisor.ts";
import type { ToolSpec } from "../../generated/mappings/tools.gen.ts";
import { MODES } from "../../generated/modes.gen.ts";

const SUBAGENT_CANNOT_ASK =
  "This needs the user's approval, which a subagent cannot ask for. Tell the parent agent what to do instead.";

/** All that a verdict depends on. */
export interface Situation {
  mode: keyof typeof MODES;
  effect: ToolSpec["effect"];
  asksForAccess: boolean;
  isSubagent: boolean;
  /** Why the call would go beyond a ceiling of its run, if it would. */
  objection: string | undefined;
}

/**
 * Whether a call runs, needs approval or is refused, by schemas/modes.yaml. An allowed call still
 * runs in the mode's sandbox, and dsh itself asks before it widens that.
 */
export function decide({ mode, effect, asksForAccess, isSubagent, objection }: Situation): Verdict {
  if (effect === "none") return { kind: "allow" };
  if (objection) return { kind: "deny", reason: `Denied without asking anyone: ${objection}` };
  const row = MODES[mode];
  const rule = row.calls[effect];
  if ("refusal" in row && (rule === "refuse" || (asksForAccess && row.widerAccess === "refuse"))) {
    return { kind: "deny", reason: row.refusal };
  }
  if (rule === "allow") return { kind: "allow" };
  if (isSubagent) return { kind: "deny", reason: SUBAGENT_CANNOT_ASK };
  const escapesSandbox = effect === "unknown" && row.sandbox === "read-only";
  return escapesSandbox
    ? { kind: "ask", reason: "This tool runs outside the sandbox." }
    : { kind: "ask" };
}

export const strictest = (verdicts: Verdict[]): Verdict =>
  verdicts.find(({ kind }) => kind === "deny") ??
  verdicts.find(({ kind }) => kind === "ask") ?? { kind: "allow" };
