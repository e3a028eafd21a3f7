import type { Heading, Outcome, Result } from "./results.ts";
import { contrast } from "./contrast.ts";
import type { Transcript } from "./transcript.ts";
import { Failure, FalseStart, NotExercised } from "./verdicts.ts";

/** `knownAs` is the comment on the case's line among the known failures, if it has one. */
export async function judge(
  { id, level, summary, rule }: Heading,
  transcript: Transcript,
  run: () => Promise<void>,
  knownAs?: string,
): Promise<Result> {
  const start = performance.now();
  const result = (outcome: Outcome, details?: Partial<Result>): Result => {
    const seconds = (performance.now() - start) / 1000;
    return { id, level, summary, rule, outcome, ...details, transcript: transcript.lines, seconds };
  };
  try {
    await run();
    if (knownAs === undefined) return result("passed");
    return result("failed", { reason: "It passes now. Take it off the list of known failures." });
  } catch (error) {
    if (error instanceof NotExercised) return result("not-exercised", { reason: error.message });
    if (!(error instanceof Failure)) throw error;
    const isKnown = knownAs !== undefined && !(error instanceof FalseStart);
    return result(isKnown ? "known-failure" : "failed", {
      reason: (isKnown && knownAs) || error.message,
      ...contrast(error.expected, error.observed),
    });
  }
}
