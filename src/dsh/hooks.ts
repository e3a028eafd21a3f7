import { UserQuestionError } from "@deepseek-ai/dsh-user-questions";
import type { AgentAssistantStreamData } from "../generated/events.gen.ts";
import type { DshContext, RawAgent, RawEvent, RawSession } from "./context.ts";
import { deltaOf, editOf, fileWriteOf, isFeedEvent } from "./events.ts";
import type { Member, Members } from "./members.ts";
import type { Question, Verdict } from "./owner.ts";

interface Execution {
  agent?: RawAgent;
  callId: string;
  name: string;
  arguments: unknown;
  signal: AbortSignal;
}

interface ApprovalRequest {
  agent: RawAgent;
  toolName: string;
  callId?: string;
  reason?: string;
  signal?: AbortSignal;
}

interface QuestionRequest {
  agent?: RawAgent;
  questions: Question[];
  signal?: AbortSignal;
}

type Next<T> = () => Promise<T>;

/** In the web profile an earlier listener waits for a browser, and would never call the next. */
const FIRST = { prepend: true } as const;

const neverAborts = () => new AbortController().signal;

/** Passes what happens in the bridge's sessions to their owners, and leaves all others alone. */
export function installHooks(ctx: DshContext, members: Members): void {
  ctx.on("session/created", (session: RawSession) => members.addIfChild(session.header));

  ctx.on("session/event", (session: RawSession, event: RawEvent) => {
    const member = members.get(session.id);
    if (!member || !isFeedEvent(event)) return;
    member.jobs.observe(event);
    member.emit(event);
  });

  ctx.on(
    "agent/assistant-stream",
    ({ agent, frame }: { agent: RawAgent; frame: AgentAssistantStreamData }) =>
      members.get(agent.id)?.emit(deltaOf(frame)),
  );

  ctx.on(
    "tools/pre-execute",
    async (execution: Execution, next: Next<Verdict>) => {
      const member = members.get(execution.agent?.id);
      const others = await next();
      if (!member || (others.kind !== "allow" && others.kind !== "ask")) return others;
      const ours = member.owner.review(beginCall(member, execution), member.lineage.length > 0);
      return ours.kind === "allow" ? others : ours;
    },
    FIRST,
  );

  ctx.on("tools/result", ({ agent, callId }: Execution, result: { value?: unknown }) => {
    const member = members.get(agent?.id);
    member?.calls.delete(callId);
    const write = fileWriteOf(result.value);
    if (!member || !write) return;
    member.emit(editOf(callId, write));
    member.owner.onFileWrite(write);
  });

  ctx.on(
    "approval/request",
    ({ agent, toolName, callId = "", reason, signal }: ApprovalRequest, next: Next<unknown>) => {
      const member = members.get(agent.id);
      if (!member) return next();
      const call = member.calls.get(callId) ?? { callId, name: toolName, args: {} };
      return member.owner.approve(call, reason, signal ?? neverAborts());
    },
    FIRST,
  );

  ctx.on(
    "user-questions/request",
    (request: QuestionRequest, next: Next<unknown>) => {
      const member = members.get(request.agent?.id);
      return member ? ask(member, request) : next();
    },
    FIRST,
  );
}

function beginCall(member: Member, execution: Execution) {
  const call = {
    callId: execution.callId,
    name: execution.name,
    args: Object(execution.arguments) as Record<string, unknown>,
    get signal() {
      return execution.signal;
    },
  };
  member.calls.set(call.callId, call);
  return call;
}

async function ask(member: Member, { questions, signal }: QuestionRequest) {
  // The request names no call, but it carries the signal of the one that is asking.
  const call = [...member.calls.values()].findLast((running) => running.signal === signal);
  const outcome = await member.owner.ask(
    { callId: call?.callId, questions },
    signal ?? neverAborts(),
  );
  if (signal?.aborted) throw new UserQuestionError("The turn was cancelled.", "ASK_ABORTED");
  switch (outcome.kind) {
    case "answered":
      return { answers: outcome.answers };
    case "dismissed":
      throw new UserQuestionError("The user dismissed the question.", "ASK_CANCELLED");
    case "unanswerable":
      throw new UserQuestionError(outcome.reason, "NO_PROVIDER");
  }
}
