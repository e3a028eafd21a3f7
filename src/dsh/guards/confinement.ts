// dsh has no setting for a session's extra roots, read-only override or variables,
// so these wrap the services that decide them. Other sessions pass through unchanged.
import { isWithin } from "../../support/paths.ts";
import type { Members } from "../agent/members.ts";
import type { DshContext, SandboxPolicy } from "../api/context.ts";
import { wrap } from "../api/wrap.ts";
import { refusal } from "./refusal.ts";
import { adjustRunner } from "./sandbox-runner.ts";

/** Marks a policy that the bridge has narrowed. It survives the copies that dsh makes, and is never logged. */
const NARROWED = Symbol("narrowed by dsh-bridge");

/** From the narrowest. */
export const SANDBOX_MODES = ["read-only", "workspace-write", "danger-full-access"];

/** Windows grants access by ACL, to one folder. */
export const SUPPORTS_EXTRA_ROOTS = process.platform !== "win32";

/** The wider sandbox that an approval's reason asks for. Some tools ask with no argument for it. */
export const escalationIn = (reason = ""): string | undefined =>
  /^escalate sandbox to ([\w-]+)/.exec(reason)?.[1];

export function installConfinement(ctx: DshContext, members: Members): void {
  const takesExtraRoots = ctx.get("sandboxPolicy")!.registerWritableRoot !== undefined;

  /** The folders to add to what dsh allows. Throws for a call of ours whose policy the bridge never saw. */
  function extraRoots(policy: SandboxPolicy | undefined): readonly string[] {
    const member = members.governed(policy?.sessionId) ?? members.acting;
    if (!member) return [];
    if (policy && !(NARROWED in policy)) throw new Error(refusal("it did not set its sandbox"));
    return policy?.mode === "workspace-write" && !takesExtraRoots ? member.access.extraRoots : [];
  }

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

  wrap(ctx, "sandbox.confine", (confine) => async (argv, policy, signal) => {
    const writable = extraRoots(policy);
    return adjustRunner(await confine(argv, policy, signal), argv, { writable });
  });

  for (const method of ["fs.writeText", "fs.editText"] as const) {
    wrap(ctx, method, (write) => (target, change, expected, signal, policy) => {
      // dsh still resolves the path afresh and checks it against this root.
      const workspaceRoot = extraRoots(policy).find((root) => isWithin(root, target.targetKey));
      const widened = policy && workspaceRoot ? { ...policy, workspaceRoot } : policy;
      return write(target, change, expected, signal, widened);
    });
  }
}
