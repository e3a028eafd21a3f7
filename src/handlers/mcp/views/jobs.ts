import type { Session } from "../../../core/session/session.ts";
import type { TurnResult } from "../../../generated/mcp/types.gen.ts";
import { clip } from "../../../support/text.ts";
import { MOST_LISTED } from "./turn.ts";

/** To dsh every command is a job, but one that its call still waits for is not in the background. */
export function jobsOf({ jobs, ledger }: Session): TurnResult["jobs"] {
  const awaited = ledger.turns.at(-1)?.runningCalls;
  return jobs.running
    .filter(({ callId }) => !awaited?.has(callId))
    .slice(0, MOST_LISTED)
    .map(({ id, label, startedAt }) => ({
      command: clip(label, 200),
      elapsed_ms: Date.now() - startedAt,
      id,
    }));
}
