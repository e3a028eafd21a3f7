// dsh has no setting for a session's extra folders or for plan mode's read-only override, so these
// wrap the services that decide them. Other sessions pass through unchanged.
import type { Member, Members } from "../agent/members.ts";
import type { DshContext, SandboxPolicy } from "../api/context.ts";
import { wrap } from "../api/wrap.ts";
import { refusal } from "./refusal.ts";

/** Marks a policy that the bridge has narrowed. It survives the copies that dsh makes, and is never logged. */
const NARROWED = Symbol("narrowed by dsh-bridge");

/** From the narrowest. */
const SANDBOX_MODES = ["read-only", "workspace-write", "danger-full-access"];

/** The wider sandbox that an approval's reason asks for. Some tools ask with no argument for it. */
export const escalationIn = (reason = ""): string | undefined =>
  /^escalate sandbox to ([\w-]+)/.exec(reason)?.[1];

/** Only work that is known to be the web page's is let through. A call from nobody may be ours. */
export function isExempt(ctx: DshContext, members: Members, sessionId?: string): boolean {
  const id = sessionId ?? ctx.get("agents")!.currentInitiator()?.id;
  return id !== undefined && !members.governed(id) && !members.acting;
}

/** Whose call has this policy. Throws for a call of ours whose policy the bridge never saw. */
export function memberOf(members: Members, policy: SandboxPolicy | undefined): Member | undefined {
  const member = members.governed(policy?.sessionId) ?? members.acting;
  if (member && policy && !(NARROWED in policy)) {
    throw new Error(refusal("it did not set its sandbox"));
  }
  return member;
}

/** What a confined call may write. `approved` are folders for this call alone. */
export function grantOf(
  member: Member | undefined,
  policy: SandboxPolicy,
  approved: string[] = [],
) {
  const { extraRoots = [], env = {} } = member?.access ?? {};
  const folders = [policy.workspaceRoot, ...extraRoots, ...approved];
  return { folders: policy.mode === "workspace-write" ? folders : [], env };
}

export function installConfinement(ctx: DshContext, members: Members): void {
  const takesExtraRoots = ctx.get("sandboxPolicy")!.registerWritableRoot !== undefined;

  wrap(ctx, "sandboxPolicy.resolve", (resolve) => (request) => {
    const resolved = resolve(request);
    // A call that names no session is held to the limits of the agent that caused it.
    const sessionId =
      request?.session?.id ?? resolved.sessionId ?? ctx.get("agents")!.currentInitiator()?.id;
    const member = members.governed(sessionId);
    const policy = { ...resolved, [NARROWED]: true };
    if (!member) return policy;
    policy.sessionId = sessionId;
    // A later dsh moves the root with the working directory, which would widen what was granted.
    policy.workspaceRoot = member.access.workspaceRoot;
    if (takesExtraRoots) policy.additionalWritableRoots = member.access.extraRoots;
    if (member.access.isReadOnly) return { ...policy, mode: "read-only" };
    const limit = member.lineage.length > 0 ? member.access.sandboxMode : undefined;
    return limit && SANDBOX_MODES.indexOf(limit) < SANDBOX_MODES.indexOf(policy.mode)
      ? { ...policy, mode: limit }
      : policy;
  });

  // Full access rejects every request unasked. While it is overridden, the user can be asked again.
  wrap(ctx, "approval.effectivePolicy", (policyOf) => (session) => {
    const member = members.governed(session.id);
    return member?.lineage.length === 0 && member.access.isReadOnly ? "ask" : policyOf(session);
  });
}
