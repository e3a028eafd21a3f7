import type { DshContext } from "../api/context.ts";
import { deltaOf, feedEventOf } from "../api/events.ts";
import { FIRST } from "../api/wrap.ts";
import { installCallHooks } from "./calls.ts";
import { installCompaction } from "./compaction.ts";
import type { Members } from "./members.ts";
import { noticeMessage, senderOf, withAttachments } from "./messages.ts";
import { askBothSides, askClients } from "./questions.ts";

/** Passes what happens in the bridge's sessions to their supervisors, and leaves all others alone. */
export function installHooks(
  ctx: DshContext,
  members: Members,
  page: { readonly hasBrowser: boolean } | undefined,
): void {
  installCallHooks(ctx, members);
  installCompaction(ctx, members);

  ctx.on("session/created", (session) => members.addIfChild(session.header));

  ctx.on("session/event", (session, logged) => {
    const member = members.get(session.id);
    const event = member && feedEventOf(logged, session.header);
    if (!member || !event) return;
    if (event.type === "model/selection" && member.model?.notice(event.data) === false) return;
    member.jobs.observe(event);
    member.emit(event);
  });

  ctx.on(
    "agent/assistant-stream",
    ({ agent, frame }) => {
      const member = members.get(agent.id);
      if (member?.hasMissedText && frame.type === "start") member.hasMissedText = false;
      if (!member?.hasMissedText) member?.emit(deltaOf(frame));
    },
    // Spares every delta Cordis's check of scopes, which `members` makes needless.
    { global: true },
  );

  ctx.on("agent/inbox/claimed", ({ agent, message }) => {
    const member = members.get(agent.id);
    if (!member) return;
    const sender = senderOf(message);
    if (member.lineage.length > 0) {
      if (sender === "user" || sender === "agent") members.assign(member);
      return;
    }
    member.supervisor.onMessage(message.id, sender);
    const drifted = sender === "outside" ? member.model?.drifted : undefined;
    if (drifted && member.model?.notice(drifted)) {
      member.emit({ type: "model/selection", data: drifted });
    }
  });

  ctx.on("agent/pre-step", async ({ agent }, next) => {
    const member = members.get(agent.id);
    if (!member) return next();
    const { supervisor, run, lineage } = member;
    if (!(await supervisor.beforeStep(run, lineage))) return { kind: "reject" };
    const step = await next();
    if (!step.messages) return step;
    // Added here and not through dsh's inbox, where a notice would prolong a turn or be lost to a cancel.
    const notices = member.notices.splice(0);
    if (lineage.length === 0) notices.unshift(...supervisor.takeNotices());
    return {
      ...step,
      messages: [...notices.map(noticeMessage), ...withAttachments(agent, step.messages)],
    };
  });

  ctx.on(
    "user-questions/request",
    (request, next) => {
      const member = members.get(request.agent?.id);
      if (!member) return next();
      const callId = members.actingCall?.callId;
      return page
        ? askBothSides(member, request, callId, page, next)
        : askClients(member, request, callId);
    },
    FIRST,
  );
}
