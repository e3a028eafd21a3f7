import { setImmediate as nextTick } from "node:timers/promises";
import type { Client } from "../run/client.ts";
import type { Job } from "../run/hooks.ts";
import type { Session } from "../session/session.ts";

const REASON = "The agent that gave you the task stopped it.";

const isDelegated = ({ client }: { client: Client | undefined }): boolean =>
  client?.protocol === "mcp";

/** Stops the running work and the jobs that `matches` picks. Gives the number of those jobs. */
export async function stopWork(
  session: Session,
  matches: (job: Job) => boolean = () => true,
): Promise<number> {
  const run = session.runs.current;
  // Taken first, since the next message in the queue may start jobs of its own.
  const earlier = new Set(session.jobs.running.filter(matches));
  if (session.isRunning) {
    await Promise.all([session.prompts.stop(), run?.client && run.ended]);
    // The queue lets go of a prompt just after its run has ended.
    await nextTick();
  }
  return (await session.jobs.stop((job) => earlier.has(job) || job.run === run, REASON)).length;
}

/** Drops and stops what callers began. What a person began, in an editor or in dsh's page, goes on. */
export async function stopDelegated(
  session: Session,
): Promise<{ stopped: boolean; cleared: number }> {
  const { prompts, runs, jobs } = session;
  const cleared = prompts.waiting.filter(isDelegated).length;
  const running = runs.current ?? prompts.active;
  const isCallers = ({ run }: Job) => isDelegated(run);
  prompts.withdraw(isDelegated);
  if (running && isDelegated(running)) {
    await stopWork(session, isCallers);
    return { stopped: true, cleared };
  }
  return { stopped: (await jobs.stop(isCallers, REASON)).length > 0, cleared };
}
