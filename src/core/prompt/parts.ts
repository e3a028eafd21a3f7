/** One piece of a prompt. Only `text` is the sender's own words. Bytes are in base64. */
export type PromptPart =
  | { type: "text"; text: string }
  /** A file or a page. One with a `description` was added by the editor, as JetBrains adds the open file. */
  | { type: "link"; uri: string; name: string; description?: string }
  /** The text of a file, or of a selection in it. */
  | { type: "excerpt"; uri: string; text: string }
  | { type: "image"; mediaType: string; data: string }
  | { type: "file"; uri?: string; mediaType?: string; data: string }
  /** Text of the bridge's own for the model, which is never shown as part of the prompt. */
  | { type: "instructions"; text: string };

/**
 * The parts from the first words up to a second text that follows another directly. Paseo and
 * Neovim's clients send some attachments as such texts, and those are no part of a command.
 */
export function typedParts(parts: PromptPart[]): PromptPart[] {
  const from = parts.findIndex((part) => part.type === "text" && part.text.trim());
  const rest = from === -1 ? [] : parts.slice(from);
  const to = rest.findIndex(({ type }, i) => type === "text" && rest[i - 1]?.type === "text");
  return to === -1 ? rest : rest.slice(0, to);
}

/** What the sender typed, without the attachments. */
export const wordsOf = (parts: PromptPart[]): string =>
  typedParts(parts)
    .flatMap((part) => (part.type === "text" ? part.text : []))
    .join("")
    .trim();

/** dsh's own grammar for a slash command. */
const COMMAND = /^\/([a-z][a-z0-9_-]*)(?=\s|$)/;

export function commandOf(parts: PromptPart[]): { name: string; input: string } | undefined {
  const words = wordsOf(parts);
  const name = COMMAND.exec(words)?.[1];
  return name === undefined ? undefined : { name, input: words.slice(name.length + 1).trim() };
}
