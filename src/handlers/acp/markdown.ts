import type { ToolCallContent } from "../../generated/acp/types.gen.ts";
import { verbatim } from "../../support/markdown.ts";
import { oneLine } from "../../support/text.ts";

export * from "../../support/markdown.ts";

/** A remark of the bridge's, set apart from the model's answer. */
export const aside = (title: string, description?: string | null): string =>
  `> ${verbatim(oneLine(title, 200))}${description ? `: ${verbatim(oneLine(description, 500))}` : ""}`;

export const textContent = (text: string): ToolCallContent => ({
  type: "content",
  content: { type: "text", text },
});
