import type { ResumeSessionRequest } from "../../generated/acp/types.gen.ts";
import { BridgeError } from "../../support/errors.ts";

const LONGEST = 200_000;

/** What the client adds to dsh's system prompt. Before ACP had a field for it, clients used `_meta`. */
export function systemPromptOf({
  systemPrompt,
  _meta,
}: Pick<ResumeSessionRequest, "systemPrompt" | "_meta">): string | undefined {
  const text = systemPrompt ? fromField(systemPrompt) : fromMeta(_meta?.systemPrompt);
  if (!text || text.length <= LONGEST) return text?.toWellFormed();
  const message = `systemPrompt has over ${LONGEST.toLocaleString("en")} characters. Send a shorter one.`;
  throw new BridgeError("invalid_params", message);
}

function fromField({ mode, content }: NonNullable<ResumeSessionRequest["systemPrompt"]>): string {
  // dsh's own prompt is what makes plan mode and its tools work, so it cannot be replaced.
  if (mode !== "append") {
    throw new BridgeError("invalid_params", 'systemPrompt.mode must be "append".');
  }
  const texts = content.map((block, i) => {
    if (block.type === "text") return block.text;
    throw new BridgeError("unsupported_content", `systemPrompt.content.${i} must be text.`);
  });
  return texts.join("\n\n");
}

function fromMeta(value: unknown): string | undefined {
  const text = typeof value === "object" ? (value as { append?: unknown } | null)?.append : value;
  if (text == null || typeof text === "string") return text ?? undefined;
  throw new BridgeError("invalid_params", "_meta.systemPrompt must be text, or { append: text }.");
}
