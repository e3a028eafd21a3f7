import type { RawAgent } from "../api/context.ts";

interface ShellTool {
  execute(args: object, execution: object): Promise<unknown>;
}

export const SHELL_RESTARTED =
  "Your shell was restarted, because the session's access or client changed. Its variables, working directory and background processes are gone.";

const serviceOf = <Name extends "terminals" | "ptcRuntime">(agent: RawAgent, name: Name) =>
  agent.ctx.get("agentPresets")?.serviceFor(agent, name) ?? agent.ctx.get(name);

/**
 * Ends the processes that serve one call after another: the minimal preset's shell, and
 * `run_code`'s process where dsh is set to keep it. True if there was a shell.
 */
export async function closeShells(agent: RawAgent): Promise<boolean> {
  await serviceOf(agent, "ptcRuntime")?.release?.(agent);
  const terminals = serviceOf(agent, "terminals");
  if (!terminals?.list(agent).length) return false;
  const closeAll = () =>
    Promise.all(
      terminals.list(agent).map(({ sessionId }) => terminals.kill(agent, sessionId, "restarted")),
    );
  await closeAll();
  // The shell's tool notices that its shell has gone only when a command fails, so spend one on that.
  const tools = agent.ctx.get("tools");
  const tool = (tools?.get("bash", agent) ?? tools?.get("pwsh", agent)) as ShellTool | undefined;
  const execution = { agent, signal: new AbortController().signal };
  await tool?.execute({ command: "exit" }, execution).catch(() => undefined);
  await closeAll();
  return true;
}
