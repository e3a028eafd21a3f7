import type { Result } from "../play/results.ts";

const transcriptText = ({ transcript }: Result): string =>
  transcript.map(({ from, text }) => `${from.padEnd(6)} ${text}`).join("\n");

export function failureText(result: Result): string {
  const { level, summary, rule, reason, expected, observed, transcript } = result;
  return [
    `${summary} (${level})`,
    `Rule: ${rule}`,
    reason,
    expected && `Expected: ${expected}\nObserved: ${observed}`,
    transcript.length > 0 && `Transcript:\n${transcriptText(result).replace(/^/gm, "  ")}`,
  ]
    .filter(Boolean)
    .join("\n");
}
