const isLowSurrogate = (code: number) => code >= 0xdc00 && code <= 0xdfff;

/** Half a surrogate pair makes JSON that Rust clients refuse, so cuts step around pairs. */
const cutPoint = (text: string, at: number) => (isLowSurrogate(text.charCodeAt(at)) ? at + 1 : at);

export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, cutPoint(text, limit - 1))}…`;
}

/** Both ends of `text`, for a message that has its cause first and its remedy last. */
export function abridge(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor(limit / 2);
  return clip(text, half) + text.slice(cutPoint(text, text.length - half + 1));
}

/** The start of `text`, with no mark, for a page that the next one carries on. */
export const head = (text: string, limit: number): string => text.slice(0, cutPoint(text, limit));

export const OMISSION = "[earlier output omitted]\n";

/** The end of `text`, marked if there was more. */
export function tail(text: string, limit: number): string {
  if (text.length <= limit + OMISSION.length) return text;
  return OMISSION + text.slice(cutPoint(text, text.length - limit));
}

export const oneLine = (text: string, limit: number): string =>
  clip(
    text
      .slice(0, limit * 4)
      .replace(/\s+/g, " ")
      .trim(),
    limit,
  );

export const sentence = (text: string): string => (/[.!?。]$/.test(text) ? text : `${text}.`);

/** Comparing whole blocks is many times quicker than a loop over their characters. */
export const COMPARED_AT_ONCE = 4096;

export function commonPrefixLength(a: string, b: string): number {
  let length = 0;
  const most = Math.min(a.length, b.length);
  const block = (text: string) => text.slice(length, length + COMPARED_AT_ONCE);
  while (length + COMPARED_AT_ONCE <= most && block(a) === block(b)) length += COMPARED_AT_ONCE;
  while (length < most && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** The 1-based line of the character at `offset`. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1)) {
    line++;
  }
  return line;
}

export const countOf = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
