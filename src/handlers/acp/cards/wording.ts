// dsh words a tool's result for the model. These say the same to the person who reads the card.

export const SANDBOX_DENIAL = /^\[sandbox: file access denied .*\]$/m;
export const SANDBOX_REFUSED = "The sandbox refused access to a file.";

/** The first pattern that matches a failed call's whole result gives its text. */
const FAILURES: [RegExp, string][] = [
  [/^the user rejected (?:tool|escalating) [^]*/, "You rejected this, so it did not run."],
  [
    /^(?:approval for .* was cancelled|tool call aborted before dispatch)$/,
    "Cancelled before it ran.",
  ],
  [/^tool call aborted$/, "Cancelled."],
  [
    /^cannot modify .*: file has not been read [^]*/,
    "Not changed: the model has to read the file first.",
  ],
  [
    /^.* — re-read the file, then retry$/,
    "Not changed: the file has changed since the model read it.",
  ],
  [/^The user chose to keep planning; their feedback: /, "Sent back with your feedback: "],
  [/^The user chose to keep planning;.*/, "Sent back for more planning."],
  [/^Plan mode allows no changes\b[^]*/, "Not run: plan mode allows no changes."],
  [
    /^This editor can show only single-choice [^]*/,
    "This editor cannot show this kind of question.",
  ],
  [/^(.*a subagent cannot ask for\.) [^]*/, "$1"],
];

/** Each of these applies wherever it matches in any result. */
const PHRASES: [RegExp, string][] = [
  [/^Plan approved — .*/, "Plan approved."],
  [/^The user dismissed the plan review .*/, "Not approved. Your next prompt is the feedback."],
  [/\n?^\[sandbox: escalation available .*\]$/m, ""],
  [SANDBOX_DENIAL, SANDBOX_REFUSED],
  [/ Use offset=\d+ to continue\.\)$/, ")"],
  [/\n{0,2}\(End of file - total \d+ lines\)$/, ""],
];

export const resultText = (text: string): string =>
  PHRASES.reduce((shown, [pattern, words]) => shown.replace(pattern, words), text);

export function failureText(result: string): string {
  const text = result.replace(/^Error: /, "");
  const [pattern, words] = FAILURES.find(([known]) => known.test(text)) ?? [];
  return resultText(pattern ? text.replace(pattern, words!) : text);
}
