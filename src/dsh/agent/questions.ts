import { UserQuestionError } from "@deepseek-ai/dsh-user-questions";
import type { RawAgent } from "../api/context.ts";
import type { Member } from "./members.ts";
import { asksConsent, type Answer, type Question, type QuestionOutcome } from "./owner.ts";
import type { Page } from "../page/page.ts";

export interface QuestionRequest {
  agent?: RawAgent;
  questions: Question[];
  signal?: AbortSignal;
}

interface Reply {
  answers: Answer[];
}

export async function askClients(member: Member, request: QuestionRequest): Promise<Reply> {
  const { signal = new AbortController().signal } = request;
  return replyOf(await consult(member, request, signal), signal);
}

/** Puts a question to the clients and to the page at once. The first answer wins, and the other form closes. */
export async function askBothSides(
  member: Member,
  request: QuestionRequest,
  page: Page,
  askPage: () => Promise<Reply>,
): Promise<Reply> {
  const isOurs = member.work?.isOurs;
  if (asksConsent(request) && !isOurs) return askPage();

  const answered = new AbortController();
  const signal = AbortSignal.any([answered.signal, ...(request.signal ? [request.signal] : [])]);
  const fromClients = consult(member, request, signal);
  // The next listener gets this very object, and its signal is what closes the page's form.
  request.signal = signal;
  const fromPage = askPage();
  const fromEither = fromClients.then((outcome) => {
    // A refusal of consent has been reported to its client, and so stands.
    const waitsForPage = !isOurs || (page.hasBrowser && !asksConsent(request));
    return outcome.kind === "unanswerable" && waitsForPage ? fromPage : replyOf(outcome, signal);
  });
  try {
    return await Promise.race([fromPage, fromEither]);
  } finally {
    answered.abort();
  }
}

function consult(member: Member, request: QuestionRequest, signal: AbortSignal) {
  // The request names no call, but it carries the signal of the one that is asking.
  const call = [...member.calls.values()].findLast((one) => one.signal === request.signal);
  return member.owner.ask({ callId: call?.callId, questions: request.questions }, signal);
}

function replyOf(outcome: QuestionOutcome, signal: AbortSignal): Reply {
  if (signal.aborted) throw new UserQuestionError("The turn was cancelled.", "ASK_ABORTED");
  switch (outcome.kind) {
    case "answered":
      return { answers: outcome.answers };
    case "dismissed":
      throw new UserQuestionError("The user dismissed the question.", "ASK_CANCELLED");
    case "unanswerable":
      throw new UserQuestionError(outcome.reason, "NO_PROVIDER");
  }
}
