import { UserQuestionError } from "@deepseek-ai/dsh-user-questions";
import type { RawAgent } from "../api/context.ts";
import type { Member } from "./members.ts";
import { asksConsent, type Answer, type Question, type QuestionOutcome } from "./supervisor.ts";

export interface QuestionRequest {
  agent?: RawAgent;
  questions: Question[];
  signal?: AbortSignal;
}

interface Reply {
  answers: Answer[];
}

export async function askClients(
  member: Member,
  request: QuestionRequest,
  callId: string | undefined,
): Promise<Reply> {
  const { signal = new AbortController().signal } = request;
  return replyOf(await askSupervisor(member, request, callId, signal), signal);
}

/** Puts a question to the clients and to the page at once. The first answer wins, and the other form closes. */
export async function askBothSides(
  member: Member,
  request: QuestionRequest,
  callId: string | undefined,
  page: { readonly hasBrowser: boolean },
  askPage: () => Promise<Reply>,
): Promise<Reply> {
  const isOurs = !member.worksForPage;
  if (asksConsent(request) && !isOurs) return askPage();

  const answered = new AbortController();
  const signal = AbortSignal.any([answered.signal, ...(request.signal ? [request.signal] : [])]);
  const fromClients = askSupervisor(member, request, callId, signal);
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

function askSupervisor(
  member: Member,
  { questions }: QuestionRequest,
  callId: string | undefined,
  signal: AbortSignal,
) {
  return member.supervisor.ask({ callId, questions }, member.run, signal);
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
