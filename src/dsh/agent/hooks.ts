import type { AgentAssistantStreamData } from "../../generated/events.gen.ts";
import type { DshContext, RawAgent, RawEvent, RawMessage, RawSession } from "../api/context.ts";
import { deltaOf, editOf, feedEventOf, fileWriteOf } from "../api/events.ts";
import type { Member, Members } from "./members.ts";
import type { Verdict } from "./owner.ts";
import type { Page } from "../page/page.ts";
import { askBothSides, askClients, type QuestionRequest } from "./questions.ts";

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

type Next<T> = () => Promise<T>;

/** In the web profile an earlier listener waits for a browser, and would never call the next. */
const FIRST = { prepend: true } as const;

const neverAborts = () => new AbortController().signal;

/** Passes what happens in the bridge's sessions to their owners, and leaves all others alone. */
export function installHooks(ctx: DshContext, members: Members, page: Page | undefined): void {
  ctx.on("session/created", (session: RawSession) => members.addIfChild(session.header));

  ctx.on("session/event", (session: RawSession, logged: RawEvent) => {
    const member = members.get(session.id);
    const event = member && feedEventOf(logged);
    if (!member || !event) return;
    if (event.type === "model/selection" && member.model?.notice(event.data) === false) return;
    if (event.type === "job/registered" && member.work?.isOurs) {
      member.work.jobIds.add(event.data.jobId);
    }
    if (event.type === "command/run") member.work?.onCommand();
    member.jobs.observe(event);
    member.emit(event);
  });

  ctx.on(
    "agent/assistant-stream",
    ({ agent, frame }: { agent: RawAgent; frame: AgentAssistantStreamData }) => {
      const member = members.get(agent.id);
      if (member?.hasMissedText && frame.type === "start") member.hasMissedText = false;
      if (!member?.hasMissedText) member?.emit(deltaOf(frame));
    },
    // Spares every delta Cordis's check of scopes, which `members` makes needless.
    { global: true },
  );

  ctx.on("agent/inbox/claimed", (claim: { agent: RawAgent; message: RawMessage; turn: number }) => {
    const member = members.get(claim.agent.id);
    if (member?.lineage.length === 0) member.work?.onClaim(claim.message, claim.turn);
  });

  ctx.on(
    "tools/pre-execute",
    async (execution: Execution, next: Next<Verdict>) => {
      const member = members.get(execution.agent?.id);
      const others = await next();
      if (!member || (others.kind !== "allow" && others.kind !== "ask")) return others;
      const call = beginCall(member, execution);
      if (member.work?.isGoverned === false) return others;
      const ours = member.owner.review(call, member.lineage.length > 0);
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
      if (!member || member.work?.isOurs === false) return next();
      const call = member.calls.get(callId) ?? { callId, name: toolName, args: {} };
      return member.owner.approve(call, reason, signal ?? neverAborts());
    },
    FIRST,
  );

  ctx.on(
    "user-questions/request",
    (request: QuestionRequest, next: Next<never>) => {
      const member = members.get(request.agent?.id);
      if (!member) return next();
      return page ? askBothSides(member, request, page, next) : askClients(member, request);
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
