// Clients read most text as Markdown. These keep paths, output and errors as they were written.

/** An underscore inside a word is plain text. Zed turns `--` into a dash. */
const MARKUP = /[*`<>[\]~\\|]|(?<![\p{L}\d])_|_(?![\p{L}\d])|&\w+;|--/u;

function delimiterFor(text: string, shortest: number): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce(
    (longest, run) => Math.max(longest, run.length),
    0,
  );
  return "`".repeat(Math.max(shortest, longestRun + 1));
}

export function codeSpan(text: string): string {
  const ticks = delimiterFor(text, 1);
  return ticks.length > 1 ? `${ticks} ${text} ${ticks}` : ticks + text + ticks;
}

/** One line of text, as code only if it would otherwise be read as markup. */
export const verbatim = (text: string): string => (MARKUP.test(text) ? codeSpan(text) : text);

export function fenced(text: string): string {
  const fence = delimiterFor(text, 3);
  return `${fence}\n${text.trimEnd()}\n${fence}`;
}

/** Text of any length, as it was written. */
export const plain = (text: string): string =>
  text.includes("\n") ? fenced(text) : verbatim(text);
