/** One piece of a prompt. Only `text` is the sender's own words. Bytes are in base64. */
export type PromptPart =
  | { type: "text"; text: string }
  /** A file or a page that the sender points to. */
  | { type: "link"; uri: string; name: string }
  /** The text of a file, or of a selection in it. */
  | { type: "excerpt"; uri: string; text: string }
  | { type: "image"; mediaType: string; data: string }
  | { type: "file"; uri?: string; mediaType?: string; data: string }
  /** Text of the bridge's own for the model, which is never shown as part of the prompt. */
  | { type: "instructions"; text: string };

/** What the sender typed, without the attachments. */
export const wordsOf = (parts: PromptPart[]): string =>
  parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("");

/** dsh's own grammar for a slash command. */
const COMMAND = /^\/([a-z][a-z0-9_-]*)(?=\s|$)/;

export function commandOf(parts: PromptPart[]): { name: string; input: string } | undefined {
  const words = wordsOf(parts).trim();
  const name = COMMAND.exec(words)?.[1];
  return name === undefined ? undefined : { name, input: words.slice(name.length + 1).trim() };
}
