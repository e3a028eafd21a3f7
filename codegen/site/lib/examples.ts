import { blocks, heading, json, strong, type Content, type Markdown } from "./markdown.ts";

export const captioned = (caption: string, data: unknown): Markdown =>
  blocks(strong(caption), json(data));

export const examplesSection = (note: Content, examples: Content[]): Markdown =>
  blocks(heading(2, examples.length > 1 ? "Examples" : "Example"), note, ...examples);
