// A dsh can keep a method and stop calling it. The start-up check then passes, and the wrapper never
// runs. So for dsh's own tools, each call must be seen to go through the wrappers that guard it.
import { devNull } from "node:os";
import type { WrappedMethods } from "../../generated/dsh/services.gen.ts";
import type { Members } from "../agent/members.ts";
import type { DshContext } from "../api/context.ts";
import { wrap } from "../api/wrap.ts";
import { refusal } from "./refusal.ts";

type Method = keyof WrappedMethods;

const READS = ["fs.readText", "fs.streamText", "fs.readBytes", "fs.readByteRange"] as const;
const SPAWNS = ["subprocess.spawn", "subprocess.spawnTerminal"] as const;
const CHANGES = [
  "fs.writeText",
  "fs.editText",
  "fs.patchText",
  "fs.deleteFile",
  "fs.moveFile",
] as const;
const CHANGING_TOOLS = ["write", "edit", "apply_patch"];
const WITHHELD = Symbol("writable folders");

/** What these tools found reaches the model only if one of the methods was called. */
const BEFORE_RESULT: Record<string, readonly Method[]> = {
  read: READS,
  read_image: READS,
  grep: SPAWNS,
  glob: SPAWNS,
};
const COMMANDS = ["bash", "pwsh", "run_code"];

interface Trail {
  called: Set<Method>;
  /** The sandbox that the call was given. */
  mode?: string;
}

/** Install it after the other guards, so that it sees a policy as they have narrowed it. */
export function refuseSkippedWrappers(ctx: DshContext, members: Members): void {
  const trails = new WeakMap<object, Trail>();
  function note(method: Method): Trail {
    const call = members.actingCall;
    const trail = (call && trails.get(call)) ?? { called: new Set<Method>() };
    if (call) trails.set(call, trail);
    trail.called.add(method);
    return trail;
  }
  const skipped = (method: string) => new Error(refusal(`dsh went around ${method}`));

  wrap(ctx, "sandboxPolicy.resolve", (resolve) => (request) => {
    const policy = resolve(request);
    note("sandboxPolicy.resolve").mode = policy.mode;
    if (!members.acting || !CHANGING_TOOLS.includes(members.actingCall?.name ?? "")) return policy;
    // A change cannot be refused afterwards. So the tool gets no folder to write in, until it comes through a wrapper.
    const { workspaceRoot, additionalWritableRoots } = policy;
    const withheld = { [WITHHELD]: { workspaceRoot, additionalWritableRoots } };
    return { ...policy, ...withheld, workspaceRoot: devNull, additionalWritableRoots: undefined };
  });

  const withFolders = (argument: unknown) =>
    WITHHELD in Object(argument)
      ? { ...(argument as object), ...Reflect.get(argument as object, WITHHELD) }
      : argument;
  for (const method of CHANGES) {
    wrap(
      ctx,
      method,
      (inner: (...args: never[]) => unknown) =>
        (...args: unknown[]) =>
          inner(...(args.map(withFolders) as never[])),
    );
  }

  for (const method of [...READS, ...SPAWNS, "sandbox.confine"] as const) {
    wrap(ctx, method, (inner: (...args: never[]) => unknown) => (...args: unknown[]) => {
      const trail = note(method);
      if (method.startsWith("subprocess.")) checkCommand(trail);
      return inner(...(args as never[])) as never;
    });
  }

  function checkCommand({ called, mode }: Trail): void {
    const call = members.actingCall;
    if (!call || !COMMANDS.includes(call.name) || !members.acting) return;
    if (mode === undefined) throw skipped("sandboxPolicy.resolve");
    // A call that asks for full access gets this far only with an approval.
    const isUnconfined = [mode, call.args.sandbox_permissions].includes("danger-full-access");
    if (!isUnconfined && !called.has("sandbox.confine")) throw skipped("sandbox.confine");
  }

  // Registered after the bridge's own listener, and so inside the call that it sets up.
  ctx.on("tools/execute", async ({ name, agent }, next) => {
    const call = members.actingCall;
    const result = await next();
    const methods =
      call &&
      members.governed(agent?.id) &&
      Object.hasOwn(BEFORE_RESULT, name) &&
      BEFORE_RESULT[name];
    if (!methods || (result as { isError: boolean }).isError) return result;
    if (!methods.some((method) => trails.get(call)?.called.has(method))) throw skipped(methods[0]!);
    return result;
  });
}
