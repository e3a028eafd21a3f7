// Every process that an agent starts passes through here: confined by its plan, or else taken
// from a place that no agent can write.
import { isAbsolute } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { logFailure } from "../../support/log.ts";
import type { Members } from "../agent/members.ts";
import type { DshContext, SpawnedProcess, SpawnSpec } from "../api/context.ts";
import { wrap } from "../api/wrap.ts";
import type { ConfinedCommand, Sandbox } from "../sandbox/sandbox.ts";
import { grantOf, isExempt, memberOf } from "./confinement.ts";
import { refusal } from "./refusal.ts";

/** dsh starts a command as soon as it is confined, unless the call has been cancelled. */
const START_LIMIT_MS = 60_000;

export function confineCommands(ctx: DshContext, members: Members, sandbox: Sandbox): void {
  const waiting = new Set<ConfinedCommand>();
  const approvedFolders = () => sandbox.approvalOf(members.actingCall).folders;

  // dsh knows only of full access. Where the user allowed some folders instead, the command stays confined.
  wrap(ctx, "shell.execute", (execute) => (spec) => {
    if (!approvedFolders() || !spec.sandboxPolicy) return execute(spec);
    return execute({ ...spec, sandboxPolicy: { ...spec.sandboxPolicy, mode: "workspace-write" } });
  });

  wrap(ctx, "sandbox.confine", (confine) => async (argv, policy, signal) => {
    if (isExempt(ctx, members, policy.sessionId)) return confine(argv, policy, signal);
    const member = memberOf(members, policy);
    const run = member?.run;
    const grant = grantOf(member, policy, approvedFolders());
    // Before dsh looks for its runner, so that it does not find one in the workspace.
    sandbox.open(grant);
    const bare = process.platform === "win32" ? policy : { ...policy, mode: "read-only" };
    const confined = await confine(argv, bare, signal).catch((error: unknown) => {
      // dsh names the mode that it was asked for.
      if (error instanceof Error) {
        error.message = error.message.replace(`"${bare.mode}"`, `"${policy.mode}"`);
      }
      throw error;
    });
    const command = await sandbox.confine({
      ...grant,
      argv,
      runner: confined.argv.slice(0, -argv.length - 1),
      onTakenBack: (changes) => member?.supervisor.onTakenBack(changes, run!),
    });
    waiting.add(command);
    const giveUp = () =>
      waiting.delete(command) && command.finish().catch(logFailure("checking protected files"));
    setTimeout(giveUp, START_LIMIT_MS).unref();
    return { ...confined, argv: command.argv };
  });

  function take({ argv }: SpawnSpec): ConfinedCommand | undefined {
    const all = [...waiting];
    const command =
      all.find((one) => one.argv === argv) ?? all.find((one) => isDeepStrictEqual(one.argv, argv));
    if (command) waiting.delete(command);
    return command;
  }

  function prepare(spec: SpawnSpec, command: ConfinedCommand | undefined): SpawnSpec {
    if (command) return { ...spec, env: { ...command.env, ...spec.env } };
    if (isExempt(ctx, members)) return spec;
    if (approvedFolders()) {
      throw new Error(refusal("it could not keep it to the folders that were allowed"));
    }
    const [program = "", ...args] = spec.argv;
    if (isAbsolute(program)) return spec;
    return {
      ...spec,
      argv: [sandbox.findProgram(program, members.acting?.access.env ?? {}), ...args],
    };
  }

  wrap(ctx, "subprocess.spawn", (spawn) => (spec) => {
    const command = take(spec);
    try {
      return endingWith(spawn(prepare(spec, command)), command);
    } catch (error) {
      command?.finish().catch(logFailure("checking protected files"));
      throw error;
    }
  });

  wrap(ctx, "subprocess.spawnTerminal", (spawn) => async (spec) => {
    const command = take(spec);
    try {
      return endingWith(await spawn(prepare(spec, command)), command);
    } catch (error) {
      await command?.finish();
      throw error;
    }
  });
}

/** A command counts as done only once the protected files have been checked. */
function endingWith(spawned: SpawnedProcess, command: ConfinedCommand | undefined): SpawnedProcess {
  if (!command) return spawned;
  spawned.done = spawned.done.finally(() =>
    command.finish().catch(logFailure("checking protected files")),
  );
  // Whoever started the process handles its failure, perhaps only later.
  spawned.done.catch(() => undefined);
  return spawned;
}
