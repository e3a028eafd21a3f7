// dsh logs how a command ended only as text, in a job's end or in the tool's result.
export interface Exit {
  code: number | null;
  signal: string | null;
}

/** How dsh's two kinds of shell end a result. They add nothing for a plain success. */
const EXIT_MARKER =
  /\n?\[(?:exit code: |Command finished with exit code |shell exited: code )(-?\d+)\]|\n?\[(?:shell )?killed by signal: (\w+)\]/;
export const FINAL_EXIT_MARKER = new RegExp(`(?:${EXIT_MARKER.source})(?:\\nThe persistent .*)?$`);

export const exitOf = (match: RegExpExecArray): Exit => ({
  code: match[1] ? Number(match[1]) : null,
  signal: match[2] ?? null,
});

/** A job that was stopped before it could exit has neither a code nor a signal. */
export function exitOfJob(detail = ""): Exit {
  const match = /^(?:exit code: (-?\d+)|signal: (\w+))/.exec(detail);
  return match ? exitOf(match) : { code: null, signal: null };
}
