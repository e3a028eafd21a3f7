import type { Answer, Question } from "../../../core/run/client.ts";
import { parseArguments } from "../../../core/policy/tools.ts";
import type { ToolCallUpdate } from "../../../generated/acp/types.gen.ts";
import { clip, oneLine } from "../../../support/text.ts";
import { textContent, verbatim } from "../markdown.ts";
import { CARD_TEXT_LIMIT, type Card } from "./card.ts";
import { TITLE_LIMIT } from "./title.ts";

/** What was asked and answered, in place of the JSON that the model gets. */
export function answeredFields(
  { call }: Card,
  result: string,
): Pick<ToolCallUpdate, "title" | "content"> {
  // dsh has checked both against the tool's schema. A question that timed out has no answers.
  const { answers } = parseArguments(result) as { answers?: Answer[] };
  const { questions } = call.args as { questions?: Question[] };
  if (!answers || !questions) return {};
  const replies = answers.map(
    ({ selected, custom }) => [...selected, custom].filter(Boolean).join(", ") || "Skipped",
  );
  const exchanges = questions.map(
    ({ question }, i) => `${question}\n\n> ${verbatim(oneLine(replies[i] ?? "", CARD_TEXT_LIMIT))}`,
  );
  return {
    title: `Answered: ${verbatim(oneLine(replies.join("; "), TITLE_LIMIT))}`,
    content: [textContent(clip(exchanges.join("\n\n"), CARD_TEXT_LIMIT))],
  };
}
