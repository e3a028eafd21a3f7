// Builds Markdown in which a plain string is always text. Only these functions make markup.

import stringify from "json-stringify-pretty-compact";

export class Markdown {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** In a string, a `pair of backticks` marks code, as it does in help and in error messages. */
export type Content = Markdown | string | false | undefined | Content[];

const CODE_SPAN = /(?<!`)`([^`]+)`(?!`)/;
const INLINE_MARKUP = /[\\`*[\]<>~#]|!$|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_MARKUP = /(?<=^ ?)[-+=:]|(?<=^ ?\d+)[.)]/;

const oneLine = (text: string) => text.replace(/\s+/g, " ");

/** Text with no code spans either: for what a driver reported. */
export const verbatim = (text: string): Markdown =>
  new Markdown(
    oneLine(text)
      .replace(INLINE_MARKUP, "\\$&")
      .replace(BLOCK_MARKUP, "\\$&")
      .replaceAll("&", "&amp;"),
  );

function sources(content: Content): string[] {
  if (!content) return [];
  if (content instanceof Markdown) return content.source ? [content.source] : [];
  if (Array.isArray(content)) return [inline(...content).source].filter(Boolean);
  const parts = content.split(CODE_SPAN).map((part, i) => (i % 2 ? code(part) : verbatim(part)));
  return sources(parts);
}

const joined = (parts: Content[], separator: string) =>
  new Markdown(parts.flatMap(sources).join(separator));

export const inline = (...parts: Content[]): Markdown => joined(parts, "");
export const sentences = (...parts: Content[]): Markdown => joined(parts, " ");
export const blocks = (...parts: Content[]): Markdown => joined(parts, "\n\n");
export const commas = (parts: Content[]): Markdown => joined(parts, ", ");
export const alternatives = (parts: Content[]): Markdown => joined(parts, " or ");

const backticksAround = (text: string, least: number) =>
  "`".repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));

export function code(text: string): Markdown {
  const ticks = backticksAround(text, 1);
  const padding = ticks.length > 1 ? " " : "";
  return new Markdown(ticks + padding + (oneLine(text) || " ") + padding + ticks);
}

export const value = (data: unknown): Markdown => code(JSON.stringify(data));

export function fence(language: string, text: string): Markdown {
  const ticks = backticksAround(text, 3);
  return new Markdown(`${ticks}${language}\n${text.trimEnd()}\n${ticks}`);
}

/** Narrow enough for a phone, or for one side of a pair. */
export const json = (data: unknown): Markdown => fence("json", stringify(data, { maxLength: 40 }));

export const strong = (text: string): Markdown => new Markdown(`**${inline(text).source}**`);

export const heading = (level: number, text: Content): Markdown =>
  new Markdown(`${"#".repeat(level)} ${inline(text).source}`);

/** `target` is a path from the site's root, or a web address. Anything else gives just the label. */
export function link(label: Content, target: string): Markdown {
  if (!/^(\/|https?:\/\/)/.test(target)) return inline(label);
  const address = target.replace(/[\s<>\\]/g, encodeURIComponent).replace(/[()]/g, "\\$&");
  return new Markdown(`[${inline(label).source}](${address})`);
}

export const list = (items: Content[]): Markdown =>
  new Markdown(
    items
      .flatMap(sources)
      .map((item) => `- ${item}`)
      .join("\n"),
  );

/** A column that is empty in every row is left out, and so is a table with no rows. */
export function table(titles: Content[], rows: Content[][]): Markdown {
  if (rows.length === 0) return inline();
  const cell = (content: Content) => inline(content).source.replaceAll("|", "\\|");
  const isUsed = titles.map((_, i) => rows.some((row) => cell(row[i])));
  const line = (cells: string[]) => `| ${cells.filter((_, i) => isUsed[i]).join(" | ")} |`;
  const body = rows.map((row) => titles.map((_, i) => cell(row[i])));
  return new Markdown([titles.map(cell), titles.map(() => "---"), ...body].map(line).join("\n"));
}

const wrapped = (opening: string, closing: string, ...parts: Content[]) =>
  blocks(new Markdown(opening), ...parts, new Markdown(closing));

/** Two columns where there is room. */
export const pair = (left: Content, right: Content): Markdown =>
  wrapped(
    '<div class="pair">',
    "</div>",
    ...[left, right].map((side) => wrapped("<div>", "</div>", side)),
  );

export const folded = (label: Content, body: Content): Markdown =>
  wrapped("<details>", "</details>", wrapped("<summary>", "</summary>", label), body);
