// One generated probe against an agent. `contract run --agent` and our own contract tests both play them with this.
import type { MethodProbes, Probe } from "../../generated/acp/probes.gen.ts";
import { RPC_CODES } from "../../generated/errors.gen.ts";
import type { Frame } from "./frame-checker.ts";
import { Failure } from "./play/verdicts.ts";
import { fill, isFields } from "./steps.ts";

export interface ProbedAgent {
  /** Resolves to the whole response. */
  call(method: string, params: unknown): Promise<Frame>;
  notify(method: string, params: unknown): void;
}

export const shortPrompt = (sessionId: string) => ({
  sessionId,
  prompt: [{ type: "text", text: "Say OK." }],
});

/** Resolves to the response, if the method has one. The caller's check of frames catches a response to a notification. */
export async function playProbe(
  agent: ProbedAgent,
  { method, isRequest }: MethodProbes,
  { params, isAccepted, result = {} }: Probe,
  session: { id: string; cwd: string },
): Promise<Frame | undefined> {
  const filled = fill(params, { session: session.id, cwd: session.cwd });
  if (!isRequest) {
    agent.notify(method, filled);
    const next = await agent.call("session/prompt", shortPrompt(session.id));
    const expected = { stopReason: "end_turn" };
    if (isFields(next.result) && next.result.stopReason === expected.stopReason) return undefined;
    throw new Failure(`The session did not take a prompt after ${method}.`, expected, next);
  }
  const response = await agent.call(method, filled);
  if (!isAccepted) {
    const code = RPC_CODES.invalid_params;
    if (response.error?.code === code) return response;
    throw new Failure(
      `The agent did not refuse the params of ${method}.`,
      { error: { code } },
      response,
    );
  }
  const fields = Object.keys(result);
  const given = response.result;
  if (!response.error && fields.every((field) => isFields(given) && field in given)) {
    return response;
  }
  throw new Failure(
    `The agent did not accept ${method}.`,
    `a result with ${fields.join(", ") || "any fields"}`,
    response,
  );
}
