import type { UserInput } from "../../dsh/agent/messages.ts";
import type { BridgeNoticeData } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { modelKey } from "../models/model-names.ts";
import { lineWithMentions } from "../prompt/command-line.ts";
import { Composer, type Limits } from "../prompt/compose.ts";
import { commandOf, wordsOf, type PromptPart } from "../prompt/parts.ts";
import type { Admitted } from "../run/prompts.ts";
import { sizeOf } from "../run/queue-limits.ts";
import type { Choices } from "./choices.ts";
import type { CoreServices } from "./services.ts";

/** More than a window of a million tokens holds. dsh needs over 50 times a first prompt's size to title it. */
export const LONGEST_PROMPT = 4_000_000;

/** Each may have to be decoded or written to disk. */
const MOST_ATTACHMENTS = 1000;

/** For a model that does not state its own. */
const USUAL_WINDOW = 128_000;

interface Recipient {
  readonly choices: Choices;
  readonly workingDirectory: string;
  tellUser(notice: BridgeNoticeData): void;
}

/** Turns a prompt into what dsh takes: one of its slash commands, or else a message. */
export async function admitPrompt(
  services: CoreServices,
  session: Recipient,
  parts: PromptPart[],
): Promise<Admitted> {
  if (sizeOf(parts.filter(({ type }) => type === "text")) > LONGEST_PROMPT) {
    const message = `The prompt has over ${LONGEST_PROMPT.toLocaleString("en")} characters of text. Put it in a file, and name that.`;
    throw new BridgeError("invalid_params", message);
  }
  if (parts.filter(({ type }) => type !== "text").length > MOST_ATTACHMENTS) {
    const message = `The prompt has over ${MOST_ATTACHMENTS} attachments. Name their folder instead.`;
    throw new BridgeError("invalid_params", message);
  }
  const limits = await limitsFor(services, session.choices, parts);
  const composer = new Composer(services.dsh.attachments, session.workingDirectory, limits);
  for (const part of parts) await composer.add(part);
  for (const notice of composer.notices) session.tellUser(notice);
  const { input } = composer;
  if (input.content.length === 0) input.content.push({ type: "text", text: "See the attachment." });
  return { input, command: await commandIn(services, session, parts, input) };
}

async function limitsFor(
  { models }: CoreServices,
  { model }: Choices,
  parts: PromptPart[],
): Promise<Limits> {
  const hasContent = parts.some(
    ({ type }) => type === "excerpt" || type === "image" || type === "file",
  );
  const { inputModalities, context } = hasContent ? await models.describe(model) : {};
  const seesImages = inputModalities?.includes("image") ?? true;
  // A path would be no use to such a model, and the user meant it to look.
  if (!seesImages && parts.some(({ type }) => type === "image")) {
    const message = `${modelKey(model)} cannot see images. Remove them, or pick a model that can.`;
    throw new BridgeError("unsupported_content", message);
  }
  // Dense text has about one token for each character, so this leaves half of the window free.
  return { seesImages, attachedText: (context?.contextWindow ?? USUAL_WINDOW) / 2 };
}

async function commandIn(
  { dsh }: CoreServices,
  { choices, workingDirectory }: Recipient,
  parts: PromptPart[],
  { content, attached = [] }: UserInput,
): Promise<Admitted["command"]> {
  const name = commandOf(parts)?.name;
  if (!name) return undefined;
  const known = (await dsh.presets.commands(choices.preset)).find((other) => other.name === name);
  const line = known?.input?.attachments && lineWithMentions(parts, workingDirectory);
  if (!line) return { line: wordsOf(parts), attached: [] };
  return { line, attached: [...attached, ...content.filter(({ type }) => type === "image")] };
}
