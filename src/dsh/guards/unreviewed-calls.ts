// The bridge reviews calls through an event. If dsh stopped sending it, or the bridge did not know
// the caller, every call would run unasked. So dsh's own last check before a call looks for that.
import { GUARDS } from "../../generated/dsh/surface.gen.ts";
import type { Members } from "../agent/members.ts";
import type { DshContext, Execution } from "../api/context.ts";
import { missingOf } from "../api/services.ts";
import { FIRST, withService } from "../api/wrap.ts";
import { refusal } from "./refusal.ts";

export function refuseUnreviewedCalls(
  ctx: DshContext,
  members: Members,
  isOwnProfile: boolean,
): void {
  const reviewed = new WeakSet<Execution>();
  ctx.on(
    "tools/pre-execute",
    (execution, next) => {
      reviewed.add(execution);
      return next();
    },
    FIRST,
  );

  /** In our own profile every agent is. Elsewhere, the other agents are the user's business. */
  function shouldBeKnown({ agent }: Execution): boolean {
    if (isOwnProfile) return true;
    if (!agent) return members.acting !== undefined;
    const { origin, parentSession } = agent.session.header;
    return origin === "subagent" && members.governed(parentSession) !== undefined;
  }

  function objection(execution: Execution): string | undefined {
    const id = execution.agent?.id;
    if (!members.get(id)) {
      return shouldBeKnown(execution) ? "it cannot tell whose it is" : undefined;
    }
    if (!members.governed(id)) return undefined;
    if (!reviewed.has(execution)) return "dsh did not let it review the call";
    const missing = missingOf(GUARDS, (name) => ctx.get(name));
    return missing.length > 0 ? `dsh no longer has ${missing.join(", ")}` : undefined;
  }

  withService(ctx, "tools", (tools) =>
    tools.guard((execution) => {
      const cause = objection(execution);
      return cause && refusal(cause);
    }),
  );
}
