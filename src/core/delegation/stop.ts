import { setImmediate as nextTick } from "node:timers/promises";
import type { Client } from "../run/client.ts";
import type { Job } from "../run/hooks.ts";
import type { Session } from "../session/session.ts";

const REASON = "The agent that gave you the task stopped it.";

const isDelegated = ({ client }: { client: Client | undefined }): boolean =>
  client?.protocol === "mcp";

const isCallers = ({ run }: Job): boolean => isDelegated(run);

async function stopRunning(session: Session): Promise<void> {
  const run = session.runs.current;
  await Promise.all([session.prompts.stop(), run?.client && run.ended]);
  // The queue lets go of a prompt just after its run has ended.
  await nextTick();
}

/** Stops the running work, and the jobs that callers began. Gives the number of those jobs. */
export async function stopWork(session: Session): Promise<number> {
  const { runs, jobs } = session;
  // Taken first, since the next message in the queue may start jobs of its own.
  const origins = new Set(
    [runs.current, ...jobs.running.map(({ run }) => run)].map((run) => run?.origin),
  );
  if (session.isRunning) await stopRunning(session);
  const stopped = await jobs.stop((job) => isCallers(job) && origins.has(job.run.origin), REASON);
  // A job that ended by itself meanwhile has woken dsh.
  if (runs.current?.isFollowUp && origins.has(runs.current.origin)) await stopRunning(session);
  return stopped.length;
}

/** Drops and stops what callers began. What a person began, in an editor or in dsh's page, goes on. */
export async function stopDelegated(
  session: Session,
): Promise<{ stopped: boolean; cleared: number }> {
  const { prompts, runs, jobs } = session;
  const cleared = prompts.waiting.filter(isDelegated).length;
  const running = runs.current ?? prompts.active;
  prompts.withdraw(isDelegated);
  if (running && isDelegated(running)) {
    await stopWork(session);
    return { stopped: true, cleared };
  }
  return { stopped: (await jobs.stop(isCallers, REASON)).length > 0, cleared };
}
