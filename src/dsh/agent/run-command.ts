import type { RawAgent } from "../api/context.ts";

export interface ShellResult {
  /** Null if it was killed. */
  exitCode: number | null;
  /** The ends of the two streams. */
  stdout: string;
  stderr: string;
  isBlocked: boolean;
}

/** Runs a command as the agent's own shell tool would, in its sandbox and with its run's variables, but unseen by the model. */
export async function runInShell(
  agent: RawAgent,
  command: string,
  workdir: string,
  signal: AbortSignal,
): Promise<ShellResult> {
  const { ctx } = agent;
  const agents = ctx.get("agents")!;
  const shell = ctx.get("shell");
  if (!shell?.resolve || !shell.execute || !agents.withInitiator) {
    throw new Error("This dsh offers the bridge no shell.");
  }
  const { exitCode, stdout, stderr, sandbox } = await agents.withInitiator(agent, async () => {
    const sandboxPolicy = ctx.get("sandboxPolicy")!.resolve({ session: agent.session });
    // A shell that cannot confine would take no notice of the policy.
    if (shell.sandboxMode === undefined && sandboxPolicy.mode !== "danger-full-access") {
      throw new Error("This dsh's shell has no sandbox.");
    }
    const spec = shell.resolve!({ command, workdir, sandboxPolicy, signal, onExpiry: "none" });
    return (await shell.execute!(spec)).result();
  });
  return {
    exitCode,
    stdout: stdout.text,
    stderr: stderr.text,
    isBlocked: sandbox?.denied ?? false,
  };
}
