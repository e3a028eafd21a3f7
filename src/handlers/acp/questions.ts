import { randomUUID } from "node:crypto";
import type { Answer, Question, QuestionBatch, QuestionOutcome } from "../../core/run/client.ts";
import type { Session } from "../../core/session/session.ts";
import type { PermissionOption } from "../../generated/acp/types.gen.ts";
import type { Choice } from "../../generated/events.gen.ts";
import { hasCode } from "../../support/errors.ts";
import { oneLine } from "../../support/text.ts";
import type { Card } from "./cards/card.ts";
import type { Peer } from "./peer.ts";
import { answersOf, formOf } from "./form.ts";
import { textContent, verbatim } from "./markdown.ts";
import { announcedCard } from "./permissions.ts";
import { goOnIn, modesAfterPlan } from "./plan-review.ts";
import type { Thread } from "./thread.ts";

const METHOD_NOT_FOUND = -32601;
/** A title never wraps, and about this much of it fits in Zed's panel. */
const VISIBLE_TITLE = 60;

interface Asking {
  connection: Peer;
  session: Session;
  /** For a plan, the modes in which its work can go on. */
  modes: Choice[];
  card: Card;
  signal: AbortSignal;
}

export async function askQuestions(
  connection: Peer,
  thread: Thread,
  { callId, questions }: QuestionBatch,
  signal: AbortSignal,
): Promise<QuestionOutcome> {
  const card = await announcedCard(thread, {
    callId: callId ?? randomUUID(),
    name: "ask_user_question",
    args: { questions },
  });
  const { session } = thread;
  const modes = questions[0]?.intent?.approve === undefined ? [] : await modesAfterPlan(session);
  const asking = { connection, session, modes, card, signal };
  const outcome = (await askByForm(asking, questions)) ?? (await askByOptions(asking, questions));
  // A plugin can ask outside any tool call, and then no result will come to close the card.
  if (callId === undefined) card.close(outcome.kind !== "answered", {});
  return outcome;
}

/** Undefined if the client has no forms, whatever it declared. */
async function askByForm(
  { connection, session, modes, card, signal }: Asking,
  questions: Question[],
): Promise<QuestionOutcome | undefined> {
  if (!connection.capabilities.forms) return undefined;
  const response = await connection
    .request(
      "elicitation/create",
      { mode: "form", sessionId: session.id, toolCallId: card.id, ...formOf(questions, modes) },
      signal,
    )
    .catch((error: unknown) => {
      if (!hasCode(error, METHOD_NOT_FOUND)) throw error;
    });
  if (!response) return undefined;
  if (response.action !== "accept") return { kind: "dismissed" };
  const answers = answersOf(questions, response.content ?? {});
  if (answers[0]?.selected.some((label) => label === questions[0]?.intent?.approve)) {
    await goOnIn(session, modes, response.content?.mode);
  }
  return { kind: "answered", answers };
}

async function askByOptions(asking: Asking, questions: Question[]): Promise<QuestionOutcome> {
  if (questions.some(({ options, multiSelect }) => multiSelect || !options?.length)) {
    return {
      kind: "unanswerable",
      reason:
        "This editor can show only single-choice questions. Ask again with options and no multi_select, or ask in your reply and end the turn.",
    };
  }
  const answers: Answer[] = [];
  for (const question of questions) {
    const label = await pickOption(asking, question);
    if (label === undefined) return { kind: "dismissed" };
    answers.push({ id: question.id, selected: [label] });
  }
  return { kind: "answered", answers };
}

async function pickOption(
  { connection, session, modes, card, signal }: Asking,
  { header, question, detail, options = [], intent }: Question,
): Promise<string | undefined> {
  // Declining a plan ends the turn, so that the user's next prompt can be the feedback.
  const isReview = intent?.approve !== undefined;
  const names = isReview
    ? modes.map(({ name }) => `Approve. Mode: ${name}`)
    : options.map(({ label }) => label);
  const legend = isReview
    ? []
    : options.flatMap(({ label, description }) =>
        description ? `- ${verbatim(label)}: ${verbatim(description)}` : [],
      );
  const choices: PermissionOption[] = names.map((name, i) => ({
    optionId: `option_${i + 1}`,
    name,
    kind: "allow_once",
  }));
  const dismissal: PermissionOption = {
    optionId: "dismiss",
    name: isReview ? "Keep planning, and type feedback" : "Skip, and type an answer",
    kind: "reject_once",
  };
  const fitsTitle = oneLine(question, VISIBLE_TITLE) === question;
  const body = [!fitsTitle && question, detail, legend.join("\n")].filter(Boolean).join("\n\n");

  const { outcome } = await connection.request(
    "session/request_permission",
    {
      sessionId: session.id,
      toolCall: {
        toolCallId: card.id,
        title: fitsTitle ? question : oneLine(header ?? "Question", VISIBLE_TITLE),
        status: "pending",
        content: body ? [textContent(body)] : [],
      },
      options: [...choices, dismissal],
    },
    signal,
  );
  card.restore();
  if (outcome.outcome !== "selected") return undefined;
  const picked = choices.findIndex(({ optionId }) => optionId === outcome.optionId);
  if (!isReview || picked === -1) return names[picked];
  await goOnIn(session, modes, modes[picked]!.value);
  return intent.approve;
}
