// File tools run in dsh's own process, where no kernel confines them. dsh checks each path against
// one writable folder, so this decides by the plan and then names the folder that holds the path.
import { dirname } from "node:path";
import type { Members } from "../agent/members.ts";
import type { DshContext, FileTarget, SandboxPolicy } from "../api/context.ts";
import { wrap } from "../api/wrap.ts";
import { targetOf } from "../sandbox/disk.ts";
import { isWritable } from "../sandbox/plan.ts";
import { isProtected } from "../sandbox/protected.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { grantOf, isExempt, memberOf } from "./confinement.ts";
import { refusal } from "./refusal.ts";

export function guardFileChanges(ctx: DshContext, members: Members, sandbox: Sandbox): void {
  async function guarded(
    targets: FileTarget[],
    policy: SandboxPolicy | undefined,
    change: (policy: SandboxPolicy | undefined) => unknown,
  ): Promise<unknown> {
    if (isExempt(ctx, members, policy?.sessionId)) return change(policy);
    const member = memberOf(members, policy);
    const paths = targets.map(({ targetKey }) => targetOf(targetKey));
    // A change reports what the file held before.
    for (const path of paths) sandbox.refuseHidden(path);
    if (!member) return change(policy);
    if (!policy) throw new Error(refusal("it did not set its sandbox"));
    if (policy.mode === "read-only") return change(policy);

    const plan = sandbox.open(grantOf(member, { ...policy, mode: "workspace-write" }));
    const isConfined = policy.mode === "workspace-write";
    // With this policy dsh refuses in its own words, which tell the model how to ask for more.
    if (isConfined && !paths.every((path) => isWritable(plan, path))) {
      return change({ ...policy, mode: "read-only" });
    }
    const folders = paths.map((path) => dirname(path));
    const allowed = isConfined
      ? { ...policy, workspaceRoot: folders[0]!, additionalWritableRoots: folders }
      : policy;

    const protectedPaths = paths.filter((path) => isProtected(plan, path));
    const approved = sandbox.approvalOf(members.actingCall).paths ?? [];
    const unapproved = protectedPaths.find((path) => !approved.includes(path));
    if (unapproved !== undefined && member.access.sandboxMode !== "danger-full-access") {
      throw new Error(
        `[sandbox: ${unapproved} is protected, and the user has not approved this change to it]`,
      );
    }
    return change(allowed);
  }

  for (const method of ["fs.writeText", "fs.editText", "fs.patchText"] as const) {
    wrap(
      ctx,
      method,
      (write) => (target, change, expected, signal, policy) =>
        guarded([target], policy, (checked) => write(target, change, expected, signal, checked)),
    );
  }
  wrap(
    ctx,
    "fs.deleteFile",
    (remove) => (target, expected, signal, policy) =>
      guarded([target], policy, (checked) => remove(target, expected, signal, checked)),
  );
  wrap(
    ctx,
    "fs.moveFile",
    (move) => (source, destination, options, signal, policy) =>
      guarded([source, destination], policy, (checked) =>
        move(source, destination, options, signal, checked),
      ),
  );
}
