import { PROMISES, type PromiseName } from "../../generated/dsh/surface.gen.ts";
import { messageOf } from "../../support/errors.ts";
import { oneLine } from "../../support/text.ts";
import type { Verdict } from "../dsh/verdicts.ts";
import { withStage, type Subject } from "../rehearsal/stage.ts";
import { Examiner, inTime, TooSlow } from "./examiner.ts";
import { slashCommand, subagentAndCancel, turnWithTools } from "./exercises.ts";
import { PROBES } from "./probes.ts";

export type Step = [title: string, run: (examiner: Examiner) => Promise<void>];

const RETRY_MS = 60 * 60 * 1000;
const FAULT_LENGTH = 600;

export const probeOf = (name: PromiseName): Step => [
  `the promise "${PROMISES[name]}"`,
  PROBES[name],
];

const ALL_STEPS: Step[] = [
  ["a turn with tools", turnWithTools],
  ["a slash command", slashCommand],
  ["a subagent and its cancel", subagentAndCancel],
  ...(Object.keys(PROMISES) as PromiseName[]).map(probeOf),
];

/** Runs real turns on a dsh, in a scratch home with a scripted model. With no steps, it only has to boot. */
export function runTrial(subject: Subject, steps = ALL_STEPS): Promise<Verdict> {
  const { version } = subject;
  // For the boot and all the steps together: 15 s by default.
  const limitMs = Math.ceil((subject.startSeconds * 1000) / 4);
  const deadline = performance.now() + limitMs;
  return withStage(subject, async (stage) => {
    let failed = "does not start";
    try {
      await Examiner.run(stage, limitMs, async (examiner) => {
        for (const [title, run] of steps) {
          failed = `failed its trial at ${title}`;
          await inTime(run(examiner), deadline - performance.now());
        }
      });
      return { version };
    } catch (error) {
      // The scratch home is about to go, so advice on its profile and log is of no use.
      const cause = messageOf(error)
        .replace(/\nCheck .*$/, "")
        .replace(/^dsh \(.*?\) (?=\w)/, "it ");
      const wasSlow = error instanceof TooSlow || cause.startsWith("it was not ready within");
      const retryAt = wasSlow ? Date.now() + RETRY_MS : undefined;
      return { version, fault: `${failed}: ${oneLine(cause, FAULT_LENGTH)}`, retryAt };
    }
  });
}
