// A tool call passes these listeners in order: review, approval if need be, execution, result.
import { isDeepStrictEqual } from "node:util";
import type { DshContext, Execution, RawAgent } from "../api/context.ts";
import { editOf, fileWriteOf } from "../api/events.ts";
import { FIRST } from "../api/wrap.ts";
import type { Member, Members } from "./members.ts";
import { closeShells, SHELL_RESTARTED } from "./shells.ts";
import type { SupervisedCall, Verdict } from "./supervisor.ts";

interface Result {
  isError: boolean;
  value?: unknown;
}

type Next<T> = () => Promise<T>;

export function installCallHooks(ctx: DshContext, members: Members): void {
  ctx.on(
    "tools/pre-execute",
    async (execution: Execution, next: Next<Verdict>) => {
      const member = members.get(execution.agent?.id);
      const others = await next();
      if (!member || (others.kind !== "allow" && others.kind !== "ask")) return others;
      const call = describe(member, execution);
      member.calls.set(call.callId, call);
      if (!member.isGoverned) return others;
      const ours = await member.supervisor.review(call);
      return ours.kind === "allow" ? others : ours;
    },
    FIRST,
  );

  ctx.on(
    "approval/request",
    (request, next) => {
      const { agent, toolName: name, callId = "", signal = new AbortController().signal } = request;
      const member = members.get(agent.id);
      if (!member || member.worksForPage) return next();
      const call =
        member.calls.get(callId) ?? describe(member, { callId, name, arguments: {}, signal });
      return member.supervisor.approve(call, request.reason, signal);
    },
    FIRST,
  );

  ctx.on(
    "tools/execute",
    async (execution, next) => {
      const member = members.get(execution.agent?.id);
      if (!member) return next();
      const call = member.calls.get(execution.callId) ?? describe(member, execution);
      await renewShells(member, execution.agent!);
      return members.cause.run({ member, call }, () =>
        member.isGoverned ? executeGoverned(member, call, execution, next) : next(),
      );
    },
    FIRST,
  );

  ctx.on("tools/result", ({ agent, callId }, result) => {
    const member = members.get(agent?.id);
    member?.calls.delete(callId);
    const write = fileWriteOf(result.value);
    if (write) member?.emit(editOf(callId, write));
  });
}

function describe(member: Member, execution: Execution): SupervisedCall {
  const { callId, name, signal } = execution;
  const args = Object(execution.arguments) as Record<string, unknown>;
  return member.supervisor.describe({ callId, name, args }, member.run, member.lineage, signal);
}

async function executeGoverned(
  member: Member,
  call: SupervisedCall,
  execution: Execution,
  execute: Next<Result>,
) {
  const { signal } = execution;
  let result: Result = { isError: true };
  try {
    const stop = await member.supervisor.beforeCall(call);
    if (stop) execution.signal = AbortSignal.any([signal, stop]);
    return (result = await execute());
  } finally {
    execution.signal = signal;
    const { isError, value } = result;
    const write = fileWriteOf(value);
    member.notices.push(...(await member.supervisor.afterCall(call, { isError, value, write })));
  }
}

/** A shell keeps the sandbox and the variables that it was started with, so it must not serve other work. */
async function renewShells(member: Member, agent: RawAgent): Promise<void> {
  const access = member.isGoverned ? member.access : undefined;
  if (isDeepStrictEqual(access, member.shellAccess)) return;
  if (await closeShells(agent)) member.notices.push(SHELL_RESTARTED);
  member.shellAccess = access;
}
