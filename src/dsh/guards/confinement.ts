// dsh has no setting for a session's extra roots, read-only override or variables,
// so these wrap the services that decide them. Other sessions pass through unchanged.
import { isWithin } from "../../support/paths.ts";
import type { DshContext, SandboxPolicy } from "../api/context.ts";
import type { Members } from "../agent/members.ts";
import { adjustRunner, type Confine } from "./sandbox-runner.ts";
import { wrapperOf } from "../api/wrap.ts";

type Resolve = (request?: object) => SandboxPolicy;
type Spawn = (spec: { env?: object }) => unknown;
type FileChange = (
  target: { targetKey: string },
  change: unknown,
  expected: unknown,
  signal: unknown,
  policy?: SandboxPolicy,
) => unknown;

/** From the narrowest. */
export const SANDBOX_MODES = ["read-only", "workspace-write", "danger-full-access"];

/** Windows grants access by ACL, to one folder. */
export const SUPPORTS_EXTRA_ROOTS = process.platform !== "win32";

/** The wider sandbox that an approval's reason asks for. Some tools ask with no argument for it. */
export const escalationIn = (reason = ""): string | undefined =>
  /^escalate sandbox to ([\w-]+)/.exec(reason)?.[1];

export function installConfinement(ctx: DshContext, members: Members): void {
  const extraRoots = (policy: SandboxPolicy | undefined) =>
    (policy?.mode === "workspace-write" &&
      members.governed(policy.sessionId)?.owner.extraRoots()) ||
    [];

  const wrap = wrapperOf(ctx);

  wrap<Resolve>("sandboxPolicy", "resolve", (resolve) => (request) => {
    const resolved = resolve(request);
    const member = members.governed(resolved.sessionId);
    if (!member) return resolved;
    // A later dsh moves the root with the working directory, which would widen what was granted.
    const policy = { ...resolved, workspaceRoot: member.owner.workspaceRoot() };
    if (member.owner.isReadOnly()) return { ...policy, mode: "read-only" };
    const limit = member.lineage.length > 0 ? member.owner.sandboxMode() : undefined;
    return limit && SANDBOX_MODES.indexOf(limit) < SANDBOX_MODES.indexOf(policy.mode)
      ? { ...policy, mode: limit }
      : policy;
  });

  // Full access rejects every request unasked. While it is overridden, the user can be asked again.
  wrap<(session: { id: string }) => string>(
    "approval",
    "effectivePolicy",
    (policyOf) => (session) => {
      const member = members.governed(session.id);
      return member?.lineage.length === 0 && member.owner.isReadOnly() ? "ask" : policyOf(session);
    },
  );

  wrap<Confine>("sandbox", "confine", (confine) => async (argv, policy, signal) => {
    const confined = await confine(argv, policy, signal);
    return adjustRunner(confined, argv, { writable: extraRoots(policy) });
  });

  for (const key of ["writeText", "editText"]) {
    wrap<FileChange>("fs", key, (write) => (target, change, expected, signal, policy) => {
      // dsh still resolves the path afresh and checks it against this root.
      const workspaceRoot = extraRoots(policy).find((root) => isWithin(root, target.targetKey));
      return write(
        target,
        change,
        expected,
        signal,
        policy && workspaceRoot ? { ...policy, workspaceRoot } : policy,
      );
    });
  }

  for (const key of ["spawn", "spawnTerminal"]) {
    wrap<Spawn>("subprocess", key, (spawn) => (spec) => {
      const variables = members.acting?.owner.env() ?? {};
      const env = Object.entries(variables).map(([name, value]) => [name, value ?? undefined]);
      return spawn({ ...spec, env: { ...Object.fromEntries(env), ...spec.env } });
    });
  }
}
