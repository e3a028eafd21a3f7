const AWKWARD = /\\\\|\\ud[89a-f]\w\w|[\u2028\u2029]/g;
const STAND_INS: Record<string, string> = {
  "\\\\": "\\\\",
  "\u2028": "\\u2028",
  "\u2029": "\\u2029",
};

/**
 * A message as one line that any client can read. Rust clients refuse half a surrogate pair, which
 * JSON.stringify writes as an escape, and Node's readline ends a line at Unicode's two separators.
 */
export const lineOf = (message: unknown): string =>
  `${JSON.stringify(message).replace(AWKWARD, (found) => STAND_INS[found] ?? "\ufffd")}\n`;
