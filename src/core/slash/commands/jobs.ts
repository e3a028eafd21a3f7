import { codeSpan } from "../../../support/markdown.ts";
import { oneLine } from "../../../support/text.ts";
import type { Job } from "../../run/hooks.ts";
import type { SlashHandler } from "../handler.ts";

export const run: SlashHandler = async (input, { session, client }) => {
  const { running } = session.jobs;
  const wanted = input.split(/\s+/)[1];
  if (running.length === 0) {
    const elsewhere =
      "Another dsh process has this session open. `dsh-bridge status` shows its jobs.";
    return { reply: session.isOpenElsewhere ? elsewhere : "No jobs are running." };
  }
  if (!wanted) {
    return {
      reply: `${list(running)}\n\nStop one with \`/jobs stop ${shortId(running[0]!.id)}\`, or all with \`/jobs stop all\`.`,
    };
  }

  // What a person started is not for a calling agent to stop.
  const mayStop = (job: Job) => client.protocol === "acp" || job.run.client?.protocol === "mcp";
  const stopped = await session.jobs.stop(
    (job) => (wanted === "all" || wanted === job.id || wanted === shortId(job.id)) && mayStop(job),
    "Stopped with /jobs stop.",
  );
  if (stopped.length > 0) return { reply: `Stopped:\n\n${list(stopped)}` };
  throw new Error(
    `There is no job ${codeSpan(oneLine(wanted, 80))} for you to stop. These are running:\n\n${list(running)}`,
  );
};

/** dsh's ids end in sixteen hex digits, which nobody wants to type. */
const shortId = (id: string): string => id.replace(/(?<=-[\da-f]{4})[\da-f]+$/, "");

const list = (jobs: Job[]): string =>
  jobs
    .map(
      ({ id, label, startedAt }) =>
        `- ${shortId(id)} (${duration(Date.now() - startedAt)}): ${codeSpan(oneLine(label, 200))}`,
    )
    .join("\n");

function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
