import { resolve } from "node:path";
import { argumentOf } from "../../../core/policy/tools.ts";
import { textOf } from "../../../core/feed/turn.ts";
import type { ToolCallContent } from "../../../generated/acp/types.gen.ts";
import type { Block } from "../../../generated/events.gen.ts";
import { clip } from "../../../support/text.ts";
import { imageOf } from "../content.ts";
import { fenced, plain, textContent } from "../markdown.ts";
import type { SessionView } from "../session-view.ts";
import { answeredFields } from "./answers.ts";
import { cardsIn, CARD_TEXT_LIMIT, type Card } from "./card.ts";
import { diffContent, loggedDiffs } from "./diff.ts";
import { removeRefusedPlan } from "./plan.ts";
import { childrenOf, showDelegation } from "./subagent.ts";
import { closeCommand, finishCommand } from "./terminal.ts";
import { failureText, resultText } from "./wording.ts";

export interface CallResult {
  content: Block[];
  isError?: boolean;
  meta?: unknown;
}

/** dsh wraps a file's text in tags that are meant for the model. */
const FILE_ENVELOPE = /^<path>.*<\/path>\n<type>\w+<\/type>\n<content>\n([^]*)\n<\/content>$/;

export function showResult(
  view: SessionView,
  callId: string,
  { content, isError = false, meta }: CallResult,
): void {
  const card = cardsIn(view).get(callId);
  if (!card || card.hasReturned) return;
  card.hasReturned = true;
  const whole = textOf(content);
  if (card.spec.result === "terminal") {
    return finishCommand(card, isError ? failureText(whole) : whole, isError);
  }
  removeRefusedPlan(card, view, whole);

  const result = FILE_ENVELOPE.exec(whole)?.[1] ?? whole;
  const text = (isError ? failureText : resultText)(clip(result, CARD_TEXT_LIMIT));
  if (!isError && childrenOf(card, view).length > 0) {
    // A workflow returns its result. A subagent's call returns only an id.
    if (card.spec.command) card.output = text;
    return showDelegation(card, view);
  }
  const images = content.flatMap((block): ToolCallContent[] =>
    block.type === "image" ? [{ type: "content", content: imageOf(block) }] : [],
  );
  card.close(isError, {
    content: [
      ...(isError ? failureContent(card, text) : successContent(card, text, meta)),
      ...images,
    ],
    ...(card.spec.result === "answers" && !isError && answeredFields(card, whole)),
    rawOutput: { output: text },
  });
}

/** For a call whose result will never come. */
export function abandon(card: Card): void {
  const remark = "Stopped before it finished.";
  if (card.spec.result === "terminal") closeCommand(card, undefined, remark);
  else card.close(true, { content: failureContent(card, remark), rawOutput: { output: remark } });
}

const failureContent = (card: Card, text: string): ToolCallContent[] => [
  ...(card.spec.result === "diff" ? proposedDiff(card) : card.openingContent),
  textContent(plain(text)),
];

/** What a refused or failed edit would have done. Of a `write`, only the new text is known. */
function proposedDiff({ path, call, openingContent }: Card): ToolCallContent[] {
  const written = argumentOf(call, "newText");
  const isWrite = path && written !== undefined && openingContent.length === 0;
  return isWrite ? [diffContent(path, null, written)] : openingContent;
}

function successContent(card: Card, text: string, meta: unknown): ToolCallContent[] {
  const diffs = card.spec.result === "diff" ? diffsOf(card, meta) : [];
  if (diffs.length > 0) return diffs;
  const shown = card.spec.result === "code" || /^[{[]/.test(text) ? fenced(text) : text;
  return [...card.openingContent, ...(text ? [textContent(shown)] : [])];
}

function diffsOf(card: Card, meta: unknown): ToolCallContent[] {
  const { path, workdir } = card;
  const logged = loggedDiffs(meta, (own) => path ?? resolve(workdir, own));
  if (logged.length > 0 || !path) return logged;
  const written = argumentOf(card.call, "newText");
  const isNewFile = (Object(meta) as { operation?: string }).operation === "create";
  return isNewFile && written !== undefined
    ? [diffContent(path, null, written)]
    : card.openingContent;
}
