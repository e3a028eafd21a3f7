// VitePress acts on `<!--@include: -->` and `[!code ...]` even inside code, where Markdown has no
// escape. So an invisible character breaks them up on disk, and is taken out of the rendered page.
const JOINER = "\u2060";

export const shield = (markdown: string): string =>
  markdown.replace(/@(?=include)|!(?=code)/g, `$&${JOINER}`);

export const unshield = (text: string): string => text.replaceAll(JOINER, "");
