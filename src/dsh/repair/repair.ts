// Keeps a session going, whatever a file, a prompt, a tool or the model has put into its history.
// All that only a failure needs is loaded then.
import { logFailure } from "../../support/log.ts";
import type { Members } from "../agent/members.ts";
import type { DshContext, Execution, FileTarget, RawSession } from "../api/context.ts";
import { FIRST } from "../api/wrap.ts";
import { withUniqueCallIds } from "./call-ids.ts";
import { takeNotice } from "./notice-file.ts";
import type { Failure, ModelSession, Notice } from "./types.ts";
import { wellFormed } from "./well-formed.ts";

const RETRY = { kind: "retry" } as const;

type Repair = (
  ctx: DshContext,
  session: ModelSession,
  failure: Failure,
  signal: AbortSignal,
) => Promise<Notice | undefined>;

/** The repairs to try before dsh's own recovery, which compacts or asks again, and after it has given up. */
async function repairsFor({ code, status }: Failure): Promise<{ before?: Repair; after?: Repair }> {
  if (code === "CONTEXT_WINDOW_EXCEEDED" || status === 413) {
    // For one huge message, dsh would summarise all the earlier turns and still not get rid of it.
    const { shortenLargest, shortenOlderHalf } = await import("./too-long.ts");
    return { before: shortenLargest, after: shortenOlderHalf };
  }
  if (code === "TRANSPORT" || code.startsWith("ATTACHMENT_")) {
    return { before: (await import("./lost-images.ts")).removeLostImages };
  }
  if (["INVALID_REQUEST", "UNSUPPORTED_CONTENT", "HTTP_422"].includes(code)) {
    return { after: (await import("./refused.ts")).removeRefused };
  }
  return {};
}

/** `logOf` gives the file of a session that has been read from the store. */
export function installRepairs(
  ctx: DshContext,
  members: Members,
  logOf: (session: RawSession) => string | undefined,
): void {
  function tell({ id }: RawSession, notice: Notice | undefined): void {
    if (notice) members.get(id)?.emit({ type: "bridge/notice", data: notice });
  }

  const greeted = new WeakSet<RawSession>();
  ctx.on("llm/stream", (request, next) => {
    const { sessionId = "" } = request;
    const session = members.get(sessionId) && ctx.get("agents")?.get(sessionId)?.session;
    if (!session) return next();
    const log = !greeted.has(session) && logOf(session);
    greeted.add(session);
    if (log) tell(session, takeNotice(log));
    // A request cannot be changed, so a mended one starts again from the first listener.
    const mended = wellFormed(request);
    return mended === request ? withUniqueCallIds(next(), session) : ctx.get("llm")!.stream(mended);
  });

  ctx.on(
    "agent/request-error",
    async ({ agent, failure, signal }, next) => {
      if (!members.get(agent.id)) return next();
      const session = agent.session as ModelSession;
      async function attempt(repair: Repair | undefined) {
        if (!repair || signal.aborted) return undefined;
        // If a repair fails, the user is better served by the model's own error.
        const notice = await repair(ctx, session, failure, signal).catch(
          logFailure("repairing a session"),
        );
        tell(session, notice);
        return notice && RETRY;
      }
      const { before, after } = await repairsFor(failure);
      return (await attempt(before)) ?? (await next()) ?? attempt(after);
    },
    FIRST,
  );

  recallEarlierReads(ctx, members);
}

function recallEarlierReads(ctx: DshContext, members: Members): void {
  /** The files that dsh has a record of, by session. */
  const observed = new WeakMap<RawSession, Set<string>>();
  ctx.on("fs/observed", ({ targetKey }, _observation, execution) => {
    const session = execution?.agent?.session;
    if (session) observed.set(session, (observed.get(session) ?? new Set<string>()).add(targetKey));
  });

  async function recall(target: FileTarget, execution: Execution | undefined, next: () => unknown) {
    const session = execution?.agent?.session;
    if (session && members.get(session.id) && !observed.get(session)?.has(target.targetKey)) {
      const { versionAlreadySeen } = await import("./earlier-reads.ts");
      // Whatever cannot be checked counts as not read, and dsh then has the model read it.
      const version = await versionAlreadySeen(ctx, session, target).catch(() => undefined);
      if (version) ctx.emit("fs/observed", target, { kind: "present", version }, execution);
    }
    return next();
  }
  ctx.on("fs/edit-intent", recall, FIRST);
  ctx.on("fs/write-intent", recall, FIRST);
}
